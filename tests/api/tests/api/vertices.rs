//! `vertex`, `location` and `normalized`. ash names the formats.

use std::marker::PhantomData;

use ash::vk;
use native_struct_core::prelude::*;
use native_struct_core::{Bool32, F16, Padded, VertexLayout};

/// Each attribute as "location offset format".
fn attributes<T: VertexLayout>() -> Vec<String> {
    let rows = T::VERTEX_ATTRIBUTES.iter().map(|attribute| {
        let format = vk::Format::from_raw(attribute.format().vulkan());
        format!("{} {} {format:?}", attribute.location(), attribute.offset())
    });
    rows.collect()
}

#[test]
fn locations_count_from_zero_and_skip_padding() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    #[native(vertex)]
    struct Vertex {
        position: [f32; 3],
        _pad: u32,
        marker: PhantomData<u8>,
        normal: [f32; 3],
        #[native(normalized)]
        color: [u8; 4],
        visible: Bool32,
    }
    assert_eq!(
        attributes::<Vertex>(),
        ["0 0 R32G32B32_SFLOAT", "1 16 R32G32B32_SFLOAT", "2 28 R8G8B8A8_UNORM", "3 32 R32_UINT"]
    );
}

#[test]
fn location_restarts_the_count_and_each_column_takes_one() {
    const FIRST: u32 = 5;

    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    #[native(vertex, no_accessors)]
    struct Instance {
        #[native(location = FIRST)]
        basis: [Padded<[f32; 3]>; 2],
        id: u32,
        #[native(location = 1, matrix)]
        uv: [[f32; 2]; 2],
        #[native(array)]
        weights: [f32; 2],
    }
    assert_eq!(
        attributes::<Instance>(),
        [
            "5 0 R32G32B32_SFLOAT",
            "6 16 R32G32B32_SFLOAT",
            "7 32 R32_UINT",
            "1 36 R32G32_SFLOAT",
            "2 44 R32G32_SFLOAT",
            "3 52 R32_SFLOAT",
            "4 56 R32_SFLOAT"
        ]
    );
}

#[test]
fn more_than_sixteen_bytes_take_two_locations() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C, packed)]
    #[native(vertex)]
    struct Precise {
        kind: u8,
        uv: [f64; 2],
        position: [f64; 3],
        id: i16,
    }
    assert_eq!(attributes::<Precise>(), ["0 0 R8_UINT", "1 1 R64G64_SFLOAT", "2 17 R64G64B64_SFLOAT", "4 41 R16_SINT"]);
}

#[test]
fn every_format_is_vulkans() {
    macro_rules! every_length {
        ($name:ident $(, #[$attr:meta])?) => {
            #[derive(NativeStruct, Clone, Copy)]
            #[repr(C)]
            #[native(vertex)]
            struct $name<T> {
                $(#[$attr])? one: T,
                $(#[$attr])? two: [T; 2],
                $(#[$attr])? three: [T; 3],
                $(#[$attr])? four: [T; 4],
            }
        };
    }
    every_length!(Exact);
    every_length!(Normalized, #[native(normalized)]);

    fn check<T: VertexLayout>(bits: u32, kind: &str) {
        let actual = T::VERTEX_ATTRIBUTES.iter().map(|attribute| vk::Format::from_raw(attribute.format().vulkan()));
        let expected = (1..=4).map(|len| {
            let channels: String = ["R", "G", "B", "A"][..len].iter().map(|name| format!("{name}{bits}")).collect();
            format!("{channels}_{kind}")
        });
        assert_eq!(Vec::from_iter(actual.map(|format| format!("{format:?}"))), Vec::from_iter(expected));
    }
    check::<Exact<u8>>(8, "UINT");
    check::<Exact<u16>>(16, "UINT");
    check::<Exact<u32>>(32, "UINT");
    check::<Exact<u64>>(64, "UINT");
    check::<Exact<i8>>(8, "SINT");
    check::<Exact<i16>>(16, "SINT");
    check::<Exact<i32>>(32, "SINT");
    check::<Exact<i64>>(64, "SINT");
    check::<Exact<F16>>(16, "SFLOAT");
    check::<Exact<f32>>(32, "SFLOAT");
    check::<Exact<f64>>(64, "SFLOAT");
    check::<Normalized<u8>>(8, "UNORM");
    check::<Normalized<u16>>(16, "UNORM");
    check::<Normalized<i8>>(8, "SNORM");
    check::<Normalized<i16>>(16, "SNORM");
}

//! `vertex_layout` gives what wgpu's own macro does, in each release.

use native_struct_core::F16;
use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(vertex)]
struct Instance {
    #[native(location = 3)]
    model: [[f32; 3]; 2],
    #[native(normalized)]
    color: [u8; 4],
    uv: [F16; 2],
    #[native(location = 0, normalized)]
    normal: [i16; 4],
    id: i32,
}

/// The lengths that wgpu has for every size of number.
macro_rules! lengths {
    ($name:ident $(, #[$attr:meta])?) => {
        #[derive(NativeStruct, Clone, Copy)]
        #[repr(C, align(4))]
        #[native(vertex)]
        struct $name<T> {
            $(#[$attr])? four: [T; 4],
            $(#[$attr])? two: [T; 2],
            $(#[$attr])? one: T,
        }
    };
}

lengths!(Exact);
lengths!(Normalized, #[native(normalized)]);

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(vertex)]
struct Threes {
    unsigned: [u32; 3],
    signed: [i32; 3],
    double: [f64; 3],
}

macro_rules! release {
    ($module:ident, $wgpu:ident) => {
        mod $module {
            use ::$wgpu::{VertexBufferLayout, VertexStepMode, vertex_attr_array};
            use native_struct_core::$module::vertex_layout;

            use super::*;

            #[test]
            fn layout_is_the_one_that_would_be_written_by_hand() {
                const LAYOUT: VertexBufferLayout<'static> = vertex_layout::<Instance>(VertexStepMode::Instance);
                let attributes = &vertex_attr_array![
                    3 => Float32x3, 4 => Float32x3, 5 => Unorm8x4, 6 => Float16x2, 0 => Snorm16x4, 1 => Sint32
                ];
                assert_eq!(LAYOUT, VertexBufferLayout { array_stride: 44, step_mode: VertexStepMode::Instance, attributes });
            }

            fn formats<T: native_struct_core::VertexLayout>() -> Vec<String> {
                let attributes = vertex_layout::<T>(VertexStepMode::Vertex).attributes.iter();
                attributes.map(|attribute| format!("{:?}", attribute.format)).collect()
            }

            #[test]
            fn every_format_has_wgpus_name() {
                let all = [
                    (formats::<Exact<u8>>(), "Uint8"),
                    (formats::<Exact<u16>>(), "Uint16"),
                    (formats::<Exact<u32>>(), "Uint32"),
                    (formats::<Exact<i8>>(), "Sint8"),
                    (formats::<Exact<i16>>(), "Sint16"),
                    (formats::<Exact<i32>>(), "Sint32"),
                    (formats::<Exact<F16>>(), "Float16"),
                    (formats::<Exact<f32>>(), "Float32"),
                    (formats::<Exact<f64>>(), "Float64"),
                    (formats::<Normalized<u8>>(), "Unorm8"),
                    (formats::<Normalized<u16>>(), "Unorm16"),
                    (formats::<Normalized<i8>>(), "Snorm8"),
                    (formats::<Normalized<i16>>(), "Snorm16"),
                ];
                for (formats, name) in all {
                    assert_eq!(formats, ["x4", "x2", ""].map(|len| format!("{name}{len}")));
                }
                assert_eq!(formats::<Threes>(), ["Uint32x3", "Sint32x3", "Float64x3"]);
            }
        }
    };
}

release!(wgpu_30, wgpu_30);
release!(wgpu_31, wgpu);

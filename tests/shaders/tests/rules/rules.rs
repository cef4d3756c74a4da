//! The shader rules. A struct with `layout(…)` is a test by compiling; errors are read by running the check.

use std::marker::PhantomData;
use std::panic::catch_unwind;

use glam::{Mat2, Mat3, Mat3A, Mat4, Vec3, Vec3A, Vec4};
use native_struct_core::{Bool32, F16, Padded, assert_layout, prelude::*};
use native_struct_tests_shaders::structs;

/// The lines of the error that `layout(rule)` would give, after the first.
macro_rules! fixes {
    ($ty:ty, $rule:ident) => {{
        use native_struct_core::__private::check_rule;
        let error = catch_unwind(|| check_rule(<$ty>::LAYOUT, stringify!($rule))).expect_err("the rule holds");
        let lines = error.downcast_ref::<String>().unwrap().lines();
        lines.filter_map(|line| line.strip_prefix("- ")).map(String::from).collect::<Vec<_>>()
    }};
}

#[test]
fn every_fix_is_listed_and_allows_for_those_before_it() {
    structs! {
        struct Material {
            roughness: f32,
            tint: [f32; 3],
            basis: [[f32; 3]; 3],
            #[native(array)]
            weights: [f32; 3],
            tiling: [f32; 2],
        }
    }
    assert_eq!(
        fixes!(Material, std140),
        [
            "`Material::tint` is at 4, std140 needs 16: add `_pad0: [u8; 12]` before it",
            "`Material::basis` has stride 12, std140 needs 16: change its type to `[[f32; 4]; 3]`",
            "`Material::basis` is at 16, std140 needs 32: add `_pad1: [u8; 4]` before it",
            "`Material::weights` has stride 4, std140 needs 16: change its type to `[Padded<f32>; 3]`",
            "`Material` has size 72, std140 needs 144: add `_pad2: [u8; 8]` at its end",
        ]
    );
    assert_layout!(Material, layout(scalar));
}

#[test]
fn vec3_elements_and_columns_take_the_room_of_four() {
    structs! {
        #[native(layout(std140, std430, wgsl_uniform, wgsl_storage))]
        struct Points { v: [[f32; 4]; 2], n: u32, _pad0: [u8; 12] }
        #[native(layout(std140, std430, wgsl_uniform, wgsl_storage))]
        struct Basis { m: Mat3A, f: f32 }
    }
    assert_eq!((Points::OFFSET_N, Basis::OFFSET_F), (32, 48));
}

#[test]
fn a_scalar_follows_a_vec3_everywhere_but_in_opencl() {
    structs! {
        #[native(layout(std140, std430, scalar, wgsl_uniform, wgsl_storage))]
        struct Sphere { center: [f32; 3], radius: f32 }
    }
    assert_eq!(
        fixes!(Sphere, opencl),
        [
            "`Sphere::radius` is at 12, opencl needs 16: add `_pad0: [u8; 4]` before it",
            "`Sphere` has size 16, opencl needs 32: add `_pad1: [u8; 12]` at its end",
        ]
    );
}

#[test]
fn wrong_padding_is_resized_or_removed_and_markers_are_left_alone() {
    structs! {
        struct Light { a: f32, _pad3: u32, _kind: PhantomData<u8>, _more: u32, b: [f32; 4], _gap: u32, c: f32 }
    }
    assert_eq!(
        fixes!(Light, std430),
        [
            "`Light::b` is at 12, std430 needs 16: change `_pad3` to `[u8; 12]`, and remove `_more`",
            "`Light::c` would move to 36, std430 needs 32: remove `_gap`",
            "`Light` has size 36, std430 needs 48: add `_pad4: [u8; 12]` at its end",
        ]
    );
}

#[test]
fn a_nested_struct_is_fixed_once_however_often_it_is_used() {
    structs! {
        struct Range { near: f32, far: f32 }
        struct Cascades { first: Range, rest: [Range; 3] }
    }
    assert_eq!(fixes!(Cascades, std140), ["`Range` has size 8, std140 needs 16: add `_pad0: [u8; 8]` at its end"]);
}

#[test]
fn scalars_that_a_language_lacks_are_refused_with_a_substitute() {
    structs! {
        struct Flags { on: bool, count: usize, next: *const u8 }
        #[native(layout(std430, scalar, opencl))]
        struct Wide { time: f64, half: F16, id: u16, on: Bool32 }
    }
    assert_eq!(
        fixes!(Flags, scalar).into_iter().filter(|fix| fix.contains("holds")).collect::<Vec<_>>(),
        [
            "`Flags::on` holds `bool`, which is one byte where a shader reads four: change its type to `Bool32`",
            "`Flags::count` holds `usize`, whose size depends on the target: change its type to `u32`",
            "`Flags::next` holds a pointer, which a shader cannot follow: for an index or a device address, change its \
             type to `u64`",
        ]
    );
    assert_eq!(
        fixes!(Wide, wgsl_storage)[..2],
        [
            "`Wide::time` holds `f64`, which WGSL lacks: change its type to `f32`",
            "`Wide::id` holds `u16`, which WGSL lacks: change its type to `u32`",
        ]
    );
}

#[test]
fn unions_and_opaque_types_are_refused() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    union Either {
        float: f32,
        integer: u32,
    }
    #[derive(Clone, Copy)]
    #[repr(transparent)]
    struct Secret(u32);
    // SAFETY: a transparent `u32`.
    unsafe impl NativeType for Secret {}
    structs! { struct Holder { either: Either, secret: Secret } }

    assert_eq!(fixes!(Either, std430), ["`Either` is a union, which shader rules do not cover: make it a struct"]);
    let fixes = fixes!(Holder, std430);
    assert!(fixes[0].starts_with("`Holder::either` holds a union"), "{fixes:?}");
    assert!(fixes[1].starts_with("`Holder::secret` holds a type whose contents are not known"), "{fixes:?}");
}

#[test]
fn a_wgsl_uniform_takes_a_mat2_but_no_array_of_vec2() {
    structs! {
        #[native(layout(wgsl_uniform, std430))]
        struct Rotation { #[native(matrix)] plain: [[f32; 2]; 2], typed: Mat2 }
        struct Corners { points: [[f32; 2]; 2] }
    }
    assert_eq!(
        fixes!(Corners, wgsl_uniform),
        [
            "`Corners::points` has stride 8, wgsl_uniform needs 16: change its type to `[Padded<[f32; 2]>; 2]` (if it is a \
          matrix, mark it `#[native(matrix)]` instead)"
        ]
    );
    assert_eq!(
        fixes!(Rotation, std140)[1],
        "`Rotation::typed` has stride 8, std140 needs 16: change its type to `[Padded<[f32; 2]>; 2]` with \
         `#[native(matrix)]`"
    );
}

#[test]
fn a_wgsl_uniform_may_be_padded_to_16_bytes_and_says_where_the_shader_must_align() {
    structs! {
        #[native(layout(wgsl_uniform))]
        struct Time { seconds: f32 }
        #[native(layout(wgsl_uniform))]
        struct PaddedTime { seconds: f32, _pad0: [u8; 12] }
        struct Frame { time: Time, index: u32 }
    }
    assert_eq!(
        fixes!(Frame, wgsl_uniform)[0],
        "`Frame::index` is at 4, wgsl_uniform needs 16: add `_pad0: [u8; 12]` before it (the shader needs `@align(16)` \
         on it)"
    );
}

#[test]
fn glam_types_are_judged_by_their_real_bytes() {
    structs! {
        #[native(layout(std140, std430, opencl))]
        struct Roomy { position: Vec3A, basis: Mat3A, view: Mat4 }
        #[native(layout(scalar))]
        struct Tight { basis: Mat3, position: Vec3 }
        struct Crowded { position: Vec3A, radius: f32 }
    }
    assert_eq!(
        fixes!(Crowded, std430)[0],
        "`Crowded::position` has size 16, std430 needs 12: change its type to `[f32; 3]`, or to `Vec3`"
    );
    assert_eq!(
        fixes!(Tight, std430)[0],
        "`Tight::basis` has stride 12, std430 needs 16: change its type to `[[f32; 4]; 3]` with `#[native(matrix)]`, or \
         to `Mat3A`"
    );
}

#[test]
fn an_alignment_that_keeps_a_field_from_its_place_is_lowered() {
    structs! {
        struct Vertex { weight: f32, color: Vec4 }
        #[repr(align(64))]
        struct Line { value: f32 }
    }
    assert_eq!(
        fixes!(Vertex, scalar)[0],
        "`Vertex::color` has alignment 16, scalar needs 4: change its type to `[f32; 4]`"
    );
    assert_eq!(fixes!(Line, std430), ["`Line` has alignment 64, std430 needs 4: remove `align(…)` from its `repr`"]);
}

#[test]
fn the_scalar_rule_packs_a_member_into_the_tail_of_a_struct() {
    structs! {
        struct Sample { time: f64, value: f32 }
        struct Tagged { sample: Sample, tag: u32 }
    }
    assert!(fixes!(Tagged, scalar)[0].ends_with("end it with `tail_padding: u32`, both here and in the shader"));
    assert_layout!(Sample, layout(scalar));
}

#[test]
fn a_hint_that_cannot_be_true_is_refused() {
    structs! { struct Hinted { #[native(matrix)] grid: [[i32; 4]; 4], #[native(array)] color: Vec4 } }
    assert_eq!(
        fixes!(Hinted, std430),
        [
            "`Hinted::grid` is not 2 to 4 columns of 2 to 4 floats: remove `#[native(matrix)]`",
            "`Hinted::color` holds a vector type, which is never an array of numbers: remove `#[native(array)]`",
        ]
    );
}

#[test]
fn assert_layout_checks_an_instance_of_a_generic_struct() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Row<T: NativeType, const N: usize> {
        cells: [T; N],
    }
    assert_layout!(Row<Padded<f32>, 5>, size = 80, layout(std140, wgsl_uniform), align = 16);
    assert_eq!(
        fixes!(Row<Padded<f32>, 3>, std430),
        ["`Row::cells` has stride 16, std430 needs 4: change its type to `[f32; 3]` with `#[native(array)]`",]
    );
}

#[test]
fn an_empty_array_at_the_end_marks_where_a_run_time_array_starts() {
    structs! {
        #[native(layout(std430))]
        struct Header { count: u32, _pad0: [u8; 12], items: [[f32; 4]; 0] }
    }
    assert_eq!((Header::OFFSET_ITEMS, Header::SIZEOF), (16, 16));
}

/// Declares a struct with a field of type `$ty` for each name.
macro_rules! wide_struct {
    ($(#[$attr:meta])* $name:ident, $ty:ty, $($field:ident)+) => {
        structs! { $(#[$attr])* struct $name { $(#[native(skip)] $field: $ty,)+ } }
    };
}

include!(concat!(env!("OUT_DIR"), "/two_thousand_fields.rs"));

#[test]
fn large_structs_stay_within_the_limits_of_constant_evaluation() {
    structs! {
        #[native(layout(std140))]
        struct Light { position: [f32; 3], radius: f32, color: [f32; 4], basis: [[f32; 4]; 3] }
        #[native(layout(std140, std430, scalar, wgsl_uniform, wgsl_storage))]
        struct Million { lights: [Light; 1_000_000] }
    }
    with_two_thousand_fields!(
        #[native(layout(std140, wgsl_uniform))]
        Lights,
        Light
    );
    assert_eq!(Lights::LAYOUT.fields().len(), 2000);
}

#[test]
fn a_long_list_of_fixes_says_that_it_is_cut() {
    with_two_thousand_fields!(Points, [f32; 3]);
    let fixes = fixes!(Points, std140);
    assert_eq!(fixes[199], "`Points::field200` is at 2400, std140 needs 3200: add `_pad199: [u8; 4]` before it");
    assert_eq!(fixes[200..], ["and more, which will be listed once these are applied"]);
}

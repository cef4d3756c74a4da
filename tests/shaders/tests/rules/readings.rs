//! Structs that can be read in two ways, whose errors must not break the one that is right, and the kernels' rules.

use std::panic::catch_unwind;

use glam::{Mat3A, Vec3, Vec4};
use native_struct_core::__private::check_rule;
use native_struct_core::{Padded, assert_layout, prelude::*};
use native_struct_tests_shaders::structs;

/// The lines of the error that `layout(rule)` would give.
fn error<T: NativeStruct>(rule: &str) -> Vec<String> {
    let error = catch_unwind(|| check_rule(T::LAYOUT, rule)).expect_err("the rule holds");
    error.downcast_ref::<String>().unwrap().lines().map(String::from).collect()
}

#[test]
fn padding_that_the_shader_may_declare_is_not_just_removed() {
    structs! {
        struct Params { a: u32, b: u32, c: f32, _pad: u32 }
        #[native(layout(wgsl_storage, std430))]
        struct Declared { a: u32, b: u32, c: f32, #[native(declared)] _pad: u32 }
        struct Misplaced { a: u32, #[native(declared)] _pad: [u32; 2] }
    }
    let lines = error::<Params>("wgsl_storage");
    assert_eq!(lines[1], "- `Params` has size 16, wgsl_storage needs 12: remove `_pad`");
    assert!(lines[2].ends_with("If the shader declares it too, first mark it `#[native(declared)]`."), "{lines:?}");
    assert!(error::<Misplaced>("std430")[1].starts_with("- `Misplaced::_pad` is at 4, std430 needs 8"));
}

#[test]
fn a_flat_array_may_be_a_matrix() {
    structs! {
        struct Camera { mvp: [f32; 16] }
        struct Cameras { first: Camera, rest: [Camera; 2], normals: [[f32; 9]; 2], ids: [u32; 32] }
        struct Marked { #[native(array)] weights: [f32; 16] }
        #[native(layout(wgsl_uniform))]
        struct Columns { #[native(matrix)] mvp: [[f32; 4]; 4] }
    }
    assert_eq!(
        error::<Cameras>("wgsl_uniform")[1..5],
        [
            "Is the `[f32; 16]` in `Camera::mvp` a matrix? Then first write it as its columns, such as `[[f32; 4]; 4]` \
             with `#[native(matrix)]`.",
            "Is the `[f32; 9]` in `Cameras::normals` a matrix? Then first write it as its columns, such as \
             `[[f32; 3]; 3]` with `#[native(matrix)]`.",
            "Is the `[u32; 32]` in `Cameras::ids` an array of vectors? Then first write it as one, such as \
             `[[u32; 4]; 8]`.",
            "Otherwise, to fix it:",
        ]
    );
    assert!(error::<Marked>("wgsl_uniform")[0].ends_with("To fix it:"));
}

#[test]
fn a_flat_array_may_be_a_long_vector_in_opencl_alone() {
    const LEN: usize = 5;
    structs! {
        struct Flat { id: u32, _pad0: [u8; 28], values: [f32; 8] }
        #[native(layout(opencl))]
        struct Marked { id: u32, _pad0: [u8; 28], #[native(vector)] values: [f32; 8] }
        struct Odd { #[native(vector)] values: [f32; LEN] }
    }
    assert_eq!(
        error::<Flat>("opencl")[1],
        "Is the `[f32; 8]` in `Flat::values` a vector? Then first mark it `#[native(vector)]`."
    );
    assert_eq!(
        error::<Marked>("std430")[1],
        "- `Marked::values` is a vector of 8 numbers, which GLSL lacks: remove `#[native(vector)]`"
    );
    assert_eq!(
        error::<Odd>("opencl")[1],
        "- `Odd::values` is not 2, 3, 4, 8 or 16 numbers: remove `#[native(vector)]`"
    );
}

#[test]
fn a_number_of_native_wgpu_is_not_just_narrowed() {
    structs! { struct Counter { total: u64 } }
    let lines = error::<Counter>("wgsl_storage");
    let note = lines.last().unwrap();
    assert!(note.starts_with("Native wgpu does have `u64`, `i64`, `atomic<u64>`"), "{lines:?}");
    assert!(note.contains("`wgsl(\"…\")`") && note.contains("`std430`"), "{lines:?}");
    assert_layout!(Counter, layout(std430));
}

#[test]
fn a_kernels_bool_keeps_its_one_byte() {
    structs! {
        #[native(layout(cuda))]
        struct Flags { a: bool, b: bool, n: u32 }
    }
    let lines = error::<Flags>("opencl");
    assert_eq!(lines.len(), 3, "{lines:?}");
    assert_eq!(
        lines[1],
        "- `Flags::a` holds `bool`, whose size OpenCL C leaves to each device: change its type to `u8` (and change the \
         kernel's `bool` to `uchar`, as a kernel's arguments may hold no `bool`)"
    );
}

#[test]
fn an_empty_array_is_refused_where_no_run_time_array_can_be() {
    structs! {
        struct Middle { items: [u32; 0], count: u32 }
        #[native(layout(std140, std430, wgsl_storage))]
        struct Last { size: [u32; 4], items: [[u32; 4]; 0] }
        struct Followed { head: Last, after: [u32; 4] }
        struct Repeated { heads: [Last; 2] }
        struct Inner { rows: [[u32; 0]; 2] }
        #[native(layout(std430))]
        struct Wrapper { head: Last }
        #[native(layout(wgsl_uniform))]
        struct Aligning { _align: [u32; 0], count: u32 }
    }
    for lines in
        [error::<Middle>("std430"), error::<Followed>("std430"), error::<Repeated>("std430"), error::<Inner>("opencl")]
    {
        assert!(lines[1].contains("only the last member of a buffer can be one"), "{lines:?}");
    }
    assert!(error::<Last>("wgsl_uniform")[1].contains("wgsl_uniform has none: give it a length"));
    assert!(error::<Last>("hlsl_cbuffer")[1].contains("hlsl_cbuffer has none"));
}

#[test]
fn the_head_of_a_run_time_array_needs_no_padding_after_it() {
    structs! {
        #[native(layout(std430))]
        struct Histogram { range: [f32; 4], count: u32, #[native(tail)] bins: [u32; 0] }
    }
    assert_eq!((Histogram::SIZEOF, Histogram::GPU_SIZE), (20, 20));
}

#[test]
fn cuda_aligns_even_vectors_alone() {
    structs! {
        #[native(layout(cuda))]
        struct Body { id: u32, at: Vec3, uv: [f32; 2], _pad0: [u8; 8], color: Vec4, wide: [f64; 4] }
        struct Crowded { id: u32, uv: [f32; 2] }
    }
    assert!(error::<Crowded>("cuda")[1].starts_with("- `Crowded::uv` is at 4, cuda needs 8"));
}

#[test]
fn a_cbuffer_that_no_padding_can_match_is_told_to_encode() {
    structs! {
        #[native(layout(hlsl_cbuffer))]
        struct Fits { id: u32, at: [f32; 3], uv: [f32; 2], _pad0: [u8; 8], normal: [f32; 3], _pad1: u32, basis: Mat3A }
        struct Weights { values: [Padded<f32>; 2], count: u32 }
    }
    assert_eq!(
        error::<Weights>("hlsl_cbuffer")[1..],
        [
            "- `Weights::values` ends in padding, where hlsl_cbuffer puts the next member, at 20, and Rust cannot: write \
          `encode(hlsl_cbuffer)` in place of `layout(…)`, and upload with `gpu_bytes`"
        ]
    );
}

#[test]
fn a_misspelt_rule_gets_the_nearest() {
    structs! { struct Any { value: u32 } }
    assert!(error::<Any>("hlsl_buffer")[0].starts_with("unknown layout `hlsl_buffer`: did you mean `hlsl_cbuffer`?"));
    assert!(error::<Any>("metal")[0].starts_with("unknown layout `metal`: the rules are `std140`, `std430`,"));
}

#[test]
fn a_rule_does_not_pass_on_the_rust_bytes_of_an_encoded_struct() {
    structs! { #[native(encode(std140))] struct Weights { values: [f32; 5] } }
    assert_eq!(
        error::<Weights>("std430"),
        ["`layout` speaks of Rust's bytes, which `Weights` does not upload, since it has `encode`: remove one of them"]
    );
}

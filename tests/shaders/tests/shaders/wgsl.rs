//! What `verify::Shader` finds wrong, shown on WGSL.

use glam::{Mat3, Mat3A, Mat4, Vec3A};
use native_struct_core::verify::{Selector, Shader};
use native_struct_core::{Bool32, F16, Padded};
use native_struct_tests_shaders::{error, mismatches, structs};

const SCENE: &str = include_str!("../../shaders/scene.wgsl");

structs! {
    #[native(layout(wgsl_uniform))]
    struct Light { intensity: f32, _pad0: [u8; 12], color: [f32; 3], _pad1: [u8; 4], basis: [[f32; 4]; 3] }
    struct Particle { position: [f32; 3], age: f32 }
}

fn shader(source: &str) -> Shader {
    Shader::wgsl(source).unwrap()
}

#[test]
fn a_struct_is_found_by_its_name_its_variable_or_its_binding() {
    let scene = shader(SCENE);
    scene.check::<Light>("Light").unwrap();
    scene.check::<Light>(&String::from("light")).unwrap();
    scene.check::<Light>(Selector::Binding { set: 0, binding: 0 }).unwrap();
    let push = shader("struct P { position: vec3f, age: f32 } var<immediate> p: P;");
    push.check::<Particle>(Selector::PushConstants).unwrap();
}

#[test]
fn swapped_fields_are_named_though_the_rule_holds() {
    structs! {
        #[native(layout(wgsl_uniform))]
        struct Camera { up: [f32; 4], eye: [f32; 4] }
    }
    assert_eq!(
        error(shader("struct Camera { eye: vec4f, up: vec4f }").check::<Camera>("Camera")),
        "\
`Camera` does not match the shader's `Camera`
  - `Camera::up` is at 0, but the shader reads it at 16: move it after `eye`
  - `Camera::eye` is at 16, but the shader reads it at 0: make it the first field

struct Camera: size 32, align 4
offset  size  field  type
     0    16  up     [f32; 4]
    16    16  eye    [f32; 4]

the shader's Camera
offset  member  type
     0  eye     vec4<f32>
    16  up      vec4<f32>"
    );
}

#[test]
fn every_wrong_offset_stride_and_size_is_listed() {
    structs! { struct Naive { intensity: f32, color: [f32; 3], basis: Mat3 } }
    assert_eq!(
        mismatches(shader(SCENE).check::<Naive>("Light")),
        [
            "`Naive::color` is at 4, but the shader reads it at 16: it needs 12 more bytes before it",
            "`Naive::basis` is at 16, but the shader reads it at 32: it needs 4 more bytes before it",
            "`Naive::basis` (`Mat3`) has stride 12, but the shader's `mat3x3<f32>` has 16: change its type to \
             `[[f32; 4]; 3]`",
            "`Naive` has size 52, but the shader's has 80: add 28 bytes of padding, or fix its fields",
        ]
    );
}

#[test]
fn scalar_kinds_and_dimensions_are_compared() {
    structs! { struct S { a: i32, b: u32, c: [u16; 2], d: bool, e: [f32; 4], f: [f32; 5], _pad: [u8; 12], g: Mat4 } }
    let source =
        "enable f16; struct S { a: u32, b: f32, c: vec2h, d: u32, e: vec3f, @align(16) f: array<f32, 6>, g: mat4x3f }";
    assert_eq!(
        mismatches(shader(source).check::<S>("S")),
        [
            "`S::a` (`i32`) is `u32` in the shader: change its type to `u32`",
            "`S::b` (`u32`) is `f32` in the shader: change its type to `f32`",
            "`S::c` (`[u16; 2]`) is `vec2<f16>` in the shader: change its type to `[F16; 2]`",
            "`S::d` (`bool`) is `u32` in the shader: change its type to `u32`",
            "`S::e` (`[f32; 4]`) is `vec3<f32>` in the shader: change its type to `[f32; 3]`",
            "`S::f` (`[f32; 5]`) is `array<f32, 6>` in the shader: change its type to `[f32; 6]`",
            "`S::g` (`Mat4`) is `mat4x3<f32>` in the shader: change its type to `[[f32; 4]; 4]`",
        ]
    );
}

#[test]
fn types_with_the_shaders_bytes_pass() {
    structs! {
        struct S { a: Mat3A, b: Vec3A, c: [[f32; 4]; 2], d: [Padded<f32>; 2], e: Bool32, f: [F16; 2], g: [f32; 2] }
    }
    let source = "enable f16; struct Slot { @size(16) x: f32 }
        struct S { a: mat3x3f, b: vec3f, c: array<vec3f, 2>, d: array<Slot, 2>, e: u32, f: vec2h, g: array<f32, 2> }";
    shader(source).check::<S>("S").unwrap();
}

#[test]
fn a_hint_that_the_shader_contradicts_is_reported() {
    structs! { struct S { #[native(array)] a: [f32; 4], #[native(matrix)] b: [[f32; 4]; 2] } }
    assert_eq!(
        mismatches(shader("struct S { a: vec4f, b: array<vec4f, 2> }").check::<S>("S")),
        [
            "`S::a` (`[f32; 4]`) is `vec4<f32>` in the shader: remove `#[native(array)]`",
            "`S::b` (`[[f32; 4]; 2]`) is `array<vec4<f32>, 2>` in the shader: remove `#[native(matrix)]`",
        ]
    );
}

#[test]
fn names_are_compared_after_renaming() {
    structs! {
        struct Plain { base_color: u32, gloss: f32, extra: f32 }
        #[native(rename_all = "camelCase")]
        struct Renamed { base_color: u32, #[native(c_name = "shine")] gloss: f32 }
    }
    let material =
        shader("struct M { baseColor: u32, shine: f32 } struct More { baseColor: u32, shine: f32, uv: vec2f }");
    material.check::<Renamed>("M").unwrap();
    assert_eq!(
        mismatches(material.check::<Plain>("M")),
        [
            "`Plain::base_color` is named `baseColor` in the shader: put `rename_all` on the struct, or mark it \
             `#[native(c_name = \"baseColor\")]`",
            "`Plain::gloss` is named `shine` in the shader: rename it, or mark it `#[native(c_name = \"shine\")]`",
            "`Plain::extra` is not in the shader: remove it, or start its name with `_` if it is padding",
        ]
    );
    assert_eq!(
        mismatches(material.check::<Renamed>("More"))[0],
        "`Renamed` lacks the shader's `uv` (`vec2<f32>` at 8): add a field of type `[f32; 2]`"
    );
}

#[test]
fn rust_padding_covers_only_members_that_are_named_as_padding() {
    structs! { struct S { a: f32, _pad0: f32, _pad1: [u8; 8] } }
    shader("struct S { a: f32, pad0: f32, _unused: vec2f }").check::<S>("S").unwrap();
    assert_eq!(
        mismatches(shader("struct S { a: f32, b: f32 }").check::<S>("S")),
        ["`S` lacks the shader's `b` (`f32` at 4): add a field of type `f32`"]
    );
}

#[test]
fn nested_structs_are_compared_and_a_repeated_mismatch_is_listed_once() {
    structs! {
        struct Inner { x: u32 }
        struct Outer { first: Inner, rest: [Inner; 2] }
    }
    let source = "struct Inner { @size(8) x: f32 } struct Outer { first: Inner, rest: array<Inner, 2> }";
    assert_eq!(
        mismatches(shader(source).check::<Outer>("Outer"))[..3],
        [
            "`Inner::x` (`u32`) is `f32` in the shader: change its type to `f32`",
            "`Outer::rest` is at 4, but the shader reads it at 8: it needs 4 more bytes before it",
            "`Inner` has size 4, but the shader's array of it has stride 8: add 4 bytes of padding, or fix its fields",
        ]
    );
}

#[test]
fn the_fixed_part_of_a_block_is_checked_without_its_run_time_array() {
    structs! {
        struct Count { count: u32 }
        struct Marked { count: u32, _pad0: [u8; 12], items: [Particle; 0] }
        struct Misplaced { count: u32, items: [Particle; 0] }
        struct Long { count: u32, _pad0: [u8; 28] }
    }
    let scene = shader(SCENE);
    scene.check::<Count>("Particles").unwrap();
    scene.check::<Marked>("Particles").unwrap();
    assert!(mismatches(scene.check::<Misplaced>("Particles"))[0].starts_with("`Misplaced::items` is at 4"));
    assert!(mismatches(scene.check::<Long>("Particles"))[0].contains("overlaps the run-time array `items` at 16"));
}

#[test]
fn the_element_of_a_run_time_array_is_checked_with_its_stride() {
    structs! { struct Loose { position: [f32; 3], age: f32, _pad0: [u8; 16] } }
    let scene = shader(SCENE);
    scene.check_element::<Particle>("Particles").unwrap();
    scene.check::<Particle>(Selector::Binding { set: 1, binding: 3 }).unwrap();
    let stride = "`Loose` has size 32, but the shader's array of it has stride 16: remove 16 bytes of padding, or fix \
                  its fields";
    assert_eq!(mismatches(scene.check_element::<Loose>("Particles")), [stride]);
    assert_eq!(mismatches(scene.check::<Loose>("Particle")), [stride]);
    assert_eq!(
        mismatches(scene.check_element::<Light>("Light")),
        ["`Light` does not end in a run-time array: use `check`"]
    );

    let points = shader("@group(0) @binding(0) var<storage> points: array<vec3f>;");
    points.check_element::<[f32; 4]>("points").unwrap();
    assert!(mismatches(points.check_element::<[f32; 3]>("points"))[0].contains("has stride 12"));
}

#[test]
fn an_unknown_name_or_binding_lists_those_that_exist() {
    assert_eq!(
        error(shader(SCENE).check::<Light>("Lihgt")),
        "\
the shader has no struct, block or buffer named `Lihgt`

Its structs and blocks: `Light`, `Particle`, `Particles`
In set 0, binding 0: `light: Light`
In set 1, binding 2: `particles: Particles`
In set 1, binding 3: `previous: array<Particle>`"
    );
    let error = error(shader(SCENE).check::<Light>(Selector::Binding { set: 2, binding: 0 }));
    assert!(error.starts_with("the shader has no buffer at set 2, binding 0\n"), "{error}");
}

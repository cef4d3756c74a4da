//! The text that `ShaderDeclarations` writes, and what it refuses. The tests of the rules try it on random structs.

use glam::{Mat3, Mat3A, Mat4, Vec3};
use native_struct_core::verify::{Selector, Shader};
use native_struct_core::{Bool32, F16, GlslLayout, NativeStruct, Padded, ShaderDeclarations};
use native_struct_test_support::glslang;
use native_struct_tests_shaders::{glsl, structs, wgsl};

structs! {
    struct Light { color: Vec3, is_on: bool, basis: Mat3 }
    #[native(encode(std140), rename_all = "camelCase")]
    struct Scene { light_count: u32, sun: Light, lamps: [Light; 2], weights: [f32; 5] }
    struct Sparse { _pad0: u32, a: F16, _pad1: [u8; 10], b: Mat3A, c: [Padded<[f32; 2]>; 2], d: Bool32, _pad2: [u32; 7] }
    #[native(vertex)]
    struct Vertex { position: Vec3, #[native(normalized)] color: [u8; 4], #[native(location = 4)] model: Mat4 }
}

fn problems<T: NativeStruct>(mut declarations: ShaderDeclarations) -> Vec<String> {
    let error = declarations.add::<T>().finish().unwrap_err().to_string();
    error.lines().skip(1).map(|line| line.trim_start_matches("  - ").into()).collect()
}

#[test]
fn nested_structs_come_first_and_once() {
    let text = ShaderDeclarations::wgsl().add::<Scene>().add::<Scene>().finish().unwrap();
    assert_eq!(
        text,
        "\
struct Light {
    color: vec3<f32>,
    is_on: u32,
    basis: mat3x3<f32>,
}

struct Padded16_f32 {
    @size(16) value: f32,
}

struct Scene {
    lightCount: u32,
    sun: Light,
    lamps: array<Light, 2>,
    weights: array<Padded16_f32, 5>,
}
"
    );
    wgsl(&text).check::<Scene>("Scene").unwrap();
}

#[test]
fn glsl_needs_no_padding_under_the_structs_own_rule() {
    assert_eq!(
        ShaderDeclarations::glsl(GlslLayout::Std140).add::<Scene>().finish().unwrap(),
        "\
struct Light {
    vec3 color;
    bool is_on;
    mat3 basis;
};

struct Scene {
    uint lightCount;
    Light sun;
    Light lamps[2];
    float weights[5];
};
"
    );
}

#[test]
fn gaps_of_a_plain_struct_are_kept_in_wgsl() {
    let text = ShaderDeclarations::wgsl().add::<Sparse>().finish().unwrap();
    assert!(text.starts_with("enable f16;\n\n") && text.contains("_pad_at_0: u32,"), "{text}");
    assert!(text.contains("@size(32) d: u32,"), "{text}");
    wgsl(&format!("{text} @group(0) @binding(0) var<storage> all: array<Sparse>;")).check::<Sparse>("Sparse").unwrap();
}

#[test]
#[ignore = "needs glslangValidator"]
fn gaps_of_a_plain_struct_are_kept_in_glsl() {
    let text = ShaderDeclarations::glsl(GlslLayout::Std430).add::<Sparse>().finish().unwrap();
    let shader = glsl(&format!("{text} layout(std430, binding = 0) buffer All {{ Sparse all[]; }};"), &[]);
    shader.check::<Sparse>("Sparse").unwrap();
}

#[test]
fn a_run_time_array_ends_a_wgsl_struct_and_no_glsl_struct() {
    structs! {
        #[native(encode(wgsl_storage))]
        struct Lights { count: u32, #[native(tail)] items: [Light; 0] }
    }
    let text = ShaderDeclarations::wgsl().add::<Lights>().finish().unwrap();
    assert!(text.ends_with("    count: u32,\n    items: array<Light>,\n}\n"), "{text}");
    wgsl(&text).check::<Lights>("Lights").unwrap();
    assert!(
        problems::<Lights>(ShaderDeclarations::glsl(GlslLayout::Std430))[0]
            .starts_with("`Lights::items` is a run-time")
    );
}

#[test]
fn a_vertex_becomes_inputs() {
    let text = ShaderDeclarations::wgsl().add::<Vertex>().finish().unwrap();
    assert!(text.contains("@location(1) color: vec4<f32>,\n    @location(4) model_0: vec4<f32>,"), "{text}");
    wgsl(&text).check::<Vertex>("Vertex").unwrap();
}

#[test]
#[ignore = "needs glslangValidator"]
fn a_vertex_becomes_inputs_in_glsl() {
    let text = ShaderDeclarations::glsl(GlslLayout::Std430).add::<Vertex>().finish().unwrap();
    let spirv = glslang::compile(&format!("#version 450\n{text}void main() {{}}"), &["-S", "vert"]).unwrap();
    Shader::spirv(&spirv).unwrap().check::<Vertex>(Selector::Entry("main")).unwrap();
}

#[test]
fn each_field_that_cannot_be_expressed_is_named() {
    structs! {
        struct Types { a: u8, b: bool, c: f64, d: Mat3, e: [[f32; 3]; 2], f: [u32; 0], g: *const u8, h: u32 }
        struct Misaligned { a: f32, b: Vec3 }
        struct Short { a: Vec3 }
        struct Overlapping { a: Short, b: f32 }
    }
    assert_eq!(
        problems::<Types>(ShaderDeclarations::wgsl()),
        [
            "`Types::a` has `u8`, which WGSL lacks",
            "`Types::b` has a `bool` of one byte: use `Bool32`",
            "`Types::c` has `f64`, which WGSL lacks",
            "`Types::d` has columns 12 apart, but WGSL has them 16 apart: pad it, or mark the struct `encode(wgsl_storage)`",
            "`Types::e` has stride 12, but WGSL gives it 16: pad it, or mark the struct `encode(wgsl_storage)`",
            "`Types::f` is an empty array: remove it",
            "`Types::g` has `*const u8`, which WGSL lacks",
        ]
    );
    let std430 = || ShaderDeclarations::glsl(GlslLayout::Std430);
    assert!(problems::<Misaligned>(std430())[0].starts_with("`Misaligned::b` is at 4, but std430 aligns it to 16"));
    assert!(problems::<Short>(std430())[0].starts_with("`Short` has size 12, but std430 gives it 16"));
    assert!(
        problems::<Overlapping>(std430())[0].starts_with("`Overlapping::b` is at 12, but in std430 the member before")
    );
    ShaderDeclarations::glsl(GlslLayout::Scalar).add::<Misaligned>().add::<Overlapping>().finish().unwrap();
}

#[test]
fn a_name_that_the_language_forbids_never_reaches_the_text() {
    structs! {
        struct Names { target: f32, sample: f32, #[native(c_name = "x: f32 } fn evil() {")] y: f32, u16vec2: f32 }
        #[native(c_name = "vec4")]
        struct Hiding { a: f32 }
    }
    let fields = |problems: Vec<String>| {
        problems.iter().map(|line| line.split('`').nth(1).unwrap().into()).collect::<Vec<String>>()
    };
    assert_eq!(fields(problems::<Names>(ShaderDeclarations::wgsl())), ["Names::target", "Names::y"]);
    assert_eq!(
        fields(problems::<Names>(ShaderDeclarations::glsl(GlslLayout::Scalar))),
        ["Names::sample", "Names::y", "Names::u16vec2"]
    );
    assert_eq!(fields(problems::<Hiding>(ShaderDeclarations::wgsl())), ["Hiding"]);
}

#[test]
fn one_struct_cannot_be_declared_in_two_layouts() {
    structs! {
        struct Inner { a: f32 }
        #[native(encode(std140))]
        struct Wide { inner: Inner }
    }
    let error = ShaderDeclarations::wgsl().add::<Inner>().add::<Wide>().finish().unwrap_err().to_string();
    assert!(error.contains("`Wide::inner` needs a struct `Inner` with other members or offsets"), "{error}");
}

#[test]
fn padding_members_give_the_offsets_that_attributes_do() {
    let text = ShaderDeclarations::wgsl().padding_members().add::<Scene>().add::<Sparse>().finish().unwrap();
    assert!(!text.contains('@'), "{text}");
    wgsl(&text).check::<Scene>("Scene").unwrap();
    wgsl(&text).check::<Sparse>("Sparse").unwrap();
}

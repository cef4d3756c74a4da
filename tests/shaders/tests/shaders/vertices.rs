//! Vertex structs, which are compared with a shader's inputs by location.

use glam::{Mat4, Vec3};
use native_struct_core::NativeStruct;
use native_struct_core::VertexInputs;
use native_struct_core::verify::{Selector, Shader};
use native_struct_test_support::glslang;
use native_struct_tests_shaders::{mismatches, structs, wgsl};

const MESH: &str = include_str!("../../shaders/mesh.wgsl");

structs! {
    #[native(vertex, wgsl("shaders/mesh.wgsl"), wgsl("shaders/mesh.wgsl", entry = "vs_shadow", partial))]
    struct Vertex { position: Vec3, normal: Vec3, #[native(normalized)] color: [u8; 4] }
    #[native(vertex, wgsl("shaders/mesh.wgsl", entry = "vs_main"))]
    struct Instance { #[native(location = 5)] model: Mat4, material: u16, _pad0: [u8; 14] }
}

#[test]
fn a_struct_of_locations_that_no_buffer_holds_is_vertex_input() {
    structs! {
        struct Colors { a: [f32; 4], b: [f32; 4] }
        struct Tight { a: [f32; 3], b: [f32; 3] }
        struct Half { a: [f32; 3] }
    }
    let crossed = wgsl("struct In { @location(1) a: vec4f, @location(0) b: vec4f }");
    assert_eq!(
        mismatches(crossed.check::<Colors>("In"))[0],
        "`Colors::a` is at location 0, but the shader reads `a` at location 1: reorder the fields, or mark it \
         `#[native(location = 1)]`"
    );
    let tight = wgsl("struct In { @location(0) a: vec3f, @builtin(vertex_index) i: u32, @location(1) b: vec3f }");
    tight.check::<Tight>("In").unwrap();
    assert_eq!(
        mismatches(tight.check::<Half>("In")),
        ["nothing feeds the shader's `b` (`vec3<f32>` at location 1): add a field of type `[f32; 3]`"]
    );
}

#[test]
fn only_a_vertex_struct_states_its_locations() {
    structs! {
        struct Plain { a: [f32; 4], b: [f32; 4] }
        struct Padded { a: [f32; 3], _pad: f32, b: [f32; 4] }
        #[native(vertex)]
        struct FromZero { a: [f32; 4], b: [f32; 4] }
    }
    let shader = wgsl("struct In { @location(5) a: vec4f, @location(7) b: vec4f }");
    shader.check::<Plain>("In").unwrap();
    let padded = wgsl("struct In { @location(0) a: vec3f, @location(1) _pad: f32, @location(2) b: vec4f }");
    padded.check::<Padded>("In").unwrap();
    let named_by_rust = wgsl("struct In { @location(0) a: vec3f, @location(1) pad: f32, @location(2) b: vec4f }");
    named_by_rust.check::<Padded>("In").unwrap();
    assert!(mismatches(shader.check::<FromZero>("In"))[0].contains("reads `a` at location 5"));
}

#[test]
fn a_struct_of_locations_that_a_buffer_holds_is_compared_by_offset() {
    structs! { struct Tight { a: [f32; 3], b: [f32; 3] } }
    let source = "struct P { @location(0) a: vec3f, @location(1) b: vec3f }
        @group(0) @binding(0) var<storage> particles: array<P>;";
    assert!(mismatches(wgsl(source).check::<Tight>("P"))[0].contains("the shader reads it at 16"));
}

#[test]
fn a_vertex_struct_that_a_buffer_holds_too_is_compared_both_ways() {
    structs! {
        #[native(vertex)]
        struct Particle { a: [f32; 4], b: [f32; 4] }
        #[native(vertex)]
        struct Tight { a: [f32; 3], b: [f32; 3] }
    }
    let held = |members| wgsl(&format!("struct P {{ {members} }} @group(0) @binding(0) var<storage> all: array<P>;"));
    held("@location(0) a: vec4f, @location(1) b: vec4f").check::<Particle>("P").unwrap();
    let crossed = held("@location(1) a: vec4f, @location(0) b: vec4f").check::<Particle>("P");
    assert!(mismatches(crossed)[0].contains("the shader reads `a` at location 1"));
    let padded = held("@location(0) a: vec3f, @location(1) b: vec3f").check::<Tight>("P");
    assert!(mismatches(padded)[0].contains("the shader reads it at 16"));
}

#[test]
fn the_type_and_the_class_of_each_attribute_are_compared() {
    structs! {
        #[native(vertex)]
        struct V { a: [f32; 4], b: i32, c: [u8; 4], #[native(normalized)] d: [u8; 4], e: f64, f: f32 }
    }
    let shader = wgsl(
        "@vertex fn main(@location(0) a: vec3f, @location(1) b: u32, @location(2) c: vec4f, @location(3) d: vec4u,
         @location(4) e: f32) -> @builtin(position) vec4f { return vec4f(); }",
    );
    assert_eq!(
        mismatches(shader.check::<V>(Selector::Entry("main"))),
        [
            "`V::a` is at location 0, where the shader reads `a` as `vec3<f32>`: make it a field of type `[f32; 3]`",
            "`V::b` is at location 1, where the shader reads `b` as `u32`: make it a field of type `u32`",
            "`V::c` is at location 2, where the shader reads `c` as `vec4<f32>`: mark it `#[native(normalized)]`",
            "`V::d` is at location 3, where the shader reads `d` as `vec4<u32>`: remove `normalized`",
            "`V::e` is at location 4, where the shader reads `e` as `f32`: make it a field of type `f32`",
            "`V::f` is at location 5, which the shader does not read: remove it, change its `location`, or if this \
             shader needs less, write `partial()`",
        ]
    );
}

#[test]
fn a_name_that_another_struct_uses_too_is_not_crossed() {
    structs! { #[native(vertex)] struct Second { #[native(location = 1)] normal: [[f32; 3]; 2] } }
    let source = "@vertex fn main(@location(0) normal: vec3f, @location(1) normal_matrix_0: vec3f,
        @location(2) normal_matrix_1: vec3f) -> @builtin(position) vec4f { return vec4f(); }";
    wgsl(source).check::<Second>(Selector::Entry("main")).unwrap();
}

#[test]
fn a_partial_check_that_compares_nothing_is_refused() {
    let inputs = wgsl(MESH).partial().check::<Instance>(Selector::Entry("vs_shadow"));
    let buffer = wgsl("struct B { _pad: vec4u }").partial().check::<Vertex>("B");
    for result in [inputs, buffer] {
        assert!(mismatches(result)[0].contains("so nothing was compared"));
    }
}

#[test]
fn an_encoded_struct_against_locations_is_told_both_readings() {
    structs! { #[native(encode(std430))] struct P { a: [f32; 3] } }
    let wrong = mismatches(wgsl("struct P { @location(0) a: vec3f }").check::<P>("P"));
    assert!(wrong[0].ends_with("remove `encode`; else name the shader that declares its buffer"), "{wrong:?}");
}

#[test]
#[ignore = "needs glslangValidator"]
fn an_input_that_shares_a_location_is_not_fed_by_the_other_ones_attribute() {
    structs! { #[native(vertex)] struct Half { position: [f32; 2] } }
    let source = "#version 450
        layout(location = 0) in vec2 position; layout(location = 0, component = 2) in vec2 uv;
        void main() { gl_Position = vec4(position, uv); }";
    let shader = Shader::spirv(&glslang::compile(source, &["-S", "vert"]).unwrap()).unwrap();
    let [mismatch] = &mismatches(shader.check_vertex_inputs("main", &[Half::LAYOUT]))[..] else { panic!() };
    assert!(mismatch.contains("`Half::position`") && mismatch.contains("4"), "{mismatch}");

    structs! { #[native(vertex)] struct Both { position: [f32; 2], uv: [f32; 2] } }
    let [fed] = shader.vertex_inputs("main", &[VertexInputs::of::<Both>()]).unwrap();
    let attributes = Vec::from_iter(fed.attributes().iter().map(|it| (it.location(), it.format().vulkan())));
    assert_eq!(attributes, [(0, ash::vk::Format::R32G32B32A32_SFLOAT.as_raw())]);
}

#[test]
fn several_structs_together_feed_every_input_once() {
    let shader = wgsl(MESH);
    shader.check_vertex_inputs("vs_main", &[Vertex::LAYOUT, Instance::LAYOUT]).unwrap();
    let unfed = mismatches(shader.check_vertex_inputs("vs_main", &[Vertex::LAYOUT]));
    assert_eq!(unfed.len(), 5);
    assert_eq!(unfed[4], "nothing feeds the shader's `material` (`u32` at location 9): add a field of type `u32`");
    assert_eq!(mismatches(shader.check_vertex_inputs("vs_shadow", &[])).len(), 1);

    structs! { #[native(vertex)] struct Tint { #[native(location = 2)] color: [f32; 4] } }
    assert_eq!(
        mismatches(shader.check_vertex_inputs("vs_main", &[Vertex::LAYOUT, Instance::LAYOUT, Tint::LAYOUT])),
        ["`Tint::color` is at location 2, as `Vertex::color` is: give one of them another `location`"]
    );
}

#[test]
#[ignore = "needs glslangValidator"]
fn glsl_inputs_are_compared_with_or_without_their_names() {
    structs! { #[native(vertex)] struct Crossed { normal: Vec3, position: Vec3 } }
    let source = "#version 450
        layout(location = 0) in vec3 inPosition; layout(location = 1) in vec3 inNormal;
        layout(location = 2) in vec4 inColor; layout(location = 5) in mat4 inModel; layout(location = 9) in uint inMaterial;
        void main() { gl_Position = inModel * vec4(inPosition + inNormal, inMaterial + gl_VertexIndex) + inColor; }";
    let compile = |flags: &[&str]| Shader::spirv(&glslang::compile(source, flags).unwrap()).unwrap();
    let (named, stripped) = (compile(&["-S", "vert"]), compile(&["-S", "vert", "-g0"]));
    for shader in [&named, &stripped] {
        shader.check_vertex_inputs("main", &[Vertex::LAYOUT, Instance::LAYOUT]).unwrap();
        assert_eq!(mismatches(shader.check_vertex_inputs("main", &[Instance::LAYOUT])).len(), 3);
    }
    assert!(mismatches(named.check::<Crossed>(Selector::Entry("main")))[0].contains("reads `inNormal` at location 1"));
}

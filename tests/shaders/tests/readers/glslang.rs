//! What glslang's modules say only indirectly: computed lengths, the steps of references, and the order of members.

use native_struct_core::verify::{Selector, Shader};
use native_struct_test_support::glslang;
use native_struct_tests_shaders::{error, glsl, mismatches, structs};

const FIRST: Selector<'_> = Selector::Binding { set: 0, binding: 0 };

/// A vertex shader with each thing that the reader looks for.
pub(crate) const EVERYTHING: &str = "#version 450
    #extension GL_EXT_buffer_reference2 : require
    layout(constant_id = 0) const int N = 3;
    layout(buffer_reference, std430) buffer Node { float x, y, z; };
    struct Model { mat3x2 turn[2]; vec2 a, b; };
    layout(binding = 0, row_major) uniform Block { Model models[N > 2 ? N << 1 : 9 / N]; } blocks[2];
    layout(push_constant) uniform Push { layout(offset = 16) Node nodes; layout(offset = 0) int i; };
    layout(location = 0) in mat2 basis;
    layout(location = 2) in float weights[2];
    void main() { gl_Position = vec4(nodes[i].x + nodes[2].y + weights[1], basis[0], blocks[1].models[0].a.x); }";

#[test]
#[ignore = "needs glslangValidator"]
fn a_length_is_computed_from_the_defaults_or_from_the_defines() {
    structs! {
        struct Six { n: u32, w: [f32; 6] }
        struct Head { n: u32 }
    }
    // Each is 6 if `N` is 3, and something else if it is 8.
    let lengths = [
        "N * 2",
        "N + 3",
        "9 - N",
        "18 / N",
        "N << 1",
        "48 >> N",
        "N ^ 5",
        "-(-N - 3)",
        "~(-N - 4)",
        "(N + 11) % 8",
        "uint(N) * 2u",
        "N < 4 && ON ? 6 : 1",
        "ivec2(N, 1).x * 2",
    ];
    for len in lengths {
        let shader = glsl(
            &format!(
                "layout(constant_id = 0) const int N = 3; layout(constant_id = 1) const bool ON = true;
                 layout(std430, binding = 0) buffer Block {{ uint n; float w[{len}]; }};"
            ),
            &[],
        );
        shader.check::<Six>(FIRST).unwrap_or_else(|report| panic!("{len}: {report}"));
        assert!(mismatches(shader.check::<Head>(FIRST))[0].contains("lacks the shader's `w`"), "{len}");
        assert!(!mismatches(shader.clone().constant("N", 8).check::<Six>(FIRST)).is_empty(), "{len}");
        assert!(error(shader.constant("M", 3).check::<Six>(FIRST)).contains("no specialization constant named `M`"));
    }
}

#[test]
#[ignore = "needs glslangValidator"]
fn each_way_to_step_a_reference_shows_its_stride() {
    structs! {
        struct Tight { x: f32, y: f32, z: f32 }
        struct Wide { x: f32, y: f32, z: f32, _pad0: f32 }
    }
    let compile = |align: usize, value: &str| {
        let source = format!(
            "#version 450
             #extension GL_EXT_buffer_reference2 : require
             #extension GL_EXT_shader_explicit_arithmetic_types : require
             layout(buffer_reference, buffer_reference_align = {align}, std430) buffer Node {{ float x, y, z; }};
             layout(binding = 0) buffer Block {{ Node nodes; uint i; float result; }};
             void main() {{ result = {value}; }}"
        );
        Shader::spirv(&glslang::compile(&source, &[]).unwrap()).unwrap()
    };
    for value in ["nodes[i].x", "(nodes - i).z", "(i + nodes).y", "nodes[3].x", "nodes[1].y", "nodes[-2].z"] {
        assert!(mismatches(compile(16, value).check::<Tight>("Node"))[0].contains("stride 16"), "{value}");
        compile(16, value).check::<Wide>("Node").unwrap();
        compile(4, value).check::<Tight>("Node").unwrap();
        assert!(compile(4, value).check::<Wide>("Node").is_err(), "{value}");
    }
    for value in ["nodes.x", "Node(uint64_t(nodes) + uint64_t(i) * 4ul).x"] {
        compile(16, value).check::<Tight>("Node").unwrap();
    }
}

#[test]
#[ignore = "needs glslangValidator"]
fn members_may_be_declared_in_any_order() {
    structs! { struct Push { count: u32, _pad0: [u8; 12], color: [f32; 4] } }
    let block =
        "layout(push_constant) uniform Push { layout(offset = 16) vec4 color; layout(offset = 0) uint count; };";
    for flags in [&[][..], &["-g0"]] {
        glsl(block, flags).check::<Push>(Selector::PushConstants).unwrap();
    }
}

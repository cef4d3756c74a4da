//! Modules from the real slangc.

use native_struct_core::verify::{Selector, Shader};
use native_struct_core::{Bool32, DeviceAddress, NativeStruct, Padded};
use native_struct_test_support::slang;
use native_struct_tests_shaders::{error, mismatches, structs};

pub(crate) const MODEL: &str = r#"
    struct Node { float3 position; float mass; Node* next; };
    struct Model { bool visible; float3x4 world; row_major float2x4 rows; float weights[2]; float2 tint; Node* nodes; };
    ConstantBuffer<Model> model;
    cbuffer Frame { float time; float3 eye; }
    struct Bone { float4x4 pose; };
    StructuredBuffer<Bone> bones;
    [vk::push_constant] ConstantBuffer<Bone> root;
    struct Vertex { float3 position : POSITION; float2x4 basis : BASIS; uint id : SV_VertexID; };
    [shader("vertex")] float4 main(Vertex vertex, uint2 joints : JOINTS) : SV_Position {
        float4 moved = mul(bones[joints.x].pose, root.pose[0]) + vertex.basis[1] + model.rows[1] + model.nodes[vertex.id].mass;
        return moved + float4(vertex.position + eye, time);
    }"#;

structs! {
    struct Bone { pose: [[f32; 4]; 4] }
    struct Node { position: [f32; 3], mass: f32, next: DeviceAddress<Node> }
    #[native(encode(hlsl_cbuffer))]
    struct Frame { time: f32, eye: [f32; 3] }
}

fn compile(flags: &[&str]) -> Shader {
    Shader::spirv(&slang::compile(MODEL, flags).unwrap()).unwrap()
}

#[test]
#[ignore = "needs a network, for slangc"]
fn slangs_names_wrappers_and_matrices_are_seen_through() {
    structs! {
        struct Model {
            visible: Bool32, _pad0: [u8; 12], world: [[f32; 4]; 4], rows: [[f32; 4]; 2], weights: [Padded<f32>; 2],
            tint: [f32; 2], nodes: DeviceAddress<Node>,
        }
    }
    let shader = compile(&[]);
    let wrong = mismatches(shader.check::<Model>("Model"));
    assert!(
        matches!(&wrong[..], [only] if only.starts_with("`Model::rows`") && only.contains("row-major")),
        "{wrong:?}"
    );
    shader.check::<Bone>(Selector::PushConstants).unwrap();
    shader.check_element::<Bone>("bones").unwrap();
    shader.check::<Node>("Node").unwrap();
    shader.row_major("rows").check::<Model>("Model").unwrap();
    assert!(error(compile(&["-matrix-layout-row-major"]).check::<Bone>("Bone")).contains("is row-major"));
}

#[test]
#[ignore = "needs a network, for slangc"]
fn a_cbuffer_has_direct3ds_packing_only_if_slangc_is_asked_for_it() {
    structs! {
        #[native(encode(hlsl_cbuffer))]
        struct Model {
            visible: bool, #[native(matrix)] world: [[f32; 3]; 4], rows: [[f32; 4]; 2], #[native(array)] weights: [f32; 2],
            tint: [f32; 2], nodes: DeviceAddress<Node>,
        }
    }
    let (direct3d, vulkan) = (compile(&["-fvk-use-dx-layout"]).row_major("rows"), compile(&[]).row_major("rows"));
    for name in ["Frame", "SLANG_ParameterGroup_Frame"] {
        direct3d.check::<Frame>(name).unwrap();
    }
    direct3d.check::<Model>("Model").unwrap();
    assert!(
        mismatches(vulkan.check::<Frame>("Frame"))[0].contains("`Frame::eye` is at 4, but the shader reads it at 16")
    );
    assert!(mismatches(vulkan.check::<Model>("Model"))[0].contains("`Model::tint` is at 132"));
}

#[test]
#[ignore = "needs a network, for slangc"]
fn slangs_vertex_inputs_are_read_without_their_parameters_names() {
    structs! {
        #[native(vertex)]
        struct Vertex { position: [f32; 3], basis: [[f32; 4]; 2], joints: [u16; 2] }
        #[native(vertex)]
        struct Crossed { joints: [f32; 3], basis: [[f32; 4]; 2], position: [u16; 2] }
    }
    let shader = compile(&["-matrix-layout-row-major"]);
    shader.check_vertex_inputs("main", &[Vertex::LAYOUT]).unwrap();
    assert!(error(shader.check_vertex_inputs("main", &[Crossed::LAYOUT])).contains("`position`"));
}

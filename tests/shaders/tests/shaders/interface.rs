//! What a shader has beside its structs, as the macros read it and as `verify::Shader` checks another shader.

use ash::vk;
use native_struct_core::prelude::*;
use native_struct_core::verify::Shader;
use native_struct_core::{VertexInputs, ash_0_38, shader_const, vertex_inputs, workgroup_size};
use native_struct_tests_shaders::{error, glsl, structs, wgsl};

const SOURCE: &str = include_str!("../../shaders/interface.wgsl");

fn changed(from: &str, to: &str) -> Shader {
    assert!(SOURCE.contains(from), "{from}");
    wgsl(&SOURCE.replace(from, to))
}

#[track_caller]
fn assert_says(message: String, part: &str) {
    assert!(message.contains(part), "{message}");
}

structs! {
    struct Fog { near: f32, far: f32 }
    #[native(vertex)] struct Mesh { position: [f32; 3], uv: [f32; 2], #[native(format = unorm10_10_10_2)] normal: u32 }
    #[native(vertex)] struct Instance { normal: [f32; 3], color: [f32; 4] }
}

#[derive(Bindings)]
#[native(wgsl("shaders/interface.wgsl"), group = 1)]
struct Scene {
    #[native(holds = Fog, dynamic_offset)]
    fog: vk::Buffer,
    map: vk::DescriptorImageInfo,
}

#[test]
fn a_layout_has_the_shaders_numbers_kinds_and_stages() {
    let entries = ash_0_38::layout_bindings::<Scene>();
    let entries = Vec::from_iter(entries.iter().map(|it| (it.binding, it.descriptor_type, it.stage_flags)));
    let (vertex, compute) = (vk::ShaderStageFlags::VERTEX, vk::ShaderStageFlags::COMPUTE);
    let fog = (4, vk::DescriptorType::UNIFORM_BUFFER_DYNAMIC, vertex | compute);
    assert_eq!(entries, [fog, (2, vk::DescriptorType::SAMPLED_IMAGE, compute)]);
    assert_eq!((Scene::GROUP, Scene::BINDINGS[0].name(), Scene::BINDINGS[0].min_size()), (1, "fog", 8));
}

#[test]
fn a_layout_is_compared_with_a_shader_made_at_run_time() {
    wgsl(SOURCE).check_bindings::<Scene>().unwrap();
    for (from, to, part) in [
        ("@binding(4)", "@binding(5)", "the layout has it at binding 4"),
        ("var<uniform>", "var<storage>", "make them agree"),
        ("texture_2d", "texture_3d", "make them agree"),
        ("far: f32", "far: i32", "change its type to `i32`"),
        ("tint: vec4f) {", "tint: vec4f) { _ = map;", "also uses in vertex"),
        ("@vertex", "@group(1) @binding(9) var more: sampler; @vertex", "add a field `more`"),
    ] {
        assert_says(error(changed(from, to).check_bindings::<Scene>()), part);
    }
    let fewer = wgsl("@group(1) @binding(2) var map: texture_2d<f32>;");
    assert_says(error(fewer.check_bindings::<Scene>()), "`Scene::fog` is not in group 1");
    fewer.partial().check_bindings::<Scene>().unwrap();
    assert_says(error(wgsl(SOURCE.split("@group").next().unwrap()).partial().check_bindings::<Scene>()), "nothing");
}

bitflags::bitflags! {
    struct Effects: u8 {
        const SHADOWS = shader_const!(wgsl("shaders/interface.wgsl"), SHADOWS);
    }
}

#[test]
fn constants_are_constant_expressions_of_their_type() {
    let lights = [0_u8; shader_const!(wgsl("shaders/interface.wgsl"), MAX_LIGHTS) as usize];
    const UP: [f64; 3] = shader_const!(wgsl("shaders/interface.wgsl"), UP);
    let has_fog = shader_const!(wgsl("shaders/interface.wgsl"), HAS_FOG);
    assert_eq!((lights.len(), UP, has_fog, Effects::SHADOWS.bits()), (8, [0.0, 1.0, 0.0], true, 8));
    assert_eq!(workgroup_size!(wgsl("shaders/interface.wgsl", defines(samples = 2)), step), [8, 2, 1]);

    let shader = wgsl(SOURCE);
    shader.check_constant("UP", [0.0_f32, 1.0, 0.0]).unwrap();
    assert_says(error(shader.check_constant("MAX_LIGHTS", 9_u32)), "it is 8");
    assert_says(error(shader.check_constant("MAX_LIGHTS", 8_i32)), "change the type");
    assert_says(error(shader.workgroup_size("step")), "`samples`");
    assert_eq!(shader.constant("samples", 4).workgroup_size("step").unwrap(), [8, 4, 1]);
}

#[test]
#[ignore = "needs glslangValidator"]
fn a_workgroup_size_is_read_from_spirv() {
    assert_eq!(glsl("layout(local_size_x = 8, local_size_z = 2) in;", &[]).workgroup_size("main").unwrap(), [8, 1, 2]);
    for flags in [&[][..], &["--target-env", "vulkan1.3"]] {
        let specialized = glsl("layout(local_size_x_id = 5, local_size_y = 3) in;", flags);
        assert_says(error(specialized.workgroup_size("main")), "5");
        assert_eq!(specialized.constant("5", 32).workgroup_size("main").unwrap(), [32, 3, 1]);
    }
}

#[derive(NativeType, Clone, Copy)]
#[repr(u32)]
#[native(wgsl("shaders/interface.wgsl", prefix = "BLEND_"))]
enum Blend {
    Opaque,
    AlphaMask = 4,
}

#[test]
fn an_enum_is_compared_with_constants() {
    wgsl(SOURCE).check_enum::<Blend>("BLEND_").unwrap();
    assert_says(error(changed("MASK = 4u", "MASK = 5u").check_enum::<Blend>("BLEND_")), "`BLEND_ALPHA_MASK`");
    assert_says(error(changed("const SHADOWS", "const BLEND_ADD").check_enum::<Blend>("BLEND_")), "`BLEND_ADD = 8`");
}

#[derive(NativeStruct)]
#[native(wgsl("shaders/interface.wgsl", overrides))]
struct Quality {
    is_fast: bool,
    #[native(id = 7)]
    count: u32,
}

#[test]
fn overrides_have_wgpus_keys_and_vulkans_entries() {
    let quality = Quality { is_fast: true, count: 3 };
    assert_eq!(quality.overrides(), [("2", 1.0), ("7", 3.0)]);
    let entries = Vec::from_iter(Quality::SPECIALIZATION.iter().map(|it| (it.id(), it.offset(), it.size())));
    assert_eq!(entries, [(2, 0, 4), (7, 4, 4)]);
    assert_eq!(*quality.gpu_bytes(), [1, 3].map(u32::to_ne_bytes).concat());

    wgsl(SOURCE).check_overrides::<Quality>().unwrap();
    assert_says(error(changed("samples: u32", "samples: f32").check_overrides::<Quality>()), "`f32`");
    assert_says(error(changed("@id(2)", "@id(3)").check_overrides::<Quality>()), "give both one id");
}

#[test]
fn inputs_take_the_fields_that_are_named_or_chosen_for_them() {
    let described = |inputs: [VertexInputs; 2]| {
        let attributes = ash_0_38::vertex_attributes(&inputs);
        Vec::from_iter(attributes.iter().map(|it| (it.binding, it.location, it.offset, it.format.as_raw())))
    };
    let inputs = vertex_inputs!(
        wgsl("shaders/interface.wgsl", entry = "lit"),
        Mesh { normal: normal },
        Instance { color: tint }
    );
    let mut attributes = described(inputs);
    attributes.sort_unstable();
    let formats = [vk::Format::A2B10G10R10_UNORM_PACK32, vk::Format::R32G32B32_SFLOAT, vk::Format::R32G32B32A32_SFLOAT];
    let [packed, three, four] = formats.map(vk::Format::as_raw);
    assert_eq!(attributes, [(0, 0, 20, packed), (0, 3, 0, three), (1, 1, 12, four)]);
    assert_eq!(inputs.map(|vertex| vertex.stride()), [24, 28]);

    let (mesh, instance) = (VertexInputs::of::<Mesh>(), VertexInputs::of::<Instance>().feeding("color", 1));
    assert_says(error(wgsl(SOURCE).vertex_inputs("lit", &[mesh, instance])), "`Instance::normal`");
    let at_run_time = wgsl(SOURCE).vertex_inputs("lit", &[mesh.feeding("normal", 0), instance]).unwrap();
    assert_eq!(described(at_run_time), described(inputs));
}

structs! {
    #[native(vertex)] struct Placed { model: [[f32; 4]; 4], tint: [f32; 4] }
    #[native(vertex)] struct Tinted { tint: [f32; 4], model: [[f32; 4]; 4] }
}

fn with_inputs(names: &[&str]) -> Shader {
    let inputs = Vec::from_iter(names.iter().enumerate().map(|(at, name)| format!("@location({at}) {name}: vec4f")));
    wgsl(&format!("@vertex fn main({}) {{}}", inputs.join(", ")))
}

#[test]
fn a_name_outweighs_a_location_and_a_later_column() {
    let chosen = [VertexInputs::of::<Placed>().feeding("model", 0)];
    let [fed] = with_inputs(&["row0", "row1", "row2", "tint"]).vertex_inputs("main", &chosen).unwrap();
    assert_eq!(Vec::from_iter(fed.attributes().iter().map(|it| it.offset())), [0, 16, 32, 64]);

    let from_one = with_inputs(&["model_1", "model_2", "model_3", "model_4"]);
    assert_says(error(from_one.vertex_inputs("main", &[VertexInputs::of::<Tinted>()])), "`model_1`");
    let offered = [VertexInputs::of::<Mesh>(), VertexInputs::of::<Placed>()];
    assert_says(error(with_inputs(&["position", "instance_tint"]).vertex_inputs("main", &offered)), "`instance_tint`");
}

#[test]
fn an_override_that_an_imported_function_uses_needs_a_field() {
    let folder = tempfile::tempdir().unwrap();
    let library = "#define_import_path library\n@id(8) override gain: f32; fn louder() -> f32 { return gain; }";
    std::fs::write(folder.path().join("library.wgsl"), library).unwrap();
    let shader = wgsl(&format!("#import library::louder\n{}", SOURCE.replace("_ = map;", "_ = louder();")));
    assert_says(error(shader.imports(folder.path()).check_overrides::<Quality>()), "`gain`");
}

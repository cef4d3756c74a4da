//! Structs from shaders, whose attributes have the compiler check each against its shader.

use std::fs;
use std::path::Path;

use native_struct_import::{BindingsApi, Import, Math};
use native_struct_test_support::pinned::{BEVY_CORE_PIPELINE, BEVY_RENDER, VELLO_SHADERS};
use native_struct_test_support::{glslang, slang};

use crate::scratch::Scratch;

const WGSL: &str = "enable f16;
    struct Particle { position: vec3f, _Mask: u32, _unused: f32, _spin: vec2h, @align(16) turn: mat3x2f, basis: mat3x3f }
    struct Particles { count: atomic<u32>, ids: array<u32, 3>, items: array<Particle> }
    struct Cells { cells: array<vec3i> }
    @group(0) @binding(0) var<storage, read_write> particles: Particles;
    @group(0) @binding(1) var<storage> cells: Cells;
    struct Vertex { @location(3) tint: vec4f, @location(0) position: vec3f, @builtin(vertex_index) index: u32 }
    @vertex fn main(vertex: Vertex, @location(1) joints: vec2u) {}";

const GLSL: &str = "#version 450
    #extension GL_EXT_buffer_reference : require
    struct Blur { float weights[3]; float type; };
    layout(buffer_reference, std430) buffer Node { vec3 position; };
    layout(std140, binding = 0) uniform Settings { Blur blur; layout(row_major) mat4x3 world; Node root; };
    layout(std430, binding = 1) readonly buffer Blurs { Blur blurs[]; };
    layout(push_constant) uniform Push { layout(offset = 16) bool is_on; };
    layout(location = 0) in mat2x3 basis;
    layout(location = 4) in float weights[2];
    void main() {}";

const SLANG: &str = r#"
    struct Bone { float3x4 pose; float weights[2]; float2 tint; };
    cbuffer Frame { float time; float3 eye; }
    ConstantBuffer<Bone> root;
    StructuredBuffer<Bone> bones;
    [shader("vertex")] float4 main(uint index : INDEX) : SV_Position { return bones[index].pose[0] * root.tint.x * time; }"#;

const MAIN: &str = r#"
fn main() {
    use native_struct_core::prelude::*;
    let mut bone = slang::BoneSet0Binding1::DEFAULT;
    bone.tint = [1.0, 2.0];
    let bytes = bone.gpu_bytes();
    println!("{:?} {}", &bytes[84..88] == 1_f32.to_ne_bytes(), arrays::Particle::GPU_SIZE);
}
"#;

#[test]
#[ignore = "needs glslangValidator, and a network"]
fn imported_structs_build_without_warnings_and_have_the_shaders_bytes() {
    let features = ["build-spirv", "build-wgsl", "glam-0_34", "nalgebra-0_35"];
    let scratch = Scratch::new(
        "shaders",
        &features,
        "glam = \"0.34\"\nnalgebra = { version = \"0.35\", default-features = false }",
    );
    let wgsl = scratch.file("src/the scene.wgsl", WGSL);
    let spirv = |name: &str, bytes: Vec<u8>| {
        fs::write(wgsl.with_file_name(name), bytes).unwrap();
        wgsl.with_file_name(name)
    };
    let import = |path: &Path| Import::new(path).package(&wgsl);
    let (vello, bevy) = (VELLO_SHADERS.path().join("shader"), BEVY_CORE_PIPELINE.path().join("src"));
    let modules = [
        ("arrays", import(&wgsl)),
        ("with_glam", import(&wgsl).math(Math::Glam)),
        ("with_nalgebra", import(&wgsl).math(Math::Nalgebra)),
        ("glsl", import(&spirv("glsl.spv", glslang::compile(GLSL, &["-S", "vert"]).unwrap())).math(Math::Glam)),
        ("slang", import(&spirv("slang.spv", slang::compile(SLANG, &["-fvk-use-dx-layout"]).unwrap()))),
        ("vello", import(&vello.join("coarse.wgsl")).include_dir(vello.join("shared"))),
        (
            "bevy",
            import(&bevy.join("skybox/skybox.wesl"))
                .include_dir(BEVY_RENDER.path())
                .enable("SIXTEEN_BYTE_ALIGNMENT")
                .math(Math::Glam),
        ),
    ];
    let mut main = String::new();
    for (name, import) in &modules {
        assert!(scratch.import(name, import).contains("encode"), "{name}");
        main += &format!("pub mod {name};\n");
    }
    scratch.write("main", &format!("#![deny(warnings)]\n{main}{MAIN}"));
    assert_eq!(scratch.expect(&["run"]), "true 112\n");
}

#[test]
#[ignore = "needs glslangValidator"]
fn a_held_vertex_late_push_constants_and_addresses_in_a_cycle_are_imported_as_they_are_used() {
    let wgsl = "struct Particle { @location(1) position: vec3f, @location(0) velocity: vec3f, @location(2) _pad: f32 }
        @group(0) @binding(0) var<storage> particles: array<Particle>;
        @vertex fn main(particle: Particle) {}";
    let glsl = "#version 450
        #extension GL_EXT_buffer_reference : require
        layout(buffer_reference) buffer Leaf;
        layout(buffer_reference) buffer Node;
        layout(buffer_reference) buffer Node { Node next; Leaf leaf; };
        layout(buffer_reference) buffer Leaf { Node parent; };
        layout(push_constant) uniform Push { layout(offset = 64) Node root; };
        void main() {}";
    let scratch = Scratch::new("uses", &["build-wgsl", "build-spirv"], "");
    let spirv = scratch.file("a.spv", "");
    fs::write(&spirv, glslang::compile(glsl, &[]).unwrap()).unwrap();
    let package = spirv.parent().unwrap();
    let module = scratch.import("particles", &Import::new(scratch.file("a.wgsl", wgsl)).package(package));
    assert_eq!(module.matches("pub struct").count(), 1, "{module}");
    scratch.import("tree", &Import::new(&spirv).package(package));
    let main = r#"pub mod particles; pub mod tree;
        fn main() {
            use native_struct_core::{DeviceAddress, prelude::*};
            let _: DeviceAddress<tree::Node> = tree::Leaf::DEFAULT.parent;
            let _: DeviceAddress<tree::Leaf> = tree::Node::DEFAULT.leaf;
            let places = particles::Particle::VERTEX_ATTRIBUTES.iter().map(|it| (it.location(), it.offset()));
            println!("{} {:?} {}", particles::Particle::GPU_SIZE, Vec::from_iter(places), tree::Push::GPU_SIZE);
        }"#;
    scratch.file("src/main.rs", main);
    assert_eq!(scratch.expect(&["run", "--quiet"]).trim(), "32 [(0, 16), (1, 0), (2, 28)] 8");
}

const RESOURCES: &str = "const MAX_LIGHTS = 4u; const up = vec3(0.0, 1.0, 0.0); const TURN = mat2x2f(1, 0, 0, 1);
    struct Light { color: vec3f }
    struct List { count: u32, items: array<Light> }
    @group(0) @binding(0) var<uniform> lights: array<Light, MAX_LIGHTS>;
    @group(0) @binding(1) var<storage> list: List;
    @group(0) @binding(2) var<storage, read_write> unusedPoints: array<vec3f>;
    @group(2) @binding(0) var maps: binding_array<texture_2d<f32>>;
    @group(2) @binding(1) var<uniform> view: mat4x4f;
    @group(2) @binding(2) var ids: texture_2d<u32>;
    @group(2) @binding(3) var nearest: sampler;
    @fragment fn main() { _ = lights; _ = list.count; _ = maps[0]; _ = view; _ = textureGather(0, ids, nearest, vec2f()); }";

#[test]
#[ignore = "needs glslangValidator, and a network"]
fn imported_groups_and_constants_pass_their_checks() {
    let apis =
        "ash = { version = \"0.38\", default-features = false }\nwgpu = { version = \"31\", default-features = false }";
    let scratch = Scratch::new("groups", &["build-spirv", "build-wgsl", "ash-0_38", "wgpu-31"], apis);
    let own = scratch.file("a.wgsl", RESOURCES);
    let import = |path: &Path, api| Import::new(path).package(&own).bindings(api);
    let mut modules = vec![("own".to_owned(), import(&own, BindingsApi::Wgpu31))];
    let compiled = [glslang::compile(GLSL, &["-S", "vert"]), slang::compile(SLANG, &["-fvk-use-dx-layout"])];
    for (name, module) in ["glsl", "slang"].into_iter().zip(compiled) {
        fs::write(own.with_file_name(name).with_extension("spv"), module.unwrap()).unwrap();
        modules.push((name.into(), import(&own.with_file_name(name).with_extension("spv"), BindingsApi::Ash)));
    }
    let vello = VELLO_SHADERS.path().join("shader");
    for name in ["binning", "coarse", "draw_leaf", "flatten", "path_tiling", "fine"] {
        let shader = import(&vello.join(name).with_extension("wgsl"), BindingsApi::Wgpu31);
        let shader = shader.include_dir(vello.join("shared")).enable("msaa").enable("msaa16").define("msaa8", "false");
        modules.push((name.into(), shader));
    }
    let skybox = import(&BEVY_CORE_PIPELINE.path().join("src/skybox/skybox.wesl"), BindingsApi::Wgpu31);
    modules.push(("skybox".into(), skybox.include_dir(BEVY_RENDER.path()).enable("SIXTEEN_BYTE_ALIGNMENT")));

    let mut main = String::from("#![deny(warnings)]\nconst MAPS_COUNT: u32 = 16;\n");
    for (name, import) in &modules {
        assert!(scratch.import(name, import).contains("Bindings"), "{name}");
        main += &format!("pub mod {name};\n");
    }
    main += "use native_struct_core::Bindings;
        const _: () = assert!(own::MAX_LIGHTS == 4 && own::UP[1] == 1.0 && own::Group2::BINDINGS[0].count() == 16);
        fn main() {}";
    scratch.write("main", &main);
    scratch.expect(&["check"]);
}

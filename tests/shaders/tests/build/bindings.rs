//! `#[derive(Bindings)]`: a change to one thing, on either side, is one error of `cargo check`.

use native_struct_test_support::{UserCrate, glslang};

use crate::cargo::{Mistake, assert_one_error_each, check};

const SHADER: &str = "
    struct World { gravity: vec3f, step: f32 }
    struct Particle { position: vec3f, mass: f32 }
    @group(1) @binding(0) var<uniform> world: World;
    @group(1) @binding(1) var<storage, read_write> particles: array<Particle>;
    @group(1) @binding(2) var wind: texture_2d<f32>;
    @group(1) @binding(3) var nearest: sampler;
    @compute @workgroup_size(1) fn main() {
        particles[0].mass = world.step * textureSampleLevel(wind, nearest, vec2f(), 0).x;
    }";

const SHARED: &str = "
    use ash::vk;
    use native_struct_core::{prelude::*, wgpu_31::GpuBuffer};
    #[derive(NativeStruct)] #[native(encode(wgsl_storage))] struct World { #[native(vector)] gravity: [f32; 3], step: f32 }
    #[derive(NativeStruct)] #[native(encode(wgsl_storage))] struct Particle { #[native(vector)] position: [f32; 3], mass: f32 }";

const GROUP: &str = "#[derive(Bindings)] #[native(wgsl(\"a.wgsl\"), group = 1)] struct Step<'a> { \
    world: &'a GpuBuffer<World>, particles: &'a GpuBuffer<[Particle]>, wind: &'a wgpu::TextureView, \
    nearest: &'a wgpu::Sampler } \
    fn bind(device: &wgpu::Device, step: &Step<'_>) -> wgpu::BindGroup { \
        native_struct_core::wgpu_31::BindingsLayout::new(device).bind(device, step) }";

/// A text, what replaces it, the token of the error, and a part of its message.
type Change = (&'static str, &'static str, &'static str, &'static str);

const IN_THE_SHADER: &[Change] = &[
    ("@group(1) @binding(2)", "@group(0) @binding(2)", "wind:", "is in group 0 of the shader, not in 1"),
    ("@binding(3)", "@binding(2)", "nearest:", "which takes one resource"),
    ("wind", "breeze", "wind:", "if it is `breeze` (set 1, binding 2), rename it"),
    ("texture_2d<f32>", "sampler", "wind:", "make it a `&wgpu::Sampler`"),
    ("nearest: sampler", "nearest: texture_3d<f32>", "nearest:", "make it a `&wgpu::TextureView`"),
    ("var<uniform> world: World", "var world: sampler", "world:", "make it a `&wgpu::Sampler`"),
    ("texture_2d<f32>", "binding_array<texture_2d<f32>, 4>", "wind:", "make the field one slice of them"),
    ("texture_2d<f32>", "binding_array<texture_2d<f32>>", "wind:", "`#[native(count = …)]`"),
    ("texture_2d<f32>", "texture_2d<u32>", "nearest:", "mark it `#[native(non_filtering)]`"),
    ("@compute", "@group(1) @binding(4) var extra: sampler; @compute", "Step<", "add a field `extra`"),
    ("step: f32", "step: u32", "world:", "change its type to `u32`"),
    ("step: f32", "step: f32, more: f32", "world:", "`more`"),
    ("mass: f32", "@size(20) mass: f32", "particles:", "32"),
    ("array<Particle>", "Particle", "particles:", "run-time array"),
    ("world.step * ", "", "world:", "no entry point uses"),
    ("world.step", "hidden()", "world:", "give its stages"),
];

const IN_RUST: &[Change] = &[
    ("wind: &'a wgpu::TextureView,", "", "Step<", "add a field `wind`"),
    ("wind:", "extra: &'a wgpu::Sampler, wind:", "extra:", "remove it"),
    ("wind:", "wnd:", "wnd:", "if it is `wind`"),
    ("wind:", "#[native(binding = 7)] wind:", "wind:", "`#[native(binding = 2)]`"),
    ("<World>", "<Particle>", "world:", "`gravity`"),
    ("<World>", "<[World]>", "world:", "run-time array"),
    ("<[Particle]>", "<[[f32; 4]]>", "particles:", "Particle"),
    ("<[Particle]>", "<Particle>", "particles:", "[Particle]"),
    ("<[Particle]>", "<[f32; 0]>", "particles:", "Particle"),
    ("GpuBuffer<World>", "wgpu::Buffer", "world:", "add `#[native(holds = T)]`"),
    ("world: &'a GpuBuffer<World>", "#[native(holds = f32)] world: wgpu::BufferBinding<'a>", "world:", "World"),
    ("world:", "#[native(holds = World)] world:", "world:", "remove `holds`"),
    ("world:", "#[native(dynamic_offset)] world:", "world:", "`Spaced`"),
    ("world:", "#[native(visibility(vertex))] world:", "world:", "write `visibility(vertex, compute)`"),
    ("world:", "#[native(visibility(compte))] world:", "compte", "did you mean `compute`?"),
    ("world:", "#[native(non_filtering)] world:", "world:", "`non_filtering` is for a texture"),
    ("wind:", "#[native(non_filtering)] wind:", "nearest:", "mark it `#[native(non_filtering)]`"),
    ("wind:", "#[native(dynamic_offset)] wind:", "wind:", "is for a buffer"),
    ("wind:", "#[native(count = 2)] wind:", "wind:", "remove `count`"),
    ("wgpu::TextureView", "wgpu::Sampler", "wind:", "make it a `&wgpu::TextureView`"),
    ("wgpu::TextureView", "[wgpu::TextureView]", "wind:", "make it one resource"),
    ("wgsl(\"a.wgsl\"), ", "", "Step<", "name the shader"),
    ("a.wgsl", "absent.wgsl", "\"absent", "absent.wgsl"),
];

fn user(name: &str) -> UserCrate {
    let apis =
        "ash = { version = \"0.38\", default-features = false }\nwgpu = { version = \"31\", default-features = false }";
    UserCrate::with_manifest(name, &["build-spirv", "build-wgsl", "ash-0_38", "wgpu-31"], apis)
}

#[track_caller]
fn changed(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "{from}");
    text.replace(from, to)
}

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn each_change_to_either_side_is_one_error_at_the_field() {
    let (user, mut groups) = (user("bindings"), Vec::new());
    let errors = check(user.write("a.wgsl", SHADER).write("src/main.rs", format!("{SHARED} {GROUP} fn main() {{}}")));
    assert!(errors.is_empty(), "{errors:?}");
    for (index, (from, to, ..)) in IN_THE_SHADER.iter().enumerate() {
        user.write(&format!("{index}.wgsl"), changed(SHADER, from, to));
        groups.push(changed(GROUP, "a.wgsl", &format!("{index}.wgsl")));
    }
    groups.extend(IN_RUST.iter().map(|(from, to, ..)| changed(GROUP, from, to)));
    let changes = groups.iter().zip(IN_THE_SHADER.iter().chain(IN_RUST));
    let mistakes = Vec::from_iter(changes.map(|(group, (_, _, token, message))| (&**group, *token, *message)));
    assert_one_error_each(&user, SHARED, &mistakes);
}

const FRAGMENT: &str = "#version 450
    layout(binding = 0) uniform Settings { vec3 gravity; float step; };
    layout(binding = 1) uniform sampler2D maps[3];
    layout(location = 0) out vec4 color;
    void main() { color = texture(maps[1], gravity.xy); }";

macro_rules! set {
    ($($fields:tt)*) => {
        concat!(
            "#[derive(Bindings)] #[native(spirv(\"a.spv\"), rename_all = \"PascalCase\")] struct Set { ",
            $($fields)*, " }"
        )
    };
}

const IN_VULKAN: &[Mistake<'_>] = &[
    (
        set!("settings: vk::DescriptorBufferInfo, #[native(binding = 1)] maps: [vk::DescriptorImageInfo; 3]"),
        "settings:",
        "add `#[native(holds = T)]`",
    ),
    (
        set!(
            "#[native(holds = World)] settings: vk::Buffer, #[native(binding = 1)] maps: [vk::DescriptorImageInfo; 2]"
        ),
        "maps:",
        "in an array of 3, but the field has 2",
    ),
    (
        set!("#[native(holds = World)] settings: vk::Buffer, #[native(binding = 1)] maps: Vec<vk::ImageView>"),
        "maps:",
        "its type is no resource",
    ),
    (
        set!("settings: GpuBuffer<World>, #[native(binding = 1)] maps: Vec<vk::DescriptorImageInfo>"),
        "maps:",
        "use one API in a struct",
    ),
    (
        set!("settings: GpuBuffer<World>, #[native(binding = 1)] maps: Vec<wgpu::TextureView>"),
        "maps:",
        "wgpu cannot combine them",
    ),
    (
        "#[derive(Bindings)] #[native(wgsl(\"a.wgsl\"), wgsl(\"b.wgsl\"))] struct Both { map: wgpu::TextureView }",
        "map:",
        "make them agree",
    ),
    (
        "#[derive(Bindings)] #[native(spirv(\"texture.spv\"), spirv(\"sampler.spv\"))] struct Halves { half_: vk::Sampler }",
        "half_:",
        "make them agree",
    ),
    (
        "#[derive(Bindings)] #[native(wgsl(\"c.wgsl\"))] struct Maps { #[native(count = -1, visibility(vertex))] maps: Vec<vk::Sampler> }",
        "maps:",
        "is no positive",
    ),
    (
        "#[derive(Bindings)] #[native(wgsl(\"c.wgsl\"), group = 1)] struct Cells { #[native(holds = [f32; 4])] cells: vk::Buffer }",
        "cells:",
        "<[[f32; 4]]>",
    ),
    (
        "#[derive(NativeStruct)] #[native(spirv(\"texture.spv\", overrides, partial), spirv(\"sampler.spv\", overrides, partial))] \
         struct Tuning { texture2D_value: f32 }",
        "texture2D_value",
        "give each an id of its own",
    ),
];

#[test]
#[ignore = "needs glslangValidator"]
fn vulkans_kinds_and_several_shaders_are_checked() {
    let user = user("descriptors");
    let wgsl = "@group(0) @binding(0) var map: texture_2d<f32>; @fragment fn main() { _ = map; }";
    user.write("a.wgsl", wgsl).write("b.wgsl", wgsl.replace("2d", "3d"));
    user.write("a.spv", glslang::compile(FRAGMENT, &["-S", "frag"]).unwrap());
    let more = "@group(0) @binding(0) var maps: binding_array<sampler>; @group(1) @binding(0) var<storage> cells: array<vec4f>;
        @compute @workgroup_size(1)
        // It is not virtual
        fn main() { _ = cells[0]; }";
    user.write("c.wgsl", more);
    for (file, ty) in [("texture.spv", "texture2D"), ("sampler.spv", "sampler")] {
        let declarations =
            format!("layout(binding = 0) uniform {ty} half_; layout(constant_id = 0) const float {ty}_value = 1;");
        user.write(file, glslang::compile(&format!("#version 450\n{declarations} void main() {{}}"), &[]).unwrap());
    }
    let right = set!(
        "#[native(holds = World)] settings: vk::Buffer, #[native(c_name = \"maps\")] maps: Vec<vk::DescriptorImageInfo>"
    );
    assert_one_error_each(&user, &format!("{SHARED} {right}"), IN_VULKAN);
}

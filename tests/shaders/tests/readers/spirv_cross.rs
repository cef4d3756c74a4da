//! The bindings of random SPIR-V, beside spirv-cross's reflection.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use ash::vk::DescriptorType;
use native_struct_names::Stages;
use native_struct_reflect::shader::{BindingField, GroupRequest, Length, Options, Source, Variable};
use native_struct_test_support::glslang;

/// A declaration after its set and its binding, and an expression that uses it. `@` stands for its name.
const KINDS: &[(&str, &str)] = &[
    (") uniform B@ { vec3 a; mat3 b; } @", "@.a.x"),
    (") buffer B@ { float a; vec4 rest[]; } @", "@.a"),
    (") readonly buffer B@ { vec2 a[3]; } @", "@.a[1].x"),
    (") uniform sampler2D @", "textureLod(@, vec2(0), 0).x"),
    (") uniform usamplerCube @", "float(textureLod(@, vec3(0), 0).x)"),
    (") uniform texture2DArray @", "texelFetch(@, ivec3(0), 0).x"),
    (") uniform texture2DMS @", "texelFetch(@, ivec2(0), 0).x"),
    (") uniform sampler @", ""),
    (", rgba8) uniform readonly image3D @", "imageLoad(@, ivec3(0)).x"),
    (") uniform samplerBuffer @", "texelFetch(@, 0).x"),
    (", r32f) uniform imageBuffer @", "imageLoad(@, 0).x"),
    (", input_attachment_index = 0) uniform subpassInput @", "subpassLoad(@).x"),
    (") uniform accelerationStructureEXT @", ""),
];

/// Its set, its binding, its `VkDescriptorType`, its count (0 if it has no length), its block's size, and whether it is used.
type Entry = (u64, u64, i32, u64, u64, bool);

fn random_shader(random: &mut fastrand::Rng) -> String {
    let (mut declarations, mut functions, mut calls, mut binding) = (String::new(), String::new(), String::new(), 0);
    for index in 0..random.usize(1..12) {
        let ((declaration, usage), name) = (KINDS[random.usize(..KINDS.len())], format!("v{index}"));
        // glslang gives a length to an array that has none, unless an index is no constant.
        let arrays = [("", ""), ("", ""), ("[3]", "[1]"), ("[2][3]", "[1][2]"), ("[]", "[int(color.x)]")];
        let (dimensions, element) = arrays[random.usize(..if declaration.contains("subpass") { 2 } else { 5 })];
        binding += random.u32(1..4);
        let (set, declaration) = (random.u32(..3), declaration.replace('@', &name));
        declarations += &format!("layout(set = {set}, binding = {binding}{declaration}{dimensions};\n");
        if !usage.is_empty() {
            functions +=
                &format!("float f{index}() {{ return {}; }}\n", usage.replace('@', &format!("{name}{element}")));
            calls += &if random.bool() { format!("color.y += f{index}();") } else { String::new() };
        }
    }
    let extensions = ["nonuniform_qualifier", "samplerless_texture_functions", "ray_query"];
    let extensions = String::from_iter(extensions.map(|name| format!("#extension GL_EXT_{name} : require\n")));
    format!(
        "#version 460\n{extensions}layout(location = 0) out vec4 color;\n{declarations}{functions}void main() {{ {calls} }}"
    )
}

fn spirv_cross(module: &[u8], flags: &[&str]) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, module).unwrap();
    let output = Command::new("spirv-cross").arg(file.path()).args(flags).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn reflected(module: &[u8]) -> BTreeSet<Entry> {
    let reflection: serde_json::Value = serde_json::from_str(&spirv_cross(module, &["--reflect"])).unwrap();
    let used = spirv_cross(module, &["--vulkan-semantics", "--remove-unused-variables"]);
    let mut entries = BTreeSet::new();
    for (list, resources) in reflection.as_object().unwrap() {
        for resource in resources.as_array().into_iter().flatten().filter(|it| it["binding"].is_number()) {
            let kind = match (&**list, resource["type"].as_str().unwrap().ends_with("Buffer")) {
                ("ubos", _) => DescriptorType::UNIFORM_BUFFER,
                ("ssbos", _) => DescriptorType::STORAGE_BUFFER,
                ("textures" | "separate_images", true) => DescriptorType::UNIFORM_TEXEL_BUFFER,
                ("textures", _) => DescriptorType::COMBINED_IMAGE_SAMPLER,
                ("separate_images", _) => DescriptorType::SAMPLED_IMAGE,
                ("separate_samplers", _) => DescriptorType::SAMPLER,
                ("images", true) => DescriptorType::STORAGE_TEXEL_BUFFER,
                ("images", _) => DescriptorType::STORAGE_IMAGE,
                ("subpass_inputs", _) => DescriptorType::INPUT_ATTACHMENT,
                ("acceleration_structures", _) => DescriptorType::ACCELERATION_STRUCTURE_KHR,
                other => panic!("{other:?}"),
            };
            let [set, binding, size] = ["set", "binding", "block_size"].map(|key| resource[key].as_u64().unwrap_or(0));
            let count = resource["array"].as_array().into_iter().flatten().map(|len| len.as_u64().unwrap()).product();
            let is_used = [')', ','].iter().any(|end| used.contains(&format!("binding = {binding}{end}")));
            entries.insert((set, binding, kind.as_raw(), count, size, is_used));
        }
    }
    entries
}

fn read(module: &[u8]) -> BTreeSet<Entry> {
    let shaders = [(Source::spirv(module).unwrap(), Options::default())];
    let (variables, _) = shaders[0].0.bindings(&shaders[0].1).unwrap();
    let entry = |variable: &Variable| {
        let (c_name, visibility) = (variable.name.clone(), Stages::named("fragment"));
        let fields = [BindingField { c_name, visibility, ..BindingField::default() }];
        let request =
            GroupRequest { shaders: &shaders, group: variable.group, fields: &fields, has_other_shaders: false };
        let binding = request.answer().bindings.remove(0).unwrap();
        let count = match binding.count {
            None => 1,
            Some(Length::Fixed(len)) => len as u64,
            Some(_) => 0,
        };
        let (kind, is_used) = (binding.resource.vulkan_type(false), variable.reach.seen != Stages::NONE);
        (variable.group.into(), binding.binding.into(), kind, count, binding.min_size as u64, is_used)
    };
    variables.iter().map(entry).collect()
}

#[test]
#[ignore = "needs glslangValidator and spirv-cross"]
fn random_descriptors_are_those_that_spirv_cross_reflects() {
    for seed in 0..60 {
        let source = random_shader(&mut fastrand::Rng::with_seed(seed));
        let target = if seed % 2 == 0 { "vulkan1.0" } else { "vulkan1.3" };
        let module = glslang::compile(&source, &["-S", "frag", "--target-env", target]).unwrap();
        assert_eq!(read(&module), reflected(&module), "{source}");
    }
}

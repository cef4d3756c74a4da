//! Writes a WGSL file and the structs that mirror it.

/// The file's name in its package.
pub(super) const FILE: &str = "shader.wgsl";

/// Each member's type in WGSL and in Rust. They leave no padding.
const TYPES: [(&str, &str); 10] = [
    ("vec4f", "[f32; 4]"),
    ("vec4f", "[f32; 4]"),
    ("vec2f", "[f32; 2]"),
    ("vec2u", "[u32; 2]"),
    ("u32", "u32"),
    ("u32", "u32"),
    ("i32", "i32"),
    ("f32", "f32"),
    ("vec2f", "[f32; 2]"),
    ("vec2i", "[i32; 2]"),
];

/// The same for structs of glam's types, in an order that leaves holes on the GPU.
const GLAM_TYPES: [(&str, &str); 10] = [
    ("vec4f", "glam::Vec4"),
    ("vec4f", "glam::Vec4"),
    ("vec2f", "glam::Vec2"),
    ("vec3f", "glam::Vec3"),
    ("u32", "u32"),
    ("mat4x4f", "glam::Mat4"),
    ("i32", "i32"),
    ("f32", "f32"),
    ("mat3x3f", "glam::Mat3"),
    ("vec2u", "glam::UVec2"),
];

/// What is derived for the structs.
#[derive(Clone, Copy)]
pub(super) enum Check {
    /// Plain structs, compared with the shader.
    Shader,
    /// Plain structs, compared with a rule.
    Rule,
    /// Structs of glam's types, placed by the shader.
    Encoded,
    /// The same structs with encase's derive, which reads no shader.
    Encase,
}

impl Check {
    fn types(self) -> [(&'static str, &'static str); 10] {
        match self {
            Self::Shader | Self::Rule => TYPES,
            Self::Encoded | Self::Encase => GLAM_TYPES,
        }
    }
}

/// 20 lines for each struct: its declaration, a buffer of it, and a function that reads that.
pub(super) fn wgsl(structs: usize, check: Check) -> String {
    let members: String =
        (0..).zip(check.types()).map(|(index, (ty, _))| format!("    field_{index}: {ty},\n")).collect();
    let declare = |index| {
        format!(
            "struct Struct{index} {{\n{members}}}
@group(0) @binding({index}) var<storage> buffer_{index}: Struct{index};

fn shade_{index}(uv: vec2f) -> vec4f {{
    let item = buffer_{index};
    let weight = clamp(dot(uv, item.field_2) * item.field_7, 0.0, 1.0);
    return mix(item.field_0, item.field_1, weight) * f32(item.field_4);
}}

"
        )
    };
    (0..structs).map(declare).collect()
}

pub(super) fn rust(structs: usize, check: Check) -> String {
    let ours = "#[derive(native_struct_core::NativeStruct, Clone, Copy)]";
    let attributes = match check {
        Check::Shader => format!("{ours}\n#[repr(C)]\n#[native(wgsl({FILE:?}))]"),
        Check::Rule => format!("{ours}\n#[repr(C)]\n#[native(layout(wgsl_storage))]"),
        Check::Encoded => format!("{ours}\n#[native(wgsl({FILE:?}), encode, no_accessors)]"),
        Check::Encase => "#[derive(encase::ShaderType, Clone, Copy)]".to_owned(),
    };
    let fields: String =
        (0..).zip(check.types()).map(|(index, (_, ty))| format!("    pub field_{index}: {ty},\n")).collect();
    let declare = |index| format!("\n{attributes}\npub struct Struct{index} {{\n{fields}}}\n");
    (0..structs).map(declare).collect()
}

/// The bindings of a group, after the buffer that `wgsl` gives one struct: a declaration, and the type of its field.
const BINDINGS: [(&str, &str); 7] = [
    ("var<uniform> @: Struct0", "GpuBuffer<Struct0>"),
    ("var<storage> @: array<Struct0>", "GpuBuffer<[Struct0]>"),
    ("var<storage, read_write> @: array<u32>", "GpuBuffer<[u32]>"),
    ("var @: texture_2d<f32>", "wgpu::TextureView"),
    ("var @: texture_depth_cube", "wgpu::TextureView"),
    ("var @: texture_storage_2d<rgba8unorm, write>", "wgpu::TextureView"),
    ("var @: sampler", "wgpu::Sampler"),
];

/// A shader whose entry point uses eight bindings.
pub(super) fn wgsl_group() -> String {
    let (mut text, mut body) = (wgsl(1, Check::Shader), String::from("shade_0(vec2f());"));
    for (index, (declaration, _)) in (1..).zip(BINDINGS) {
        text += &format!("@group(0) @binding({index}) {};\n", declaration.replace('@', &format!("item_{index}")));
        body += &format!(" _ = item_{index}{};", if declaration.contains("array") { "[0]" } else { "" });
    }
    format!("{text}@fragment fn main() {{ {body} }}\n")
}

pub(super) fn rust_groups(groups: usize, is_derived: bool) -> String {
    let fields: String = (1..).zip(BINDINGS).map(|(index, (_, ty))| format!("pub item_{index}: &'a {ty}, ")).collect();
    let declare = |index| {
        let derive = format!("#[derive(native_struct_core::Bindings)] #[native(wgsl(\"pass_{index}.wgsl\"))]");
        let derive = if is_derived { &derive } else { "" };
        format!("{derive} pub struct Pass{index}<'a> {{ pub buffer_0: &'a GpuBuffer<Struct0>, {fields} }}\n")
    };
    format!("use native_struct_core::wgpu_31::GpuBuffer;\n{}", String::from_iter((0..groups).map(declare)))
}

/// Runs wgsl_to_wgpu on the file. Its output is not compiled, since that would build wgpu, which both users have.
pub(super) const WGSL_TO_WGPU_BUILD_SCRIPT: &str = r#"fn main() {
    let options = wgsl_to_wgpu::WriteOptions::default();
    let code = wgsl_to_wgpu::create_shader_module(include_str!("shader.wgsl"), "shader.wgsl", options).unwrap();
    std::fs::write(std::env::var("OUT_DIR").unwrap() + "/shader.rs", code).unwrap();
}
"#;

#[test]
fn hundred_structs_take_two_thousand_lines() {
    assert_eq!(wgsl(100, Check::Shader).lines().count(), 2000);
}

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

/// What the structs are checked against.
#[derive(Clone, Copy)]
pub(super) enum Check {
    Shader,
    Rule,
}

/// 20 lines for each struct: its declaration, a buffer of it, and a function that reads that.
pub(super) fn wgsl(structs: usize) -> String {
    let members: String = (0..).zip(TYPES).map(|(index, (ty, _))| format!("    field_{index}: {ty},\n")).collect();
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
    let attribute = match check {
        Check::Shader => format!("wgsl({FILE:?})"),
        Check::Rule => "layout(wgsl_storage)".to_owned(),
    };
    let fields: String = (0..).zip(TYPES).map(|(index, (_, ty))| format!("    pub field_{index}: {ty},\n")).collect();
    let declare = |index| {
        format!(
            "
#[derive(native_struct_core::NativeStruct, Clone, Copy)]
#[repr(C)]
#[native({attribute})]
pub struct Struct{index} {{\n{fields}}}
"
        )
    };
    (0..structs).map(declare).collect()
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
    assert_eq!(wgsl(100).lines().count(), 2000);
}

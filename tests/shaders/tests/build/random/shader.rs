//! One shader that holds many random structs, each in a buffer of its own.

use native_struct_test_support::glslang;

use super::declaration::{Member, Number, Qualifier, Type};
use super::layout::Rule;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Language {
    Wgsl,
    Glsl,
    /// GLSL, compiled without names.
    Stripped,
}

/// How a buffer holds its struct.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Holding {
    Whole,
    /// In a run-time array, after a count.
    Elements,
}

pub(crate) struct ShaderSource {
    language: Language,
    text: String,
    structs: usize,
    buffers: usize,
}

impl Language {
    /// The name of the attribute that reads it, and the extension of its file.
    pub(crate) fn format(self) -> &'static str {
        if self == Self::Wgsl { "wgsl" } else { "spirv" }
    }
}

impl ShaderSource {
    pub(crate) fn new(language: Language) -> Self {
        Self { language, text: String::new(), structs: 0, buffers: 0 }
    }

    /// Adds a buffer to set 0, and returns its binding.
    pub(crate) fn add(&mut self, members: &[Member], rule: Rule, holding: Holding) -> usize {
        let (binding, rule) = (self.buffers, rule.name());
        let body = match (holding, self.language) {
            (Holding::Whole, _) => self.body(members),
            (Holding::Elements, Language::Wgsl) => format!("count: u32, items: array<{}>", self.declare(members)),
            (Holding::Elements, _) => format!("uint count; {} items[];", self.declare(members)),
        };
        self.text += &match self.language {
            Language::Wgsl => format!(
                "struct Block{binding} {{ {body} }}\n\
                 @group(0) @binding({binding}) var<storage> buffer{binding}: Block{binding};\n"
            ),
            _ => format!("layout({rule}, binding = {binding}) buffer Block{binding} {{ {body} }} buffer{binding};\n"),
        };
        self.buffers += 1;
        binding
    }

    /// The content of the file that a check reads.
    pub(crate) fn compile(self) -> Vec<u8> {
        let glsl = format!("#version 450\n{}void main() {{}}", self.text);
        match self.language {
            Language::Wgsl => self.text.into_bytes(),
            Language::Glsl => glslang::compile(&glsl, &[]).unwrap(),
            Language::Stripped => glslang::compile(&glsl, &["-g0"]).unwrap(),
        }
    }

    /// Declares a struct, and returns its name.
    fn declare(&mut self, members: &[Member]) -> String {
        let body = self.body(members);
        self.structs += 1;
        let end = if self.language == Language::Wgsl { "" } else { ";" };
        self.text += &format!("struct Struct{} {{ {body} }}{end}\n", self.structs);
        format!("Struct{}", self.structs)
    }

    fn body(&mut self, members: &[Member]) -> String {
        members.iter().map(|member| self.member(member)).collect()
    }

    fn member(&mut self, Member { name, ty, qualifier }: &Member) -> String {
        if self.language == Language::Wgsl {
            let attribute = if *qualifier == Some(Qualifier::Align32) { "@align(32) " } else { "" };
            return format!("{attribute}{name}: {}, ", self.wgsl_type(ty));
        }
        let layout = match qualifier {
            Some(Qualifier::Align32) => "layout(align = 32) ",
            Some(Qualifier::RowMajor) => "layout(row_major) ",
            None => "",
        };
        let (ty, lengths) = self.glsl_type(ty);
        format!("{layout}{ty} {name}{lengths}; ")
    }

    fn wgsl_type(&mut self, ty: &Type) -> String {
        match ty {
            Type::Scalar(number) => number.name().into(),
            Type::Vector(number, len) => format!("vec{len}<{}>", number.name()),
            Type::Matrix { columns, rows } => format!("mat{columns}x{rows}f"),
            Type::Array(element, len) => format!("array<{}, {len}>", self.wgsl_type(element)),
            Type::Struct(members) => self.declare(members),
        }
    }

    /// What stands before a member's name, and what after it.
    fn glsl_type(&mut self, ty: &Type) -> (String, String) {
        let name = match ty {
            Type::Scalar(Number::Float) => "float".into(),
            Type::Scalar(Number::Signed) => "int".into(),
            Type::Scalar(Number::Unsigned) => "uint".into(),
            Type::Vector(Number::Float, len) => format!("vec{len}"),
            Type::Vector(Number::Signed, len) => format!("ivec{len}"),
            Type::Vector(Number::Unsigned, len) => format!("uvec{len}"),
            Type::Matrix { columns, rows } => format!("mat{columns}x{rows}"),
            Type::Struct(members) => self.declare(members),
            Type::Array(element, len) => {
                let (name, lengths) = self.glsl_type(element);
                return (name, format!("[{len}]{lengths}"));
            }
        };
        (name, String::new())
    }
}

//! How WGSL and GLSL spell types and structs.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::model::layout::Scalar;
use crate::model::layout::rule::{ShaderRule, shader_rule};
use crate::model::placement::scalars::RustScalar;

/// The layout qualifier of the GLSL blocks that will hold the structs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GlslLayout {
    /// `layout(std140)`, the default of uniform blocks.
    Std140,
    /// `layout(std430)`, Vulkan's default for storage blocks and push constants.
    Std430,
    /// `layout(scalar)`.
    Scalar,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Target {
    Wgsl,
    Glsl(GlslLayout),
}

/// A type in the shader.
#[derive(Clone)]
pub(super) struct Spelled {
    pub(super) innermost: String,
    /// The lengths of the arrays around it, from the innermost out. Zero is a run-time length.
    pub(super) lens: Vec<usize>,
}

/// A line of a struct.
pub(super) struct Line {
    pub(super) name: String,
    pub(super) ty: Spelled,
    /// What stands before it, such as `@size(16)`.
    pub(super) attribute: Option<String>,
}

impl From<String> for Spelled {
    #[inline]
    fn from(innermost: String) -> Self {
        Self { innermost, lens: Vec::new() }
    }
}

impl Target {
    /// The rule by which the compiler lays out what is written. WGSL's uniform buffers only add constraints to it.
    #[inline]
    pub(super) fn rule(self) -> &'static ShaderRule {
        match self {
            Self::Wgsl => shader_rule::wgsl_storage,
            Self::Glsl(GlslLayout::Std140) => shader_rule::std140,
            Self::Glsl(GlslLayout::Std430) => shader_rule::std430,
            Self::Glsl(GlslLayout::Scalar) => shader_rule::scalar,
        }
    }

    #[inline]
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Wgsl => "WGSL",
            Self::Glsl(_) => self.rule().name,
        }
    }

    /// A scalar if `len` is 1, and else a vector.
    #[inline]
    pub(super) fn vector(self, number: RustScalar, len: usize) -> String {
        match (self, len) {
            (Self::Wgsl, 1) => wgsl_scalar(number),
            (Self::Wgsl, _) => format!("vec{len}<{}>", wgsl_scalar(number)),
            (Self::Glsl(_), 1) => glsl_scalar(number).0,
            (Self::Glsl(_), _) => format!("{}vec{len}", glsl_scalar(number).1),
        }
    }

    #[inline]
    pub(super) fn matrix(self, number: RustScalar, columns: usize, rows: usize) -> String {
        match self {
            Self::Wgsl => format!("mat{columns}x{rows}<{}>", wgsl_scalar(number)),
            Self::Glsl(_) if columns == rows => format!("{}mat{columns}", glsl_scalar(number).1),
            Self::Glsl(_) => format!("{}mat{columns}x{rows}", glsl_scalar(number).1),
        }
    }

    /// The line without which the compiler does not know `number`.
    #[inline]
    pub(super) fn directive_for(self, number: RustScalar) -> Option<&'static str> {
        match (self, number.kind, number.size) {
            (_, _, 4) | (Self::Glsl(_), Scalar::Float, 8) => None,
            (Self::Wgsl, ..) => Some("enable f16;"),
            (Self::Glsl(_), ..) => Some("#extension GL_EXT_shader_explicit_arithmetic_types : require"),
        }
    }

    /// The line without which the compiler does not know the layout.
    #[inline]
    pub(super) fn directive(self) -> Option<&'static str> {
        matches!(self, Self::Glsl(GlslLayout::Scalar)).then_some("#extension GL_EXT_scalar_block_layout : require")
    }

    #[inline]
    pub(super) fn structure(self, name: &str, lines: &[Line]) -> String {
        let members: String = lines.iter().map(|line| format!("    {}\n", self.member(line))).collect();
        format!("struct {name} {{\n{members}}}{}\n", if matches!(self, Self::Wgsl) { "" } else { ";" })
    }

    #[inline]
    pub(super) fn member(self, Line { name, ty, attribute }: &Line) -> String {
        let attribute = attribute.as_ref().map(|text| format!("{text} ")).unwrap_or_default();
        match self {
            Self::Wgsl => {
                let ty = ty.lens.iter().fold(ty.innermost.clone(), |element, len| match len {
                    0 => format!("array<{element}>"),
                    _ => format!("array<{element}, {len}>"),
                });
                format!("{attribute}{name}: {ty},")
            }
            Self::Glsl(_) => {
                let lens: String = ty.lens.iter().rev().map(|len| format!("[{len}]")).collect();
                format!("{attribute}{} {name}{lens};", ty.innermost)
            }
        }
    }
}

#[inline]
fn wgsl_scalar(number: RustScalar) -> String {
    let letter = match number.kind {
        Scalar::Float => 'f',
        Scalar::Signed => 'i',
        _ => 'u',
    };
    format!("{letter}{}", number.size * 8)
}

/// Its name, and its prefix in the name of a vector or a matrix.
#[inline]
fn glsl_scalar(number: RustScalar) -> (String, String) {
    let bits = number.size * 8;
    let (name, prefix) = match (number.kind, bits) {
        (Scalar::Bool32, _) => ("bool", "b"),
        (Scalar::Float, 32) => ("float", ""),
        (Scalar::Float, 64) => ("double", "d"),
        (Scalar::Signed, 32) => ("int", "i"),
        (_, 32) => ("uint", "u"),
        (Scalar::Float, _) => return (format!("float{bits}_t"), format!("f{bits}")),
        (Scalar::Signed, _) => return (format!("int{bits}_t"), format!("i{bits}")),
        _ => return (format!("uint{bits}_t"), format!("u{bits}")),
    };
    (name.into(), prefix.into())
}

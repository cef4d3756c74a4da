//! The layout rules of each language, as data.

use crate::layout::{Scalar, TypeKind, TypeLayout};

/// The rules that `layout(…)` can name.
#[expect(non_upper_case_globals, reason = "the derive passes on the user's own token")]
pub mod shader_rule {
    use super::{Aggregates, GLSL, OPENCL_C, ShaderRule, Vectors, WGSL};

    /// OpenGL 4.6, "Standard Uniform Block Layout".
    pub const std140: &ShaderRule =
        &ShaderRule { name: "std140", language: GLSL, vectors: Vectors::Aligned, aggregates: Aggregates::RoundedUp };
    /// As std140, without the rounding of arrays and structs to 16 bytes.
    pub const std430: &ShaderRule = &ShaderRule { name: "std430", aggregates: Aggregates::Natural, ..*std140 };
    /// `GL_EXT_scalar_block_layout`.
    pub const scalar: &ShaderRule =
        &ShaderRule { name: "scalar", language: GLSL, vectors: Vectors::Packed, aggregates: Aggregates::Tight };
    /// WGSL, "Alignment and Size".
    pub const wgsl_storage: &ShaderRule = &ShaderRule { name: "wgsl_storage", language: WGSL, ..*std430 };
    /// WGSL, "Address Space Layout Constraints".
    pub const wgsl_uniform: &ShaderRule =
        &ShaderRule { name: "wgsl_uniform", aggregates: Aggregates::Constrained, ..*wgsl_storage };
    /// OpenCL C, "Alignment of Types".
    pub const opencl: &ShaderRule =
        &ShaderRule { name: "opencl", language: OPENCL_C, vectors: Vectors::Filled, aggregates: Aggregates::Natural };
}

/// The bytes of a `vec4`, to which uniform buffers round.
pub(super) const SLOT: usize = 16;

/// One way to lay out a buffer. A scalar is always aligned to its size.
#[derive(Clone, Copy, Debug)]
pub struct ShaderRule {
    pub(super) name: &'static str,
    pub(super) language: Language,
    pub(super) vectors: Vectors,
    pub(super) aggregates: Aggregates,
}

/// The scalars that a buffer may hold. Each set of widths is the bitwise or of their sizes in bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Language {
    pub(super) name: &'static str,
    integer_widths: usize,
    float_widths: usize,
}

const GLSL: Language = Language { name: "GLSL", integer_widths: 1 | 2 | 4 | 8, float_widths: 2 | 4 | 8 };
const WGSL: Language = Language { name: "WGSL", integer_widths: 4, float_widths: 2 | 4 };
const OPENCL_C: Language = Language { name: "OpenCL C", ..GLSL };

#[derive(Clone, Copy, Debug)]
pub(super) enum Vectors {
    /// Aligned as one component.
    Packed,
    /// Aligned to their size. Three components are aligned as four, and a scalar may follow in the fourth's place.
    Aligned,
    /// As `Aligned`, but three components take the room of four.
    Filled,
}

/// Arrays and structs. A matrix is an array of its columns.
#[derive(Clone, Copy, Debug)]
pub(super) enum Aggregates {
    /// As in C: aligned as their strictest part, and padded to a multiple of that.
    Natural,
    /// As `Natural`, but the next member may lie in the padding at the end.
    Tight,
    /// As `Natural`, with the alignment rounded up to a [`SLOT`].
    RoundedUp,
    /// As `Natural`, but the shader compiles only if arrays, their elements, structs and the members after structs
    /// start on a [`SLOT`]. Matrices are exempt. The shader is taken to have `@align(16)` just where it must.
    Constrained,
}

/// A size and an alignment, in bytes.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub(super) size: usize,
    pub(super) align: usize,
}

impl Vectors {
    pub(super) const fn extent(self, width: usize, len: usize) -> Extent {
        let filled = width * if len == 3 { 4 } else { len };
        match self {
            Self::Packed => Extent { size: width * len, align: width },
            Self::Aligned => Extent { size: width * len, align: filled },
            Self::Filled => Extent { size: filled, align: filled },
        }
    }
}

impl Language {
    /// The name and size of the type to use in place of the scalar `ty`, if the language lacks it.
    pub(super) const fn substitute(&self, ty: &TypeLayout) -> Option<(&'static str, usize)> {
        let has_integer = self.integer_widths & ty.size != 0;
        let has_64_bits = self.integer_widths & 8 != 0;
        match ty.kind {
            TypeKind::Scalar(Scalar::Bool32) => None,
            TypeKind::Scalar(Scalar::Float) if self.float_widths & ty.size != 0 => None,
            TypeKind::Scalar(Scalar::Signed | Scalar::Unsigned) if has_integer => None,
            TypeKind::Scalar(Scalar::Float) => Some(("f32", 4)),
            TypeKind::Scalar(Scalar::Bool) => Some(("Bool32", 4)),
            TypeKind::Scalar(Scalar::Signed) if has_64_bits => Some(("i64", 8)),
            TypeKind::Scalar(Scalar::Unsigned) | TypeKind::Pointer if has_64_bits => Some(("u64", 8)),
            TypeKind::Scalar(Scalar::Signed | Scalar::Isize) => Some(("i32", 4)),
            _ => Some(("u32", 4)),
        }
    }
}

/// `align` is a power of two.
pub(super) const fn round_up(size: usize, align: usize) -> usize {
    (size + align - 1) & !(align - 1)
}

pub(super) const fn max(a: usize, b: usize) -> usize {
    if a > b { a } else { b }
}

pub(super) const fn min(a: usize, b: usize) -> usize {
    if a < b { a } else { b }
}

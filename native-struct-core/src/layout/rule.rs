//! The layout rules of each language, as data. This is the one list of them.

/// Every rule that `layout(…)` and `encode(…)` can name.
pub(crate) const RULES: [&ShaderRule; 8] =
    [STD140, STD430, SCALAR, WGSL_UNIFORM, WGSL_STORAGE, OPENCL, CUDA, HLSL_CBUFFER];

/// OpenGL 4.6, "Standard Uniform Block Layout".
pub(crate) const STD140: &ShaderRule = &ShaderRule { name: "std140", aggregates: Aggregates::RoundedUp, ..*STD430 };
/// As std140, without the rounding of arrays and structs to 16 bytes.
pub(crate) const STD430: &ShaderRule = &ShaderRule {
    name: "std430",
    language: Language::Glsl,
    vectors: Vectors::Aligned,
    aggregates: Aggregates::Natural,
};
/// `GL_EXT_scalar_block_layout`.
pub(crate) const SCALAR: &ShaderRule =
    &ShaderRule { name: "scalar", language: Language::Glsl, vectors: Vectors::Packed, aggregates: Aggregates::Tight };
/// WGSL, "Alignment and Size".
pub(crate) const WGSL_STORAGE: &ShaderRule = &ShaderRule { name: "wgsl_storage", language: Language::Wgsl, ..*STD430 };
/// WGSL, "Address Space Layout Constraints".
pub(crate) const WGSL_UNIFORM: &ShaderRule =
    &ShaderRule { name: "wgsl_uniform", aggregates: Aggregates::Constrained, ..*WGSL_STORAGE };
/// OpenCL C, "Alignment of Types".
const OPENCL: &ShaderRule =
    &ShaderRule { name: "opencl", language: Language::OpenCl, vectors: Vectors::Filled, ..*STD430 };
/// The CUDA C++ Programming Guide, "Built-in Vector Types".
const CUDA: &ShaderRule = &ShaderRule { name: "cuda", language: Language::Cuda, vectors: Vectors::Cuda, ..*STD430 };
/// Direct3D, "Packing Rules for Constant Variables".
const HLSL_CBUFFER: &ShaderRule = &ShaderRule {
    name: "hlsl_cbuffer",
    language: Language::Hlsl,
    vectors: Vectors::Packed,
    aggregates: Aggregates::Registers,
};

/// The bytes of a `vec4`, to which uniform buffers round.
pub(crate) const SLOT: usize = 16;

/// One way to lay out a buffer. A scalar is always aligned to its size.
#[derive(Clone, Copy, Debug)]
pub struct ShaderRule {
    pub(crate) name: &'static str,
    pub(crate) language: Language,
    pub(crate) vectors: Vectors,
    pub(crate) aggregates: Aggregates,
}

/// The language whose types a buffer holds.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Language {
    Glsl,
    Wgsl,
    Hlsl,
    OpenCl,
    Cuda,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Vectors {
    /// Aligned as one component.
    Packed,
    /// Aligned to their size. Three components are aligned as four, and a scalar may follow in the fourth's place.
    Aligned,
    /// As `Aligned`, but three components take the room of four.
    Filled,
    /// Three components are `Packed`. Two or four are aligned to their size, up to a [`SLOT`].
    Cuda,
}

/// Arrays and structs. A matrix is an array of its columns.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Aggregates {
    /// As in C: aligned as their strictest part, and padded to a multiple of that.
    Natural,
    /// As `Natural`, but the next member may lie in the padding at the end.
    Tight,
    /// As `Natural`, with the alignment rounded up to a [`SLOT`].
    RoundedUp,
    /// As `Natural`, but the shader compiles only if arrays, their elements, structs and the members after structs
    /// start on a [`SLOT`]. Matrices are exempt. The shader is taken to have `@align(16)` just where it must.
    Constrained,
    /// Both `RoundedUp` and `Tight`, and a member that would straddle two slots starts on the second.
    Registers,
}

impl Language {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Glsl => "GLSL",
            Self::Wgsl => "WGSL",
            Self::Hlsl => "HLSL",
            Self::OpenCl => "OpenCL C",
            Self::Cuda => "CUDA",
        }
    }

    pub(crate) const fn has_integer(self, size: usize) -> bool {
        match self {
            Self::Wgsl => size == 4,
            Self::Hlsl => matches!(size, 2 | 4 | 8),
            Self::Glsl | Self::OpenCl | Self::Cuda => matches!(size, 1 | 2 | 4 | 8),
        }
    }

    pub(crate) const fn has_float(self, size: usize) -> bool {
        matches!(size, 2 | 4) || size == 8 && !matches!(self, Self::Wgsl)
    }

    pub(crate) const fn has_vector(self, len: usize) -> bool {
        len <= 4 || matches!(self, Self::OpenCl)
    }

    /// The size of the language's own `bool` in a buffer.
    pub(crate) const fn bool_size(self) -> usize {
        match self {
            Self::Glsl | Self::Wgsl | Self::Hlsl => 4,
            Self::OpenCl | Self::Cuda => 1,
        }
    }
}

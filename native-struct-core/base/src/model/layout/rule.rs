//! The layout rules of each language, as data. This is the one list of them.

macro_rules! rules {
    ($($(#[$doc:meta])* $name:ident: $language:ident, $vectors:ident, $aggregates:ident;)+) => {
        /// Each rule, under the name that users write.
        #[expect(non_upper_case_globals, reason = "these are the names that users write")]
        pub(crate) mod shader_rule {
            use super::{Aggregates, Language, ShaderRule, Vectors};

            $($(#[$doc])* pub(crate) const $name: &ShaderRule = &ShaderRule {
                name: stringify!($name),
                language: Language::$language,
                vectors: Vectors::$vectors,
                aggregates: Aggregates::$aggregates,
            };)+
        }

        /// Every rule that `layout(…)` and `encode(…)` can name.
        pub(crate) const RULES: &[&ShaderRule] = &[$(shader_rule::$name),+];
        pub(crate) const RULE_NAMES: &[&str] = &[$(stringify!($name)),+];
    };
}

rules! {
    /// OpenGL 4.6, "Standard Uniform Block Layout".
    std140: Glsl, Aligned, RoundedUp;
    /// As std140, without the rounding of arrays and structs to 16 bytes.
    std430: Glsl, Aligned, Natural;
    /// `GL_EXT_scalar_block_layout`.
    scalar: Glsl, Packed, Tight;
    /// WGSL, "Address Space Layout Constraints".
    wgsl_uniform: Wgsl, Aligned, Constrained;
    /// WGSL, "Alignment and Size".
    wgsl_storage: Wgsl, Aligned, Natural;
    /// OpenCL C, "Alignment of Types".
    opencl: OpenCl, Filled, Natural;
    /// The CUDA C++ Programming Guide, "Built-in Vector Types".
    cuda: Cuda, EvenAligned, Natural;
    /// Direct3D, "Packing Rules for Constant Variables".
    hlsl_cbuffer: Hlsl, Packed, Registers;
}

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
    EvenAligned,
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

impl ShaderRule {
    /// Whether a buffer may end in a run-time array.
    #[inline]
    pub(crate) const fn has_runtime_arrays(&self) -> bool {
        !matches!(self.aggregates, Aggregates::Constrained | Aggregates::Registers)
    }

    /// The rule that gives the same offsets once each nested struct ends in a member, and not in padding.
    #[inline]
    pub(crate) const fn with_filled_tails(&'static self) -> &'static Self {
        match self.aggregates {
            Aggregates::Tight => const { &Self { aggregates: Aggregates::Natural, ..*shader_rule::scalar } },
            _ => self,
        }
    }
}

impl Language {
    #[inline]
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Glsl => "GLSL",
            Self::Wgsl => "WGSL",
            Self::Hlsl => "HLSL",
            Self::OpenCl => "OpenCL C",
            Self::Cuda => "CUDA",
        }
    }

    #[inline]
    pub(crate) const fn has_integer(self, size: usize) -> bool {
        match self {
            Self::Wgsl => size == 4,
            Self::Hlsl => matches!(size, 2 | 4 | 8),
            Self::Glsl | Self::OpenCl | Self::Cuda => matches!(size, 1 | 2 | 4 | 8),
        }
    }

    #[inline]
    pub(crate) const fn has_float(self, size: usize) -> bool {
        matches!(size, 2 | 4) || size == 8 && !matches!(self, Self::Wgsl)
    }

    #[inline]
    pub(crate) const fn has_vector(self, len: usize) -> bool {
        len <= 4 || matches!(self, Self::OpenCl)
    }

    /// The size of the language's own `bool` in a buffer.
    #[inline]
    pub(crate) const fn bool_size(self) -> usize {
        match self {
            Self::Glsl | Self::Wgsl | Self::Hlsl => 4,
            Self::OpenCl | Self::Cuda => 1,
        }
    }
}

//! The kinds of thing that a shader binds.
#![expect(missing_docs, reason = "the variants are named as WebGPU and Vulkan name them")]

/// What one descriptor of a binding is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    UniformBuffer,
    StorageBuffer {
        is_read_only: bool,
    },
    Sampler(SamplerKind),
    Texture {
        dimension: Dimension,
        samples: Samples,
        is_multisampled: bool,
    },
    /// SPIR-V need not state the format.
    StorageTexture {
        dimension: Dimension,
        access: Access,
        format: Option<TexelFormat>,
    },
    ExternalTexture,
    AccelerationStructure {
        returns_vertices: bool,
    },
    CombinedImageSampler,
    UniformTexelBuffer,
    StorageTexelBuffer,
    InputAttachment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SamplerKind {
    Filtering,
    NonFiltering,
    Comparison,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dimension {
    D1,
    /// Only Vulkan has it.
    D1Array,
    D2,
    D2Array,
    Cube,
    CubeArray,
    D3,
}

/// What a shader reads from a texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Samples {
    FilterableFloat,
    Float,
    Depth,
    Signed,
    Unsigned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    ReadOnly,
    WriteOnly,
    ReadWrite,
    Atomic,
}

/// Calls a macro with each format of a storage texture, as naga and wgpu name it. WGSL's name is that in small letters.
///
/// They are in the order of SPIR-V's numbers, from 1. SPIR-V lacks the last.
#[macro_export]
macro_rules! with_texel_formats {
    ($then:ident) => {
        $then! {
            Rgba32Float Rgba16Float R32Float Rgba8Unorm Rgba8Snorm Rg32Float Rg16Float Rg11b10Ufloat
            R16Float Rgba16Unorm Rgb10a2Unorm Rg16Unorm Rg8Unorm R16Unorm R8Unorm Rgba16Snorm Rg16Snorm
            Rg8Snorm R16Snorm R8Snorm Rgba32Sint Rgba16Sint Rgba8Sint R32Sint Rg32Sint Rg16Sint Rg8Sint
            R16Sint R8Sint Rgba32Uint Rgba16Uint Rgba8Uint R32Uint Rgb10a2Uint Rg32Uint Rg16Uint Rg8Uint
            R16Uint R8Uint R64Uint Bgra8Unorm
        }
    };
}

macro_rules! declare_texel_formats {
    ($($name:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum TexelFormat {
            $($name),*
        }

        impl TexelFormat {
            /// Each format with its name.
            pub const ALL: &[(&str, Self)] = &[$((stringify!($name), Self::$name)),*];
        }
    };
}
with_texel_formats!(declare_texel_formats);

impl Resource {
    #[inline]
    pub const fn is_buffer(self) -> bool {
        matches!(self, Self::UniformBuffer | Self::StorageBuffer { .. })
    }

    /// The `VkDescriptorType`. An external texture has none, and gives `VK_DESCRIPTOR_TYPE_MAX_ENUM`.
    #[inline]
    pub const fn vulkan_type(self, has_dynamic_offset: bool) -> i32 {
        match (self, has_dynamic_offset) {
            (Self::Sampler(_), _) => 0,
            (Self::CombinedImageSampler, _) => 1,
            (Self::Texture { .. }, _) => 2,
            (Self::StorageTexture { .. }, _) => 3,
            (Self::UniformTexelBuffer, _) => 4,
            (Self::StorageTexelBuffer, _) => 5,
            (Self::UniformBuffer, false) => 6,
            (Self::StorageBuffer { .. }, false) => 7,
            (Self::UniformBuffer, true) => 8,
            (Self::StorageBuffer { .. }, true) => 9,
            (Self::InputAttachment, _) => 10,
            (Self::AccelerationStructure { .. }, _) => 1_000_150_000,
            (Self::ExternalTexture, _) => i32::MAX,
        }
    }

    /// As in "a uniform buffer".
    #[inline]
    pub const fn noun(self) -> &'static str {
        match self {
            Self::UniformBuffer => "a uniform buffer",
            Self::StorageBuffer { is_read_only: true } => "a read-only storage buffer",
            Self::StorageBuffer { is_read_only: false } => "a writable storage buffer",
            Self::Sampler(SamplerKind::Comparison) => "a comparison sampler",
            Self::Sampler(_) => "a sampler",
            Self::Texture { .. } => "a texture",
            Self::StorageTexture { .. } => "a storage texture",
            Self::ExternalTexture => "an external texture",
            Self::AccelerationStructure { .. } => "an acceleration structure",
            Self::CombinedImageSampler => "a combined image sampler",
            Self::UniformTexelBuffer => "a uniform texel buffer",
            Self::StorageTexelBuffer => "a storage texel buffer",
            Self::InputAttachment => "an input attachment",
        }
    }
}

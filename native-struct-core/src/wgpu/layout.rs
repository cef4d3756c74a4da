//! The layout of a `Bindings` struct.

use alloc::vec::Vec;
use core::any::type_name;
use core::fmt;
use core::marker::PhantomData;
use core::num::NonZero;
use core::ops::Deref;

use native_struct_names::Stages;
use native_struct_names::resource::{Access, Dimension, Resource, SamplerKind, Samples, TexelFormat};

use super::resources::Wgpu;
use super::wgpu::{
    self, BindGroupLayout, BindGroupLayoutEntry, BindingType, BufferBindingType, Device, SamplerBindingType,
    ShaderStages, StorageTextureAccess, TextureSampleType, TextureViewDimension,
};
use crate::bindings::Binding;
use crate::bindings::private::Bind;

/// The `wgpu::BindGroupLayout` of a struct that derives [`Bindings`](trait@crate::Bindings). It derefs to the layout.
///
#[cfg_attr(all(feature = "build-wgsl", feature = "wgpu-31"), doc = "```")]
#[cfg_attr(not(all(feature = "build-wgsl", feature = "wgpu-31")), doc = "```ignore")]
/// # use {::wgpu_31 as wgpu, native_struct_core::{prelude::*, wgpu_31::*, *}};
/// # #[derive(NativeStruct)]
/// # #[native(wgsl("shaders/light.wgsl"), encode)]
/// # struct Light { position: [f32; 3], color: [f32; 3], casts_shadow: bool }
/// #[derive(Bindings)]
/// #[native(wgsl("shaders/light.wgsl"))]
/// struct Scene<'a> { lights: &'a GpuBuffer<[Light]> }
///
/// fn set(device: &wgpu::Device, pass: &mut wgpu::RenderPass<'_>, lights: &GpuBuffer<[Light]>) {
///     let layout: BindingsLayout<Scene<'static>> = BindingsLayout::new(device);
///     pass.set_bind_group(Scene::GROUP, &layout.bind(device, &Scene { lights }), &[]);
/// }
/// ```
pub struct BindingsLayout<T> {
    layout: BindGroupLayout,
    /// Covariant, so that a stored layout of `Step<'static>` binds any `Step<'a>`.
    group: PhantomData<fn() -> T>,
}

impl<T: Bind<Wgpu>> BindingsLayout<T> {
    /// Makes the layout. It and its groups are labelled with the name of `T`.
    pub fn new(device: &Device) -> Self {
        let descriptor =
            wgpu::BindGroupLayoutDescriptor { label: Some(type_name::<T>()), entries: &layout_entries::<T>() };
        Self { layout: device.create_bind_group_layout(&descriptor), group: PhantomData }
    }

    /// Makes a group of these resources. Dynamic offsets are later given in the order of their bindings' numbers.
    pub fn bind(&self, device: &Device, resources: &T) -> wgpu::BindGroup {
        resources.bind((device, &self.layout, type_name::<T>()))
    }
}

/// The entries of the layout of `T`, in the order of its fields.
pub fn layout_entries<T: Bind<Wgpu>>() -> Vec<BindGroupLayoutEntry> {
    T::BINDINGS.iter().map(entry).collect()
}

fn entry(binding: &Binding) -> BindGroupLayoutEntry {
    let (has_dynamic_offset, min_binding_size) = (binding.has_dynamic_offset, NonZero::new(binding.webgpu_size));
    let buffer = |ty| BindingType::Buffer { ty, has_dynamic_offset, min_binding_size };
    let ty = match binding.resource {
        Resource::UniformBuffer => buffer(BufferBindingType::Uniform),
        Resource::StorageBuffer { is_read_only } => buffer(BufferBindingType::Storage { read_only: is_read_only }),
        Resource::Sampler(SamplerKind::Filtering) => BindingType::Sampler(SamplerBindingType::Filtering),
        Resource::Sampler(SamplerKind::NonFiltering) => BindingType::Sampler(SamplerBindingType::NonFiltering),
        Resource::Sampler(SamplerKind::Comparison) => BindingType::Sampler(SamplerBindingType::Comparison),
        Resource::Texture { dimension, samples, is_multisampled } => BindingType::Texture {
            sample_type: sample_type(samples),
            view_dimension: view_dimension(dimension),
            multisampled: is_multisampled,
        },
        Resource::StorageTexture { dimension, access, format: Some(format) } => BindingType::StorageTexture {
            access: storage_access(access),
            format: texture_format(format),
            view_dimension: view_dimension(dimension),
        },
        Resource::ExternalTexture => BindingType::ExternalTexture,
        Resource::AccelerationStructure { returns_vertices } => {
            BindingType::AccelerationStructure { vertex_return: returns_vertices }
        }
        other => unreachable!("the derive refuses {} for wgpu", other.noun()),
    };
    let count = binding.count.and_then(NonZero::new);
    BindGroupLayoutEntry { binding: binding.binding, visibility: visibility(binding.stages), ty, count }
}

fn visibility(stages: Stages) -> ShaderStages {
    let known = [
        ("vertex", ShaderStages::VERTEX),
        ("fragment", ShaderStages::FRAGMENT),
        ("compute", ShaderStages::COMPUTE),
        ("task", ShaderStages::TASK),
        ("mesh", ShaderStages::MESH),
        ("ray_generation", ShaderStages::RAY_GENERATION),
        ("any_hit", ShaderStages::ANY_HIT),
        ("closest_hit", ShaderStages::CLOSEST_HIT),
        ("miss", ShaderStages::MISS),
    ];
    let visible = known.into_iter().filter(|(name, _)| Stages::named(name).is_some_and(|stage| stages.contains(stage)));
    visible.fold(ShaderStages::empty(), |all, (_, stage)| all | stage)
}

fn sample_type(samples: Samples) -> TextureSampleType {
    match samples {
        Samples::FilterableFloat => TextureSampleType::Float { filterable: true },
        Samples::Float => TextureSampleType::Float { filterable: false },
        Samples::Depth => TextureSampleType::Depth,
        Samples::Signed => TextureSampleType::Sint,
        Samples::Unsigned => TextureSampleType::Uint,
    }
}

fn view_dimension(dimension: Dimension) -> TextureViewDimension {
    match dimension {
        Dimension::D1 => TextureViewDimension::D1,
        Dimension::D1Array => unreachable!("the derive refuses 1D layers for wgpu"),
        Dimension::D2 => TextureViewDimension::D2,
        Dimension::D2Array => TextureViewDimension::D2Array,
        Dimension::Cube => TextureViewDimension::Cube,
        Dimension::CubeArray => TextureViewDimension::CubeArray,
        Dimension::D3 => TextureViewDimension::D3,
    }
}

fn storage_access(access: Access) -> StorageTextureAccess {
    match access {
        Access::ReadOnly => StorageTextureAccess::ReadOnly,
        Access::WriteOnly => StorageTextureAccess::WriteOnly,
        Access::ReadWrite => StorageTextureAccess::ReadWrite,
        Access::Atomic => StorageTextureAccess::Atomic,
    }
}

macro_rules! convert_texel_format {
    ($($name:ident)*) => {
        fn texture_format(format: TexelFormat) -> wgpu::TextureFormat {
            match format {
                $(TexelFormat::$name => wgpu::TextureFormat::$name),*
            }
        }
    };
}
native_struct_names::with_texel_formats!(convert_texel_format);

impl<T> Deref for BindingsLayout<T> {
    type Target = BindGroupLayout;

    fn deref(&self) -> &BindGroupLayout {
        &self.layout
    }
}

impl<T> Clone for BindingsLayout<T> {
    fn clone(&self) -> Self {
        Self { layout: self.layout.clone(), group: PhantomData }
    }
}

impl<T> fmt::Debug for BindingsLayout<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("BindingsLayout").field(&self.layout).finish()
    }
}

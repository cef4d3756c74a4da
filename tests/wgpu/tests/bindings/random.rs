//! The entries of random groups are those that wgpu derives from naga's analysis, and wgpu accepts pipelines with them.

use std::collections::BTreeMap;

use naga::valid::{Capabilities, ValidationFlags, Validator};
use naga::{AddressSpace, ImageClass, ImageDimension, ScalarKind, ShaderStage, StorageAccess, TypeInner};
use native_struct_core::prelude::*;
use native_struct_core::wgpu_31::{GpuBuffer, layout_entries};
use native_struct_tests_wgpu::Gpu;
use wgpu::{BindGroupLayoutEntry, BindingType, ShaderStages, TextureSampleType, TextureViewDimension};

#[derive(NativeStruct)]
#[native(encode(wgsl_storage))]
struct Light {
    range: f32,
    color: glam::Vec3,
}

#[derive(NativeStruct)]
#[native(encode(wgsl_storage))]
struct List {
    origin: glam::Vec4,
    items: Vec<u32>,
}

/// A shader, its group, and our entries.
type Case = (&'static str, u32, fn() -> Vec<BindGroupLayoutEntry>);

include!(concat!(env!("OUT_DIR"), "/groups.rs"));

/// The entry of each variable that an entry point uses.
fn entries_by_naga(source: &str) -> BTreeMap<u32, BindGroupLayoutEntry> {
    let module =
        naga::front::wgsl::parse_str(source).unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));
    let info = Validator::new(ValidationFlags::all(), Capabilities::all()).validate(&module).unwrap();
    let mut entries = BTreeMap::new();
    for (handle, variable) in module.global_variables.iter() {
        let (mut visibility, mut is_sampled) = (ShaderStages::NONE, false);
        for (index, entry) in module.entry_points.iter().enumerate() {
            let uses = info.get_entry_point(index);
            is_sampled |= uses.sampling_set.iter().any(|pair| pair.image == handle);
            visibility |= match entry.stage {
                _ if uses[handle].is_empty() => ShaderStages::NONE,
                ShaderStage::Vertex => ShaderStages::VERTEX,
                ShaderStage::Fragment => ShaderStages::FRAGMENT,
                _ => ShaderStages::COMPUTE,
            };
        }
        let (binding, ty) = (variable.binding.unwrap().binding, binding_type(&module, variable, is_sampled));
        // The generator gives a sampler that nothing uses this visibility.
        let visibility = if visibility.is_empty() && matches!(ty, BindingType::Sampler(_)) {
            ShaderStages::COMPUTE
        } else {
            visibility
        };
        entries.insert(binding, BindGroupLayoutEntry { binding, visibility, ty, count: None });
    }
    entries
}

fn binding_type(module: &naga::Module, variable: &naga::GlobalVariable, is_sampled: bool) -> BindingType {
    let inner = &module.types[variable.ty].inner;
    let (class, view_dimension) = match *inner {
        TypeInner::Sampler { comparison: true } => return BindingType::Sampler(wgpu::SamplerBindingType::Comparison),
        TypeInner::Sampler { .. } => return BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
        TypeInner::Image { dim: ImageDimension::D1, class, .. } => (class, TextureViewDimension::D1),
        TypeInner::Image { dim: ImageDimension::D2, arrayed: false, class } => (class, TextureViewDimension::D2),
        TypeInner::Image { dim: ImageDimension::D2, class, .. } => (class, TextureViewDimension::D2Array),
        TypeInner::Image { dim: ImageDimension::Cube, arrayed: false, class } => (class, TextureViewDimension::Cube),
        TypeInner::Image { dim: ImageDimension::Cube, class, .. } => (class, TextureViewDimension::CubeArray),
        TypeInner::Image { class, .. } => (class, TextureViewDimension::D3),
        _ => {
            let ty = match variable.space {
                AddressSpace::Storage { access } => {
                    wgpu::BufferBindingType::Storage { read_only: access == StorageAccess::LOAD }
                }
                _ => wgpu::BufferBindingType::Uniform,
            };
            let min_binding_size = wgpu::BufferSize::new(inner.size(module.to_ctx()).into());
            return BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size };
        }
    };
    let texture = |sample_type, multisampled| BindingType::Texture { sample_type, view_dimension, multisampled };
    match class {
        ImageClass::Sampled { kind: ScalarKind::Sint, multi } => texture(TextureSampleType::Sint, multi),
        ImageClass::Sampled { kind: ScalarKind::Uint, multi } => texture(TextureSampleType::Uint, multi),
        ImageClass::Sampled { multi, .. } => texture(TextureSampleType::Float { filterable: is_sampled }, multi),
        ImageClass::Depth { multi } => texture(TextureSampleType::Depth, multi),
        ImageClass::External => BindingType::ExternalTexture,
        ImageClass::Storage { format, access } => {
            let access = match access {
                StorageAccess::LOAD => wgpu::StorageTextureAccess::ReadOnly,
                StorageAccess::STORE => wgpu::StorageTextureAccess::WriteOnly,
                _ => wgpu::StorageTextureAccess::ReadWrite,
            };
            let formats =
                [wgpu::TextureFormat::R32Float, wgpu::TextureFormat::Rgba8Unorm, wgpu::TextureFormat::R32Uint];
            let format = formats.into_iter().find(|other| format!("{other:?}") == format!("{format:?}")).unwrap();
            BindingType::StorageTexture { access, format, view_dimension }
        }
    }
}

#[test]
fn entries_are_those_of_nagas_analysis() {
    for (source, _, entries) in CASES {
        let ours: BTreeMap<_, _> = entries().into_iter().map(|entry| (entry.binding, entry)).collect();
        assert_eq!(ours, entries_by_naga(source), "{source}");
    }
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn wgpu_accepts_pipelines_with_the_entries() {
    let Gpu { device, .. } = &Gpu::open().unwrap();
    for (source, group, entries) in CASES {
        let own =
            device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries() });
        let groups: Vec<_> = (0..=*group).map(|index| (index == *group).then_some(&own)).collect();
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &groups,
            ..Default::default()
        });
        let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: None,
            source: wgpu::ShaderSource::Wgsl((*source).into()),
        });
        let (label, layout, entry_point, cache) = (None, Some(&layout), None, None);
        let errors = device.push_error_scope(wgpu::ErrorFilter::Validation);
        let compilation_options = Default::default();
        _ = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label,
            layout,
            module,
            entry_point,
            compilation_options,
            cache,
        });
        let targets = &[Some(wgpu::TextureFormat::Rgba8Unorm.into())];
        _ = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label,
            layout,
            vertex: wgpu::VertexState { module, entry_point, compilation_options: Default::default(), buffers: &[] },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point,
                compilation_options: Default::default(),
                targets,
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache,
        });
        assert_eq!(pollster::block_on(errors.pop()).map(|error| error.to_string()), None, "{source}");
    }
}

//! Sub-ranges, arrays and the rarer kinds of resource.

use std::num::NonZero;

use native_struct_core::prelude::*;
use native_struct_core::wgpu_31::{BindingsLayout, GpuBuffer, layout_entries};
use native_struct_tests_wgpu::Gpu;
use wgpu::{BindingType, BufferUsages, ShaderStages};

#[derive(NativeStruct)]
#[native(wgsl("tests/bindings/ranges.wgsl"), encode)]
struct Cell {
    value: u32,
}

#[derive(NativeStruct)]
#[native(wgsl("tests/bindings/ranges.wgsl"), encode)]
struct List {
    origin: [f32; 4],
    items: Vec<u32>,
}

#[derive(Bindings)]
#[native(wgsl("tests/bindings/ranges.wgsl"))]
struct Ranges<'a, 'b> {
    results: &'a GpuBuffer<[u32]>,
    list: GpuBuffer<List>,
    #[native(holds = [u32])]
    range: wgpu::BufferBinding<'b>,
    #[native(holds = Cell)]
    slice: wgpu::BufferSlice<'b>,
}

const IMAGES: usize = 3;

#[derive(Bindings)]
#[native(wgsl("tests/bindings/exotic.wgsl"), group = 1)]
struct Arrays<'a> {
    cells: [&'a GpuBuffer<Cell>; 2],
    #[native(count = IMAGES)]
    images: &'a [wgpu::TextureView],
    samplers: Vec<&'a wgpu::Sampler>,
}

#[derive(Bindings)]
#[native(wgsl("tests/bindings/exotic.wgsl"), group = 2)]
struct Unfiltered {
    #[native(non_filtering)]
    heights: wgpu::TextureView,
    #[native(non_filtering, visibility(compute, fragment))]
    nearest: wgpu::Sampler,
    counts: wgpu::TextureView,
}

#[derive(Bindings)]
#[native(wgsl("tests/bindings/exotic.wgsl"))]
struct Exotic<'a> {
    video: &'a wgpu::ExternalTexture,
    scene: &'a wgpu::Tlas,
    scenes: &'a [&'a wgpu::Tlas],
}

/// A layout that is stored with no lifetime of its own still binds what is borrowed.
struct Stored {
    ranges: BindingsLayout<Ranges<'static, 'static>>,
}

/// What the shader sees of each range.
fn run(gpu: &Gpu, items: &[u32]) -> Vec<u32> {
    let Gpu { device, queue } = gpu;
    let stored = Stored { ranges: BindingsLayout::new(device) };
    let results = GpuBuffer::zeroed(device, None, BufferUsages::STORAGE | BufferUsages::COPY_SRC, 4);
    let numbers = GpuBuffer::new(device, None, BufferUsages::STORAGE, &Vec::from_iter(0..256_u32));
    let ranges = Ranges {
        results: &results,
        list: GpuBuffer::new(device, None, BufferUsages::STORAGE, &List { origin: [0.0; 4], items: items.into() }),
        range: wgpu::BufferBinding { buffer: &numbers, offset: 256, size: NonZero::new(12) },
        slice: numbers.slice(512..516),
    };
    let pipeline = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
        label: None,
        layout: Some(&gpu.pipeline_layout(&stored.ranges)),
        module: &device.create_shader_module(wgpu::include_wgsl!("ranges.wgsl")),
        entry_point: None,
        compilation_options: Default::default(),
        cache: None,
    });
    gpu.submit(|commands| {
        let mut pass = commands.begin_compute_pass(&Default::default());
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(Ranges::GROUP, &stored.ranges.bind(device, &ranges), &[]);
        pass.dispatch_workgroups(1, 1, 1);
    });
    results.read(device, queue).unwrap()
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn a_range_is_bound_as_it_is_given_and_a_typed_buffer_with_its_own_length() {
    let gpu = Gpu::open().unwrap();
    assert_eq!(run(&gpu, &[7; 5]), [5, 3, 64, 128]);
    // WebGPU binds no less than one element, rounded up to the struct's alignment.
    assert_eq!(run(&gpu, &[])[0], 4);
}

/// Debian's lavapipe has no arrays of bindings. wgpu's back end that does nothing validates them all the same.
#[test]
fn wgpu_accepts_arrays_and_their_pipeline() {
    let required_features = wgpu::Features::BUFFER_BINDING_ARRAY
        | wgpu::Features::STORAGE_RESOURCE_BINDING_ARRAY
        | wgpu::Features::TEXTURE_BINDING_ARRAY
        | wgpu::Features::TEXTURE_ATOMIC;
    let required_limits = wgpu::Limits {
        max_binding_array_elements_per_shader_stage: 16,
        max_binding_array_sampler_elements_per_shader_stage: 16,
        ..Default::default()
    };
    let (device, _) =
        &wgpu::Device::noop(&wgpu::DeviceDescriptor { required_features, required_limits, ..Default::default() });
    let cells = [11, 12].map(|value| GpuBuffer::new(device, None, BufferUsages::STORAGE, &Cell { value }));
    let image = |width| {
        let texture = device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, ..Default::default() },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: wgpu::TextureFormat::R8Unorm,
            usage: wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        texture.create_view(&Default::default())
    };
    let (images, sampler) = ([1, 2, 13].map(image), device.create_sampler(&Default::default()));
    let layout = BindingsLayout::new(device);
    let refusal = |images, samplers| {
        let errors = device.push_error_scope(wgpu::ErrorFilter::Validation);
        layout.bind(device, &Arrays { cells: cells.each_ref(), images, samplers: vec![&sampler; samplers] });
        pollster::block_on(errors.pop())
    };
    assert_eq!([refusal(&images, 2).is_some(), refusal(&images, 3).is_some()], [false, true]);

    let source = include_str!("exotic.wgsl");
    let source = format!("enable wgpu_binding_array; {}", &source[source.find("struct Cell").unwrap()..]);
    let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: None,
        source: wgpu::ShaderSource::Wgsl(source.into()),
    });
    let unfiltered = BindingsLayout::<Unfiltered>::new(device);
    let bind_group_layouts = &[None, Some(&*layout), Some(&*unfiltered)];
    let layout =
        device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor { bind_group_layouts, ..Default::default() });
    for entry in ["arrays", "unfiltered"] {
        let (layout, entry_point, compilation_options) = (Some(&layout), Some(entry), Default::default());
        let descriptor = wgpu::ComputePipelineDescriptor {
            label: None,
            layout,
            module,
            entry_point,
            compilation_options,
            cache: None,
        };
        _ = device.create_compute_pipeline(&descriptor);
    }
}

#[test]
fn attributes_add_what_the_shader_cannot_say() {
    let counts: Vec<_> = layout_entries::<Arrays<'_>>().iter().map(|entry| entry.count.unwrap().get()).collect();
    assert_eq!(counts, [2, 3, 2]);

    let [heights, nearest, counts] = layout_entries::<Unfiltered>()[..] else { panic!() };
    assert!(matches!(
        heights.ty,
        BindingType::Texture { sample_type: wgpu::TextureSampleType::Float { filterable: false }, .. }
    ));
    assert_eq!(nearest.ty, BindingType::Sampler(wgpu::SamplerBindingType::NonFiltering));
    assert_eq!(nearest.visibility, ShaderStages::COMPUTE | ShaderStages::FRAGMENT);
    assert!(matches!(counts.ty, BindingType::StorageTexture { access: wgpu::StorageTextureAccess::Atomic, .. }));
}

#[test]
fn external_textures_and_acceleration_structures_have_entries() {
    let entries = layout_entries::<Exotic<'_>>().into_iter().map(|entry| (entry.ty, entry.count.map(NonZero::get)));
    let scene = |vertex_return| BindingType::AccelerationStructure { vertex_return };
    assert_eq!(
        Vec::from_iter(entries),
        [(BindingType::ExternalTexture, None), (scene(true), None), (scene(false), Some(3))]
    );
}

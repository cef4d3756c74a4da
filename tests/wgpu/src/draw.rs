//! Draws the first particles as instances of one mesh, once with a texture and once as shadows, and checks every pixel.

use anyhow::{Result, ensure};
use glam::{Vec2, Vec4, vec2};
use native_struct_core::prelude::*;
use native_struct_core::wgpu_31::{BindingsLayout, GpuBuffer, VertexBuffers};
use native_struct_core::{VertexInputs, shader_const, vertex_inputs};
use native_struct_tests_wgpu::Gpu;
use wgpu::util::DeviceExt;
use wgpu::{BufferUsages, TextureUsages, VertexStepMode};

use crate::step::Particle;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(vertex)]
struct Corner {
    position: Vec2,
    uv: Vec2,
    #[native(format = unorm10_10_10_2)]
    shade: u32,
}

#[derive(NativeStruct)]
#[native(wgsl("shaders/sprites.wgsl"), encode)]
struct View {
    size: Vec2,
}

#[derive(Bindings)]
#[native(wgsl("shaders/sprites.wgsl"), wgsl("shaders/shadows.wgsl"), group = 0)]
struct Scene<'a> {
    view: &'a GpuBuffer<View>,
    pattern: &'a wgpu::TextureView,
    nearest: &'a wgpu::Sampler,
}

const SPRITES: [VertexInputs; 2] = vertex_inputs!(wgsl("shaders/sprites.wgsl"), Corner, Particle);
const SHADOWS: [VertexInputs; 2] = vertex_inputs!(wgsl("shaders/shadows.wgsl"), Corner, Particle);
const DROP: f32 = shader_const!(wgsl("shaders/shadows.wgsl"), DROP);

pub type Pixel = [u8; 4];
/// The width and the height of the image, and of a square.
pub const SIDE: u32 = 64;
const SQUARE: f32 = 8.0;
const DRAWN: usize = 4;
/// A texture of two by two.
const PATTERN: [Pixel; 4] = [[240, 40, 40, 255], [40, 240, 40, 255], [40, 40, 240, 255], [240, 240, 240, 255]];
/// No red, a third of green, all blue and opaque: as bits, and as it is drawn.
const SHADE: (u32, Pixel) = (341 << 10 | 1023 << 20 | 3 << 30, [0, 85, 255, 255]);

fn expected(pixel: Vec2, particles: &[Particle]) -> Vec4 {
    let uv_in = |center: Vec2| Some((pixel - center) / SQUARE + 0.5).filter(|uv| uv.floor() == Vec2::ZERO);
    for Particle { center, color, .. } in particles {
        if let Some(texel) = uv_in(center.truncate()).map(|uv| (uv * 2.0).as_usizevec2()) {
            return Vec4::from_array(PATTERN[texel.y * 2 + texel.x].map(f32::from)) * color.extend(1.0);
        }
        if uv_in(center.truncate() + vec2(0.0, DROP)).is_some() {
            return Vec4::from_array(SHADE.1.map(f32::from));
        }
    }
    Vec4::ZERO
}

/// Returns the pixels, row by row.
pub fn run(gpu: &Gpu, particles: &GpuBuffer<[Particle]>) -> Result<Vec<Pixel>> {
    let Gpu { device, queue } = gpu;
    let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|uv| Corner {
        position: (uv - 0.5) * SQUARE,
        uv,
        shade: SHADE.0,
    });
    let mesh = GpuBuffer::<[Corner]>::new(device, "mesh", BufferUsages::VERTEX, &corners);
    let view = GpuBuffer::new(device, "view", BufferUsages::UNIFORM, &View { size: Vec2::splat(SIDE as f32) });
    let pattern = square_texture(2, TextureUsages::TEXTURE_BINDING);
    let pattern = device.create_texture_with_data(queue, &pattern, Default::default(), &PATTERN.gpu_bytes());
    let (pattern, nearest) = (pattern.create_view(&Default::default()), device.create_sampler(&Default::default()));

    let layout = BindingsLayout::new(device);
    let group = layout.bind(device, &Scene { view: &view, pattern: &pattern, nearest: &nearest });
    let pipelines = [
        pipeline(gpu, &layout, wgpu::include_wgsl!("../shaders/shadows.wgsl"), &SHADOWS),
        pipeline(gpu, &layout, wgpu::include_wgsl!("../shaders/sprites.wgsl"), &SPRITES),
    ];
    let image =
        device.create_texture(&square_texture(SIDE, TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC));
    let pixels = GpuBuffer::<[Pixel]>::zeroed(device, "pixels", BufferUsages::MAP_READ, (SIDE * SIDE) as usize);
    gpu.submit(|commands| {
        let view = &image.create_view(&Default::default());
        let target =
            wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops: Default::default() };
        let mut pass = commands.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(target)],
            ..Default::default()
        });
        pass.set_bind_group(Scene::GROUP, &group, &[]);
        pass.set_vertex_buffer(0, mesh.slice(..));
        pass.set_vertex_buffer(1, particles.slice(..));
        for pipeline in &pipelines {
            pass.set_pipeline(pipeline);
            pass.draw(0..mesh.len() as u32, 0..DRAWN as u32);
        }
        drop(pass);
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(SIDE * Pixel::GPU_SIZE as u32), ..Default::default() };
        commands.copy_texture_to_buffer(
            image.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &pixels, layout },
            image.size(),
        );
    });

    let (pixels, particles) = (pixels.read(device, queue)?, particles.read(device, queue)?);
    for (index, pixel) in (0..).zip(&pixels) {
        let place = vec2((index % SIDE) as f32, (index / SIDE) as f32);
        let (found, expected) = (Vec4::from_array(pixel.map(f32::from)), expected(place + 0.5, &particles[..DRAWN]));
        ensure!(found.abs_diff_eq(expected, 1.0), "the pixel at {place} is {found}, not {expected}");
    }
    let drawn = pixels.iter().filter(|pixel| **pixel != [0; 4]).count();
    ensure!(drawn == 2 * DRAWN * (SQUARE * SQUARE) as usize, "{drawn} pixels were drawn");
    println!("All {} pixels of the image are right.", pixels.len());
    Ok(pixels)
}

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

fn square_texture(side: u32, usage: TextureUsages) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: side, height: side, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: FORMAT,
        usage,
        view_formats: &[],
        texture_binding_view_dimension: None,
    }
}

fn pipeline(
    gpu: &Gpu,
    layout: &wgpu::BindGroupLayout,
    shader: wgpu::ShaderModuleDescriptor<'_>,
    inputs: &[VertexInputs; 2],
) -> wgpu::RenderPipeline {
    let module = &gpu.device.create_shader_module(shader);
    let buffers = VertexBuffers::new(inputs, [VertexStepMode::Vertex, VertexStepMode::Instance]);
    gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: Some(&gpu.pipeline_layout(layout)),
        vertex: wgpu::VertexState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &buffers.layouts(),
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(FORMAT.into())],
        }),
        primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}

//! Draws a triangle from a `vertex` struct, and checks every pixel.

use anyhow::{Result, ensure};
use glam::{Vec3, Vec4, vec3};
use native_struct_core::prelude::*;
use native_struct_core::{views, wgpu_31};

use crate::gpu::Gpu;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(vertex, wgsl("shaders/triangle.wgsl", entry = "vs_main"))]
struct Vertex {
    position: Vec3,
    #[native(normalized)]
    color: [u8; 4],
    brightness: f32,
}

type Pixel = [u8; 4];
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
/// The width and the height of the image.
const SIDE: u32 = 64;
/// The triangle's two short sides, in pixels. No pixel has its center on the long side.
const LEG: f32 = 48.5;
const FAR: f32 = 2.0 * LEG / SIDE as f32 - 1.0;

/// The top left corner, the one to its right, and the one below it.
const CORNERS: [Vertex; 3] = [
    Vertex { position: vec3(-1.0, 1.0, 0.5), color: [255, 0, 40, 255], brightness: 1.0 },
    Vertex { position: vec3(FAR, 1.0, 0.5), color: [0, 200, 0, 128], brightness: 0.5 },
    Vertex { position: vec3(-1.0, -FAR, 0.5), color: [80, 0, 240, 64], brightness: 0.75 },
];

fn expected(x: u32, y: u32) -> Vec4 {
    let [right, down] = [x, y].map(|pixels| (pixels as f32 + 0.5) / LEG);
    let [origin, across, below] = CORNERS
        .map(|corner| Vec4::from_array(corner.color.map(f32::from)) * Vec3::splat(corner.brightness).extend(1.0));
    if right + down < 1.0 { origin * (1.0 - right - down) + across * right + below * down } else { Vec4::ZERO }
}

pub fn run(gpu: &Gpu) -> Result<()> {
    let vertices = gpu.upload(&CORNERS, wgpu::BufferUsages::VERTEX);
    let image = image(&gpu.device);
    let row = size_of::<[Pixel; SIDE as usize]>();

    let bytes = gpu.read_back(row * SIDE as usize, |commands, result| {
        let view = image.create_view(&Default::default());
        let target = wgpu::RenderPassColorAttachment {
            view: &view,
            depth_slice: None,
            resolve_target: None,
            ops: Default::default(),
        };
        let pass = wgpu::RenderPassDescriptor { color_attachments: &[Some(target)], ..Default::default() };
        let mut pass = commands.begin_render_pass(&pass);
        pass.set_pipeline(&pipeline(&gpu.device));
        pass.set_vertex_buffer(0, vertices.slice(..));
        pass.draw(0..3, 0..1);
        drop(pass);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row as u32), ..Default::default() };
        let result = wgpu::TexelCopyBufferInfo { buffer: result, layout };
        commands.copy_texture_to_buffer(image.as_image_copy(), result, image.size());
    })?;

    let pixels = views::view_slice::<Pixel>(&bytes)?;
    for (index, pixel) in (0..).zip(pixels) {
        let (x, y) = (index % SIDE, index / SIDE);
        let (found, expected) = (Vec4::from_array(pixel.map(f32::from)), expected(x, y));
        ensure!(found.abs_diff_eq(expected, 1.0), "the pixel at {x}, {y} is {found}, not {expected}");
    }
    println!("All {} pixels of the triangle's image are right.", pixels.len());
    Ok(())
}

fn image(device: &wgpu::Device) -> wgpu::Texture {
    device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: SIDE, height: SIDE, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: FORMAT,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
        view_formats: &[],
        texture_binding_view_dimension: None,
    })
}

fn pipeline(device: &wgpu::Device) -> wgpu::RenderPipeline {
    let module = device.create_shader_module(wgpu::include_wgsl!("../shaders/triangle.wgsl"));
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: None,
        vertex: wgpu::VertexState {
            module: &module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[Some(wgpu_31::vertex_layout::<Vertex>(wgpu::VertexStepMode::Vertex))],
        },
        fragment: Some(wgpu::FragmentState {
            module: &module,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(FORMAT.into())],
        }),
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}

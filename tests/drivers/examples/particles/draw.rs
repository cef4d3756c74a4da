//! Draws the first particles as instances of one mesh, once with a texture and once as shadows, and checks every pixel.

use anyhow::{Result, ensure};
use ash::vk;
use glam::{Vec2, Vec4, vec2};
use native_struct_core::prelude::*;
use native_struct_core::{ash_0_38, vertex_inputs};
use native_struct_tests_drivers::vulkan::{Gpu, Pixel, Shaders};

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
#[native(spirv("$OUT_DIR/sprites.vert.spv"), encode)]
struct View {
    size: Vec2,
}

#[derive(Bindings)]
#[native(spirv("$OUT_DIR/sprites.vert.spv"), spirv("$OUT_DIR/sprites.frag.spv"), spirv("$OUT_DIR/shadows.vert.spv"))]
struct Scene {
    #[native(holds = View)]
    view: vk::DescriptorBufferInfo,
    layers: [vk::DescriptorImageInfo; 2],
}

/// The width and the height of the image, and of a square.
const SIDE: u32 = 64;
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
        if uv_in(center.truncate() + vec2(0.0, SIDE as f32 / 2.0)).is_some() {
            return Vec4::from_array(SHADE.1.map(f32::from));
        }
    }
    Vec4::ZERO
}

/// Returns how many pixels there are.
pub(crate) fn run(gpu: &Gpu, instances: vk::Buffer, particles: &[Particle]) -> Result<usize> {
    let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|uv| Corner {
        position: (uv - 0.5) * SQUARE,
        uv,
        shade: SHADE.0,
    });
    let mesh = gpu.upload(&corners, vk::BufferUsageFlags::VERTEX_BUFFER)?;
    let view = gpu.upload(&View { size: Vec2::splat(SIDE as f32) }, vk::BufferUsageFlags::UNIFORM_BUFFER)?;
    let scene = Scene {
        view: vk::DescriptorBufferInfo::default().buffer(view.buffer),
        layers: [gpu.texture(&[[0; 4]])?, gpu.texture(&PATTERN)?],
    };
    let shadows = vertex_inputs!(spirv("$OUT_DIR/shadows.vert.spv"), Corner, Particle);
    let sprites = vertex_inputs!(spirv("$OUT_DIR/sprites.vert.spv"), Corner, Particle);
    let shaders = [
        Shaders { vertex: compiled!("shadows.vert"), fragment: compiled!("shadows.frag"), inputs: &shadows },
        Shaders { vertex: compiled!("sprites.vert"), fragment: compiled!("sprites.frag"), inputs: &sprites },
    ];

    let (device, (set, layout)) = (&gpu.device, gpu.set_and_pipeline_layout::<Scene>(&[])?);
    // SAFETY: the shaders use only this set and these inputs, as the build has checked.
    let pixels = unsafe {
        ash_0_38::update(device, set, &scene);
        gpu.draw(SIDE, layout, &shaders, |commands| {
            device.cmd_bind_descriptor_sets(
                commands,
                vk::PipelineBindPoint::GRAPHICS,
                layout,
                Scene::GROUP,
                &[set],
                &[],
            );
            device.cmd_bind_vertex_buffers(commands, 0, &[mesh.buffer, instances], &[0; 2]);
            device.cmd_draw(commands, corners.len() as u32, DRAWN as u32, 0, 0);
        })?
    };

    for (index, pixel) in (0..).zip(&pixels) {
        let place = vec2((index % SIDE) as f32, (index / SIDE) as f32);
        let (found, expected) = (Vec4::from_array(pixel.map(f32::from)), expected(place + 0.5, &particles[..DRAWN]));
        ensure!(found.abs_diff_eq(expected, 1.0), "the pixel at {place} is {found}, not {expected}");
    }
    let drawn = pixels.iter().filter(|pixel| **pixel != [0; 4]).count();
    ensure!(drawn == 2 * DRAWN * (SQUARE * SQUARE) as usize, "{drawn} pixels were drawn");
    Ok(pixels.len())
}

//! Draws a triangle through ash, from GLSL that `build.rs` compiles, and checks every pixel.
//!
//! `cargo run -p native-struct-tests-drivers --features generated --example triangle`

use anyhow::{Result, ensure};
use ash::vk;
use glam::{Mat3, Vec3, vec3};
use native_struct_core::prelude::*;
use native_struct_core::views;
use native_struct_tests_drivers::vulkan::{Drawing, Gpu};

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(vertex, spirv("$OUT_DIR/triangle.vert.spv", entry = "main"))]
struct Vertex {
    position: Vec3,
    #[native(normalized)]
    color: [u8; 4],
    brightness: f32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(spirv("$OUT_DIR/triangle.frag.spv", push_constants), encode)]
struct Filter {
    mixer: Mat3,
    exposure: f32,
}

/// The width and the height of the image.
const SIDE: u32 = 64;
/// The triangle's two short sides, in pixels. No pixel has its center on the long side.
const LEG: f32 = 48.5;

fn main() -> Result<()> {
    let far = 2.0 * LEG / SIDE as f32 - 1.0;
    let corners = [vec3(-1.0, -1.0, 0.5), vec3(far, -1.0, 0.5), vec3(-1.0, far, 0.5)];
    let vertices = corners.map(|position| Vertex { position, color: [240, 160, 80, 200], brightness: 0.5 });
    // Red goes to green, green to blue, and blue to red.
    let filter = Filter { mixer: Mat3::from_cols(Vec3::Y, Vec3::Z, Vec3::X), exposure: 1.5 };
    let inside = [60, 180, 120, 200];

    let attributes = Vertex::VERTEX_ATTRIBUTES.iter().map(|attribute| vk::VertexInputAttributeDescription {
        location: attribute.location(),
        binding: 0,
        format: vk::Format::from_raw(attribute.format().vulkan()),
        offset: attribute.offset() as u32,
    });
    let drawing = Drawing {
        vertex_shader: include_bytes!(concat!(env!("OUT_DIR"), "/triangle.vert.spv")),
        fragment_shader: include_bytes!(concat!(env!("OUT_DIR"), "/triangle.frag.spv")),
        attributes: &Vec::from_iter(attributes),
        vertices: &vertices.gpu_bytes(),
        stride: Vertex::GPU_SIZE,
        push_constants: &filter.gpu_bytes(),
        side: SIDE,
    };
    let gpu = Gpu::open()?;
    // SAFETY: the shaders use only these inputs and push constants, as the build has checked.
    let image = unsafe { gpu.draw(&drawing) }?;

    let pixels = views::view_slice::<[u8; 4]>(&image)?;
    for (index, pixel) in (0..).zip(pixels) {
        let (x, y) = (index % SIDE, index / SIDE);
        let expected = if (x + y + 1) as f32 <= LEG { inside } else { [0; 4] };
        ensure!(*pixel == expected, "the pixel at {x}, {y} is {pixel:?}, not {expected:?}");
    }
    println!("{} drew all {} pixels right", gpu.name, pixels.len());
    Ok(())
}

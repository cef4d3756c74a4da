//! Moves particles and then draws them through ash, from GLSL that `build.rs` compiles. It checks every value and pixel.
//!
//! `cargo run -p native-struct-tests-drivers --features generated --example particles`

/// The SPIR-V of one of the shaders.
macro_rules! compiled {
    ($name:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".spv"))
    };
}

mod draw;
mod step;

use native_struct_tests_drivers::vulkan::Gpu;

fn main() -> anyhow::Result<()> {
    let gpu = Gpu::open()?;
    let (buffer, particles) = step::run(&gpu)?;
    let pixels = draw::run(&gpu, buffer.buffer, &particles)?;
    println!("{} moved all {} particles and drew all {pixels} pixels right", gpu.name, particles.len());
    Ok(())
}

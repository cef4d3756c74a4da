//! A wgpu program whose structs name their shaders. It checks every value that comes back from the device.
//!
//! It needs a Vulkan driver, such as lavapipe: `cargo run --manifest-path tests/wgpu/Cargo.toml`

mod gpu;
mod particles;
mod triangle;

fn main() -> anyhow::Result<()> {
    let gpu = gpu::Gpu::open()?;
    particles::run(&gpu)?;
    triangle::run(&gpu)
}

//! A wgpu program that moves particles and then draws them. It checks every value and every pixel that comes back.
//!
//! It needs a Vulkan driver, such as lavapipe: `cargo run --manifest-path tests/wgpu/Cargo.toml`

mod draw;
mod step;

use native_struct_tests_wgpu::Gpu;

fn main() -> anyhow::Result<()> {
    let gpu = Gpu::open()?;
    println!("{}", gpu.device.adapter_info().name);
    let particles = step::run(&gpu)?;
    draw::run(&gpu, &particles)?;
    gpu.check_no_complaint()
}

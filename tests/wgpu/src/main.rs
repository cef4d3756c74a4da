//! A wgpu program that moves particles and then draws them. It checks every value and every pixel that comes back.
//!
//! It needs a Vulkan driver, such as lavapipe. `cargo run -- picture.png` says where the picture goes.

mod draw;
mod step;

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use native_struct_tests_wgpu::Gpu;

fn main() -> Result<()> {
    let gpu = Gpu::open()?;
    println!("{}", gpu.device.adapter_info().name);
    let particles = step::run(&gpu)?;
    let pixels = draw::run(&gpu, &particles)?;
    gpu.check_no_complaint()?;

    let by_default = || Path::new(env!("CARGO_MANIFEST_DIR")).join("particles.png");
    let path = std::env::args_os().nth(1).map_or_else(by_default, PathBuf::from);
    save(&pixels, &path).with_context(|| format!("cannot write {}", path.display()))?;
    println!("The picture is {}", path.display());
    Ok(())
}

fn save(pixels: &[draw::Pixel], path: &Path) -> Result<()> {
    let mut encoder = png::Encoder::new(File::create(path)?, draw::SIDE, draw::SIDE);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    Ok(writer.finish()?)
}

//! Uploads materials as std140 dynamic uniforms, and has a compute shader copy them back.
//!
//! It needs `glslangValidator`, lavapipe and the validation layers:
//! `cargo run -p native-struct-tests-drivers --example lavapipe`

use std::process::ExitCode;

use anyhow::{Result, ensure};
use native_struct_core::verify::Shader;
use native_struct_core::{Padded, StridedMut, prelude::*};
use native_struct_test_support::glslang;
use native_struct_tests_drivers::vulkan::{Gpu, Input};

/// Remove a padding field, or write `[f32; 3]` for the weights, and the build fails with the fix.
#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(layout(std140))]
struct Material {
    roughness: f32,
    _pad0: [u8; 12],
    tint: [f32; 3],
    _pad1: [u8; 4],
    #[native(matrix)]
    basis: [[f32; 4]; 3],
    weights: [Padded<f32>; 3],
    tiling: [f32; 2],
    _pad2: [u8; 8],
}

/// The largest offset alignment that a Vulkan device may demand.
const STRIDE: usize = 256;

fn material(values: [f32; 18]) -> Material {
    let [roughness, r, g, b, basis @ .., w0, w1, w2, u, v] = values;
    Material::DEFAULT
        .with_roughness(roughness)
        .with_tint([r, g, b])
        .with_basis([0, 3, 6].map(|at| [basis[at], basis[at + 1], basis[at + 2], 0.0]))
        .with_weights([w0, w1, w2].map(Padded))
        .with_tiling([u, v])
}

fn run() -> Result<()> {
    let gpu = Gpu::open()?;
    let spirv = glslang::compile(include_str!("../shaders/material.comp"), &["-DUNIFORM"])?;
    // The rule cannot see the shader. This catches what it cannot, such as two fields in the wrong order.
    Shader::spirv(&spirv)?.check::<Material>("Material")?;
    println!("{}\n", Material::LAYOUT);

    let sent: Vec<f32> = (1..=36_u8).map(f32::from).collect();
    let (materials, _) = sent.as_chunks();
    let input = Input::DynamicUniform { size: Material::SIZEOF, stride: STRIDE };
    let upload = |mapped: &mut [u8]| {
        let mut uniforms = StridedMut::new(mapped, STRIDE)?;
        materials.iter().enumerate().for_each(|(index, values)| uniforms.write_at(index, material(*values)));
        Ok(())
    };
    // SAFETY: the shader reads one `Material`, as checked above, and writes 18 floats for each dispatch.
    let received = unsafe { gpu.run(&spirv, input, materials.len(), sent.len(), upload) }?;
    ensure!(received == sent, "the shader read {received:?}");
    println!("{} read all {} values as they were written", gpu.name, sent.len());
    Ok(())
}

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

//! lavapipe reads each member where the rules put it.

use anyhow::Result;
use glam::{Mat3, Mat3A, Vec2, Vec3};
use native_struct_core::verify::Shader;
use native_struct_core::{AnyBits, Padded, StridedMut, WriteBytes, prelude::*};
use native_struct_test_support::glslang;
use native_struct_tests_drivers::vulkan::{Gpu, Input};

const MATERIAL: &str = include_str!("../../../shaders/material.comp");

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(layout(std430))]
struct Stored {
    roughness: f32,
    _pad0: [u8; 12],
    tint: Vec3,
    _pad1: [u8; 4],
    basis: Mat3A,
    #[native(array)]
    weights: [f32; 3],
    _pad2: [u8; 4],
    tiling: Vec2,
    _pad3: [u8; 8],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(layout(std140))]
struct Uniform {
    roughness: f32,
    _pad0: [u8; 12],
    tint: [f32; 3],
    _pad1: [u8; 4],
    basis: [[f32; 4]; 3],
    weights: [Padded<f32>; 3],
    tiling: [f32; 2],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Naive {
    roughness: f32,
    tint: [f32; 3],
    basis: [[f32; 3]; 3],
    weights: [f32; 3],
    tiling: [f32; 2],
}

/// 1, 2, 3 and so on, so that no value can pass for another.
fn numbered(len: u8) -> Vec<f32> {
    (1..=len).map(f32::from).collect()
}

fn two_naive_materials() -> [Naive; 2] {
    let values = numbered(36);
    [0, 18].map(|start| {
        let three = |at: usize| [0, 1, 2].map(|index| values[start + at + index]);
        let tiling = [values[start + 16], values[start + 17]];
        Naive { roughness: values[start], tint: three(1), basis: [4, 7, 10].map(three), weights: three(13), tiling }
    })
}

fn read_back<T: NativeStruct + AnyBits + WriteBytes>(
    spirv: &[u8],
    input: Input,
    stride: usize,
    items: [T; 2],
) -> Vec<f32> {
    let upload = |mapped: &mut [u8]| {
        let mut strided = StridedMut::new(mapped, stride)?;
        items.into_iter().enumerate().for_each(|(index, item)| strided.write_at(index, item));
        Ok(())
    };
    // SAFETY: each caller gives the shader room for two materials, of which it writes 18 floats each.
    unsafe { Gpu::open().unwrap().run(spirv, input, 2, 36, upload) }.unwrap()
}

const TWO_STORED: Input = Input::Storage { size: 2 * Stored::SIZEOF };

#[test]
#[ignore = "needs glslangValidator and lavapipe"]
fn vulkan_reads_every_member_of_a_std430_storage_buffer() -> Result<()> {
    let spirv = glslang::compile(MATERIAL, &[])?;
    Shader::spirv(&spirv)?.check::<Stored>("Material")?;
    let materials = two_naive_materials().map(|naive| Stored {
        roughness: naive.roughness,
        tint: naive.tint.into(),
        basis: Mat3::from_cols_array_2d(&naive.basis).into(),
        weights: naive.weights,
        tiling: naive.tiling.into(),
        ..Stored::ZEROED
    });
    assert_eq!(read_back(&spirv, TWO_STORED, Stored::SIZEOF, materials), numbered(36));
    Ok(())
}

#[test]
#[ignore = "needs glslangValidator and lavapipe"]
fn vulkan_reads_every_member_of_std140_dynamic_uniforms() -> Result<()> {
    let spirv = glslang::compile(MATERIAL, &["-DUNIFORM"])?;
    Shader::spirv(&spirv)?.check::<Uniform>("Material")?;
    let materials = two_naive_materials().map(|naive| Uniform {
        roughness: naive.roughness,
        tint: naive.tint,
        basis: naive.basis.map(|[x, y, z]| [x, y, z, 0.0]),
        weights: naive.weights.map(Padded),
        tiling: naive.tiling,
        ..Uniform::ZEROED
    });
    let input = Input::DynamicUniform { size: Uniform::SIZEOF, stride: 256 };
    assert_eq!(read_back(&spirv, input, 256, materials), numbered(36));
    Ok(())
}

#[test]
#[ignore = "needs glslangValidator and lavapipe"]
fn a_struct_without_padding_is_misread_by_vulkan_and_refused_by_the_check() -> Result<()> {
    let spirv = glslang::compile(MATERIAL, &[])?;
    let read = read_back(&spirv, TWO_STORED, Naive::SIZEOF, two_naive_materials());
    assert_eq!(read.iter().zip(numbered(36)).filter(|(read, sent)| **read != *sent).count(), 35);

    let report = Shader::spirv(&spirv)?.check::<Naive>("Material").unwrap_err();
    let mismatches: Vec<_> = report.mismatches().collect();
    assert_eq!(mismatches[0], "`Naive::tint` is at 4, but the shader reads it at 16: it needs 12 more bytes before it");
    Ok(())
}

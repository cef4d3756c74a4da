//! Real drivers read each member where the rules put it.

use std::ptr;

use anyhow::Result;
use glam::{Mat3, Mat3A, Vec2, Vec3};
use native_struct_core::verify::Shader;
use native_struct_core::{AnyBits, Padded, StridedMut, WriteBytes, prelude::*};
use native_struct_tests_shaders::glslang;
use native_struct_tests_shaders::vulkan::{Gpu, Input};
use opencl3::command_queue::CommandQueue;
use opencl3::context::Context;
use opencl3::device::{CL_DEVICE_TYPE_ALL, Device, get_all_devices};
use opencl3::kernel::{ExecuteKernel, Kernel};
use opencl3::memory::{Buffer, CL_MEM_COPY_HOST_PTR, CL_MEM_WRITE_ONLY};
use opencl3::program::Program;
use opencl3::types::CL_BLOCKING;

use crate::support::{mismatches, structs};

const MATERIAL: &str = include_str!("../../shaders/material.comp");

structs! {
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

    struct Naive { roughness: f32, tint: [f32; 3], basis: [[f32; 3]; 3], weights: [f32; 3], tiling: [f32; 2] }

    #[native(layout(opencl))]
    struct Sphere { position: [f32; 3], _pad0: [u8; 4], color: [f32; 3], _pad1: [u8; 4], radius: f32, _pad2: [u8; 12] }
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
#[ignore = "needs glslangValidator and a Vulkan driver"]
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
#[ignore = "needs glslangValidator and a Vulkan driver"]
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
#[ignore = "needs glslangValidator and a Vulkan driver"]
fn a_struct_without_padding_is_misread_by_vulkan_and_refused_by_the_check() -> Result<()> {
    let spirv = glslang::compile(MATERIAL, &[])?;
    let read = read_back(&spirv, TWO_STORED, Naive::SIZEOF, two_naive_materials());
    assert_eq!(read.iter().zip(numbered(36)).filter(|(read, sent)| **read != *sent).count(), 35);

    let mismatches = mismatches(Shader::spirv(&spirv)?.check::<Naive>("Material"));
    assert_eq!(mismatches[0], "`Naive::tint` is at 4, but the shader reads it at 16: it needs 12 more bytes before it");
    Ok(())
}

#[test]
#[ignore = "needs an OpenCL driver"]
fn opencl_reads_every_member_of_a_struct_with_float3() -> Result<()> {
    const KERNEL: &str = "
        typedef struct { float3 position, color; float radius; } Sphere;
        kernel void copy(global const Sphere *spheres, global float *values) {
            Sphere sphere = spheres[get_global_id(0)];
            values += get_global_id(0) * 7;
            vstore3(sphere.position, 0, values);
            vstore3(sphere.color, 1, values);
            values[6] = sphere.radius;
        }";
    let sent = numbered(21);
    let spheres = sent.as_chunks().0.iter().map(|&[x, y, z, r, g, b, radius]| {
        Sphere::ZEROED.with_position([x, y, z]).with_color([r, g, b]).with_radius(radius)
    });
    let mut spheres: Vec<_> = spheres.collect();
    assert_eq!((Sphere::OFFSET_RADIUS, Sphere::SIZEOF), (32, 48));

    let context = Context::from_device(&Device::new(get_all_devices(CL_DEVICE_TYPE_ALL)?[0]))?;
    let queue = CommandQueue::create_default(&context, 0)?;
    let program = Program::create_and_build_from_source(&context, KERNEL, "").map_err(anyhow::Error::msg)?;
    let kernel = Kernel::create(&program, "copy")?;
    let mut read = vec![0.0_f32; sent.len()];
    // SAFETY: the buffers hold three spheres and 21 floats, which is what three work items touch, and the read blocks.
    unsafe {
        let input =
            Buffer::<Sphere>::create(&context, CL_MEM_COPY_HOST_PTR, spheres.len(), spheres.as_mut_ptr().cast())?;
        let output = Buffer::<f32>::create(&context, CL_MEM_WRITE_ONLY, read.len(), ptr::null_mut())?;
        let mut call = ExecuteKernel::new(&kernel);
        call.set_arg(&input).set_arg(&output).set_global_work_size(spheres.len()).enqueue_nd_range(&queue)?;
        queue.enqueue_read_buffer(&output, CL_BLOCKING, 0, &mut read, &[])?;
    }
    assert_eq!(read, sent);
    Ok(())
}

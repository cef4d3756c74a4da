//! half's 16-bit floats.

use half::{bf16, f16};
use native_struct_core::F16;
use native_struct_core::prelude::*;

const ONE: u16 = 0x3C00;

#[test]
fn f16_is_a_float_to_the_rules_and_the_encoder() {
    #[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    #[native(encode(wgsl_storage))]
    struct Texel {
        weight: f16,
        color: mint::Vector3<f16>,
    }
    let texel = Texel { weight: f16::ONE, color: [f16::ONE; 3].into() };
    assert_eq!(texel.gpu_bytes()[..], [ONE, 0, 0, 0, ONE, ONE, ONE, 0].map(u16::to_ne_bytes).concat());
    assert_eq!(Texel::read_gpu(&texel.gpu_bytes()).unwrap(), texel);
    assert_eq!([f16::ONE].gpu_bytes()[..], ONE.to_ne_bytes());
}

#[test]
fn bf16_never_passes_for_f16() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    #[native(vertex, layout(std430))]
    struct Vertex {
        uv: [f16; 2],
        weights: [bf16; 2],
    }
    const VK_FORMAT_R16G16_UINT: i32 = 81;
    const VK_FORMAT_R16G16_SFLOAT: i32 = 83;
    let formats = Vertex::VERTEX_ATTRIBUTES.iter().map(|attribute| attribute.format().vulkan());
    assert!(formats.eq([VK_FORMAT_R16G16_SFLOAT, VK_FORMAT_R16G16_UINT]));
}

#[test]
fn f16_converts_both_ways() {
    assert_eq!((F16::from(f16::ONE).to_bits(), f16::from(F16::from_bits(ONE))), (ONE, f16::ONE));
}

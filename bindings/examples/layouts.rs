//! Derives a struct, fills a descriptor of each API, and prints their values and layouts. It needs no driver.

use std::error::Error;
use std::fmt::Debug;

use native_struct_bindings::cuda::{CudaAddressMode, CudaFilterMode, CudaTextureDesc, CudaTextureFlags};
use native_struct_bindings::opencl::{ClChannelOrder, ClChannelType, ClImageDesc, ClImageFormat};
use native_struct_bindings::vulkan::{VkGpaPerfBlockAMD, VkGpaPerfBlockPropertiesAMD};
use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy, Debug)]
#[repr(C)]
#[native(size = 24)]
struct SamplerDesc {
    filter: u8,
    #[native(default = 1)]
    max_anisotropy: u32,
    #[native(offset = 8)]
    border_color: [f32; 4],
}

fn main() -> Result<(), Box<dyn Error>> {
    let frame = MemoryStack::push();
    let mut samplers = SamplerDescBuffer::create_in(4, &frame);
    samplers[0].set_filter(2).set_border_color_at(3, 1.0);
    show(&samplers[0]);

    let mut block = VkGpaPerfBlockPropertiesAMD::create();
    block.set_block_type(VkGpaPerfBlockAMD::SQ).set_instance_count(4).set_max_event_id(511);
    show(&block);

    let image = ClImageDesc::image_2d(640, 480).with_image_row_pitch(4096);
    let pixels = vec![0; 4096 * 480];
    image.validate(ClImageFormat::new(ClChannelOrder::RGBA, ClChannelType::UNORM_INT8), Some(&pixels))?;
    show(&image);

    let texture = CudaTextureDesc::DEFAULT
        .with_address_mode([CudaAddressMode::BORDER; 3])
        .with_filter_mode(CudaFilterMode::LINEAR)
        .with_flags(CudaTextureFlags::NORMALIZED_COORDINATES | CudaTextureFlags::SRGB)
        .with_border_color([1.0, 0.0, 1.0, 1.0]);
    show(&texture);
    Ok(())
}

fn show<T: NativeStruct + Debug>(value: &T) {
    println!("{}\n{value:?}\n", T::LAYOUT);
}

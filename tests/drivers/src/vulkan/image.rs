//! Square images of four bytes for each pixel, which live as long as the device.

use anyhow::Result;
use ash::{Device, vk};

use super::gpu::Gpu;

/// Red, green, blue and alpha.
pub type Pixel = [u8; 4];

pub(super) const FORMAT: vk::Format = vk::Format::R8G8B8A8_UNORM;
const COLOR: vk::ImageAspectFlags = vk::ImageAspectFlags::COLOR;

fn whole() -> vk::ImageSubresourceRange {
    vk::ImageSubresourceRange::default().aspect_mask(COLOR).level_count(1).layer_count(1)
}

/// The copy of a whole image to or from a buffer.
pub(super) fn whole_copy(side: u32) -> vk::BufferImageCopy {
    let layer = vk::ImageSubresourceLayers::default().aspect_mask(COLOR).layer_count(1);
    vk::BufferImageCopy::default()
        .image_subresource(layer)
        .image_extent(vk::Extent2D { width: side, height: side }.into())
}

impl Gpu {
    pub(super) fn image(&self, side: u32, usage: vk::ImageUsageFlags) -> Result<(vk::Image, vk::ImageView)> {
        let device = &self.device;
        let info = vk::ImageCreateInfo::default().image_type(vk::ImageType::TYPE_2D).format(FORMAT).usage(usage);
        let info = info.extent(whole_copy(side).image_extent).mip_levels(1).array_layers(1);
        // SAFETY: each create info is valid, and the memory meets the image's requirements.
        unsafe {
            let image = device.create_image(&info.samples(vk::SampleCountFlags::TYPE_1), None)?;
            let memory = self.keep(self.allocate(device.get_image_memory_requirements(image))?, Device::free_memory);
            device.bind_image_memory(self.keep(image, Device::destroy_image), memory, 0)?;
            let info = vk::ImageViewCreateInfo::default().image(image).view_type(vk::ImageViewType::TYPE_2D);
            let view = device.create_image_view(&info.format(FORMAT).subresource_range(whole()), None)?;
            Ok((image, self.keep(view, Device::destroy_image_view)))
        }
    }

    /// An image of these rows, with a sampler that takes the nearest pixel.
    ///
    /// # Errors
    ///
    /// If the driver fails.
    pub fn texture(&self, pixels: &[Pixel]) -> Result<vk::DescriptorImageInfo> {
        let (device, side, image_layout) = (&self.device, pixels.len().isqrt().try_into()?, vk::ImageLayout::GENERAL);
        let (image, image_view) = self.image(side, vk::ImageUsageFlags::SAMPLED | vk::ImageUsageFlags::TRANSFER_DST)?;
        let source = self.upload(pixels, vk::BufferUsageFlags::TRANSFER_SRC)?;
        // SAFETY: the buffer has the image's pixels, and the barrier gives the image its layout before the copy.
        unsafe {
            self.submit(|commands| {
                let barrier =
                    vk::ImageMemoryBarrier::default().image(image).subresource_range(whole()).new_layout(image_layout);
                let (from, to) = (vk::PipelineStageFlags::TOP_OF_PIPE, vk::PipelineStageFlags::TRANSFER);
                let barriers = [barrier.dst_access_mask(vk::AccessFlags::TRANSFER_WRITE)];
                device.cmd_pipeline_barrier(commands, from, to, vk::DependencyFlags::empty(), &[], &[], &barriers);
                device.cmd_copy_buffer_to_image(commands, source.buffer, image, image_layout, &[whole_copy(side)]);
                Ok(())
            })?;
            let sampler =
                self.keep(device.create_sampler(&vk::SamplerCreateInfo::default(), None)?, Device::destroy_sampler);
            Ok(vk::DescriptorImageInfo { sampler, image_view, image_layout })
        }
    }
}

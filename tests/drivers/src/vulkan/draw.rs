//! Draws instances of a strip of triangles into a square image, and reads it back.

use anyhow::Result;
use ash::{Device, vk};
use native_struct_core::prelude::*;
use native_struct_core::{VertexInputs, ash_0_38};

use super::gpu::Gpu;
use super::image::{FORMAT, Pixel, whole_copy};

/// What one pipeline is made of.
pub struct Shaders<'a> {
    /// SPIR-V with the entry point `main`.
    pub vertex: &'a [u8],
    /// Likewise.
    pub fragment: &'a [u8],
    /// Those of the vertices, and those of the instances.
    pub inputs: &'a [VertexInputs; 2],
}

impl Gpu {
    /// Has `record` draw with each pipeline in turn, on a background of zeros, and returns the image's rows.
    ///
    /// # Errors
    ///
    /// If the driver fails.
    ///
    /// # Safety
    ///
    /// The shaders must be valid, and use nothing but their inputs and `layout`. So must what `record` adds.
    pub unsafe fn draw(
        &self,
        side: u32,
        layout: vk::PipelineLayout,
        pipelines: &[Shaders<'_>],
        record: impl Fn(vk::CommandBuffer),
    ) -> Result<Vec<Pixel>> {
        let (device, area, pass) =
            (&self.device, vk::Extent2D { width: side, height: side }.into(), self.render_pass()?);
        let mut pixels = self.buffer(side.pow(2) as usize * Pixel::GPU_SIZE, vk::BufferUsageFlags::TRANSFER_DST)?;
        let (image, view) =
            self.image(side, vk::ImageUsageFlags::COLOR_ATTACHMENT | vk::ImageUsageFlags::TRANSFER_SRC)?;
        let (views, zeros) = ([view], [vk::ClearValue::default()]);
        // SAFETY: the caller vouches for the shaders. The render pass leaves the image ready for the copy, for which the
        // buffer has room.
        unsafe {
            let info = vk::FramebufferCreateInfo::default().render_pass(pass).attachments(&views).layers(1);
            let framebuffer = self
                .keep(device.create_framebuffer(&info.width(side).height(side), None)?, Device::destroy_framebuffer);
            self.submit(|commands| {
                let info = vk::RenderPassBeginInfo::default().render_pass(pass).framebuffer(framebuffer);
                device.cmd_begin_render_pass(
                    commands,
                    &info.render_area(area).clear_values(&zeros),
                    vk::SubpassContents::INLINE,
                );
                for shaders in pipelines {
                    let pipeline = self.graphics_pipeline(shaders, area, pass, layout)?;
                    device.cmd_bind_pipeline(commands, vk::PipelineBindPoint::GRAPHICS, pipeline);
                    record(commands);
                }
                device.cmd_end_render_pass(commands);
                let readable = vk::ImageLayout::TRANSFER_SRC_OPTIMAL;
                device.cmd_copy_image_to_buffer(commands, image, readable, pixels.buffer, &[whole_copy(side)]);
                Ok(())
            })?;
        }
        Ok(Pixel::read_gpu_vec(pixels.bytes())?)
    }

    /// Clears one image, draws to it, and leaves it ready to be copied.
    fn render_pass(&self) -> Result<vk::RenderPass> {
        let attachments = [vk::AttachmentDescription::default()
            .format(FORMAT)
            .samples(vk::SampleCountFlags::TYPE_1)
            .load_op(vk::AttachmentLoadOp::CLEAR)
            .final_layout(vk::ImageLayout::TRANSFER_SRC_OPTIMAL)];
        let colors = [vk::AttachmentReference::default().layout(vk::ImageLayout::COLOR_ATTACHMENT_OPTIMAL)];
        let subpasses = [vk::SubpassDescription::default().color_attachments(&colors)];
        let dependencies = [vk::SubpassDependency::default()
            .dst_subpass(vk::SUBPASS_EXTERNAL)
            .src_stage_mask(vk::PipelineStageFlags::COLOR_ATTACHMENT_OUTPUT)
            .src_access_mask(vk::AccessFlags::COLOR_ATTACHMENT_WRITE)
            .dst_stage_mask(vk::PipelineStageFlags::TRANSFER)
            .dst_access_mask(vk::AccessFlags::TRANSFER_READ)];
        let info = vk::RenderPassCreateInfo::default().attachments(&attachments).subpasses(&subpasses);
        // SAFETY: the create info is valid, and ash checks its borrows.
        unsafe {
            Ok(self.keep(
                self.device.create_render_pass(&info.dependencies(&dependencies), None)?,
                Device::destroy_render_pass,
            ))
        }
    }

    /// # Safety
    ///
    /// As for `draw`, and both handles must be this device's.
    unsafe fn graphics_pipeline(
        &self,
        shaders: &Shaders<'_>,
        area: vk::Rect2D,
        pass: vk::RenderPass,
        layout: vk::PipelineLayout,
    ) -> Result<vk::Pipeline> {
        // SAFETY: the caller vouches for the shaders.
        let stages = unsafe {
            [
                self.stage(vk::ShaderStageFlags::VERTEX, shaders.vertex)?,
                self.stage(vk::ShaderStageFlags::FRAGMENT, shaders.fragment)?,
            ]
        };
        let bindings =
            ash_0_38::vertex_bindings(shaders.inputs, [vk::VertexInputRate::VERTEX, vk::VertexInputRate::INSTANCE]);
        let attributes = ash_0_38::vertex_attributes(shaders.inputs);
        let input = vk::PipelineVertexInputStateCreateInfo::default()
            .vertex_binding_descriptions(&bindings)
            .vertex_attribute_descriptions(&attributes);
        let assembly =
            vk::PipelineInputAssemblyStateCreateInfo::default().topology(vk::PrimitiveTopology::TRIANGLE_STRIP);
        let side = area.extent.width as f32;
        let (viewports, scissors) = ([vk::Viewport::default().width(side).height(side).max_depth(1.0)], [area]);
        let viewport = vk::PipelineViewportStateCreateInfo::default().viewports(&viewports).scissors(&scissors);
        let rasterization = vk::PipelineRasterizationStateCreateInfo::default().line_width(1.0);
        let samples =
            vk::PipelineMultisampleStateCreateInfo::default().rasterization_samples(vk::SampleCountFlags::TYPE_1);
        let targets =
            [vk::PipelineColorBlendAttachmentState::default().color_write_mask(vk::ColorComponentFlags::RGBA)];
        let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&targets);
        let info = vk::GraphicsPipelineCreateInfo::default()
            .stages(&stages)
            .vertex_input_state(&input)
            .input_assembly_state(&assembly)
            .viewport_state(&viewport)
            .rasterization_state(&rasterization)
            .multisample_state(&samples)
            .color_blend_state(&blend)
            .layout(layout)
            .render_pass(pass);
        // SAFETY: the caller vouches for the shaders and the handles.
        unsafe {
            let pipelines = self.device.create_graphics_pipelines(vk::PipelineCache::null(), &[info], None);
            Ok(self.keep(pipelines.map_err(|(_, error)| error)?[0], Device::destroy_pipeline))
        }
    }
}

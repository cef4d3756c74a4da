//! Draws triangles into a square image, and reads it back.

use std::io::Cursor;

use anyhow::Result;
use ash::vk;

use super::gpu::Gpu;

const FORMAT: vk::Format = vk::Format::R8G8B8A8_UNORM;
const COLOR: vk::ImageAspectFlags = vk::ImageAspectFlags::COLOR;

/// All that one draw call takes.
pub struct Drawing<'a> {
    /// SPIR-V with the entry point `main`.
    pub vertex_shader: &'a [u8],
    /// Likewise.
    pub fragment_shader: &'a [u8],
    /// The attributes of binding 0.
    pub attributes: &'a [vk::VertexInputAttributeDescription],
    /// Three vertices for each triangle.
    pub vertices: &'a [u8],
    /// The bytes from one vertex to the next.
    pub stride: usize,
    /// The fragment shader's push constants.
    pub push_constants: &'a [u8],
    /// The width and the height of the image.
    pub side: u32,
}

impl Drawing<'_> {
    fn area(&self) -> vk::Rect2D {
        vk::Extent2D { width: self.side, height: self.side }.into()
    }
}

impl Gpu {
    /// Draws on a background of zeros, and returns the image's rows of red, green, blue and alpha bytes.
    ///
    /// # Errors
    ///
    /// If the driver fails.
    ///
    /// # Safety
    ///
    /// The shaders must be valid, and use nothing but the attributes and the push constants.
    pub unsafe fn draw(&self, drawing: &Drawing<'_>) -> Result<Vec<u8>> {
        let (device, area) = (&self.device, drawing.area());
        let mut vertices = self.buffer(drawing.vertices.len(), vk::BufferUsageFlags::VERTEX_BUFFER)?;
        vertices.bytes().copy_from_slice(drawing.vertices);
        let size = drawing.side.pow(2) as usize * size_of::<[u8; 4]>();
        let mut pixels = self.buffer(size, vk::BufferUsageFlags::TRANSFER_DST)?;
        let pass = self.render_pass()?;

        // SAFETY: the caller vouches for the shaders. Each handle is of this device, and is destroyed only once the
        // queue is idle. The render pass leaves the image ready for the copy, for which the buffer has room.
        unsafe {
            let info = vk::ImageCreateInfo::default().image_type(vk::ImageType::TYPE_2D).format(FORMAT);
            let info = info.extent(area.extent.into()).mip_levels(1).array_layers(1);
            let usage = vk::ImageUsageFlags::COLOR_ATTACHMENT | vk::ImageUsageFlags::TRANSFER_SRC;
            let image = device.create_image(&info.samples(vk::SampleCountFlags::TYPE_1).usage(usage), None)?;
            let memory = self.allocate(device.get_image_memory_requirements(image))?;
            device.bind_image_memory(image, memory, 0)?;
            let whole = vk::ImageSubresourceRange::default().aspect_mask(COLOR).level_count(1).layer_count(1);
            let info = vk::ImageViewCreateInfo::default().image(image).view_type(vk::ImageViewType::TYPE_2D);
            let views = [device.create_image_view(&info.format(FORMAT).subresource_range(whole), None)?];
            let info = vk::FramebufferCreateInfo::default().render_pass(pass).attachments(&views).layers(1);
            let framebuffer = device.create_framebuffer(&info.width(drawing.side).height(drawing.side), None)?;

            let (stage, size) = (vk::ShaderStageFlags::FRAGMENT, drawing.push_constants.len().try_into()?);
            let constants = [vk::PushConstantRange::default().stage_flags(stage).size(size)];
            let info = vk::PipelineLayoutCreateInfo::default().push_constant_ranges(&constants);
            let layout = device.create_pipeline_layout(&info, None)?;
            let pipeline = self.graphics_pipeline(drawing, pass, layout)?;

            self.submit(|commands| {
                let zeros = [vk::ClearValue::default()];
                let info = vk::RenderPassBeginInfo::default().render_pass(pass).framebuffer(framebuffer);
                let info = info.render_area(area).clear_values(&zeros);
                device.cmd_begin_render_pass(commands, &info, vk::SubpassContents::INLINE);
                device.cmd_bind_pipeline(commands, vk::PipelineBindPoint::GRAPHICS, pipeline);
                device.cmd_bind_vertex_buffers(commands, 0, &[vertices.buffer], &[0]);
                device.cmd_push_constants(commands, layout, stage, 0, drawing.push_constants);
                device.cmd_draw(commands, (drawing.vertices.len() / drawing.stride).try_into()?, 1, 0, 0);
                device.cmd_end_render_pass(commands);
                let layer = vk::ImageSubresourceLayers::default().aspect_mask(COLOR).layer_count(1);
                let copy = vk::BufferImageCopy::default().image_subresource(layer).image_extent(area.extent.into());
                let readable = vk::ImageLayout::TRANSFER_SRC_OPTIMAL;
                device.cmd_copy_image_to_buffer(commands, image, readable, pixels.buffer, &[copy]);
                Ok(())
            })?;

            device.destroy_pipeline(pipeline, None);
            device.destroy_pipeline_layout(layout, None);
            device.destroy_framebuffer(framebuffer, None);
            device.destroy_image_view(views[0], None);
            device.destroy_image(image, None);
            device.free_memory(memory, None);
            device.destroy_render_pass(pass, None);
        }
        Ok(pixels.bytes().to_vec())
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
        Ok(unsafe { self.device.create_render_pass(&info.dependencies(&dependencies), None) }?)
    }

    /// # Safety
    ///
    /// As for `draw`, and both handles must be this device's.
    unsafe fn graphics_pipeline(
        &self,
        drawing: &Drawing<'_>,
        pass: vk::RenderPass,
        layout: vk::PipelineLayout,
    ) -> Result<vk::Pipeline> {
        let stage = |stage, spirv| -> Result<_> {
            let code = ash::util::read_spv(&mut Cursor::new(spirv))?;
            let info = vk::ShaderModuleCreateInfo::default().code(&code);
            // SAFETY: the caller vouches for the shader.
            let module = unsafe { self.device.create_shader_module(&info, None) }?;
            Ok(vk::PipelineShaderStageCreateInfo::default().stage(stage).module(module).name(c"main"))
        };
        let stages = [
            stage(vk::ShaderStageFlags::VERTEX, drawing.vertex_shader)?,
            stage(vk::ShaderStageFlags::FRAGMENT, drawing.fragment_shader)?,
        ];
        let bindings = [vk::VertexInputBindingDescription::default().stride(drawing.stride.try_into()?)];
        let input = vk::PipelineVertexInputStateCreateInfo::default()
            .vertex_binding_descriptions(&bindings)
            .vertex_attribute_descriptions(drawing.attributes);
        let assembly =
            vk::PipelineInputAssemblyStateCreateInfo::default().topology(vk::PrimitiveTopology::TRIANGLE_LIST);
        let side = drawing.side as f32;
        let (viewports, scissors) =
            ([vk::Viewport::default().width(side).height(side).max_depth(1.0)], [drawing.area()]);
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
        // SAFETY: the caller vouches for the shaders and the handles. A pipeline does not need its modules to live on.
        unsafe {
            let pipelines = self.device.create_graphics_pipelines(vk::PipelineCache::null(), &[info], None);
            for stage in stages {
                self.device.destroy_shader_module(stage.module, None);
            }
            Ok(pipelines.map_err(|(_, error)| error)?[0])
        }
    }
}

//! Descriptor sets, layouts and compute pipelines, which live as long as the device.

use std::io::Cursor;

use anyhow::Result;
use ash::{Device, vk};
use native_struct_core::{Bindings, ash_0_38};

use super::gpu::Gpu;

impl Gpu {
    /// A set with the layout of `T`, and the layout of a pipeline that has just that set and these push constants.
    ///
    /// # Errors
    ///
    /// If the driver fails.
    pub fn set_and_pipeline_layout<T: Bindings>(
        &self,
        push_constants: &[vk::PushConstantRange],
    ) -> Result<(vk::DescriptorSet, vk::PipelineLayout)> {
        let (device, bindings, sizes) = (&self.device, ash_0_38::layout_bindings::<T>(), ash_0_38::pool_sizes::<T>(1));
        // SAFETY: each create info is valid, and each object is this device's.
        unsafe {
            let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
            let layouts =
                [self.keep(device.create_descriptor_set_layout(&info, None)?, Device::destroy_descriptor_set_layout)];
            let info = vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes);
            let pool = self.keep(device.create_descriptor_pool(&info, None)?, Device::destroy_descriptor_pool);
            let info = vk::DescriptorSetAllocateInfo::default().descriptor_pool(pool).set_layouts(&layouts);
            let set = device.allocate_descriptor_sets(&info)?[0];
            let info =
                vk::PipelineLayoutCreateInfo::default().set_layouts(&layouts).push_constant_ranges(push_constants);
            Ok((set, self.keep(device.create_pipeline_layout(&info, None)?, Device::destroy_pipeline_layout)))
        }
    }

    /// The pipeline of a compute shader.
    ///
    /// # Errors
    ///
    /// If the driver fails.
    ///
    /// # Safety
    ///
    /// `spirv` must be valid, with the entry point `main`, and use only what `layout` has.
    pub unsafe fn compute_pipeline(
        &self,
        spirv: &[u8],
        layout: vk::PipelineLayout,
        specialization: &vk::SpecializationInfo<'_>,
    ) -> Result<vk::Pipeline> {
        // SAFETY: the caller vouches for the shader and the layout.
        unsafe {
            let stage = self.stage(vk::ShaderStageFlags::COMPUTE, spirv)?.specialization_info(specialization);
            let info = vk::ComputePipelineCreateInfo::default().stage(stage).layout(layout);
            let pipelines = self.device.create_compute_pipelines(vk::PipelineCache::null(), &[info], None);
            Ok(self.keep(pipelines.map_err(|(_, error)| error)?[0], Device::destroy_pipeline))
        }
    }

    /// # Safety
    ///
    /// `spirv` must be valid, with the entry point `main`.
    pub(super) unsafe fn stage(
        &self,
        stage: vk::ShaderStageFlags,
        spirv: &[u8],
    ) -> Result<vk::PipelineShaderStageCreateInfo<'static>> {
        let code = ash::util::read_spv(&mut Cursor::new(spirv))?;
        let info = vk::ShaderModuleCreateInfo::default().code(&code);
        // SAFETY: the caller vouches for the shader.
        let module =
            unsafe { self.keep(self.device.create_shader_module(&info, None)?, Device::destroy_shader_module) };
        Ok(vk::PipelineShaderStageCreateInfo::default().stage(stage).module(module).name(c"main"))
    }
}

//! Runs a compute shader that reads one buffer and writes floats to another.

use anyhow::Result;
use ash::vk;

use super::gpu::Gpu;

/// How the shader sees the buffer at binding 0.
#[derive(Clone, Copy)]
pub enum Input {
    /// One storage buffer.
    Storage {
        /// Its size in bytes.
        size: usize,
    },
    /// A uniform buffer that moves on with each dispatch.
    DynamicUniform {
        /// The bytes that one dispatch sees.
        size: usize,
        /// How far it moves.
        stride: usize,
    },
}

impl Gpu {
    /// Has `fill` write the mapped input, then dispatches `spirv` `count` times, and returns `floats` floats of output.
    ///
    /// # Errors
    ///
    /// If `fill` or the driver fails.
    ///
    /// # Safety
    ///
    /// `spirv` must be a valid compute shader with the entry point `main`. It may use only `input` at binding 0, that
    /// many floats at binding 1, and the number of the dispatch as a `uint` push constant.
    pub unsafe fn run(
        &self,
        spirv: &[u8],
        input: Input,
        count: usize,
        floats: usize,
        fill: impl FnOnce(&mut [u8]) -> Result<()>,
    ) -> Result<Vec<f32>> {
        let device = &self.device;
        let (kind, range, stride) = match input {
            Input::Storage { size } => (vk::DescriptorType::STORAGE_BUFFER_DYNAMIC, size, 0),
            Input::DynamicUniform { size, stride } => (vk::DescriptorType::UNIFORM_BUFFER_DYNAMIC, size, stride),
        };
        let kinds = [kind, vk::DescriptorType::STORAGE_BUFFER];
        let (input_size, output_size) = (stride * count.saturating_sub(1) + range, floats * size_of::<f32>());
        let usage = vk::BufferUsageFlags::STORAGE_BUFFER | vk::BufferUsageFlags::UNIFORM_BUFFER;
        let mut buffers = [self.buffer(input_size, usage)?, self.buffer(output_size, usage)?];
        fill(buffers[0].bytes())?;

        // SAFETY: the caller vouches for the shader. Each handle is of this device, and is destroyed only once the queue
        // is idle.
        unsafe {
            let compute = vk::ShaderStageFlags::COMPUTE;
            let bindings = [0, 1].map(|index| {
                let binding = vk::DescriptorSetLayoutBinding::default().binding(index).stage_flags(compute);
                binding.descriptor_type(kinds[index as usize]).descriptor_count(1)
            });
            let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
            let set_layouts = [device.create_descriptor_set_layout(&info, None)?];
            let constants = [vk::PushConstantRange::default().stage_flags(compute).size(4)];
            let info =
                vk::PipelineLayoutCreateInfo::default().set_layouts(&set_layouts).push_constant_ranges(&constants);
            let layout = device.create_pipeline_layout(&info, None)?;
            let pipeline = self.compute_pipeline(spirv, layout, &vk::SpecializationInfo::default())?;

            let sizes = kinds.map(|ty| vk::DescriptorPoolSize { ty, descriptor_count: 1 });
            let info = vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes);
            let descriptors = device.create_descriptor_pool(&info, None)?;
            let info = vk::DescriptorSetAllocateInfo::default().descriptor_pool(descriptors).set_layouts(&set_layouts);
            let sets = device.allocate_descriptor_sets(&info)?;
            for ((binding, mapped), range) in bindings.iter().zip(&buffers).zip([range, output_size]) {
                let info = [vk::DescriptorBufferInfo { buffer: mapped.buffer, offset: 0, range: range as u64 }];
                let write = vk::WriteDescriptorSet::default().dst_set(sets[0]).dst_binding(binding.binding);
                device
                    .update_descriptor_sets(&[write.descriptor_type(binding.descriptor_type).buffer_info(&info)], &[]);
            }

            self.submit(|commands| {
                device.cmd_bind_pipeline(commands, vk::PipelineBindPoint::COMPUTE, pipeline);
                for index in 0..count {
                    let offset = [u32::try_from(index * stride)?];
                    device.cmd_bind_descriptor_sets(
                        commands,
                        vk::PipelineBindPoint::COMPUTE,
                        layout,
                        0,
                        &sets,
                        &offset,
                    );
                    device.cmd_push_constants(commands, layout, compute, 0, &u32::try_from(index)?.to_ne_bytes());
                    device.cmd_dispatch(commands, 1, 1, 1);
                }
                Ok(())
            })?;

            device.destroy_descriptor_pool(descriptors, None);
            device.destroy_pipeline_layout(layout, None);
            device.destroy_descriptor_set_layout(set_layouts[0], None);
        }
        Ok(buffers[1].bytes().as_chunks().0.iter().copied().map(f32::from_ne_bytes).collect())
    }
}

//! Runs a compute shader that reads one buffer and writes floats to another.

use std::io::Cursor;
use std::slice;

use anyhow::{Context, Result};
use ash::vk;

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

/// A Vulkan device with a compute queue.
pub struct Gpu {
    /// The driver's name for it.
    pub name: String,
    device: ash::Device,
    instance: ash::Instance,
    queue_family: u32,
    memory: vk::PhysicalDeviceMemoryProperties,
    _library: ash::Entry,
}

struct Mapped {
    buffer: vk::Buffer,
    memory: vk::DeviceMemory,
    bytes: *mut u8,
}

impl Gpu {
    /// Opens the first device that can compute.
    ///
    /// # Errors
    ///
    /// If there is no Vulkan loader or no such device.
    pub fn open() -> Result<Self> {
        const NO_DRIVER: &str = "no Vulkan driver (lavapipe is in Debian's mesa-vulkan-drivers)";
        // SAFETY: the library is the system's Vulkan loader, and outlives the instance. Each call gets valid handles
        // and create infos whose borrows ash checks.
        unsafe {
            let library = ash::Entry::load().context(NO_DRIVER)?;
            let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_1);
            let info = vk::InstanceCreateInfo::default().application_info(&application);
            let instance = library.create_instance(&info, None).context(NO_DRIVER)?;
            let with_compute_queue = |physical| {
                let families = instance.get_physical_device_queue_family_properties(physical);
                let family = families.iter().position(|family| family.queue_flags.contains(vk::QueueFlags::COMPUTE))?;
                Some((physical, u32::try_from(family).ok()?))
            };
            let devices = instance.enumerate_physical_devices().context(NO_DRIVER)?;
            let (physical, queue_family) = devices.into_iter().find_map(with_compute_queue).context(NO_DRIVER)?;
            let queues =
                [vk::DeviceQueueCreateInfo::default().queue_family_index(queue_family).queue_priorities(&[1.0])];
            let info = vk::DeviceCreateInfo::default().queue_create_infos(&queues);
            Ok(Self {
                name: instance
                    .get_physical_device_properties(physical)
                    .device_name_as_c_str()?
                    .to_string_lossy()
                    .into(),
                device: instance.create_device(physical, &info, None)?,
                memory: instance.get_physical_device_memory_properties(physical),
                instance,
                queue_family,
                _library: library,
            })
        }
    }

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
        let buffers = [self.mapped(input_size)?, self.mapped(output_size)?];
        // SAFETY: the mapping is that long and initialised, and the device does not use it yet.
        fill(unsafe { slice::from_raw_parts_mut(buffers[0].bytes, input_size) })?;

        // SAFETY: the caller vouches for the shader. Each handle is of this device, and is destroyed only once the queue
        // is idle. The barrier makes the output visible to the host, and a mapping is aligned for floats.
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
            let code = ash::util::read_spv(&mut Cursor::new(spirv))?;
            let module = device.create_shader_module(&vk::ShaderModuleCreateInfo::default().code(&code), None)?;
            let stage = vk::PipelineShaderStageCreateInfo::default().stage(compute).module(module).name(c"main");
            let info = vk::ComputePipelineCreateInfo::default().stage(stage).layout(layout);
            let pipeline =
                device.create_compute_pipelines(vk::PipelineCache::null(), &[info], None).map_err(|e| e.1)?[0];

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

            let info = vk::CommandPoolCreateInfo::default().queue_family_index(self.queue_family);
            let pool = device.create_command_pool(&info, None)?;
            let info = vk::CommandBufferAllocateInfo::default().command_pool(pool).command_buffer_count(1);
            let commands = device.allocate_command_buffers(&info)?[0];
            device.begin_command_buffer(commands, &vk::CommandBufferBeginInfo::default())?;
            device.cmd_bind_pipeline(commands, vk::PipelineBindPoint::COMPUTE, pipeline);
            for index in 0..count {
                let offset = [u32::try_from(index * stride)?];
                device.cmd_bind_descriptor_sets(commands, vk::PipelineBindPoint::COMPUTE, layout, 0, &sets, &offset);
                device.cmd_push_constants(commands, layout, compute, 0, &u32::try_from(index)?.to_ne_bytes());
                device.cmd_dispatch(commands, 1, 1, 1);
            }
            let barrier = vk::MemoryBarrier::default().src_access_mask(vk::AccessFlags::SHADER_WRITE);
            let barriers = [barrier.dst_access_mask(vk::AccessFlags::HOST_READ)];
            let (from, to) = (vk::PipelineStageFlags::COMPUTE_SHADER, vk::PipelineStageFlags::HOST);
            device.cmd_pipeline_barrier(commands, from, to, vk::DependencyFlags::empty(), &barriers, &[], &[]);
            device.end_command_buffer(commands)?;
            let queue = device.get_device_queue(self.queue_family, 0);
            device.queue_submit(queue, &[vk::SubmitInfo::default().command_buffers(&[commands])], vk::Fence::null())?;
            device.queue_wait_idle(queue)?;
            let output = slice::from_raw_parts(buffers[1].bytes.cast::<f32>(), floats).to_vec();

            device.destroy_command_pool(pool, None);
            device.destroy_descriptor_pool(descriptors, None);
            device.destroy_pipeline(pipeline, None);
            device.destroy_shader_module(module, None);
            device.destroy_pipeline_layout(layout, None);
            device.destroy_descriptor_set_layout(set_layouts[0], None);
            for mapped in buffers {
                device.destroy_buffer(mapped.buffer, None);
                device.free_memory(mapped.memory, None);
            }
            Ok(output)
        }
    }

    /// A mapped buffer full of NaNs, so that a byte which nobody wrote shows.
    fn mapped(&self, size: usize) -> Result<Mapped> {
        anyhow::ensure!(size > 0, "Vulkan has no empty buffers");
        let usage = vk::BufferUsageFlags::STORAGE_BUFFER | vk::BufferUsageFlags::UNIFORM_BUFFER;
        let visible = vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
        // SAFETY: the memory meets the buffer's requirements and is host-visible, so the mapping has `size` bytes.
        unsafe {
            let buffer =
                self.device.create_buffer(&vk::BufferCreateInfo::default().size(size as u64).usage(usage), None)?;
            let needs = self.device.get_buffer_memory_requirements(buffer);
            let (index, _) = (0..)
                .zip(self.memory.memory_types_as_slice())
                .find(|(index, ty)| needs.memory_type_bits >> index & 1 == 1 && ty.property_flags.contains(visible))
                .context("the device has no host-visible memory")?;
            let info = vk::MemoryAllocateInfo::default().allocation_size(needs.size).memory_type_index(index);
            let memory = self.device.allocate_memory(&info, None)?;
            self.device.bind_buffer_memory(buffer, memory, 0)?;
            let bytes = self.device.map_memory(memory, 0, vk::WHOLE_SIZE, vk::MemoryMapFlags::empty())?.cast::<u8>();
            bytes.write_bytes(0xFF, size);
            Ok(Mapped { buffer, memory, bytes })
        }
    }
}

impl Drop for Gpu {
    fn drop(&mut self) {
        // SAFETY: `run` waits for its work, and nothing uses either handle after this.
        unsafe {
            self.device.destroy_device(None);
            self.instance.destroy_instance(None);
        }
    }
}

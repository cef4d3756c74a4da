//! A device with one queue, and buffers that the host can see.

use std::cell::RefCell;
use std::slice;

use anyhow::{Context, Result, ensure};
use ash::vk;
use native_struct_core::GpuData;

use super::instance::Instance;

/// lavapipe's one family of queues, which can draw and compute.
const QUEUE_FAMILY: u32 = 0;

/// lavapipe as a device. Dropping it panics if the validation layers found an error.
pub struct Gpu {
    /// The driver's name for it.
    pub name: String,
    /// The device.
    pub device: ash::Device,
    /// What destroys each object that lives as long as the device.
    destructors: RefCell<Vec<Destructor>>,
    instance: Instance,
}

type Destructor = Box<dyn FnOnce(&ash::Device)>;

/// A function of ash's that destroys a `T`.
type Destroy<T> = unsafe fn(&ash::Device, T, Option<&vk::AllocationCallbacks<'_>>);

impl Gpu {
    /// Creates the device.
    ///
    /// # Errors
    ///
    /// If lavapipe or the validation layers are missing.
    pub fn open() -> Result<Self> {
        let instance = Instance::create()?;
        let queues = [vk::DeviceQueueCreateInfo::default().queue_family_index(QUEUE_FAMILY).queue_priorities(&[1.0])];
        let info = vk::DeviceCreateInfo::default().queue_create_infos(&queues);
        // SAFETY: the physical device is the instance's, and ash checks the borrows of the create info.
        unsafe {
            let properties = instance.ash.get_physical_device_properties(instance.lavapipe);
            let name = properties.device_name_as_c_str()?.to_string_lossy().into();
            Ok(Self {
                name,
                device: instance.ash.create_device(instance.lavapipe, &info, None)?,
                destructors: RefCell::default(),
                instance,
            })
        }
    }

    /// A mapped buffer full of NaNs, so that a byte which nobody wrote shows.
    ///
    /// # Errors
    ///
    /// If `size` is zero, or the driver fails.
    pub fn buffer(&self, size: usize, usage: vk::BufferUsageFlags) -> Result<Mapped<'_>> {
        ensure!(size > 0, "Vulkan has no empty buffers");
        let device = &self.device;
        // SAFETY: the memory meets the buffer's requirements and is host-visible, so the mapping has `size` bytes.
        unsafe {
            let buffer = device.create_buffer(&vk::BufferCreateInfo::default().size(size as u64).usage(usage), None)?;
            let memory = self.allocate(device.get_buffer_memory_requirements(buffer))?;
            device.bind_buffer_memory(buffer, memory, 0)?;
            let start = device.map_memory(memory, 0, vk::WHOLE_SIZE, vk::MemoryMapFlags::empty())?.cast::<u8>();
            start.write_bytes(0xFF, size);
            Ok(Mapped { device, buffer, memory, start, size })
        }
    }

    /// A mapped buffer with these bytes.
    ///
    /// # Errors
    ///
    /// As [`buffer`](Self::buffer).
    pub fn upload(&self, data: &(impl GpuData + ?Sized), usage: vk::BufferUsageFlags) -> Result<Mapped<'_>> {
        let mut mapped = self.buffer(data.gpu_size(), usage)?;
        data.write_gpu(mapped.bytes())?;
        Ok(mapped)
    }

    /// Has `object` destroyed just before the device is.
    ///
    /// # Safety
    ///
    /// It must be this device's, and nothing else may destroy it.
    pub(super) unsafe fn keep<T: Copy + 'static>(&self, object: T, destroy: Destroy<T>) -> T {
        // SAFETY: the caller vouches for the object, and the queue is idle when the device is dropped.
        self.destructors.borrow_mut().push(Box::new(move |device| unsafe { destroy(device, object, None) }));
        object
    }

    /// Host-visible memory, which the caller frees.
    ///
    /// # Errors
    ///
    /// If the device has none that suits.
    pub fn allocate(&self, needs: vk::MemoryRequirements) -> Result<vk::DeviceMemory> {
        let visible = vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
        // SAFETY: the physical device is the instance's, and the type is one of its own.
        unsafe {
            let memory = self.instance.ash.get_physical_device_memory_properties(self.instance.lavapipe);
            let (index, _) = (0..)
                .zip(memory.memory_types_as_slice())
                .find(|(index, ty)| needs.memory_type_bits >> index & 1 == 1 && ty.property_flags.contains(visible))
                .context("the device has no host-visible memory")?;
            let info = vk::MemoryAllocateInfo::default().allocation_size(needs.size).memory_type_index(index);
            Ok(self.device.allocate_memory(&info, None)?)
        }
    }

    /// Runs the commands that `record` adds, and waits until the host can see all that they wrote.
    ///
    /// # Errors
    ///
    /// If `record` or the driver fails.
    ///
    /// # Safety
    ///
    /// The commands must be valid, and nothing may borrow the bytes of a buffer that they use.
    pub unsafe fn submit(&self, record: impl FnOnce(vk::CommandBuffer) -> Result<()>) -> Result<()> {
        let device = &self.device;
        // SAFETY: the caller vouches for the commands. The pool is destroyed only once the queue is idle.
        unsafe {
            let info = vk::CommandPoolCreateInfo::default().queue_family_index(QUEUE_FAMILY);
            let pool = device.create_command_pool(&info, None)?;
            let info = vk::CommandBufferAllocateInfo::default().command_pool(pool).command_buffer_count(1);
            let commands = device.allocate_command_buffers(&info)?[0];
            device.begin_command_buffer(commands, &vk::CommandBufferBeginInfo::default())?;
            record(commands)?;
            let barrier = vk::MemoryBarrier::default().src_access_mask(vk::AccessFlags::MEMORY_WRITE);
            let barriers = [barrier.dst_access_mask(vk::AccessFlags::HOST_READ | vk::AccessFlags::MEMORY_READ)];
            let (from, to) = (
                vk::PipelineStageFlags::ALL_COMMANDS,
                vk::PipelineStageFlags::HOST | vk::PipelineStageFlags::ALL_COMMANDS,
            );
            device.cmd_pipeline_barrier(commands, from, to, vk::DependencyFlags::empty(), &barriers, &[], &[]);
            device.end_command_buffer(commands)?;
            let queue = device.get_device_queue(QUEUE_FAMILY, 0);
            device.queue_submit(queue, &[vk::SubmitInfo::default().command_buffers(&[commands])], vk::Fence::null())?;
            device.queue_wait_idle(queue)?;
            device.destroy_command_pool(pool, None);
        }
        Ok(())
    }
}

impl Drop for Gpu {
    fn drop(&mut self) {
        self.destructors.take().into_iter().rev().for_each(|destroy| destroy(&self.device));
        // SAFETY: `submit` waits for its work, and nothing uses the device after this.
        unsafe { self.device.destroy_device(None) };
    }
}

/// A buffer with its memory, which stays mapped.
pub struct Mapped<'a> {
    /// The buffer.
    pub buffer: vk::Buffer,
    device: &'a ash::Device,
    memory: vk::DeviceMemory,
    start: *mut u8,
    size: usize,
}

impl Mapped<'_> {
    /// The mapping.
    pub fn bytes(&mut self) -> &mut [u8] {
        // SAFETY: the mapping is that long and initialised, and the device uses it only during `submit`.
        unsafe { slice::from_raw_parts_mut(self.start, self.size) }
    }
}

impl Drop for Mapped<'_> {
    fn drop(&mut self) {
        // SAFETY: both are this device's, which uses them only during `submit`.
        unsafe {
            self.device.destroy_buffer(self.buffer, None);
            self.device.free_memory(self.memory, None);
        }
    }
}

//! A device, and the ways in which data goes to it and comes back.

use anyhow::{Context, Result};
use native_struct_core::GpuData;
use wgpu::{Buffer, BufferUsages, BufferView, CommandEncoder};

pub struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
}

impl Gpu {
    pub fn open() -> Result<Self> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
        let adapter = pollster::block_on(instance.request_adapter(&Default::default())).context("no Vulkan driver")?;
        println!("{}", adapter.get_info().name);
        let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;
        Ok(Self { device, queue })
    }

    pub fn buffer(&self, size: usize, usage: BufferUsages, mapped_at_creation: bool) -> Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor { label: None, size: size as u64, usage, mapped_at_creation })
    }

    /// A buffer that the queue fills.
    pub fn upload(&self, data: &(impl GpuData + ?Sized), usage: BufferUsages) -> Buffer {
        let buffer = self.buffer(data.gpu_size(), usage | BufferUsages::COPY_DST, false);
        self.queue.write_buffer(&buffer, 0, &data.gpu_bytes());
        buffer
    }

    /// A buffer that is filled through its mapping, with no copy in between.
    pub fn upload_mapped(&self, data: &(impl GpuData + ?Sized), usage: BufferUsages) -> Result<Buffer> {
        let buffer = self.buffer(data.gpu_size(), usage, true);
        data.write_gpu(buffer.get_mapped_range_mut(..)?.slice(..))?;
        buffer.unmap();
        Ok(buffer)
    }

    /// Runs the commands that `record` adds, which fill the buffer that it is given, and returns its bytes.
    pub fn read_back(&self, size: usize, record: impl FnOnce(&mut CommandEncoder, &Buffer)) -> Result<BufferView> {
        let buffer = self.buffer(size, BufferUsages::MAP_READ | BufferUsages::COPY_DST, false);
        let mut commands = self.device.create_command_encoder(&Default::default());
        record(&mut commands, &buffer);
        self.queue.submit([commands.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., |result| result.expect("the buffer can be mapped"));
        self.device.poll(wgpu::PollType::wait_indefinitely())?;
        Ok(buffer.get_mapped_range(..)?)
    }
}

//! A device for the program and its tests, which notes what wgpu and the validation layers complain of.

use std::sync::Mutex;

use anyhow::{Context, Result, ensure};

/// A device with every feature and limit that its driver has.
pub struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
}

/// wgpu panics on its own errors, and logs those of the validation layers.
struct Complaints(Mutex<Vec<String>>);

static COMPLAINTS: Complaints = Complaints(Mutex::new(Vec::new()));

impl Gpu {
    pub fn open() -> Result<Self> {
        if log::set_logger(&COMPLAINTS).is_ok() {
            log::set_max_level(log::LevelFilter::Warn);
        }
        // Either of the debug flags makes wgpu listen to the layers. `DEBUG` would also mark each module as WGSL, a
        // language that older layers complain of. This one also warns if there are no layers.
        let flags = wgpu::InstanceFlags::VALIDATION | wgpu::InstanceFlags::DEBUG_PRINTF;
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            flags,
            ..wgpu::InstanceDescriptor::new_without_display_handle()
        });
        let adapter = pollster::block_on(instance.request_adapter(&Default::default())).context("no Vulkan driver")?;
        let required_features = adapter.features() - wgpu::Features::all_experimental_mask();
        let descriptor =
            wgpu::DeviceDescriptor { required_features, required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))?;
        Ok(Self { device, queue })
    }

    /// Submits the commands that `record` adds.
    pub fn submit(&self, record: impl FnOnce(&mut wgpu::CommandEncoder)) {
        let mut commands = self.device.create_command_encoder(&Default::default());
        record(&mut commands);
        self.queue.submit([commands.finish()]);
    }

    pub fn pipeline_layout(&self, group: &wgpu::BindGroupLayout) -> wgpu::PipelineLayout {
        let descriptor = wgpu::PipelineLayoutDescriptor { bind_group_layouts: &[Some(group)], ..Default::default() };
        self.device.create_pipeline_layout(&descriptor)
    }

    /// Fails if the validation layers have said anything.
    pub fn check_no_complaint(&self) -> Result<()> {
        let complaints = COMPLAINTS.0.lock().unwrap().join("\n");
        ensure!(complaints.is_empty(), "{complaints}");
        Ok(())
    }
}

impl log::Log for Complaints {
    fn enabled(&self, _: &log::Metadata<'_>) -> bool {
        true
    }

    fn log(&self, record: &log::Record<'_>) {
        let text = record.args().to_string();
        if text.to_lowercase().contains("validation") {
            self.0.lock().unwrap().push(text);
        }
    }

    fn flush(&self) {}
}

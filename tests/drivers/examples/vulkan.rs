//! Lists the performance blocks of each Vulkan device, through ash.

use std::error::Error;
use std::process::ExitCode;

use ash::vk;
use native_struct_bindings::vulkan::*;
use native_struct_core::assert_same_layout;

// ash lacks this extension, so the comparison is with its structs of the same shape.
assert_same_layout!(
    VkPhysicalDeviceGpaProperties2AMD,
    vk::PhysicalDevicePushDescriptorPropertiesKHR<'static>,
    fields { revision_id = max_push_descriptors }
);
assert_same_layout!(
    VkPhysicalDeviceGpaFeaturesAMD,
    vk::PhysicalDevice16BitStorageFeatures<'static>,
    fields { perf_counters = storage_buffer16_bit_access, clock_modes = storage_input_output16 }
);

fn main() -> ExitCode {
    run().inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run() -> Result<(), Box<dyn Error>> {
    // SAFETY: the system's Vulkan loader is trusted to be one.
    let entry = unsafe { ash::Entry::load() }.map_err(|error| format!("no Vulkan driver: {error}"))?;
    let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_1);
    let info = vk::InstanceCreateInfo::default().application_info(&application);
    // SAFETY: the create info is valid.
    let instance =
        unsafe { entry.create_instance(&info, None) }.map_err(|error| format!("no Vulkan driver: {error:?}"))?;
    let result = list_devices(&instance);
    // SAFETY: nothing was created from the instance.
    unsafe { instance.destroy_instance(None) };
    result
}

fn list_devices(instance: &ash::Instance) -> Result<(), Box<dyn Error>> {
    // SAFETY: the instance is alive.
    let devices = unsafe { instance.enumerate_physical_devices() }.unwrap_or_default();
    if devices.is_empty() {
        return Err("no Vulkan driver has a device".into());
    }
    for device in devices {
        // A driver skips the structs that it does not know, so one without the extension gives no blocks.
        let blocks = GpaPerfBlocks::query(|gpa| {
            let mut properties = vk::PhysicalDeviceProperties2::default().push_next(gpa);
            // SAFETY: the device is this instance's, and the chain is valid.
            unsafe { instance.get_physical_device_properties2(device, &mut properties) };
        })?;
        // SAFETY: the device is this instance's.
        let properties = unsafe { instance.get_physical_device_properties(device) };
        println!("{}: {} performance blocks", properties.device_name_as_c_str()?.to_string_lossy(), blocks.len());
        for block in &blocks {
            println!("  {:?}: {} instances", block.block_type, block.instance_count);
        }
    }
    Ok(())
}

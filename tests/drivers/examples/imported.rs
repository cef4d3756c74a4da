//! Creates an instance, queries features through a chain, and creates a device with those same structs, under the
//! validation layers. `build.rs` imports every struct from `vk.xml`, and ash only finds the loader.
//!
//! `cargo run -p native-struct-tests-drivers --features generated --example imported`

#[expect(missing_docs, reason = "the registry has comments for only some items")]
pub mod vulkan {
    //! What `build.rs` has imported.
    include!(concat!(env!("OUT_DIR"), "/vulkan.rs"));
}

use std::ffi::{CStr, c_void};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{mem, ptr};

use anyhow::{Context, Result, ensure};
use ash::vk::Handle as _;
use native_struct_core::prelude::*;
use native_struct_core::{Bool32, Ptr, StructChain};

use self::vulkan::*;

const API_VERSION_1_3: u32 = 1 << 22 | 3 << 12;

static MESSAGES: AtomicUsize = AtomicUsize::new(0);

/// Loads a command, given its parameters and its result. It must be used in an `unsafe` block that vouches for those.
macro_rules! command {
    ($entry:expr, $instance:expr, $name:literal: fn($($parameter:ty),*) $(-> $output:ty)?) => {{
        let instance = ash::vk::Instance::from_raw($instance.0 as u64);
        let address = $entry.get_instance_proc_addr(instance, $name.as_ptr()).context("the driver lacks a command")?;
        mem::transmute::<unsafe extern "system" fn(), unsafe extern "system" fn($($parameter),*) $(-> $output)?>(address)
    }};
}

fn main() -> Result<()> {
    // SAFETY: this is the system's Vulkan loader.
    let entry = unsafe { ash::Entry::load() }?;
    let (instance, messenger) = create_instance(&entry)?;
    create_device(&entry, instance)?;
    // SAFETY: the signatures are Vulkan's, and the messenger is the instance's last child.
    unsafe {
        let destroy_messenger = command!(entry, instance, c"vkDestroyDebugUtilsMessengerEXT":
            fn(VkInstance, VkDebugUtilsMessengerEXT, *const c_void));
        destroy_messenger(instance, messenger, ptr::null());
        command!(entry, instance, c"vkDestroyInstance": fn(VkInstance, *const c_void))(instance, ptr::null());
    }
    let messages = MESSAGES.load(Ordering::Relaxed);
    ensure!(messages == 0, "the validation layers sent {messages} messages");
    println!("created a device with the features that it has, and with no validation message");
    Ok(())
}

fn create_instance(entry: &ash::Entry) -> Result<(VkInstance, VkDebugUtilsMessengerEXT)> {
    use {VkDebugUtilsMessageSeverityFlagsEXT as Severity, VkDebugUtilsMessageTypeFlagsEXT as Kind};

    let application = VkApplicationInfo::DEFAULT.with_api_version(API_VERSION_1_3);
    let (layers, extensions) = ([c"VK_LAYER_KHRONOS_validation".into()], [c"VK_EXT_debug_utils".into()]);
    let mut info = VkInstanceCreateInfo::DEFAULT
        .with_p_application_info(Ptr::new(&application))
        .with_pp_enabled_layer_names(&layers)
        .with_pp_enabled_extension_names(&extensions);
    let mut messenger_info = VkDebugUtilsMessengerCreateInfoEXT::DEFAULT
        .with_message_severity(Severity::WARNING_BIT_EXT | Severity::ERROR_BIT_EXT)
        .with_message_type(Kind::GENERAL_BIT_EXT | Kind::VALIDATION_BIT_EXT | Kind::PERFORMANCE_BIT_EXT)
        .with_pfn_user_callback(Some(count_message));

    let (mut instance, mut messenger) = (VkInstance::default(), VkDebugUtilsMessengerEXT::default());
    // SAFETY: the signatures are Vulkan's, and the structs borrow all that they point to.
    unsafe {
        let create = command!(entry, instance, c"vkCreateInstance":
            fn(*const VkInstanceCreateInfo<'_>, *const c_void, &mut VkInstance) -> VkResult);
        check(create(StructChain::new(&mut info).push(&mut messenger_info).as_ptr(), ptr::null(), &mut instance))?;
        // A messenger in the chain hears only of the instance's creation and destruction.
        let create = command!(entry, instance, c"vkCreateDebugUtilsMessengerEXT":
            fn(VkInstance, &VkDebugUtilsMessengerCreateInfoEXT<'_>, *const c_void, &mut VkDebugUtilsMessengerEXT) -> VkResult);
        check(create(instance, &messenger_info, ptr::null(), &mut messenger))?;
    }
    Ok((instance, messenger))
}

fn create_device(entry: &ash::Entry, instance: VkInstance) -> Result<()> {
    let frame = MemoryStack::push();
    let mut count = 0;
    // SAFETY: the signature is Vulkan's, and the second call has room for `count` handles.
    let physical = unsafe {
        let enumerate = command!(entry, instance, c"vkEnumeratePhysicalDevices":
            fn(VkInstance, &mut u32, *mut VkPhysicalDevice) -> VkResult);
        check(enumerate(instance, &mut count, ptr::null_mut()))?;
        let devices = frame.fill_slice(count as usize, VkPhysicalDevice::default());
        check(enumerate(instance, &mut count, devices.as_mut_ptr()))?;
        *devices.first().context("no Vulkan driver has a device")?
    };

    let mut features = VkPhysicalDeviceFeatures2::create();
    let mut vulkan_11 = VkPhysicalDeviceVulkan11Features::create();
    let mut vulkan_12 = VkPhysicalDeviceVulkan12Features::create();
    let mut vulkan_13 = VkPhysicalDeviceVulkan13Features::create();
    let mut chain = StructChain::new(&mut features);
    chain.push(&mut vulkan_11).push(&mut vulkan_12).push(&mut vulkan_13);
    // SAFETY: the signature is Vulkan's, and the device is the instance's.
    unsafe {
        let query = command!(entry, instance, c"vkGetPhysicalDeviceFeatures2":
            fn(VkPhysicalDevice, *mut VkPhysicalDeviceFeatures2<'_>));
        query(physical, chain.as_mut_ptr());
    }
    drop(chain);
    let required = [
        features.features.robust_buffer_access,
        vulkan_11.multiview,
        vulkan_12.timeline_semaphore,
        vulkan_13.dynamic_rendering,
    ];
    ensure!(required == [Bool32::TRUE; 4], "Vulkan 1.3 requires these features, but they are {required:?}");

    let queues = [VkDeviceQueueCreateInfo::DEFAULT.with_p_queue_priorities(&[1.0])];
    let mut info = VkDeviceCreateInfo::DEFAULT.with_p_queue_create_infos(&queues);
    let mut chain = StructChain::new(&mut info);
    chain.push(&mut features).push(&mut vulkan_11).push(&mut vulkan_12).push(&mut vulkan_13);
    let mut device = VkDevice::default();
    // SAFETY: the signatures are Vulkan's, the device has these features, and it is destroyed unused.
    unsafe {
        let create = command!(entry, instance, c"vkCreateDevice":
            fn(VkPhysicalDevice, *const VkDeviceCreateInfo<'_>, *const c_void, &mut VkDevice) -> VkResult);
        check(create(physical, chain.as_ptr(), ptr::null(), &mut device))?;
        command!(entry, instance, c"vkDestroyDevice": fn(VkDevice, *const c_void))(device, ptr::null());
    }
    Ok(())
}

fn check(result: VkResult) -> Result<()> {
    ensure!(result == VkResult::SUCCESS, "Vulkan says {result:?}");
    Ok(())
}

unsafe extern "system" fn count_message(
    _: VkDebugUtilsMessageSeverityFlagsEXT,
    _: VkDebugUtilsMessageTypeFlagsEXT,
    data: *const VkDebugUtilsMessengerCallbackDataEXT<'_>,
    _: *mut c_void,
) -> Bool32 {
    // SAFETY: the layer passes a message with its text.
    eprintln!("{}", unsafe { CStr::from_ptr((*data).p_message.as_ptr()) }.to_string_lossy());
    MESSAGES.fetch_add(1, Ordering::Relaxed);
    Bool32::FALSE
}

//! A Vulkan instance that is created from derived structs, and collects its validation errors.

use std::ffi::{CStr, c_void};
use std::sync::{Arc, Mutex};
use std::{mem, ptr, thread};

use anyhow::{Context, Result};
use ash::ext::debug_utils;
use ash::vk;
use native_struct_core::prelude::*;
use native_struct_core::{Bool32, Ptr};

use super::create_info::{ApplicationInfo, InstanceCreateInfo, MessageHead, MessengerCreateInfo};

const MISSING: &str = "this needs lavapipe and the Vulkan validation layers: run `cargo xtask setup`";

/// The ID of each validation error.
type Errors = Mutex<Vec<String>>;

/// An instance that has lavapipe. Dropping it panics if the validation layers found an error.
pub struct Instance {
    /// The loader.
    pub entry: ash::Entry,
    /// The instance.
    pub ash: ash::Instance,
    /// Mesa's software device.
    pub lavapipe: vk::PhysicalDevice,
    /// Null once the instance is destroyed.
    messenger: vk::DebugUtilsMessengerEXT,
    /// The driver holds its address, which a `Box` would not allow.
    errors: Arc<Errors>,
}

impl Instance {
    /// Creates it with the validation layers.
    ///
    /// # Errors
    ///
    /// If the loader, lavapipe or the layers are missing.
    pub fn create() -> Result<Self> {
        Self::with_layers(&["VK_LAYER_KHRONOS_validation"])
    }

    /// Creates it with other layers, or none, as for structs that are newer than the validation layers.
    ///
    /// # Errors
    ///
    /// If the loader, lavapipe or a layer is missing.
    pub fn with_layers(layers: &[&str]) -> Result<Self> {
        // SAFETY: this is the system's Vulkan loader.
        let entry = unsafe { ash::Entry::load() }.context(MISSING)?;
        let frame = MemoryStack::push();
        let errors = Arc::<Errors>::default();
        let messenger_info = &*frame
            .create::<MessengerCreateInfo>()
            .set_message_severity(vk::DebugUtilsMessageSeverityFlagsEXT::ERROR)
            .set_message_type(vk::DebugUtilsMessageTypeFlagsEXT::VALIDATION)
            .set_user_callback(Some(collect_error))
            .set_user_data(Arc::as_ptr(&errors).cast_mut().cast());
        let application = frame
            .create::<ApplicationInfo>()
            .set_application_name(frame.c_str("native-struct")?.into())
            .set_api_version(vk::API_VERSION_1_2);
        // A messenger in the chain hears only of the instance's creation and destruction.
        let info = frame
            .create::<InstanceCreateInfo>()
            .set_next(Ptr::new(messenger_info).cast())
            .set_application_info(Ptr::new(application))
            .set_enabled_layer_names(frame.c_str_array(layers)?)
            .set_enabled_extension_names(frame.c_str_array(&["VK_EXT_debug_utils"])?);

        let (mut handle, mut messenger) = Default::default();
        // SAFETY: the structs are Vulkan's, the frame keeps their targets alive, and `errors` outlives the instance.
        unsafe {
            let result = (entry.fp_v1_0().create_instance)(info.as_ptr().cast(), ptr::null(), &raw mut handle);
            result.result().context(MISSING)?;
            let ash = ash::Instance::load(entry.static_fn(), handle);
            let create = debug_utils::Instance::new(&entry, &ash).fp().create_debug_utils_messenger_ext;
            create(handle, messenger_info.as_ptr().cast(), ptr::null(), &raw mut messenger).result()?;
            let lavapipe = find_lavapipe(&ash).context(MISSING)?;
            Ok(Self { entry, ash, lavapipe, messenger, errors })
        }
    }

    /// Destroys the instance, and gives the IDs of the validation errors of its whole life.
    pub fn destroy(mut self) -> Vec<String> {
        self.destroy_once()
    }

    fn destroy_once(&mut self) -> Vec<String> {
        let messenger = mem::take(&mut self.messenger);
        if messenger != vk::DebugUtilsMessengerEXT::null() {
            // SAFETY: both are alive, the messenger is the instance's only child, and neither is used again.
            unsafe {
                debug_utils::Instance::new(&self.entry, &self.ash).destroy_debug_utils_messenger(messenger, None);
                self.ash.destroy_instance(None);
            }
        }
        mem::take(&mut self.errors.lock().unwrap())
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        let errors = self.destroy_once();
        assert!(errors.is_empty() || thread::panicking(), "the validation layers found {errors:?}");
    }
}

fn find_lavapipe(instance: &ash::Instance) -> Option<vk::PhysicalDevice> {
    // SAFETY: the instance is alive, and the devices are its own.
    unsafe {
        instance.enumerate_physical_devices().ok()?.into_iter().find(|device| {
            let properties = instance.get_physical_device_properties(*device);
            properties.device_name_as_c_str().is_ok_and(|name| name.to_bytes().starts_with(b"llvmpipe"))
        })
    }
}

unsafe extern "system" fn collect_error(_: u32, _: u32, head: *const MessageHead, errors: *mut c_void) -> Bool32 {
    // SAFETY: the layer passes a message with its text and its ID, and the user data that `create` gave it.
    let (id, text, errors) = unsafe {
        let head = MessageHead::from_ptr(head).unwrap();
        (CStr::from_ptr(head.message_id_name()), CStr::from_ptr(head.message()), &*errors.cast::<Errors>())
    };
    eprintln!("{}", text.to_string_lossy());
    errors.lock().unwrap().push(id.to_string_lossy().into_owned());
    Bool32::FALSE
}

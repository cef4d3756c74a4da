//! A Vulkan instance that is created from derived structs, and collects its validation errors.

use std::ffi::{CStr, c_void};
use std::ptr;
use std::sync::{Arc, Mutex};

use ash::ext::debug_utils;
use ash::vk;
use native_struct_core::prelude::*;
use native_struct_core::{Bool32, Frame, Ptr};

use crate::structs::{
    ApplicationInfo, InstanceCreateInfo, MemoryProperties, MemoryProperties2, MessageHead, MessengerCreateInfo,
};

/// The ID of each validation error.
type Errors = Mutex<Vec<String>>;

pub(crate) struct Instance {
    pub(crate) entry: ash::Entry,
    pub(crate) ash: ash::Instance,
    messenger: vk::DebugUtilsMessengerEXT,
    /// The driver holds its address, which a `Box` would not allow.
    errors: Arc<Errors>,
}

impl Instance {
    pub(crate) fn create(frame: &Frame) -> Self {
        // SAFETY: this is the system's Vulkan loader.
        let entry = unsafe { ash::Entry::load() }.expect("the Vulkan loader is missing: run `cargo xtask setup`");
        let errors = Arc::<Errors>::default();
        let messenger_info = &*frame
            .create::<MessengerCreateInfo>()
            .set_message_severity(vk::DebugUtilsMessageSeverityFlagsEXT::ERROR)
            .set_message_type(vk::DebugUtilsMessageTypeFlagsEXT::VALIDATION)
            .set_user_callback(Some(collect_error))
            .set_user_data(Arc::as_ptr(&errors).cast_mut().cast());
        let application = frame
            .create::<ApplicationInfo>()
            .set_application_name(frame.c_str("native-struct").unwrap().into())
            .set_api_version(vk::API_VERSION_1_1);
        // A messenger in the chain hears only of the instance's creation and destruction.
        let info = frame
            .create::<InstanceCreateInfo>()
            .set_next(Ptr::new(messenger_info).cast())
            .set_application_info(Ptr::new(application))
            .set_enabled_layer_names(frame.c_str_array(&["VK_LAYER_KHRONOS_validation"]).unwrap())
            .set_enabled_extension_names(frame.c_str_array(&["VK_EXT_debug_utils"]).unwrap());

        let (mut handle, mut messenger) = Default::default();
        // SAFETY: the structs are Vulkan's, the frame keeps their targets alive, and `errors` outlives the instance.
        unsafe {
            let result = (entry.fp_v1_0().create_instance)(info.as_ptr().cast(), ptr::null(), &raw mut handle);
            assert_eq!(result, vk::Result::SUCCESS, "if the driver or the layer is missing, run `cargo xtask setup`");
            let ash = ash::Instance::load(entry.static_fn(), handle);
            let create = debug_utils::Instance::new(&entry, &ash).fp().create_debug_utils_messenger_ext;
            create(handle, messenger_info.as_ptr().cast(), ptr::null(), &raw mut messenger).result().unwrap();
            Self { entry, ash, messenger, errors }
        }
    }

    pub(crate) fn lavapipe(&self) -> vk::PhysicalDevice {
        // SAFETY: the instance is alive.
        let devices = unsafe { self.ash.enumerate_physical_devices() }.unwrap();
        let is_lavapipe = |device: &vk::PhysicalDevice| {
            // SAFETY: the device is the instance's.
            let properties = unsafe { self.ash.get_physical_device_properties(*device) };
            properties.device_name_as_c_str().unwrap().to_bytes().starts_with(b"llvmpipe")
        };
        devices.into_iter().find(is_lavapipe).expect("lavapipe is missing: run `cargo xtask setup`")
    }

    pub(crate) fn memory_properties(&self, query: &mut MemoryProperties2) -> MemoryProperties {
        let fill = self.ash.fp_v1_1().get_physical_device_memory_properties2;
        // SAFETY: the device is the instance's, and `query` has the layout that the driver fills, with no chain.
        // lavapipe does not read its `sType`.
        unsafe { fill(self.lavapipe(), query.as_mut_ptr().cast()) };
        query.memory_properties()
    }

    /// Destroys the instance, and gives the IDs of the validation errors of its whole life.
    pub(crate) fn destroy(self) -> Vec<String> {
        // SAFETY: both are alive, the messenger is the instance's only child, and neither is used again.
        unsafe {
            debug_utils::Instance::new(&self.entry, &self.ash).destroy_debug_utils_messenger(self.messenger, None);
            self.ash.destroy_instance(None);
        }
        self.errors.lock().unwrap().clone()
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

/// Vulkan's two-call pattern: asks for the count, then for that many items in the frame.
pub(crate) fn enumerate<T: NativeStruct>(frame: &Frame, call: impl Fn(&mut u32, *mut T) -> vk::Result) -> &[T] {
    let mut count = 0;
    assert_eq!(call(&mut count, ptr::null_mut()), vk::Result::SUCCESS);
    let items = frame.create_slice::<T>(count as usize);
    assert_eq!(call(&mut count, items.as_mut_ptr()), vk::Result::SUCCESS);
    &items[..count as usize]
}

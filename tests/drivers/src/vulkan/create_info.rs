//! The structs that create an instance. Their enums and flags are ash's, through `unsafe(as = …)`.

use std::ffi::{c_char, c_void};

use ash::vk;
use native_struct_core::prelude::*;
use native_struct_core::{Bool32, CStrPtr, Ptr};

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
pub(crate) struct ApplicationInfo<'a> {
    // SAFETY: a transparent `i32`.
    #[native(unsafe(as = i32), default = vk::StructureType::APPLICATION_INFO)]
    s_type: vk::StructureType,
    next: Ptr<'a, c_void>,
    application_name: CStrPtr<'a>,
    application_version: u32,
    engine_name: CStrPtr<'a>,
    engine_version: u32,
    api_version: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
pub(crate) struct InstanceCreateInfo<'a> {
    // SAFETY: a transparent `i32`.
    #[native(unsafe(as = i32), default = vk::StructureType::INSTANCE_CREATE_INFO)]
    s_type: vk::StructureType,
    next: Ptr<'a, c_void>,
    flags: u32,
    application_info: Ptr<'a, ApplicationInfo<'a>>,
    enabled_layer_count: u32,
    #[native(len = enabled_layer_count)]
    enabled_layer_names: Ptr<'a, CStrPtr<'a>>,
    enabled_extension_count: u32,
    #[native(len = enabled_extension_count)]
    enabled_extension_names: Ptr<'a, CStrPtr<'a>>,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
pub(crate) struct MessengerCreateInfo<'a> {
    // SAFETY: a transparent `i32`.
    #[native(unsafe(as = i32), default = vk::StructureType::DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT)]
    s_type: vk::StructureType,
    next: Ptr<'a, c_void>,
    flags: u32,
    // SAFETY: a transparent `u32`.
    #[native(unsafe(as = u32))]
    message_severity: vk::DebugUtilsMessageSeverityFlagsEXT,
    // SAFETY: a transparent `u32`.
    #[native(unsafe(as = u32))]
    message_type: vk::DebugUtilsMessageTypeFlagsEXT,
    user_callback: Option<unsafe extern "system" fn(u32, u32, *const MessageHead, *mut c_void) -> Bool32>,
    user_data: *mut c_void,
}

/// The start of `VkDebugUtilsMessengerCallbackDataEXT`.
#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
pub(crate) struct MessageHead {
    s_type: i32,
    next: *const c_void,
    flags: u32,
    message_id_name: *const c_char,
    message_id_number: i32,
    message: *const c_char,
}

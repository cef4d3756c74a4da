//! The Vulkan structs that the tests use. Their enums and flags are ash's, through `unsafe(as = …)`.

use std::ffi::{c_char, c_void};

use ash::vk;
use native_struct_core::prelude::*;
use native_struct_core::{Bool32, CStrPtr, Ptr, assert_same_layout};

use crate::limits::Limits;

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

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
pub(crate) struct ExtensionProperties {
    #[native(cstr)]
    extension_name: [c_char; vk::MAX_EXTENSION_NAME_SIZE],
    spec_version: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
pub(crate) struct PhysicalDeviceProperties {
    api_version: u32,
    driver_version: u32,
    vendor_id: u32,
    device_id: u32,
    // SAFETY: a transparent `i32`.
    #[native(unsafe(as = i32))]
    device_type: vk::PhysicalDeviceType,
    #[native(cstr)]
    device_name: [c_char; vk::MAX_PHYSICAL_DEVICE_NAME_SIZE],
    pipeline_cache_uuid: [u8; vk::UUID_SIZE],
    limits: Limits,
    // SAFETY: a `repr(C)` struct of five `u32`.
    #[native(unsafe(as = [u32; 5]))]
    sparse_properties: vk::PhysicalDeviceSparseProperties,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
pub(crate) struct MemoryType {
    // SAFETY: a transparent `u32`.
    #[native(unsafe(as = u32))]
    property_flags: vk::MemoryPropertyFlags,
    heap_index: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
pub(crate) struct MemoryHeap {
    size: vk::DeviceSize,
    // SAFETY: a transparent `u32`.
    #[native(unsafe(as = u32))]
    flags: vk::MemoryHeapFlags,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
pub(crate) struct MemoryProperties {
    memory_type_count: u32,
    #[native(len = memory_type_count)]
    memory_types: [MemoryType; vk::MAX_MEMORY_TYPES],
    memory_heap_count: u32,
    #[native(len = memory_heap_count)]
    memory_heaps: [MemoryHeap; vk::MAX_MEMORY_HEAPS],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
pub(crate) struct MemoryProperties2 {
    // SAFETY: a transparent `i32`.
    #[native(unsafe(as = i32), default = vk::StructureType::PHYSICAL_DEVICE_MEMORY_PROPERTIES_2)]
    s_type: vk::StructureType,
    #[native(skip)]
    next: *mut c_void,
    memory_properties: MemoryProperties,
}

// The driver must not write past any of these. What it writes inside them is for the tests to compare.
assert_same_layout!(ExtensionProperties, vk::ExtensionProperties);
assert_same_layout!(PhysicalDeviceProperties, vk::PhysicalDeviceProperties);
assert_same_layout!(MemoryProperties2, vk::PhysicalDeviceMemoryProperties2<'static>);

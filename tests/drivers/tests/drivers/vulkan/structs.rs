//! The Vulkan structs that the driver fills. Their enums and flags are ash's, through `unsafe(as = …)`.

use std::ffi::{c_char, c_void};

use ash::vk;
use native_struct_core::assert_same_layout;
use native_struct_core::prelude::*;

use super::limits::Limits;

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

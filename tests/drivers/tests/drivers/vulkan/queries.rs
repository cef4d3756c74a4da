//! The driver fills derived structs, and ash gives a second reading of each value.

use std::ptr;

use ash::vk;
use native_struct_core::Frame;
use native_struct_core::prelude::*;
use native_struct_tests_drivers::vulkan::Instance;

use super::structs::{ExtensionProperties, MemoryProperties, MemoryProperties2, PhysicalDeviceProperties};

/// Vulkan's two-call pattern: asks for the count, then for that many items in the frame.
fn enumerate<T: NativeStruct>(frame: &Frame, call: impl Fn(&mut u32, *mut T) -> vk::Result) -> &[T] {
    let mut count = 0;
    assert_eq!(call(&mut count, ptr::null_mut()), vk::Result::SUCCESS);
    let items = frame.create_slice::<T>(count as usize);
    assert_eq!(call(&mut count, items.as_mut_ptr()), vk::Result::SUCCESS);
    &items[..count as usize]
}

fn memory_properties(instance: &Instance, query: &mut MemoryProperties2) -> MemoryProperties {
    let fill = instance.ash.fp_v1_1().get_physical_device_memory_properties2;
    // SAFETY: the device is the instance's, and `query` has the layout that the driver fills, with no chain.
    // lavapipe does not read its `sType`.
    unsafe { fill(instance.lavapipe, query.as_mut_ptr().cast()) };
    query.memory_properties()
}

#[test]
#[ignore = "needs lavapipe and the Vulkan validation layers"]
fn two_calls_list_the_extensions_that_ash_lists() {
    let frame = MemoryStack::push();
    let instance = Instance::create().unwrap();
    let (entry, ash, device) = (&instance.entry, &instance.ash, instance.lavapipe);

    // SAFETY: `enumerate` gives a count, and null or room for that many. The device is the instance's.
    let lists = unsafe {
        let of_instance = enumerate::<ExtensionProperties>(&frame, |count, items| {
            (entry.fp_v1_0().enumerate_instance_extension_properties)(ptr::null(), count, items.cast())
        });
        let of_device = enumerate::<ExtensionProperties>(&frame, |count, items| {
            (ash.fp_v1_0().enumerate_device_extension_properties)(device, ptr::null(), count, items.cast())
        });
        [
            (of_instance, entry.enumerate_instance_extension_properties(None), ash::ext::debug_utils::NAME),
            (of_device, ash.enumerate_device_extension_properties(device), ash::khr::maintenance1::NAME),
        ]
    };

    for (ours, theirs, expected) in lists {
        let ours: Vec<_> = ours.iter().map(|it| (it.extension_name().unwrap(), it.spec_version())).collect();
        let theirs = theirs.unwrap();
        let theirs: Vec<_> = theirs.iter().map(|it| (it.extension_name_as_c_str().unwrap(), it.spec_version)).collect();
        assert_eq!(ours, theirs);
        assert!(ours.iter().any(|(name, _)| *name == expected), "{expected:?} is not in {ours:?}");
    }
    assert_eq!(instance.destroy(), [""; 0]);
}

#[test]
#[ignore = "needs lavapipe and the Vulkan validation layers"]
fn device_name_and_limits_equal_ashs() {
    let frame = MemoryStack::push();
    let instance = Instance::create().unwrap();
    let (ours, device) = (frame.create::<PhysicalDeviceProperties>(), instance.lavapipe);

    // SAFETY: the device is the instance's, and `ours` has the layout of the struct that the driver fills.
    let theirs = unsafe {
        (instance.ash.fp_v1_0().get_physical_device_properties)(device, ours.as_mut_ptr().cast());
        instance.ash.get_physical_device_properties(device)
    };

    assert_eq!(ours.device_name().unwrap(), theirs.device_name_as_c_str().unwrap());
    assert_eq!(
        (ours.api_version(), ours.driver_version(), ours.vendor_id(), ours.device_id(), ours.pipeline_cache_uuid()),
        (theirs.api_version, theirs.driver_version, theirs.vendor_id, theirs.device_id, &theirs.pipeline_cache_uuid),
    );
    assert_eq!((ours.device_type(), theirs.device_type), (vk::PhysicalDeviceType::CPU, vk::PhysicalDeviceType::CPU));
    ours.limits().assert_equals(&theirs.limits);
    assert!(ours.limits().max_image_dimension2_d() >= 4096, "Vulkan guarantees this much");
    assert_eq!(instance.destroy(), [""; 0]);
}

#[test]
#[ignore = "needs lavapipe and the Vulkan validation layers"]
fn memory_types_and_heaps_equal_ashs() {
    let frame = MemoryStack::push();
    let instance = Instance::create().unwrap();
    let ours = memory_properties(&instance, frame.create::<MemoryProperties2>());
    // SAFETY: the device is the instance's.
    let theirs = unsafe { instance.ash.get_physical_device_memory_properties(instance.lavapipe) };

    let types: Vec<_> = ours.memory_types().iter().map(|it| (it.property_flags(), it.heap_index())).collect();
    let heaps: Vec<_> = ours.memory_heaps().iter().map(|it| (it.size(), it.flags())).collect();
    assert_eq!(
        types,
        Vec::from_iter(theirs.memory_types_as_slice().iter().map(|it| (it.property_flags, it.heap_index)))
    );
    assert_eq!(heaps, Vec::from_iter(theirs.memory_heaps_as_slice().iter().map(|it| (it.size, it.flags))));
    assert!(types.iter().any(|(flags, _)| flags.contains(vk::MemoryPropertyFlags::HOST_VISIBLE)), "{types:?}");
    assert_eq!(instance.destroy(), [""; 0]);
}

/// Shows that the other tests' empty lists of errors mean something.
#[test]
#[ignore = "needs lavapipe and the Vulkan validation layers"]
fn messenger_counts_a_struct_that_lost_its_default() {
    let frame = MemoryStack::push();
    let instance = Instance::create().unwrap();
    let query = frame.create::<MemoryProperties2>();
    MemoryProperties2::clear(query);
    memory_properties(&instance, query);
    assert_eq!(instance.destroy(), ["VUID-VkPhysicalDeviceMemoryProperties2-sType-sType"]);
}

//! The GPA structs in ash's chains, on lavapipe and on the stand-in driver.

use std::ptr;

use ash::vk::{self, Handle, TaggedStructure};
use native_struct_bindings::vulkan::*;
use native_struct_core::{Bool32, NativeStruct};
use native_struct_tests_c::stand_in::{Count, fill_chain};
use native_struct_tests_drivers::vulkan::Instance;

/// lavapipe lacks the extension, so it must step over our structs and leave them alone. The validation layers lack it
/// too, and would call its tags errors.
fn without_validation() -> Instance {
    Instance::with_layers(&[]).unwrap()
}

#[test]
#[ignore = "needs lavapipe"]
fn query_in_the_middle_of_a_chain_finds_no_blocks_and_the_rest_is_filled() {
    let instance = without_validation();
    let mut before = vk::PhysicalDeviceMaintenance3Properties::default();
    let mut after = vk::PhysicalDeviceDriverProperties::default();
    let blocks = GpaPerfBlocks::query(|gpa| {
        // `push_next` puts each struct in front of the earlier ones.
        let mut chain =
            vk::PhysicalDeviceProperties2::default().push_next(&mut after).push_next(gpa).push_next(&mut before);
        // SAFETY: the device is the instance's, and the chain is valid.
        unsafe { instance.ash.get_physical_device_properties2(instance.lavapipe, &mut chain) };
        assert_eq!(before.p_next, gpa.as_mut_ptr().cast());
        assert_eq!(gpa.p_next(), (&raw mut after).cast());
        assert_eq!(*gpa.unchain(), VkPhysicalDeviceGpaPropertiesAMD::DEFAULT);
    });
    assert_eq!(blocks.unwrap().len(), 0);
    assert_ne!(before.max_memory_allocation_size, 0);
    assert_eq!(after.driver_id, vk::DriverId::MESA_LLVMPIPE);
}

#[test]
#[ignore = "needs lavapipe"]
fn queried_features_go_into_device_creation() {
    let instance = without_validation();
    let mut gpa = VkPhysicalDeviceGpaFeaturesAMD::create();
    let mut after = vk::PhysicalDeviceScalarBlockLayoutFeatures::default();
    let mut chain = vk::PhysicalDeviceFeatures2::default().push_next(&mut after).push_next(&mut gpa);
    // SAFETY: the device is the instance's, and the chain is valid.
    unsafe { instance.ash.get_physical_device_features2(instance.lavapipe, &mut chain) };
    assert_eq!((gpa.perf_counters, after.scalar_block_layout), (Bool32::FALSE, vk::TRUE));

    let queues = [vk::DeviceQueueCreateInfo::default().queue_priorities(&[1.0])];
    let info = vk::DeviceCreateInfo::default().queue_create_infos(&queues).push_next(gpa.unchain());
    // SAFETY: the create info is valid, and the device is destroyed unused.
    unsafe { instance.ash.create_device(instance.lavapipe, &info, None).unwrap().destroy_device(None) };
    assert_eq!(gpa.p_next(), ptr::null_mut());
}

#[test]
fn stand_in_fills_blocks_through_an_ash_chain() {
    let mut after = VkPhysicalDeviceGpaProperties2AMD::create();
    let blocks = GpaPerfBlocks::query(|gpa| {
        let mut chain = vk::PhysicalDeviceProperties2::default().push_next(after.unchain()).push_next(gpa);
        // SAFETY: the chain is valid.
        unsafe { fill_chain((&raw mut chain).cast(), 3, Count::Written) };
    });
    let types = Vec::from_iter(blocks.unwrap().iter().map(|block| block.block_type));
    assert_eq!(types, [VkGpaPerfBlockAMD::TCC, VkGpaPerfBlockAMD(999), VkGpaPerfBlockAMD::SQ]);
    assert_eq!(after.revision_id, 0xC1);
}

#[test]
fn tags_handles_and_stages_convert_to_ash() {
    assert_eq!(VkGpaSampleBeginInfoAMD::STRUCTURE_TYPE.as_raw(), VkStructureType::GPA_SAMPLE_BEGIN_INFO.0);
    assert_eq!(VkGpaSessionAMD::from_raw(7).as_raw(), 7);
    assert!(VkGpaSessionAMD::NULL.is_null());

    let stages = vk::PipelineStageFlags::TRANSFER | vk::PipelineStageFlags::MESH_SHADER_EXT;
    let ours = VkPipelineStageFlags::from(stages);
    assert!(ours.contains(VkPipelineStageFlags::TRANSFER));
    assert_eq!(vk::PipelineStageFlags::from(ours), stages);
}

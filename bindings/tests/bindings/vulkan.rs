//! Chain headers, counted pointers and flags.

use std::ptr;

use native_struct_bindings::vulkan::*;
use native_struct_core::prelude::*;
use native_struct_core::{Bool32, StructBuffer};

const FEATURES: VkStructureType = VkStructureType::PHYSICAL_DEVICE_GPA_FEATURES;

#[test]
fn every_element_of_a_buffer_has_its_tag() {
    let frame = MemoryStack::push();
    let features = StructBuffer::<VkPhysicalDeviceGpaFeaturesAMD, _>::create_in(3, &frame);
    assert_eq!(
        Vec::from_iter(features.iter().map(|one| (one.s_type(), one.p_next()))),
        [(FEATURES, ptr::null_mut()); 3]
    );
}

#[test]
fn set_all_leaves_the_header_alone() {
    let mut features = VkPhysicalDeviceGpaFeaturesAMD::default();
    features.set_all(Bool32::TRUE, Bool32::FALSE, Bool32::FALSE, Bool32::TRUE);
    assert_eq!((features.s_type(), features.p_next()), (FEATURES, ptr::null_mut()));
    assert_eq!((features.perf_counters, features.clock_modes), (Bool32::TRUE, Bool32::TRUE));
}

#[test]
fn unchain_drops_the_link_of_a_copy_and_keeps_its_fields() {
    let mut next = VkPhysicalDeviceGpaFeaturesAMD::default();
    let original = VkPhysicalDeviceGpaFeaturesAMD::default().with_clock_modes(Bool32::TRUE);
    let mut linked = original;
    // SAFETY: the chain is given to nobody.
    unsafe { linked.set_p_next(next.as_mut_ptr().cast()) };
    let mut copy = linked;
    assert_eq!(copy.p_next(), next.as_mut_ptr().cast());
    assert_eq!(*copy.unchain(), original);
}

#[test]
fn unchain_restores_the_tag_after_clear() {
    let mut features = VkPhysicalDeviceGpaFeaturesAMD::default();
    NativeStruct::clear(&mut features);
    assert_eq!(features.s_type(), VkStructureType(0));
    assert_eq!(features.unchain().s_type(), FEATURES);
}

#[test]
fn slice_sets_pointer_and_count_together() {
    let mut blocks = [VkGpaPerfBlockPropertiesAMD::DEFAULT; 3];
    let first = blocks.as_mut_ptr();
    let properties = VkPhysicalDeviceGpaPropertiesAMD::DEFAULT.with_perf_blocks(&mut blocks);
    assert_eq!((properties.p_perf_blocks.as_ptr(), properties.perf_block_count), (first, 3));
}

#[test]
fn flags_keep_and_print_unknown_bits() {
    let mut stages = VkGpaSqShaderStageFlagsAMD::from_bits_truncate(0x8003);
    stages &= !VkGpaSqShaderStageFlagsAMD::VS;
    assert_eq!(format!("{stages:?}"), "VkGpaSqShaderStageFlagsAMD(PS | 0x8000)");
    assert_eq!(format!("{:?}", VkGpaSqShaderStageFlagsAMD::empty()), "VkGpaSqShaderStageFlagsAMD(0x0)");
}

#[test]
#[cfg(all(feature = "alloc", target_pointer_width = "32"))]
fn count_beyond_the_address_space_is_an_error() {
    let result = GpaPerfBlocks::query(|properties| properties.perf_block_count = u32::MAX);
    assert!(matches!(result, Err(GpaQueryError::Alloc(_))));
}

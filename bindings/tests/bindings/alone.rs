//! A program that names no crate but the bindings.

use native_struct_bindings::native_struct_core::Bool32;
use native_struct_bindings::prelude::*;
use native_struct_bindings::vulkan::VkPhysicalDeviceGpaFeaturesAMD;

#[test]
fn prelude_and_core_come_with_the_bindings() {
    let features = VkPhysicalDeviceGpaFeaturesAMD::create().with_clock_modes(Bool32::TRUE);
    assert_eq!(features.as_ptr(), &raw const features);
}

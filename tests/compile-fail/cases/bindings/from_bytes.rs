// Bytes could hold any tag and any link.

use native_struct_bindings::prelude::*;
use native_struct_bindings::vulkan::VkPhysicalDeviceGpaFeaturesAMD as Features;

fn main() {
    Features::read_from(&[0xff; 64]).unwrap();
}

// Safe code can choose neither the tag nor the link of a Vulkan struct.

use native_struct_bindings::vulkan::VkPhysicalDeviceGpaFeaturesAMD as Features;
use native_struct_core::field;

fn main() {
    let mut features = Features::default();
    features.p_next = native_struct_core::PtrMut::NULL;
    field!(Features, s_type);
}

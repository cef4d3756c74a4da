//! A recent `vk.xml`. `cargo xtask registry` compares a whole one with its header.

use native_struct_import::Import;
use native_struct_test_support::pinned;

use crate::scratch::Scratch;

#[test]
#[ignore = "needs a network"]
fn no_type_of_the_registry_is_left_out() {
    let generated = Import::new(pinned::vk_xml()).generate().unwrap();
    assert_eq!(generated.skipped(), []);
    assert!(generated.source().matches("::LAYOUT,").count() > 1400);
    assert!(generated.source().contains("pub struct VkWin32SurfaceCreateInfoKHR"));
    assert!(!generated.source().contains("VkFaultData"), "that is Vulkan SC's");
}

#[test]
#[ignore = "needs a network"]
fn extension_that_ash_lacks_goes_into_its_push_next() {
    let scratch = Scratch::new("ash", &[], "ash = { version = \"0.38\", default-features = false }");
    scratch.import("heap", &Import::new(pinned::vk_xml()).extension("VK_EXT_descriptor_heap").ash());
    let roots = include_str!("../../../../tools/import/src/vk/ash_roots.txt");
    let traits: String = roots.lines().map(|root| format!("Extends{root}, ")).collect();
    let program = "
        mod heap;
        fn main() {
            let mut features = heap::VkPhysicalDeviceDescriptorHeapFeaturesEXT::default();
            let address = &raw mut features;
            let root = ash::vk::PhysicalDeviceFeatures2::default().push_next(&mut features);
            assert_eq!(root.p_next, address.cast());
            println!(\"{}\", features.s_type.0);
        }";
    scratch.write("main", &format!("#[allow(unused_imports)]\nuse ash::vk::{{{traits}}};\n{program}"));
    assert_eq!(scratch.expect(&["run"]), "1000135009\n");
    scratch.expect(&["clippy", "--", "-Dwarnings", "-Dclippy::undocumented_unsafe_blocks"]);
}

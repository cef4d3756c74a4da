//! What the registry says beyond layouts.

use native_struct_core::prelude::*;
use native_struct_core::{CStrPtr, StructChain};

use self::imported::*;

crate::imported!("registry.rs");

#[test]
fn tags_are_defaults_also_when_nested() {
    assert_eq!(VkExtraEXT::default().s_type, VkStructureType(1_000_002_007));
    assert_eq!(VkOuter::DEFAULT.info.s_type, VkStructureType::INFO);
    assert_eq!(VkStructureType::named_values().len(), 2, "a disabled extension adds no value");
}

#[test]
fn slices_set_their_counts() {
    let names = [CStrPtr::new(c"a"), CStrPtr::new(c"b")];
    let info: VkInfoKHR<'_> = VkInfo::DEFAULT.with_pp_names(&names).with_p_code(&[1, 2, 3]);
    assert_eq!((info.r#type, info.size, info.rows().len()), (2, 12, 2));
}

#[test]
fn strings_and_bitfields_have_accessors() {
    let info = VkInfo::DEFAULT.with_mask(0xAB).with_is_last(1).with_device_id(c"gpu").unwrap();
    assert_eq!((info.device_id().unwrap(), info.custom_index(), info.mask(), info.is_last()), (c"gpu", 0, 0xAB, 1));
}

#[test]
fn flags_join_and_a_bit_is_a_set() {
    let extra = VkExtraEXT::DEFAULT.with_queues(VkQueueFlags::GRAPHICS_BIT | VkQueueFlagBits::COMPUTE_BIT);
    assert_eq!(extra.queues.0, 0x8000_0001);
    assert!(extra.queues.contains(VkQueueFlags::COMPUTE_BIT) && !VkQueueFlags::COMPUTE_BIT.contains(extra.queues));
}

#[test]
fn struct_joins_the_chain_of_what_it_extends() {
    let (mut info, mut extra) = (VkInfo::DEFAULT, VkExtraEXT::DEFAULT);
    let mut chain = StructChain::new(&mut info);
    chain.push(&mut extra);
    std::mem::forget(chain);
    assert_eq!(info.p_next.as_ptr(), (&raw const extra).cast());
}

#[test]
fn hostile_name_stays_text() {
    assert_eq!(LAYOUTS[0].c_name(), "Vk\")] const INJECTED: u8 = 256; /*");
    assert_eq!(LAYOUTS[0].fields().len(), 1);
}

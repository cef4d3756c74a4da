//! The Vulkan structs in a `StructChain`.

use std::ffi::c_void;
use std::ptr;

use native_struct_bindings::vulkan::*;
use native_struct_core::prelude::*;
use native_struct_core::{ExtendsChain, StructChain};

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Properties {
    s_type: i32,
    #[native(next)]
    p_next: *mut c_void,
}

impl ExtendsChain<Properties> for VkPhysicalDeviceGpaPropertiesAMD<'_> {}
impl ExtendsChain<Properties> for VkPhysicalDeviceGpaProperties2AMD {}

#[test]
fn chain_replaces_a_stale_link_and_leaves_none() {
    let (mut root, mut first) = (Properties::create(), VkPhysicalDeviceGpaPropertiesAMD::create());
    let mut second = VkPhysicalDeviceGpaProperties2AMD::create();
    // SAFETY: the struct goes to no driver with this link.
    unsafe { second.set_p_next(ptr::dangling_mut()) };

    let mut chain = StructChain::new(&mut root);
    chain.push(&mut first).push(&mut second);
    // SAFETY: the chain has these three structs, in this order.
    unsafe {
        let first = &*(*chain.as_ptr()).p_next.cast::<VkPhysicalDeviceGpaPropertiesAMD<'_>>();
        let second = &*first.p_next().cast::<VkPhysicalDeviceGpaProperties2AMD>();
        assert_eq!(first.s_type(), VkStructureType::PHYSICAL_DEVICE_GPA_PROPERTIES);
        assert_eq!(*second, VkPhysicalDeviceGpaProperties2AMD::DEFAULT);
    }
    drop(chain);
    assert_eq!([root.p_next, first.p_next(), second.p_next()], [ptr::null_mut(); 3]);
}

#[test]
fn every_struct_with_a_link_can_be_a_root() {
    macro_rules! roots {
        ($($ty:ident),+) => {$(
            let mut root = $ty::create();
            // SAFETY: the struct goes to no driver with this link.
            drop(StructChain::new(unsafe { root.set_p_next(ptr::dangling_mut()) }));
            assert_eq!(root, $ty::DEFAULT);
        )+};
    }
    roots!(VkGpaSessionCreateInfoAMD, VkGpaSampleBeginInfoAMD, VkGpaDeviceClockModeInfoAMD, VkGpaDeviceGetClockInfoAMD);
}

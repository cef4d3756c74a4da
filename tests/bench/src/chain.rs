//! Links four structs, gives them to C, and unlinks them.

use std::ffi::c_void;
use std::ptr;

use native_struct_core::StructChain;
use native_struct_core::prelude::*;

use crate::work::Work;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Root {
    #[native(default = 1)]
    tag: u32,
    #[native(next)]
    next: *mut c_void,
}

macro_rules! extensions {
    ($($name:ident = $tag:literal),+) => {$(
        #[derive(NativeStruct, Clone, Copy)]
        #[repr(C)]
        #[native(extends(Root))]
        struct $name {
            #[native(default = $tag)]
            tag: u32,
            #[native(next)]
            next: *mut c_void,
            features: [u32; 8],
        }
    )+};
}
extensions!(First = 2, Second = 3, Third = 4);

unsafe extern "C" {
    /// Writes the tag of each struct of the chain.
    fn list_tags(chain: *mut Root, tags: *mut u8);
}

pub(crate) fn work(_len: usize) -> Work {
    let structs = || (Root::DEFAULT, First::DEFAULT, Second::DEFAULT, Third::DEFAULT);
    let (mut ours, mut theirs) = (structs(), structs());
    Work::new(4)
        .variant("native-struct", move |output| {
            let (root, first, second, third) = &mut ours;
            let mut chain = StructChain::new(root);
            chain.push(first).push(second).push(third);
            // SAFETY: the chain is valid, and the output has a byte for each of its structs.
            unsafe { list_tags(chain.as_mut_ptr(), output.as_mut_ptr()) };
        })
        .variant("by hand", move |output| {
            let (root, first, second, third) = &mut theirs;
            third.next = ptr::null_mut();
            second.next = ptr::from_mut(third).cast();
            first.next = ptr::from_mut(second).cast();
            root.next = ptr::from_mut(first).cast();
            // SAFETY: as above.
            unsafe { list_tags(root, output.as_mut_ptr()) };
            [root.next, first.next, second.next] = [ptr::null_mut(); 3];
        })
}

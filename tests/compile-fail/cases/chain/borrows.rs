use std::ffi::c_void;

use native_struct_core::StructChain;
use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Root {
    #[native(next)]
    next: *mut c_void,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(extends(Root))]
struct Extension {
    #[native(next)]
    next: *mut c_void,
}

fn dangling(root: &mut Root) {
    let mut chain = StructChain::new(root);
    let mut extension = Extension::create();
    chain.push(&mut extension);
}

fn pushed_twice(root: &mut Root, extension: &mut Extension) {
    StructChain::new(root).push(extension).push(extension);
}

fn link_changed(root: &mut Root) {
    let chain = StructChain::new(root);
    root.next = std::ptr::dangling_mut();
    drop(chain);
}

fn main() {}

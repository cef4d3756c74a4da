//! `next`, `extends` and `StructChain`. Miri runs these too.

use std::ffi::c_void;
use std::{iter, mem, ptr};

use native_struct_core::prelude::*;
use native_struct_core::{ExtendsChain, Ptr, PtrMut, StructChain};
use static_assertions::{assert_impl_all, assert_not_impl_any};

use crate::support::panic_message;

/// How a driver sees each struct.
#[repr(C)]
struct Base {
    s_type: u32,
    next: *mut Base,
    value: u32,
}

macro_rules! linked {
    ($($(#[$attr:meta])? $name:ident $(<$lifetime:lifetime>)? = $s_type:literal, $link:ty;)+) => {$(
        #[derive(NativeStruct, Clone, Copy)]
        #[repr(C)]
        $(#[$attr])?
        struct $name $(<$lifetime>)? {
            #[native(default = $s_type)]
            s_type: u32,
            #[native(next)]
            next: $link,
            value: u32,
        }
    )+};
}

linked! {
    DeviceInfo<'a> = 1, Ptr<'a, c_void>;
    #[native(extends(DeviceInfo<'_>))] Features = 2, *mut c_void;
    #[native(extends(Features, DeviceInfo<'_>))] Mesh<'a> = 3, PtrMut<'a, c_void>;
    #[native(extends(Features), extends(DeviceInfo<'_>))] Ray = 4, *const Ray;
    Stranger = 5, *mut c_void;
}

assert_impl_all!(Ray: ExtendsChain<Features>, ExtendsChain<DeviceInfo<'static>>);
assert_not_impl_any!(DeviceInfo<'static>: ExtendsChain<Features>);
assert_not_impl_any!(Stranger: ExtendsChain<Features>);

fn members(root: *mut Base) -> impl Iterator<Item = *mut Base> {
    // SAFETY: each caller passes a live chain of structs that start as `Base` does.
    iter::successors(Some(root), |member| Some(unsafe { (**member).next }).filter(|next| !next.is_null()))
}

/// Reads a chain, as a driver does.
fn s_types<Root>(root: *const Root) -> Vec<u32> {
    // SAFETY: as in `members`.
    members(root.cast_mut().cast()).map(|member| unsafe { (*member).s_type }).collect()
}

/// Fills a chain in, as a driver does.
fn query<Root>(root: *mut Root) {
    // SAFETY: as in `members`.
    members(root.cast()).for_each(|member| unsafe { (*member).value = 10 * (*member).s_type });
}

#[test]
fn queried_structs_are_unlinked_and_join_a_second_chain() {
    let (mut features, mut mesh, mut ray) = (Features::create(), Mesh::create(), Ray::create());
    let mut chain = StructChain::new(&mut features);
    chain.push(&mut mesh).push(&mut ray);
    assert_eq!(s_types(chain.as_ptr()), [2, 3, 4]);
    query(chain.as_mut_ptr());
    drop(chain);
    assert_eq!([features.value, mesh.value, ray.value], [20, 30, 40]);
    assert!(features.next.is_null() && mesh.next.is_null() && ray.next.is_null());

    let mut info = DeviceInfo::create();
    let mut chain = StructChain::new(&mut info);
    chain.push(&mut ray).push(&mut features).push(&mut mesh);
    assert_eq!(s_types(chain.as_ptr()), [1, 4, 2, 3]);
    assert_eq!(format!("{chain:?}"), r#"StructChain { root: "DeviceInfo", extensions: 3 }"#);
}

#[test]
fn chain_can_be_moved_and_extended_after_a_call() {
    let (mut features, mut rays) = (Features::create(), [Ray::create(); 3]);
    let mut chain = StructChain::new(&mut features);
    query(chain.as_mut_ptr());
    let mut moved = Box::new(chain);
    for ray in &mut rays {
        query(moved.push(ray).as_mut_ptr());
    }
    assert_eq!(s_types(moved.as_ptr()), [2, 4, 4, 4]);
    drop(moved);
    assert!(rays.iter().all(|ray| ray.next.is_null() && ray.value == 40));
}

#[test]
fn links_of_a_forgotten_chain_are_never_followed() {
    let (mut features, mut mesh) = (Features::create(), Mesh::create());
    let mut ray = Box::new(Ray::create());
    let mut chain = StructChain::new(&mut features);
    chain.push(&mut mesh).push(&mut *ray);
    mem::forget(chain);
    drop(ray);
    assert!(!features.next.is_null() && !mesh.next.is_null());

    assert_eq!(s_types(StructChain::new(&mut features).as_ptr()), [2]);
    assert_eq!(s_types(StructChain::new(&mut features).push(&mut mesh).as_ptr()), [2, 3]);
}

#[test]
fn links_that_safe_code_wrote_are_overwritten() {
    let mut features = Features::DEFAULT.with_next(ptr::without_provenance_mut(1));
    let mut ray = Ray::DEFAULT.with_next(ptr::dangling());
    assert_eq!(s_types(StructChain::new(&mut features).push(&mut ray).as_ptr()), [2, 4]);
    assert!(features.next.is_null() && ray.next.is_null());
}

#[test]
fn panic_unlinks_the_chain() {
    let (mut features, mut mesh, mut ray) = (Features::create(), Mesh::create(), Ray::create());
    let message = panic_message(|| {
        let mut chain = StructChain::new(&mut features);
        chain.push(&mut mesh).push(&mut ray);
        panic!("boom");
    });
    assert!(message == "boom" && features.next.is_null() && mesh.next.is_null());
}

#[test]
fn struct_with_parameters_and_one_admitted_by_hand_join_a_chain() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    #[native(no_accessors, extends(DeviceInfo<'_>))]
    struct Generic<T> {
        #[native(default = 6)]
        s_type: u32,
        #[native(next)]
        next: *const T,
        value: T,
    }
    let (mut info, mut generic, mut stranger) = (DeviceInfo::create(), Generic::<u32>::create(), Stranger::create());
    assert_eq!(s_types(StructChain::new(&mut info).push(&mut generic).push(&mut stranger).as_ptr()), [1, 6, 5]);
}

impl ExtendsChain<DeviceInfo<'_>> for Stranger {}

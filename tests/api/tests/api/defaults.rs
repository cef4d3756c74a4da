//! Default values, from every place that makes them.

use std::thread;

use native_struct_core::prelude::*;
use native_struct_core::{Bump, NativeBox, StructBuffer};
use static_assertions::assert_not_impl_any;

use crate::support::{Flaky, Info, InfoBuffer, with_each_allocator};

#[derive(NativeType, Clone, Copy, Debug, PartialEq)]
#[repr(transparent)]
struct Wrapped(Info);

#[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
#[repr(C)]
struct Outer {
    plain: u32,
    nested: Info,
    grid: [[Info; 2]; 2],
    wrapped: Wrapped,
}

assert_not_impl_any!(Outer: Default);

#[test]
fn nested_defaults_apply_at_any_depth() {
    let info = Info { s_type: 1000, value: 0 };
    let expected = Outer { plain: 0, nested: info, grid: [[info; 2]; 2], wrapped: Wrapped(info) };
    assert_eq!([Outer::DEFAULT, Outer::create(), *NativeBox::create(), OuterBuffer::create(2)[1]], [expected; 4]);
}

#[test]
fn declared_default_replaces_the_nested_one() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Overriding {
        #[native(default = Info::ZEROED.with_value(5))]
        info: Info,
    }
    assert_eq!([Overriding::default().info, OverridingBuffer::create(1)[0].info], [Info { s_type: 0, value: 5 }; 2]);
}

#[test]
fn zeroed_and_clear_leave_out_the_defaults() {
    let mut info = Info::of(7);
    Info::clear(&mut info);
    assert_eq!([info, Info::ZEROED], [Info { s_type: 0, value: 0 }; 2]);
}

#[test]
fn every_element_has_its_s_type_under_every_allocator() {
    let dirty = native_struct_core::Tracking::new(Flaky::new(|_| false));
    assert_eq!(InfoBuffer::create_in(3, &dirty), [Info::DEFAULT; 3]);
    with_each_allocator!(|allocator| {
        InfoBuffer::create_in(3, allocator).fill(Info { s_type: 9, value: 9 });
        let mut buffer = InfoBuffer::create_in(3, allocator);
        assert_eq!(buffer, [Info::DEFAULT; 3]);
        buffer.fill(Info { s_type: 9, value: 9 });
        buffer.clear();
        buffer.resize_default(9);
        assert_eq!(
            (*NativeBox::<Info, _>::create_in(allocator), &buffer[..]),
            (Info::DEFAULT, &[Info::DEFAULT; 9][..])
        );
    });
    assert_eq!(MemoryStack::push().create_slice::<Info>(3), [Info::DEFAULT; 3]);
    assert_eq!(Bump::new().create_slice::<Info>(3), [Info::DEFAULT; 3]);
}

#[test]
fn huge_struct_with_a_default_never_touches_the_stack() {
    const LEN: usize = if cfg!(miri) { 64 } else { 16 << 20 };

    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Huge {
        bytes: [u8; LEN],
        #[native(default = 7)]
        version: u32,
    }
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Holder {
        huge: [Huge; 1],
    }
    let is_default = |holder: &Holder| (holder.huge()[0].version(), holder.huge()[0].bytes_at(LEN - 1)) == (7, 0);
    let create_all = move || {
        with_each_allocator!(|allocator| {
            let mut boxed = NativeBox::<Holder, _>::create_in(allocator);
            let mut buffer = StructBuffer::<Holder, _>::create_in(1, allocator);
            buffer.resize_default(2);
            assert!(is_default(&boxed.clone()) && is_default(&buffer[0]) && is_default(&buffer.clone()[1]));
            boxed.write_to(&mut vec![0; Holder::SIZEOF]).unwrap();
            Holder::clear(&mut boxed);
            assert!(!is_default(&boxed));
        });
        assert!(is_default(MemoryStack::push().create()) && is_default(Bump::new().create()));
    };
    thread::Builder::new().stack_size(2 << 20).spawn(create_all).unwrap().join().unwrap();
}

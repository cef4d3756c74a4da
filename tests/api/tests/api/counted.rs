//! Borrowed pointers, counts and strings.

use std::cell::Cell;
use std::ffi::c_char;
use std::sync::MutexGuard;

use native_struct_core::prelude::*;
use native_struct_core::{AnyBits, CStrPtr, InlineStrError, NoPadding, Ptr, PtrMut, WriteBytes};
use static_assertions::{assert_impl_all, assert_not_impl_any};

use crate::support::panic_message;

#[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
#[repr(C)]
#[native(set_all)]
struct Subpass<'a> {
    n: u32,
    #[native(len = n)]
    color: Ptr<'a, u32>,
    #[native(len = n)]
    resolve: Ptr<'a, u32>,
}

#[test]
fn slice_sets_pointer_and_count_in_a_constant() {
    const SUBPASS: Subpass<'static> = Subpass::DEFAULT.with_color(&[7, 8]);
    // SAFETY: the count is the one that the setter wrote.
    assert_eq!((SUBPASS.n, unsafe { SUBPASS.color() }), (2, &[7, 8][..]));
}

#[test]
fn empty_slice_stores_null() {
    let subpass = Subpass::DEFAULT.with_color(&[1]).with_color(&[]);
    assert_eq!((subpass.n, subpass.color.is_null()), (0, true));
}

#[test]
fn empty_slice_leaves_a_siblings_count_in_either_order() {
    for subpass in
        [Subpass::DEFAULT.with_color(&[1, 2]).with_resolve(&[]), Subpass::DEFAULT.with_resolve(&[]).with_color(&[1, 2])]
    {
        assert_eq!((subpass.n, subpass.resolve.is_null()), (2, true));
    }
}

#[test]
fn sibling_of_another_length_is_refused_in_either_order() {
    let mut subpass = Subpass::DEFAULT.with_color(&[1, 2]);
    let before = subpass;
    let message = panic_message(|| subpass.set_resolve(&[3]).n);
    assert!(
        message.starts_with("the slice for `resolve` needs `n` to be 1, but `color` shares that count and has 2"),
        "{message}"
    );
    assert_eq!(subpass, before);

    let message = panic_message(|| Subpass::DEFAULT.with_resolve(&[3]).with_color(&[1, 2]));
    assert!(message.contains("`color`") && message.contains("`resolve`"), "{message}");
    assert_eq!(before.with_resolve(&[3, 4]).n, 2);
}

#[test]
fn count_without_a_pointer_is_allowed_and_reads_as_empty() {
    let subpass = Subpass::DEFAULT.with_n(3);
    // SAFETY: the pointer is null.
    assert_eq!((subpass.n(), unsafe { subpass.color() }), (3, &[][..]));
}

#[test]
fn set_all_replaces_old_siblings_or_changes_nothing() {
    let mut subpass = Subpass::DEFAULT.with_color(&[1, 2]).with_resolve(&[3, 4]);
    subpass.set_all(1, &[5], &[6]);
    assert_eq!(subpass.n, 1);
    let before = subpass;
    assert!(panic_message(|| subpass.set_all(2, &[1, 2], &[3]).n).contains("`resolve`"));
    assert_eq!(subpass, before);
}

#[test]
fn byte_len_counts_bytes() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Module<'a> {
        bytes: usize,
        #[native(byte_len = bytes, name = code)]
        p_code: Ptr<'a, u32>,
    }
    let module = Module::DEFAULT.with_code(&[1, 2, 3, 4, 5]);
    // SAFETY: the count is the one that the setter wrote, and then a smaller one.
    let (whole, part) = unsafe { (module.code(), module.with_bytes(11).code()) };
    assert_eq!((module.bytes, whole, part), (20, &[1, 2, 3, 4, 5][..], &[1, 2][..]));
}

#[test]
fn slice_too_long_for_its_count_is_refused() {
    #[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    struct Small<'a, 'b> {
        #[native(len = unsigned)]
        a: Ptr<'a, u8>,
        #[native(len = signed)]
        b: Ptr<'b, u8>,
        unsigned: u8,
        signed: std::ffi::c_schar,
    }
    let mut small = Small::DEFAULT.with_a(&[0; 255]).with_b(&[0; 127]);
    let before = small;
    assert_eq!(
        panic_message(|| small.set_a(&[0; 256]).unsigned),
        "the slice for `a` needs `unsigned` to be 256, which its type cannot hold"
    );
    assert!(panic_message(|| small.set_b(&[0; 128]).signed).contains("128"));
    assert_eq!((small, small.unsigned, small.signed), (before, 255, 127));
    assert_eq!(small.write_to(&mut [0; 64]), Ok(()));
}

#[test]
fn mutable_pointer_lends_its_elements() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Query<'a> {
        count: u32,
        #[native(len = count)]
        results: PtrMut<'a, u64>,
    }
    let mut results = [0; 2];
    let mut query = Query::DEFAULT.with_results(&mut results);
    // SAFETY: the count is the one that the setter wrote, and the pointer has no copies.
    unsafe {
        query.results_mut()[1] = 9;
        assert_eq!(query.results(), [0, 9]);
    }
    assert_eq!(results, [0, 9]);
}

#[test]
fn counted_inline_array_never_exceeds_the_array() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Kinds {
        n: i32,
        #[native(len = n)]
        kinds: [u32; 32],
    }
    let lens = [3, 40, 0, -1].map(|n| Kinds::DEFAULT.with_n(n).kinds().len());
    assert_eq!(lens, [3, 32, 0, 0]);
}

#[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
#[repr(C)]
#[native(set_all)]
struct Named {
    id: u8,
    #[native(cstr)]
    name: [c_char; 4],
}

#[test]
fn inline_string_round_trips_and_zeroes_its_tail() {
    let mut named = Named::DEFAULT.with_name(c"abc").unwrap();
    assert_eq!(named.name(), Ok(c"abc"));
    assert_eq!(named.set_name(c"x").unwrap().as_bytes(), b"\0x\0\0\0");
}

#[test]
fn inline_string_without_a_nul_is_an_error() {
    let error = Named::read_from(b"\0abcd").unwrap().name().unwrap_err();
    assert!(matches!(error, InlineStrError::Unterminated { capacity: 4, .. }));
}

#[test]
fn string_that_does_not_fit_changes_nothing() {
    let mut named = Named::DEFAULT.with_name(c"ab").unwrap();
    let error = named.set_name(c"abcd").unwrap_err();
    assert_eq!(error.to_string(), "the string needs 5 bytes with its NUL, but the field has 4");
    assert_eq!(named.set_all(9, c"abcd").unwrap_err(), error);
    assert_eq!((named.id, named.name()), (0, Ok(c"ab")));
    assert_eq!(named.set_all(9, c"z").unwrap().id, 9);
}

#[test]
fn arena_builds_an_array_of_strings() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Instance<'a> {
        application: CStrPtr<'a>,
        layer_count: u32,
        #[native(len = layer_count)]
        layers: Ptr<'a, CStrPtr<'a>>,
    }
    let frame = MemoryStack::push();
    let instance = frame.create::<Instance>();
    assert_eq!(instance.application().get(), None);
    instance.set_application(frame.c_str("démo").unwrap().into()).set_layers(frame.c_str_array(&["a", ""]).unwrap());
    // SAFETY: the count is the one that the setter wrote.
    let layers: Vec<_> = unsafe { instance.layers() }.iter().map(|layer| layer.get()).collect();
    assert_eq!((instance.application.get(), &layers[..]), (Some(c"démo"), &[Some(c"a"), Some(c"")][..]));
    assert_eq!(
        frame.c_str_array(&["a", "b\0c"]).unwrap_err().to_string(),
        "string 1 holds a NUL at byte 1, where C would end it"
    );
}

#[test]
fn structs_link_to_themselves_and_to_each_other() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    #[native(size = 3 * size_of::<*const Self>())]
    struct Node<'a> {
        next: Option<&'a Self>,
        owner: Ptr<'a, List<'a>>,
        raw: *const Node<'a>,
    }
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct List<'a> {
        head: Node<'a>,
    }
    let last = Node::DEFAULT;
    assert!(List::DEFAULT.with_head(Node::DEFAULT.with_next(Some(&last))).head().next().is_some());
    let types: Vec<_> = Node::LAYOUT.fields().iter().map(|field| field.ty().to_string()).collect();
    assert_eq!(types, ["Option<&Node<'_>>", "Ptr<'_, List<'_>>", "*const Node<'_>"]);
}

assert_impl_all!(Subpass<'static>: Send, Sync, WriteBytes);
assert_not_impl_any!(Subpass<'static>: AnyBits);
assert_impl_all!(CStrPtr<'static>: Send, Sync, NoPadding);
assert_not_impl_any!(Ptr<'static, Cell<u8>>: Send, Sync);
assert_impl_all!(PtrMut<'static, Cell<u8>>: Send);
assert_not_impl_any!(PtrMut<'static, Cell<u8>>: Sync);
assert_not_impl_any!(PtrMut<'static, MutexGuard<'static, u8>>: Send);

//! `len` and `byte_len`.

use std::panic::{AssertUnwindSafe, catch_unwind};

use native_struct_core::Ptr;
use native_struct_core::prelude::*;

use crate::sample::samples;

samples!(COLORS_ONLY, COLORS_AND_RESOLVES, COUNT_ONLY, NO_ATTACHMENTS, MODULE, THREE_KINDS, FORTY_KINDS);

unsafe extern "C" {
    safe static COLORS: [u32; 2];
    safe static RESOLVES: [u32; 2];
    safe static WORDS: [u32; 5];
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Subpass<'a> {
    n: u32,
    #[native(len = n)]
    color: Ptr<'a, u32>,
    #[native(len = n)]
    resolve: Ptr<'a, u32>,
}

#[test]
fn pointers_share_a_count_in_either_order() {
    for (sample, resolves) in [(&COLORS_ONLY, &[][..]), (&COLORS_AND_RESOLVES, &RESOLVES)] {
        sample.assert_is(Subpass::DEFAULT.with_color(&COLORS).with_resolve(resolves));
        sample.assert_is(Subpass::DEFAULT.with_resolve(resolves).with_color(&COLORS));
        // SAFETY: each pointer of the sample is null, or points to as many constants as it counts.
        let from_c = unsafe { (sample.assume::<Subpass>().color(), sample.assume::<Subpass>().resolve()) };
        assert_eq!(from_c, (&[10, 11][..], resolves));
    }
}

#[test]
fn refused_sibling_leaves_the_bytes_alone() {
    let mut subpass = Subpass::DEFAULT.with_color(&COLORS);
    catch_unwind(AssertUnwindSafe(|| subpass.set_resolve(&RESOLVES[..1]).n)).unwrap_err();
    COLORS_ONLY.assert_is(subpass);
}

#[test]
fn empty_slice_is_a_null_pointer() {
    NO_ATTACHMENTS.assert_is(Subpass::DEFAULT.with_color(&COLORS).with_color(&COLORS[..0]));
}

#[test]
fn count_may_stand_without_a_pointer() {
    COUNT_ONLY.assert_is(Subpass::DEFAULT.with_n(3));
    // SAFETY: the sample's pointers are null.
    assert_eq!(unsafe { COUNT_ONLY.assume::<Subpass>().color() }, []);
}

#[test]
fn byte_len_is_sizeof_the_array() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Module<'a> {
        bytes: usize,
        #[native(byte_len = bytes)]
        words: Ptr<'a, u32>,
    }
    MODULE.assert_is(Module::DEFAULT.with_words(&WORDS));
    // SAFETY: the sample points to as many constant bytes as it counts.
    assert_eq!(unsafe { MODULE.assume::<Module>().words() }, [1, 2, 3, 4, 5]);
}

#[test]
fn inline_array_gives_what_c_counted_but_never_more_than_it_holds() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Kinds {
        n: u32,
        #[native(len = n)]
        kinds: [u16; 32],
    }
    THREE_KINDS.assert_is(*Kinds::create().set_n(3).set_kinds_at(0, 7).set_kinds_at(1, 8).set_kinds_at(2, 9));
    assert_eq!(THREE_KINDS.view::<Kinds>().kinds(), [7, 8, 9]);
    let overfull = FORTY_KINDS.view::<Kinds>();
    assert_eq!((overfull.n(), overfull.kinds().len(), overfull.kinds().last()), (40, 32, Some(&5)));
}

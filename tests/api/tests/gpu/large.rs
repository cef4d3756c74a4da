//! Structs whose plans are past what is unrolled.

use crate::helpers::{structs, uploaded};

structs! {
    struct Pair { on: bool, at: [u32; 2] }
    struct Four { a: Pair, b: Pair, c: Pair, d: Pair }
    struct Sixteen { a: Four, b: Four, c: Four, d: Four }
    struct SixtyFour { a: Sixteen, b: Sixteen, c: Sixteen, d: Sixteen }
}

/// Checks the bytes of a type that is nothing but `Pair`s, both ways.
fn holds_pairs<T: native_struct_core::ReadGpu + PartialEq>(count: u32) {
    let words = (0..count).flat_map(|index| [index % 2, 0, index, !index]);
    let bytes: Vec<_> = words.flat_map(u32::to_ne_bytes).collect();
    let value = T::read_gpu(&bytes).unwrap();
    // SAFETY: the type is that many `Pair`s with no padding between them.
    let pairs = unsafe { std::slice::from_raw_parts((&raw const value).cast::<Pair>(), count as usize) };
    assert!((0..).zip(pairs).all(|(index, pair)| *pair == Pair { on: index % 2 == 1, at: [index, !index] }));
    assert!(uploaded(&value) == bytes);
}

#[test]
fn steps_past_the_unrolled_ones_are_run_too() {
    structs! {
        #[native(encode(std430))]
        struct Wide { all: SixtyFour }
        #[native(encode(std430))]
        struct WideElements { all: [Sixteen; 3] }
    }
    holds_pairs::<Wide>(64);
    holds_pairs::<WideElements>(48);
}

#[test]
#[cfg_attr(miri, ignore = "needs minutes under Miri")]
fn a_plan_may_have_thousands_of_steps() {
    structs! {
        #[native(encode(std430))]
        struct Huge { a: SixtyFour, b: SixtyFour, c: SixtyFour, d: SixtyFour, e: SixtyFour, f: SixtyFour }
    }
    holds_pairs::<Huge>(384);
}

#[test]
fn arrays_nest_to_any_depth() {
    structs! { #[native(encode(std430))] struct Deep { all: [[[[Pair; 5]; 2]; 3]; 2] } }
    holds_pairs::<Deep>(60);
}

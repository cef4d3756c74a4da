//! Values at the stride of dynamic offsets.

use native_struct_core::{BytesError, Spaced, prelude::*};

use crate::helpers::{structs, uploaded, words_at};

structs! { #[native(encode(wgsl_uniform))] struct Object { id: u32, tint: [u32; 3] } }

const OBJECTS: [Object; 3] = [Object { id: 1, tint: [2, 3, 4] }; 3];

#[test]
fn the_gaps_are_zeros_and_none_follows_the_last() {
    let one: &[u32] = &[1, 0, 0, 0, 2, 3, 4];
    let bytes = uploaded(&Spaced::new(&OBJECTS, 256).unwrap());
    assert_eq!(bytes, words_at(544, &[(0, one), (256, one), (512, one)]));
    assert_eq!(uploaded(&Spaced::new(&OBJECTS, 32).unwrap()), uploaded(&OBJECTS));
    assert_eq!(uploaded(&Spaced::new(&OBJECTS[..0], 256).unwrap()), []);
    assert_eq!(uploaded(&Spaced::new(&OBJECTS[..1], usize::MAX).unwrap()).len(), Object::GPU_SIZE);
}

#[test]
fn a_stride_under_the_size_is_refused() {
    let error = Spaced::new(&OBJECTS, 16).unwrap_err();
    assert_eq!(error.to_string(), "a stride of at least 32 bytes is needed, but it is 16");
    assert!(matches!(Spaced::new(&[[0_u8; 0]], 0), Err(BytesError::StrideTooSmall { needed: 1, stride: 0, .. })));
}

#[test]
fn a_size_that_overflows_is_refused() {
    for stride in [usize::MAX, usize::MAX / 2, usize::MAX / 4] {
        let error = Spaced::new(&OBJECTS, stride).unwrap_err();
        assert_eq!(error.to_string(), format!("the size of 3 elements that are {stride} bytes apart overflows"));
    }
}

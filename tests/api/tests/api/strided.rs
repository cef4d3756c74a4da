//! `Strided`, `StridedMut`, and what all buffers share.

use std::iter;

use native_struct_core::prelude::*;
use native_struct_core::{BufferMut, BytesError, Strided, StridedMut, field};

use crate::support::{Info, InfoBuffer, panic_message};

#[test]
fn last_element_needs_only_its_own_size() {
    let lens = [0, 7, 8, 263, 264, 512].map(|len| Strided::<Info>::new(&[0; 512][..len], 256).unwrap().len());
    assert_eq!(lens, [0, 0, 1, 1, 2, 2]);
    assert_eq!(Strided::<Info>::new(&[0; 8], usize::MAX).unwrap().read_at(0), Info::ZEROED);
}

#[test]
fn stride_under_the_size_is_an_error_with_both_numbers() {
    let error = Strided::<Info>::new(&[0; 64], 7).unwrap_err();
    assert_eq!(error.to_string(), "a stride of at least 8 bytes is needed, but it is 7");
    assert!(matches!(StridedMut::<Info>::new(&mut [], 0), Err(BytesError::StrideTooSmall { stride: 0, .. })));
}

#[test]
fn writes_zero_the_padding_and_spare_the_gaps_at_any_alignment() {
    let mut bytes = [0xff; 1 + 11 + 8];
    let mut view = StridedMut::new(&mut bytes[1..], 11).unwrap();
    view.write_at(0, Info::of(1));
    view.write_column(field!(Info, value), [3, 4]);
    assert_eq!(view.stride(), 11);
    let second = Info { s_type: 0xffff, value: 4 };
    assert_eq!(bytes[..], [&[0xff][..], &Info::of(3).bytes(), &[0xff; 3], &second.bytes()].concat());
}

fn behaves_as_three_structs(buffer: &mut (impl BufferMut<Item = Info> + ?Sized)) {
    let value = field!(Info, value);
    (0..3).for_each(|index| buffer.write_at(index, Info::of(9)));
    buffer.write_column(value, [1, 2, 3].iter());
    assert_eq!((buffer.len(), buffer.is_empty(), buffer.read_at(2)), (3, false, Info::of(3)));
    assert!(buffer.column(value).rev().eq([3, 2, 1]));

    let mut upload = [0xff; 25];
    buffer.copy_to(&mut upload).unwrap();
    assert_eq!(upload[..], [Info::of(1).bytes(), Info::of(2).bytes(), Info::of(3).bytes(), vec![0xff]].concat());

    let out_of_range = "index out of bounds: the len is 3 but the index is 3";
    assert_eq!(panic_message(|| buffer.read_at(3)), out_of_range);
    assert_eq!(panic_message(|| buffer.write_at(3, Info::DEFAULT)), out_of_range);

    assert_eq!(
        panic_message(|| buffer.write_column(value, [7, 7])),
        "the buffer has 3 structs, but the column has 2 values"
    );
    assert!(panic_message(|| buffer.write_column(value, iter::repeat(7))).contains("at least"));
    assert!(buffer.column(value).eq([1, 2, 3]));
    assert!(panic_message(|| buffer.write_column(value, (0..9).filter(|n| *n < 2))).ends_with("has 2 values"));
    assert!(panic_message(|| buffer.write_column(value, (0..9).filter(|n| *n < 4))).ends_with("more than 3 values"));
}

#[test]
fn slices_owned_buffers_and_strided_views_behave_alike() {
    behaves_as_three_structs(&mut [Info::DEFAULT; 3][..]);
    behaves_as_three_structs(&mut InfoBuffer::create(3));
    behaves_as_three_structs(&mut StridedMut::new(&mut [0xff; 24], 8).unwrap());
    behaves_as_three_structs(&mut StridedMut::new(&mut [0xff; 600], 256).unwrap());
}

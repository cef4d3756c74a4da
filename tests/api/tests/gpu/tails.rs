//! Blocks that end in a run-time array.

use native_struct_core::{BytesError, StridedMut, WithTail, prelude::*};

use crate::helpers::{structs, uploaded, words_at};

structs! {
    /// The array starts at 20, in the padding of a struct of 32 bytes.
    #[repr(align(16))]
    #[native(layout(wgsl_storage))]
    struct Histogram { range: [u32; 4], count: u32, #[native(tail, len = count)] bins: [u32; 0] }

    struct Particle { alive: bool, at: [u32; 3] }
    #[native(encode(std430))]
    struct Particles { count: i8, #[native(tail, len = count)] items: [Particle; 0] }
    #[native(encode(std140))]
    struct Uncounted { id: u32, #[native(tail)] items: [u32; 0] }
    #[native(layout(c))]
    struct Packet { size: u16, #[native(tail, byte_len = size)] words: [u32; 0] }
}

const HEAD: Histogram = Histogram { range: [1, 2, 3, 4], count: 99, bins: [] };
const PARTICLE: Particle = Particle { alive: true, at: [5, 6, 7] };

#[test]
fn writing_a_head_stops_at_its_array() {
    structs! {
        struct Unmarked { id: u8, time: u64, count: u32, bins: [u32; 0], _pad0: u32 }
        struct Aligned { count: u32, _align: [u64; 0] }
    }
    let mut bytes = [0xFF; 32];
    HEAD.write_to(&mut bytes).unwrap();
    assert_eq!(bytes[..], [words_at(20, &[(0, &[1, 2, 3, 4, 99])]), vec![0xFF; 12]].concat());
    assert_eq!((uploaded(&HEAD), Histogram::GPU_SIZE), (bytes[..20].to_vec(), 20));
    assert_eq!(Histogram::read_gpu(&bytes), Ok(HEAD));

    let (mut bytes, end) = ([0xFF; 24], Unmarked::OFFSET_BINS);
    Unmarked::read_from(&[0; 24]).unwrap().write_to(&mut bytes).unwrap();
    assert!(bytes[..end].iter().all(|byte| *byte == 0) && bytes[end..].iter().all(|byte| *byte == 0xFF));

    let mut bytes = [0xFF; Aligned::SIZEOF];
    Aligned::DEFAULT.write_to(&mut bytes).unwrap();
    assert_eq!(bytes, [0; Aligned::SIZEOF]);
}

#[test]
fn an_empty_array_before_a_real_member_stops_nothing() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    #[expect(non_snake_case, reason = "a shader's name")]
    #[native(layout(c))]
    struct Material {
        id: u32,
        marker: [u8; 0],
        _Tint: u32,
    }
    assert_eq!(uploaded(&Material { id: 1, marker: [], _Tint: 2 }), words_at(8, &[(0, &[1, 2])]));
}

#[test]
fn a_head_with_too_many_holes_for_a_plan_stops_there_too() {
    structs! {
        struct Hole { tag: u8, value: u16 }
        struct Holes { a: Hole, b: Hole, c: Hole, d: Hole, e: Hole, f: Hole }
        struct Head { a: Holes, b: Holes, c: Holes, d: Holes, e: Holes, f: Holes, id: u32, on: u8, items: [u16; 0] }
    }
    let mut bytes = [0xEE; Head::SIZEOF];
    Head::read_from(&[1; Head::SIZEOF]).unwrap().write_to(&mut bytes).unwrap();
    assert_eq!(bytes[..], [[1, 0, 1, 1].repeat(36), vec![1, 1, 1, 1, 1, 0, 0xEE, 0xEE]].concat());
}

#[test]
fn a_head_that_is_nested_or_one_of_many_still_has_its_holes_zeroed() {
    structs! { struct Outer { head: Histogram } }
    let dirty = Histogram::read_from(&[0xFF; 32]).unwrap();
    let expected = words_at(32, &[(0, &[u32::MAX; 5])]);
    let mut bytes = [[0xEE; 32]; 3];
    Outer { head: dirty }.write_to(&mut bytes[0]).unwrap();
    [dirty].copy_to(&mut bytes[1]).unwrap();
    StridedMut::new(&mut bytes[2], 32).unwrap().write_at(0, dirty);
    assert_eq!(bytes.as_flattened(), expected.repeat(3));
    assert_eq!(uploaded(&[dirty; 2]), expected.repeat(2));
}

#[test]
fn the_elements_follow_a_plain_head_and_the_count_is_written() {
    let bytes = uploaded(&WithTail::new(&HEAD, &[7, 8]).unwrap());
    assert_eq!(bytes, words_at(28, &[(0, &[1, 2, 3, 4, 2, 7, 8])]));
    assert_eq!(WithTail::<Histogram>::read(&bytes), Ok((HEAD.with_count(2), vec![7, 8])));
    assert_eq!(uploaded(&WithTail::new(&HEAD, &[]).unwrap()), words_at(20, &[(0, &[1, 2, 3, 4])]));
}

#[test]
fn the_elements_of_an_encoded_head_follow_its_rule() {
    let bytes = uploaded(&WithTail::new(&Particles::DEFAULT, &[PARTICLE; 2]).unwrap());
    let one: &[u32] = &[1, 0, 0, 0, 5, 6, 7];
    assert_eq!(bytes, words_at(80, &[(0, &[u32::from_ne_bytes([2, 0, 0, 0])]), (16, one), (48, one)]));
    assert_eq!(WithTail::<Particles>::read(&bytes).unwrap().1, [PARTICLE; 2]);
    assert_eq!(uploaded(&Particles::DEFAULT), [0; 16]);

    let bytes = uploaded(&WithTail::new(&Uncounted::DEFAULT, &[1, 2]).unwrap());
    assert_eq!(bytes, words_at(48, &[(16, &[1]), (32, &[2])]));
    assert_eq!(WithTail::<Uncounted>::read(&bytes).unwrap().1, [1, 2]);
}

#[test]
fn a_count_is_obeyed_on_the_way_back() {
    let mut bytes = words_at(41, &[(16, &[1, 7, 8])]);
    assert_eq!(WithTail::<Histogram>::read(&bytes).unwrap().1, [7]);
    bytes[16..20].copy_from_slice(&6_u32.to_ne_bytes());
    assert_eq!(WithTail::<Histogram>::read(&bytes).unwrap_err().to_string(), "44 bytes are needed, but there are 41");
    bytes[16..20].fill(0xFF);
    assert!(WithTail::<Histogram>::read(&bytes).is_err());
    assert!(matches!(WithTail::<Histogram>::read(&bytes[..19]), Err(BytesError::TooShort { needed: 20, .. })));
    assert!(matches!(WithTail::<Particles>::read(&[0xFE; 16]), Err(BytesError::NegativeCount { count: -2, .. })));
}

#[test]
fn part_of_an_element_is_refused() {
    let result = WithTail::<Uncounted>::read(&[0; 36]);
    assert!(matches!(result, Err(BytesError::LeftOver { used: 32, available: 36, .. })));
}

#[test]
fn a_byte_count_counts_gpu_bytes() {
    let bytes = uploaded(&WithTail::new(&Packet::DEFAULT, &[1, 2, 3]).unwrap());
    assert_eq!(WithTail::<Packet>::read(&bytes), Ok((Packet { size: 12, words: [] }, vec![1, 2, 3])));
    let result = WithTail::new(&Packet::DEFAULT, &[0; 16_384]);
    assert!(matches!(result, Err(BytesError::TailTooLong { len: 16_384, max: 16_383, .. })));
}

#[test]
fn a_tail_too_long_for_its_count_is_refused() {
    assert!(WithTail::new(&Particles::DEFAULT, &[PARTICLE; 127]).is_ok());
    let error = WithTail::new(&Particles::DEFAULT, &[PARTICLE; 128]).unwrap_err();
    assert_eq!(error.to_string(), "the tail has 128 elements, but its count can hold 127: give the count a wider type");
}

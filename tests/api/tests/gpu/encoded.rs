//! Structs with `encode(rule)`.

use std::marker::PhantomData;
use std::panic::catch_unwind;

use native_struct_core::__private::check_encoding;
use native_struct_core::{AnyBits, BytesError, NoPadding, Padded, WriteBytes, prelude::*};
use static_assertions::assert_not_impl_any;

use crate::helpers::{structs, uploaded, words_at};

/// The same natural struct under each rule.
macro_rules! samples {
    ($($name:ident = $rule:ident,)+) => {$(
        structs! {
            #[native(encode($rule))]
            struct $name { on: bool, at: [u32; 3], id: u32, grid: [[u32; 3]; 2], #[native(array)] list: [u32; 2], end: u32 }
        }

        impl $name {
            const SAMPLE: Self = Self { on: true, at: [2, 3, 4], id: 5, grid: [[6, 7, 8], [9, 10, 11]], list: [12, 13], end: 14 };
        }
    )+};
}

samples! {
    Std140 = std140,
    Std430 = std430,
    Scalar = scalar,
    Uniform = wgsl_uniform,
    Storage = wgsl_storage,
    OpenCl = opencl,
    Cuda = cuda,
    Cbuffer = hlsl_cbuffer,
}

assert_not_impl_any!(Std430: AnyBits, NoPadding, WriteBytes);

#[test]
fn each_rule_puts_the_fields_at_its_own_offsets() {
    macro_rules! check {
        ($name:ident, $size:expr, $on:expr, [$at:expr, $id:expr, $first:expr, $second:expr, $list:expr, $end:expr]) => {
            let [one, two]: [usize; 2] = $list;
            let runs: [(usize, &[u32]); 8] = [
                (0, &[$on]),
                ($at, &[2, 3, 4]),
                ($id, &[5]),
                ($first, &[6, 7, 8]),
                ($second, &[9, 10, 11]),
                (one, &[12]),
                (two, &[13]),
                ($end, &[14]),
            ];
            let expected = words_at($size, &runs);
            assert_eq!((uploaded(&$name::SAMPLE), $name::GPU_SIZE), (expected.clone(), $size), stringify!($name));
            assert_eq!($name::read_gpu(&expected), Ok($name::SAMPLE));
            assert_eq!(uploaded(&[$name::SAMPLE; 3][..]), expected.repeat(3));
            assert_eq!(uploaded(&[[$name::SAMPLE; 2]; 2]), expected.repeat(4));
            assert_eq!($name::read_gpu_vec(&expected.repeat(2)), Ok(vec![$name::SAMPLE; 2]));
            assert_eq!(<[$name; 2]>::read_gpu(&expected.repeat(2)), Ok([$name::SAMPLE; 2]));
        };
    }
    let one_byte = u32::from_ne_bytes([1, 0, 0, 0]);
    check!(Std140, 112, 1, [16, 28, 32, 48, [64, 80], 96]);
    check!(Std430, 80, 1, [16, 28, 32, 48, [64, 68], 72]);
    check!(Scalar, 56, 1, [4, 16, 20, 32, [44, 48], 52]);
    check!(Uniform, 112, 1, [16, 28, 32, 48, [64, 80], 96]);
    check!(Storage, 80, 1, [16, 28, 32, 48, [64, 68], 72]);
    check!(OpenCl, 96, one_byte, [16, 32, 48, 64, [80, 84], 88]);
    check!(Cuda, 56, one_byte, [4, 16, 20, 32, [44, 48], 52]);
    check!(Cbuffer, 96, 1, [4, 16, 32, 48, [64, 80], 84]);
}

#[test]
fn a_nested_struct_follows_the_outer_one_and_loses_its_own_padding() {
    structs! {
        struct Range { near: u32, _pad0: [u8; 12], far: u32 }
        #[native(encode(std140))]
        struct Cascades { count: u32, ranges: [Range; 9], padded: Padded<u32> }
    }
    let ranges = std::array::from_fn(|index| Range { near: index as u32, _pad0: [0xFF; 12], far: 99 });
    let bytes = uploaded(&Cascades { count: 7, ranges, padded: Padded(8) });
    let elements: Vec<_> = (0..9).flat_map(|index| [index, 99, 0, 0]).collect();
    assert_eq!(bytes, words_at(176, &[(0, &[7]), (16, &elements), (160, &[8])]));
}

#[test]
fn skipped_fields_are_not_written_and_come_back_as_their_defaults() {
    structs! {
        #[native(encode(std430))]
        struct Job {
            #[native(default = 9)]
            _unused_count: usize,
            _unused_next: *const u8,
            #[native(declared, default = 4)]
            _pad: u32,
            kind: PhantomData<u8>,
            #[native(default = 1)]
            id: u32,
        }
    }
    let bytes = uploaded(&Job { _unused_count: 1, _unused_next: &0, _pad: 2, kind: PhantomData, id: 3 });
    assert_eq!(bytes, words_at(8, &[(4, &[3])]));
    assert_eq!(Job::read_gpu(&words_at(8, &[(0, &[77, 0])])), Ok(Job::DEFAULT.with_id(0)));
}

#[test]
fn the_lane_that_pads_a_vector_comes_back_as_zero() {
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C, align(16))]
    struct Register([u32; 4]);
    structs! {
        #[native(encode(std430))]
        struct Point {
            // SAFETY: both have 16 bytes, and any value of the first twelve is valid.
            #[native(unsafe(as = Padded<[u32; 3]>))]
            at: Register,
        }
    }
    drop(std::hint::black_box(vec![Register([7; 4]); 4]));
    assert_eq!(Point::read_gpu_vec(&[0; 64]).unwrap(), [Point { at: Register([0; 4]) }; 4]);
}

#[test]
fn any_nonzero_word_or_byte_reads_as_true() {
    structs! {
        #[native(encode(std430))]
        struct Wide { flags: [bool; 12] }
        #[native(encode(cuda))]
        struct Narrow { a: bool, b: bool }
    }
    let wide = Wide::read_gpu(&words_at(48, &[(4, &[0x100, 2])])).unwrap();
    assert_eq!(wide.flags[..4], [false, true, true, false]);
    assert_eq!(uploaded(&wide), words_at(48, &[(4, &[1, 1])]));
    assert_eq!(Narrow::read_gpu(&[0, 7]), Ok(Narrow { a: false, b: true }));
}

#[test]
fn a_value_that_a_rust_enum_lacks_is_an_error() {
    #[derive(NativeType, Clone, Copy, Debug, PartialEq)]
    #[repr(u32)]
    enum Mode {
        Off = 0,
        Spot = 5,
    }
    structs! { #[native(encode(std430))] struct Light { power: u32, modes: [Mode; 10] } }

    let light = Light { power: 1, modes: [Mode::Spot; 10] };
    let mut bytes = uploaded(&light);
    assert_eq!(Light::read_gpu(&bytes), Ok(light));
    assert_eq!(Light::read_gpu(&[0; 44]).unwrap().modes, [Mode::Off; 10]);
    bytes[40..].copy_from_slice(&4_u32.to_ne_bytes());
    assert_eq!(Light::read_gpu(&bytes).unwrap_err().to_string(), "4 is not a value of `Mode`");
    assert!(matches!(Light::read_gpu_vec(&bytes), Err(BytesError::UnknownValue { value: 4, .. })));
}

#[test]
fn each_instance_of_a_generic_struct_has_its_own_plan() {
    #[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    #[native(encode(std140))]
    struct Row<'a, T: NativeType, const N: usize> {
        cells: [T; N],
        last: T,
        _borrow: PhantomData<&'a u8>,
    }
    let pairs = Row { cells: [[1_u32, 2]; 1], last: [3, 4], _borrow: PhantomData };
    assert_eq!(uploaded(&pairs), words_at(32, &[(0, &[1, 2]), (16, &[3, 4])]));
    assert_eq!(Row::read_gpu(&uploaded(&pairs)), Ok(pairs));
    assert_eq!(Row::<bool, 5>::GPU_SIZE, 96);
}

#[test]
fn the_fields_of_a_packed_struct_are_moved_apart() {
    structs! { #[repr(packed)] #[native(encode(std430))] struct Packed { on: bool, pair: [u32; 2] } }
    let packed = Packed { on: true, pair: [2, 3] };
    assert_eq!(uploaded(&packed), words_at(16, &[(0, &[1]), (8, &[2, 3])]));
    assert_eq!(Packed::read_gpu(&uploaded(&packed)), Ok(packed));
}

#[test]
fn a_member_may_lie_in_the_padding_of_the_last_element_before_it() {
    structs! {
        #[native(encode(hlsl_cbuffer))]
        struct Weights { values: [u32; 12], count: u32 }
        struct Sample { time: u64, id: u32 }
        struct Samples { all: [Sample; 9] }
        #[native(encode(scalar))]
        struct Log { samples: Samples, tag: u32 }
    }
    let values: Vec<_> = (0..11).flat_map(|_| [1, 0, 0, 0]).chain([1, 2]).collect();
    assert_eq!(uploaded(&Weights { values: [1; 12], count: 2 }), words_at(192, &[(0, &values)]));

    let log = Log { samples: Samples { all: [Sample { time: 0, id: 3 }; 9] }, tag: 4 };
    assert_eq!(uploaded(&log)[128..], words_at(16, &[(8, &[3, 4])]));
    assert_eq!(Log::read_gpu(&uploaded(&log)), Ok(log));
}

#[test]
fn bytes_that_are_right_already_are_borrowed() {
    structs! { #[native(encode(std430))] struct Sphere { center: [f32; 3], radius: f32 } }
    let spheres = [Sphere::DEFAULT; 40];
    assert_eq!(spheres[..].gpu_bytes().as_ptr(), spheres.as_ptr().cast());
    assert_eq!(spheres[1].gpu_bytes().as_ptr(), (&raw const spheres[1]).cast());
}

#[test]
fn short_and_left_over_bytes_are_refused_with_both_numbers() {
    let error = |result: Result<(), BytesError>| result.unwrap_err().to_string();
    assert_eq!(error(Std430::read_gpu(&[0; 79]).map(drop)), "80 bytes are needed, but there are 79");
    assert!(error(Std430::read_gpu(&[0; 81]).map(drop)).starts_with("what is read takes 80 bytes, but there are 81"));
    assert!(matches!(Std430::read_gpu_vec(&[0; 170]), Err(BytesError::LeftOver { used: 160, available: 170, .. })));
    assert_eq!(Std430::read_gpu_vec(&[]), Ok(vec![]));
}

/// The lines of the error for an instance of a generic struct, which no build checks before it is used.
fn problems<T: NativeStruct>() -> Vec<String> {
    let error = catch_unwind(|| check_encoding(T::LAYOUT)).expect_err("it can be encoded");
    error.downcast_ref::<String>().unwrap().lines().skip(1).map(String::from).collect()
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(wgsl_storage))]
struct Holder<T: NativeType> {
    value: T,
    after: u32,
}

#[test]
fn a_field_that_cannot_be_encoded_is_named() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    union Either {
        float: f32,
        integer: u32,
    }
    structs! { struct Skipped { _unused: u32 } }

    let lines = [
        (problems::<Holder<*const u8>>(), "- `Holder::value` holds a pointer, which is never encoded"),
        (problems::<Holder<[usize; 5]>>(), "- `Holder::value` holds `usize`, whose size depends on the target"),
        (problems::<Holder<u8>>(), "- `Holder::value` holds `u8`, which WGSL lacks: numbers are never converted"),
        (problems::<Holder<Either>>(), "- `Holder::value` holds a union"),
        (problems::<Holder<[u32; 0]>>(), "- `Holder::value` has an array of length 0"),
        (problems::<Holder<Skipped>>(), "- `Skipped` has only fields that are skipped"),
    ];
    for (lines, start) in lines {
        assert!(matches!(&lines[..], [line] if line.starts_with(start)), "{lines:?}");
    }
    assert!(problems::<Holder<u64>>()[1].starts_with("Native wgpu does have `u64`"));
}

#[test]
fn a_nested_encode_must_give_the_same_placement() {
    structs! { #[native(encode(std140))] struct Single { value: u32 } }
    assert_eq!(
        problems::<Holder<Std140>>(),
        [
            "- `Holder::value` holds a struct with an `encode` of its own, by which the stride of `Std140::list` is 16, but \
          here it is 4: give both the same `encode`, or take it off the nested one"
        ]
    );
    assert!(problems::<Holder<Scalar>>()[0].contains("the offset of `Scalar::at` is 4, but here it is 16"));
    assert!(problems::<Holder<[Single; 2]>>()[0].contains("by which the stride is 16, but here it is 4"));
    assert_eq!(uploaded(&Holder { value: Std430::SAMPLE, after: 0 })[..80], uploaded(&Std430::SAMPLE));
}

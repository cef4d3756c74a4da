//! Offsets, getters and setters.

use std::ffi::c_void;
use std::mem::offset_of;
use std::ptr;

use native_struct_core::prelude::*;

use crate::support::{Info, panic_message};

#[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
#[repr(C)]
#[native(set_all, buffer = Samplers)]
struct Sampler {
    #[native(readonly, default = 3)]
    version: u8,
    enabled: bool,
    _pad: [u8; 2],
    r#type: i32,
    #[native(name = user_data)]
    p_user_data: *mut c_void,
    color: [f32; 4],
    grid: [[u16; 3]; 2],
    info: Info,
    #[native(skip)]
    reserved: [u8; Self::RESERVED],
}

impl Sampler {
    const RESERVED: usize = 33;
}

#[test]
fn offset_constants_are_the_compilers() {
    assert_eq!(
        [Sampler::OFFSET_VERSION, Sampler::OFFSET_TYPE, Sampler::OFFSET_USER_DATA, Sampler::OFFSET_RESERVED],
        [0, 4, offset_of!(Sampler, p_user_data), offset_of!(Sampler, reserved)]
    );
    assert_eq!((Sampler::SIZEOF, Sampler::ALIGNOF), (size_of::<Sampler>(), align_of::<Sampler>()));
}

#[test]
fn setters_chain_and_each_writes_its_own_field() {
    let pointer = ptr::without_provenance_mut(64);
    let mut sampler = Sampler::create();
    sampler.set_enabled(true).set_type(-2).set_user_data(pointer).set_color([1.0, 2.0, 3.0, 4.0]).set_info(Info::of(9));
    let expected = Sampler {
        enabled: true,
        r#type: -2,
        p_user_data: pointer,
        color: [1.0, 2.0, 3.0, 4.0],
        info: Info::of(9),
        ..Sampler::DEFAULT
    };
    assert_eq!(sampler, expected);
    assert_eq!(
        (sampler.version(), sampler.enabled(), sampler.r#type(), sampler.user_data(), sampler.color(), sampler.info()),
        (3, true, -2, pointer, &expected.color, Info::of(9))
    );
    assert_eq!(*Samplers::create(1)[0].set_all(true, -2, pointer, expected.color, [[0; 3]; 2], Info::of(9)), expected);
}

#[test]
fn accessors_work_in_constants() {
    const SAMPLER: Sampler = {
        let mut sampler = Sampler::DEFAULT.with_type(5);
        sampler.set_color_at(3, 1.0).info_mut().set_value(8);
        sampler
    };
    const READ: (i32, f32, u32) = (SAMPLER.r#type(), SAMPLER.color_at(3), SAMPLER.info().value());
    assert_eq!(READ, (5, 1.0, 8));
}

#[test]
fn array_views_are_the_field_itself() {
    let mut sampler = Sampler::create();
    sampler.set_grid_at(0, [1, 2, 3]).grid_mut()[1][2] = 6;
    assert_eq!((sampler.grid, sampler.grid_at(1)), ([[1, 2, 3], [0, 0, 6]], [0, 0, 6]));
    assert!(ptr::eq(sampler.grid(), &raw const sampler.grid));
}

#[test]
fn index_out_of_range_panics_with_index_and_length() {
    let expected = "index out of bounds: the len is 4 but the index is 7";
    assert_eq!(panic_message(|| Sampler::create().color_at(7)), expected);
    assert_eq!(panic_message(|| Sampler::create().set_color_at(7, 1.0).enabled), expected);
}

#[test]
fn fields_may_be_named_like_the_traits_items_and_the_macros_variables() {
    #[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    #[native(set_all)]
    struct Clashing {
        size: u32,
        layout: u32,
        #[native(default = 4)]
        create: u32,
        clear: u32,
        len: u32,
        default: u32,
        value: u32,
        index: [u32; 1],
        r#gen: u32,
        größe: u32,
    }
    let mut buffer = ClashingBuffer::create(1);
    let clashing = &mut buffer[0];
    assert_eq!(clashing.create(), 4);
    clashing.set_all(1, 2, 3, 4, 5, 6, 7, [8], 9, 10);
    let read = [clashing.size(), clashing.layout(), clashing.create(), clashing.clear(), clashing.len()];
    assert_eq!((read, clashing.index_at(0), clashing.r#gen(), clashing.größe()), ([1, 2, 3, 4, 5], 8, 9, 10));
    assert_eq!(<Clashing as NativeStruct>::create(), <Clashing as Default>::default());
}

#[test]
fn inherent_constants_do_not_mislead_generated_code() {
    #[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    struct Liar {
        #[native(default = 2)]
        value: u64,
    }
    impl Liar {
        const SIZEOF: usize = 1;
        const DEFAULT: Self = Self { value: 99 };
    }
    assert_eq!((Liar::SIZEOF, Liar::DEFAULT.value), (1, 99));
    assert_eq!((Liar::default().value, Liar::create().as_bytes().len()), (2, 8));
}

#[test]
fn attribute_expressions_may_hold_commas_and_comparisons() {
    const fn size_of_pair<A, B>() -> usize {
        size_of::<A>() + size_of::<B>()
    }
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    #[native(size = size_of_pair::<[u32; 2], Option<fn(u8) -> u8>>() - size_of::<usize>() + (1 << 2), align = 1 << 2,)]
    struct Tricky {
        #[native(default = if 1 < 2 { 7 } else { 8 }, offset = 0)]
        a: u32,
        #[native(default = Info { s_type: 1, value: 2 }, offset = <[u8; 4] as Len<u8, u8>>::LEN)]
        b: Info,
    }
    trait Len<A, B> {
        const LEN: usize = 4;
    }
    impl Len<u8, u8> for [u8; 4] {}
    assert_eq!((Tricky::DEFAULT.a, Tricky::DEFAULT.b.value), (7, 2));
}

#[test]
fn expressions_from_a_macro_keep_their_precedence() {
    macro_rules! declare {
        ($n:expr, $ty:ty, $lifetime:lifetime) => {
            #[derive(NativeStruct, Clone, Copy)]
            #[repr(C)]
            #[native(size = $n * 2 + size_of::<$ty>() + (($n * 2) - 2))]
            struct Doubled<$lifetime> {
                #[native(default = [$n * 2; $n * 2])]
                bytes: [u8; $n * 2],
                #[native(default = <$ty>::MAX, offset = $n * 2)]
                other: $ty,
                nested: [[u8; 4 - $n]; 1],
                marker: std::marker::PhantomData<&$lifetime $ty>,
            }
        };
    }
    declare!(1 + 1, std::primitive::u8, 'a);
    assert_eq!((Doubled::DEFAULT.bytes(), Doubled::SIZEOF), (&[4; 4], 7));
}

#[test]
#[expect(non_snake_case)]
fn set_all_takes_a_field_that_is_named_like_its_type() {
    #[derive(NativeType, Clone, Copy)]
    #[repr(transparent)]
    struct Format(u32);

    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    #[native(set_all)]
    struct Desc {
        Format: Format,
    }
    assert_eq!(Desc::create().set_all(Format(3)).Format().0, 3);
}

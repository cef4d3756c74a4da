//! Two types that read the same may differ, so no trait may rest on their text.

use std::panic::Location;

use native_struct_core::prelude::*;
use native_struct_core::{AnyBits, NoPadding, WriteBytes};
use static_assertions::{assert_impl_all, assert_not_impl_any};

/// Differs between two lines that follow each other.
#[track_caller]
const fn odd() -> bool {
    Location::caller().line() % 2 == 1
}

struct If<const CONDITION: bool>;

trait Choose<A, B> {
    type Out;
}

impl<A, B> Choose<A, B> for If<true> {
    type Out = A;
}

impl<A, B> Choose<A, B> for If<false> {
    type Out = B;
}

/// Three lines in a row have both orders of the two types.
macro_rules! pairs {
    ($keyword:tt $first:ident $second:ident $params:tt: $a:ty, $b:ty, $c:ty,) => {
        pairs!(@one $keyword $first $params $a, $b);
        pairs!(@one $keyword $second $params $b, $c);
    };
    (@one $keyword:tt $name:ident [$($param:tt)*] $a:ty, $b:ty) => {
        #[derive(NativeStruct, Clone, Copy)]
        #[repr(C)]
        $keyword $name<$($param)*> { a: $a, b: $b }
    };
}

pairs! { struct Borrow1 Borrow2 []:
    <If<{ odd() }> as Choose<usize, Option<&'static u64>>>::Out,
    <If<{ odd() }> as Choose<usize, Option<&'static u64>>>::Out,
    <If<{ odd() }> as Choose<usize, Option<&'static u64>>>::Out,
}
assert_not_impl_any!(Borrow1: AnyBits);
assert_not_impl_any!(Borrow2: AnyBits);

pairs! { struct Hole1 Hole2 []:
    <If<{ odd() }> as Choose<u8, u32>>::Out,
    <If<{ odd() }> as Choose<u8, u32>>::Out,
    <If<{ odd() }> as Choose<u8, u32>>::Out,
}
assert_not_impl_any!(Hole1: NoPadding);
assert_not_impl_any!(Hole2: NoPadding);

pairs! { union Short1 Short2 []:
    [u8; 1 + odd() as usize],
    [u8; 1 + odd() as usize],
    [u8; 1 + odd() as usize],
}
assert_not_impl_any!(Short1: NoPadding, WriteBytes);
assert_not_impl_any!(Short2: NoPadding, WriteBytes);

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Generic<const N: usize> {
    a: [<If<{ odd() }> as Choose<u8, u32>>::Out; N],
    b: [<If<{ odd() }> as Choose<u8, u32>>::Out; N],
}
assert_not_impl_any!(Generic<1>: NoPadding);

/// Where the types are the same, the compiler can tell.
#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Honest<'a, T, const N: usize> {
    one: Option<&'a T>,
    many: [Option<&'a T>; N],
}
assert_impl_all!(Honest<'static, u8, 3>: NoPadding);

#[test]
fn fields_that_read_the_same_keep_their_own_types() {
    let sizes = |layout: &native_struct_core::StructLayout| [0, 1].map(|index| layout.fields()[index].size());
    let mut both = [sizes(Hole1::LAYOUT), sizes(Hole2::LAYOUT)];
    both.sort_unstable();
    assert_eq!(both, [[1, 4], [4, 1]]);
}

#[test]
fn struct_of_one_borrowed_type_is_bytes_for_any_lifetime() {
    let target = 1_u8;
    assert_eq!(Honest::<u8, 1>::DEFAULT.with_one(Some(&target)).as_bytes().len(), 2 * size_of::<usize>());
}

//! The conditions on which the derives implement the byte traits.

use core::marker::PhantomData;

use super::{AnyBits, NativeType, NoPadding, WriteBytes};
use crate::model::layout::TypeLayout;
use crate::model::summary::Summary;

/// Holds for `()` if the struct `S` has no padding. It exists to put the number in the error.
///
/// # Safety
///
/// `BYTES` must be zero.
#[diagnostic::on_unimplemented(
    message = "`{S}` has {BYTES} byte(s) of padding, so it cannot be lent out as bytes",
    label = "padding is not initialised",
    note = "copy it with `write_to`, which writes padding as zeros, or fill each hole with a field such as `_pad0: [u8; 4]`",
    note = "printing `{S}::LAYOUT` shows the holes"
)]
pub unsafe trait Unpadded<S, const BYTES: usize> {}

// SAFETY: the number is zero.
#[diagnostic::do_not_recommend]
unsafe impl<S> Unpadded<S, 0> for () {}

/// Has as many bytes as these types together.
#[repr(C, packed)]
#[rustfmt::skip]
pub struct SideBySide<
    A = (), B = (), C = (), D = (), E = (), F = (), G = (), H = (),
    I = (), J = (), K = (), L = (), M = (), N = (), O = (), P = (),
>(A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P);

/// Holds for `()` if a member fills the union `U`. It exists to put the number in the error.
///
/// # Safety
///
/// `BYTES` must be zero.
#[diagnostic::on_unimplemented(
    message = "a member of the union `{U}` leaves {BYTES} byte(s) of it uninitialised, so it cannot become bytes",
    label = "nothing records which member was written",
    note = "wrap the member in a struct with a field such as `_pad0: [u8; {BYTES}]`"
)]
pub unsafe trait Filled<U, const BYTES: usize> {}

// SAFETY: the number is zero.
#[diagnostic::do_not_recommend]
unsafe impl<U> Filled<U, 0> for () {}

/// Has every byte trait. The derive asks it of each field that is spelled as a number or as an array of them, which
/// compiles faster than three predicates for each.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not plain bytes",
    label = "it has padding, or bit patterns that are not valid",
    note = "both sides of `as` must be numbers, arrays of them, or structs of those with no padding",
    note = "for another crate's type, promise what the compiler cannot check with `unsafe(as = …)`"
)]
pub trait Plain: NativeType + AnyBits + NoPadding + WriteBytes {
    /// The descriptor.
    const TYPE: &'static TypeLayout;
    /// What the shortcuts of the checks read.
    const SUMMARY: &'static Summary = &Summary::of(Self::TYPE);
}

#[diagnostic::do_not_recommend]
impl<T: NativeType + AnyBits + NoPadding + WriteBytes> Plain for T {
    const TYPE: &'static TypeLayout = T::__TYPE;
}

/// Holds for `PhantomData`, and not for another type of that name.
pub trait Phantom: sealed::Phantom {}

impl<T: ?Sized> Phantom for PhantomData<T> {}

/// Holds for `T`, and not for another type that reads the same.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not `{T}`, so there may be padding between them",
    label = "padding is not initialised",
    note = "copy the struct with `write_to`, which writes padding as zeros"
)]
pub trait SameType<T>: sealed::SameType<T> {}

#[diagnostic::do_not_recommend]
impl<T> SameType<T> for T {}

/// Never holds. An encoded struct `S` asks it of `()`, to get this error.
#[diagnostic::on_unimplemented(
    message = "`{S}` has `encode`, so its bytes in Rust are not those that the GPU reads",
    label = "this would use Rust's bytes",
    note = "upload it with `gpu_bytes` or `write_gpu`, and read it back with `read_gpu`",
    note = "a struct that holds it needs `encode` too"
)]
pub trait Unencoded<S>: sealed::Never {}

/// Never holds. A type `S` whose padding cannot be measured asks it of `()` if it has an attribute from outside the
/// compiler, to get this error. `Attribute` is named after that.
#[diagnostic::on_unimplemented(
    message = "`{S}` cannot be lent out as bytes, because of its attribute `{Attribute}`",
    label = "that may be a macro, which could add padding after the derive has read the type",
    note = "padding cannot be measured in a union, or in a type with type or const parameters",
    note = "remove the attribute, or copy a struct with `write_to` or `gpu_bytes`"
)]
pub trait Unchanged<S, Attribute>: sealed::Never {}

mod sealed {
    pub trait Phantom {}

    impl<T: ?Sized> Phantom for core::marker::PhantomData<T> {}

    pub trait SameType<T> {}

    impl<T> SameType<T> for T {}

    pub trait Never {}
}

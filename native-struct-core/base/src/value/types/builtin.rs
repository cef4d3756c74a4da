//! `NativeType` and the byte markers for the types of `core`.

use core::marker::PhantomData;
use core::ptr::NonNull;

use super::markers::unsafe_impl_leaf;
use super::native_type::write_defaults;
use super::{AnyBits, NativeType, NoPadding, WriteBytes};
use crate::model::layout::pointee::{Abi, AnyType, Callback, Pointee};
use crate::model::layout::{Role, Scalar, TypeKind, TypeLayout};

macro_rules! numbers {
    ($($scalar:ident: $($ty:ident)+;)+) => {$($(
        // SAFETY: a number has no padding, and every bit pattern is one.
        unsafe_impl_leaf!([] $ty = TypeLayout::scalar::<Self>(stringify!($ty), Scalar::$scalar), AnyBits);
    )+)+};
}

numbers! {
    Unsigned: u8 u16 u32 u64 u128;
    Signed: i8 i16 i32 i64 i128;
    Usize: usize;
    Isize: isize;
    Float: f32 f64;
}

// SAFETY: one initialised byte, and zero is `false`.
unsafe_impl_leaf!([] bool = TypeLayout::scalar::<Self>("bool", Scalar::Bool));

// SAFETY: it has no bytes.
unsafe_impl_leaf!([T: ?Sized] PhantomData<T> = TypeLayout::named_by_compiler::<Self>(TypeKind::Marker), AnyBits);

pub(super) const fn pointer<P>(pointee: &'static Pointee) -> TypeLayout {
    TypeLayout { role: Role::Pointer(pointee), ..TypeLayout::named_by_compiler::<P>(TypeKind::Pointer) }
}

// SAFETY: a thin pointer has no padding, may hold any address, and cannot be dereferenced in safe code.
unsafe_impl_leaf!([T] *const T = pointer::<Self>(Pointee::constant::<T>()), AnyBits);
// SAFETY: as for `*const T`.
unsafe_impl_leaf!([T] *mut T = pointer::<Self>(Pointee::mutable::<T>()), AnyBits);
// SAFETY: `core::option` guarantees the layout of `*mut T`, with null as `None`.
unsafe_impl_leaf!([T] Option<NonNull<T>> = pointer::<Self>(Pointee::either::<T>()), AnyBits);
// SAFETY: `core::option` guarantees the layout of `*const T`, with null as `None`.
unsafe_impl_leaf!([T] Option<&T> = pointer::<Self>(Pointee::constant::<T>()));

/// Calls a macro with the ABI, the parameters and the type of each function pointer that a field may have.
macro_rules! for_each_callback {
    ($apply:ident) => { for_each_callback!($apply: A B C D E F G H I J K L M N O P); };
    ($apply:ident: $($first:ident $($rest:ident)*)?) => {
        for_each_callback!($apply [$($first $($rest)*)?]);
        $(for_each_callback!($apply: $($rest)*);)?
    };
    ($apply:ident [$($parameter:ident)*]) => {
        $apply!(C [$($parameter)*] extern "C" fn($($parameter),*) -> R);
        $apply!(C [$($parameter)*] unsafe extern "C" fn($($parameter),*) -> R);
        $apply!(System [$($parameter)*] extern "system" fn($($parameter),*) -> R);
        $apply!(System [$($parameter)*] unsafe extern "system" fn($($parameter),*) -> R);
    };
}
#[cfg(feature = "pointees")]
pub(super) use for_each_callback;

macro_rules! callback {
    ($abi:ident [$($parameter:ident)*] $function:ty) => {
        // SAFETY: `core::option` guarantees the layout of a pointer, with null as `None`.
        unsafe_impl_leaf!([R, $($parameter),*] Option<$function> = pointer::<Self>(&Pointee::Function(Callback {
            abi: Abi::$abi,
            parameters: &[$(AnyType::of::<$parameter>()),*],
            result: AnyType::of::<R>(),
        })));
    };
}

for_each_callback!(callback);

// SAFETY: an array is its elements side by side, and zeros are valid for each.
#[diagnostic::do_not_recommend]
unsafe impl<T: NativeType, const N: usize> NativeType for [T; N] {
    const __TYPE: &'static TypeLayout = &TypeLayout::array::<T, N>(T::__TYPE);
    const __DEFAULT: Self = [T::__DEFAULT; N];
    const __HAS_DEFAULTS: bool = T::__HAS_DEFAULTS;

    #[inline]
    unsafe fn __write_defaults(at: *mut Self) {
        // SAFETY: the caller vouches for the whole array, which is `N` elements.
        unsafe { write_defaults(at.cast::<T>(), N) }
    }
}

// SAFETY: an array has no bytes but those of its elements.
unsafe impl<T: AnyBits, const N: usize> AnyBits for [T; N] {}
// SAFETY: as above.
unsafe impl<T: NoPadding, const N: usize> NoPadding for [T; N] {}
// SAFETY: as above.
unsafe impl<T: WriteBytes, const N: usize> WriteBytes for [T; N] {}

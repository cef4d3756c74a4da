//! The trait of every type that a field may have.

use core::mem::MaybeUninit;

use crate::model::layout::build::struct_type;
use crate::model::layout::description::Description;
#[cfg(feature = "pointees")]
use crate::model::layout::{KnownType, Listener, pointee::id_of};
use crate::model::layout::{StructLayout, TypeKind, TypeLayout};
use crate::model::summary::Summary;

/// A type with a C layout, for which all-zero bytes are a valid value.
///
/// It is implemented for integers, floats, `bool`, [`Bool32`](crate::Bool32), thin raw pointers, `Option<&T>`,
/// `Option<NonNull<T>>`, `Option<extern "C" fn(…)>`, [`Ptr`](crate::Ptr) and its kin, arrays and `PhantomData`.
/// `#[derive(NativeStruct)]` implements it for a struct, `#[derive(NativeType)]` for a newtype or a Rust enum, and
/// `native_enum!` for a C enum.
///
/// ```
/// use native_struct_core::prelude::*;
///
/// #[derive(NativeType, Clone, Copy)]
/// #[repr(transparent)]
/// pub struct ImageHandle(u64);
/// ```
///
/// # Safety
///
/// All-zero bytes must be a valid and safe value of the type. An impl written by hand must be empty.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a field of a native struct",
    label = "no C layout in which all-zero bytes are valid",
    note = "for a Rust `enum`, add `#[derive(NativeType)]` if only Rust writes it, or else use `native_enum!`, which keeps any value",
    note = "for your own type, add `#[derive(NativeStruct)]`, or `#[derive(NativeType)]` on a `repr(transparent)` newtype",
    note = "for text or a list, use an array, `CStrPtr` or `Ptr`. A struct with `encode` may have a `Vec`, and `host` fields",
    note = "for another crate's type, name its C type on the field: `#[native(unsafe(as = i32))]`"
)]
pub unsafe trait NativeType: Copy {
    /// The fields of a derived struct.
    #[doc(hidden)]
    const __DESCRIPTION: &'static Description = Description::NONE;

    /// The layout of a derived struct.
    #[doc(hidden)]
    const __LAYOUT: &'static StructLayout = &StructLayout {
        #[cfg(feature = "pointees")]
        known_type: Some(known_type::<Self>),
        ..Self::__DESCRIPTION.layout::<Self>()
    };

    /// The descriptor. Its size is that of `Self`.
    #[doc(hidden)]
    const __TYPE: &'static TypeLayout = &if Self::__DESCRIPTION.is_none() {
        TypeLayout::named_by_compiler::<Self>(TypeKind::Opaque)
    } else {
        struct_type(Self::__LAYOUT)
    };

    /// What the shortcuts of the checks read.
    #[doc(hidden)]
    const __SUMMARY: &'static Summary = &Summary::of(Self::__TYPE);

    /// Zeros, then the declared defaults.
    #[doc(hidden)]
    const __DEFAULT: Self = zeroed();

    /// Whether `__write_defaults` writes anything.
    #[doc(hidden)]
    const __HAS_DEFAULTS: bool = false;

    /// Never called. It compiles only if the fields are still those that the derive saw, which a later attribute
    /// macro could have changed.
    #[doc(hidden)]
    fn __check_fields(_value: &mut Self) {}

    /// Reports the types that the fields are made of.
    #[cfg(feature = "pointees")]
    #[doc(hidden)]
    fn __walk_fields(_listener: Listener<'_>) {}

    /// Turns zeros into `__DEFAULT` in place, so that a huge struct is neither on the stack nor in the binary.
    ///
    /// # Safety
    ///
    /// `_at` must be valid for writes of a `Self`. It need not be aligned.
    #[doc(hidden)]
    #[inline]
    unsafe fn __write_defaults(_at: *mut Self) {}
}

/// `T`, with its descriptor.
#[cfg(feature = "pointees")]
pub fn known_type<T: NativeType>() -> KnownType {
    KnownType { id: id_of::<T>(), layout: Some(T::__TYPE), walk_fields: Some(T::__walk_fields) }
}

/// The value whose bytes are all zero.
pub const fn zeroed<T: NativeType>() -> T {
    // SAFETY: `NativeType` promises that all-zero bytes are a valid `T`.
    unsafe { MaybeUninit::zeroed().assume_init() }
}

/// Zeros, then the declared defaults.
pub const fn default_of<T: NativeType>() -> T {
    T::__DEFAULT
}

/// Whether one of `conditions` holds. A chain of `||` over thousands of fields would overflow the compiler's stack.
pub const fn any(mut conditions: &[bool]) -> bool {
    while let [false, rest @ ..] = conditions {
        conditions = rest;
    }
    !conditions.is_empty()
}

/// Copies a field's default into place. It is taken by reference because it may be a huge array.
///
/// # Safety
///
/// `at` must be valid for writes of a `T`. It need not be aligned.
#[inline]
pub const unsafe fn write_default<T: Copy>(at: *mut T, value: &T) {
    // SAFETY: `at` is writable, so the shared `value` cannot overlap it. Bytes need no alignment.
    unsafe { at.cast::<u8>().copy_from_nonoverlapping(core::ptr::from_ref(value).cast(), size_of::<T>()) }
}

/// Makes `len` zeroed values hold their defaults.
///
/// # Safety
///
/// `first` must be valid for writes of `len` values. It need not be aligned.
#[inline]
pub(crate) unsafe fn write_defaults<T: NativeType>(first: *mut T, len: usize) {
    if T::__HAS_DEFAULTS && size_of::<T>() != 0 {
        for index in 0..len {
            // SAFETY: `index < len`, so the caller vouches for this element.
            unsafe { T::__write_defaults(first.add(index)) }
        }
    }
}

/// Writes `len` default values.
///
/// # Safety
///
/// `first` must be aligned, and valid for writes of `len` values.
#[cfg(feature = "alloc")]
#[inline]
pub(crate) unsafe fn write_new<T: NativeType>(first: *mut T, len: usize) {
    // SAFETY: both calls write only the `len` values that the caller vouches for.
    unsafe {
        first.write_bytes(0, len);
        write_defaults(first, len);
    }
}

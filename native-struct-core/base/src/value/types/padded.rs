//! The element of an array whose stride is a multiple of 16 bytes.

use core::ops::{Deref, DerefMut};

use super::{AnyBits, NativeType, WriteBytes};
use crate::model::layout::build::{field, struct_layout};
use crate::model::layout::{Role, StructLayout, TypeKind, TypeLayout, TypeName};

/// A `T` padded to a multiple of 16 bytes, as std140 pads each element of an array.
///
/// `[Padded<f32>; 3]` is std140's `float[3]`, and `[Padded<[f32; 2]>; 2]` its `mat2`. The padding is not initialised,
/// so upload with [`write_to`](crate::NativeStruct::write_to), which writes it as zeros.
///
/// ```
/// use native_struct_core::{Padded, prelude::*};
///
/// #[derive(NativeStruct, Clone, Copy)]
/// #[repr(C)]
/// #[native(layout(std140))]
/// struct Blur {
///     weights: [Padded<f32>; 3],
/// }
///
/// let mut bytes = [0xFF; Blur::SIZEOF];
/// Blur { weights: [0.25, 0.5, 0.25].map(Padded) }.write_to(&mut bytes)?;
/// assert_eq!(bytes[16..20], 0.5_f32.to_ne_bytes());
/// assert_eq!(bytes[20..32], [0; 12]);
/// # Ok::<(), native_struct_core::BytesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C, align(16))]
pub struct Padded<T>(pub T);

impl<T> From<T> for Padded<T> {
    #[inline]
    fn from(value: T) -> Self {
        Self(value)
    }
}

impl<T> Deref for Padded<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Padded<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

impl<T: NativeType> Padded<T> {
    const FIELDS: &'static StructLayout = &struct_layout::<Self>("Padded", &[field("0", 0, T::__TYPE)]);
}

// SAFETY: a `repr(C)` struct of one `T`, for which zeros are valid.
#[diagnostic::do_not_recommend]
unsafe impl<T: NativeType> NativeType for Padded<T> {
    const __TYPE: &'static TypeLayout = &TypeLayout {
        role: Role::Padded(T::__TYPE),
        ..TypeLayout::of::<Self>(TypeName::Generic("Padded", T::__TYPE), TypeKind::Struct(Self::FIELDS))
    };
    const __DEFAULT: Self = Self(T::__DEFAULT);
    const __HAS_DEFAULTS: bool = T::__HAS_DEFAULTS;

    #[inline]
    unsafe fn __write_defaults(at: *mut Self) {
        // SAFETY: the caller vouches for the whole, which starts with the `T`.
        unsafe { T::__write_defaults(at.cast()) }
    }
}

// SAFETY: padding may hold anything, and so may the `T`.
unsafe impl<T: AnyBits> AnyBits for Padded<T> {}
// SAFETY: the descriptor is that of a struct, whose one hole is the padding.
unsafe impl<T: WriteBytes> WriteBytes for Padded<T> {}

impl<T: NativeType> super::described::Simple for Padded<T> {}

//! The traits on which encoding rests. They promise neither `Copy` nor that zeros are a value.

use core::{mem, ptr};

use super::NativeType;
use crate::model::layout::build::struct_type;
use crate::model::layout::description::Description;
#[cfg(feature = "pointees")]
use crate::model::layout::{KnownType, Listener, pointee::id_of};
use crate::model::layout::{StructLayout, TypeLayout};
use crate::model::summary::Summary;

/// A type whose parts the checks and the encoder know: a derived struct, or what an encoded one may hold.
///
/// The derives implement it. Use it as the bound of generic code that checks or declares any struct.
///
/// # Safety
///
/// The descriptor must be that of `Self`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no form on the GPU",
    label = "it is not a number, a math type, an array or a derived type",
    note = "for your own type, add `#[derive(NativeStruct)]`, or `#[derive(NativeType)]` on a newtype or an enum",
    note = "for a field that is never uploaded, write `#[native(host)]`",
    note = "for another crate's type, turn on that crate's feature, or write `#[native(unsafe(as = [f32; 3]))]`"
)]
pub unsafe trait Described: Sized {
    /// The fields of an encoded struct.
    #[doc(hidden)]
    const __DESCRIPTION: &'static Description = Description::NONE;

    /// The layout of a derived struct.
    #[doc(hidden)]
    const __STRUCT: &'static StructLayout = &StructLayout {
        #[cfg(feature = "pointees")]
        known_type: Some(known_type::<Self>),
        ..Self::__DESCRIPTION.layout::<Self>()
    };

    /// The descriptor.
    #[doc(hidden)]
    const __DESCRIPTOR: &'static TypeLayout = &struct_type(Self::__STRUCT);

    /// As that of [`NativeType`].
    #[doc(hidden)]
    const __SUMMARY: &'static Summary = &Summary::of(Self::__DESCRIPTOR);

    /// As that of [`NativeType`].
    #[doc(hidden)]
    fn __check_fields(_value: &mut Self) {}

    /// As that of [`NativeType`].
    #[cfg(feature = "pointees")]
    #[doc(hidden)]
    fn __walk_fields(_listener: Listener<'_>) {}
}

/// `T`'s descriptor. The compiler evaluates each constant that a body names, but this one only if the call is made.
pub const fn descriptor_of<T: Described>() -> &'static TypeLayout {
    T::__DESCRIPTOR
}

/// The layout of the struct `T`, as late as [`descriptor_of`].
pub const fn layout_of<T: Described>() -> &'static StructLayout {
    T::__STRUCT
}

/// `T`, with its descriptor.
#[cfg(feature = "pointees")]
pub(super) fn known_type<T: Described>() -> KnownType {
    KnownType { id: id_of::<T>(), layout: Some(T::__DESCRIPTOR), walk_fields: Some(T::__walk_fields) }
}

/// A type of which a value can be made before the GPU's numbers are read into it.
///
/// # Safety
///
/// Zeros must be a valid value once `__start` has returned, and without that call unless `__NEEDS_START`.
#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be read back from the GPU's bytes",
    note = "the type of each `host` field needs `Default`"
)]
pub unsafe trait Startable: Described {
    /// Whether `__start` writes anything.
    const __NEEDS_START: bool;

    /// Writes the declared defaults, each `host` field and each `Vec` over zeros. If it panics, it has dropped them again.
    ///
    /// # Safety
    ///
    /// `at` must be valid for reads and writes, and hold zeros. It need not be aligned.
    unsafe fn __start(at: *mut Self);
}

/// A `NativeType` that is no encoded struct and no array. Those have impls of their own, which `NativeType` would overlap.
#[doc(hidden)]
pub trait Simple: NativeType {}

/// Lends the two traits to a `NativeType` that may lack them, such as a type parameter.
#[repr(transparent)]
pub struct AsNative<T>(T);

macro_rules! by_native_type {
    ($bound:ident for $ty:ty) => {
        // SAFETY: it is a `T`, and has `T`'s descriptor.
        #[diagnostic::do_not_recommend]
        unsafe impl<T: $bound> Described for $ty {
            const __STRUCT: &'static StructLayout = T::__LAYOUT;
            const __DESCRIPTOR: &'static TypeLayout = T::__TYPE;

            #[cfg(feature = "pointees")]
            fn __walk_fields(listener: Listener<'_>) {
                <T as NativeType>::__walk_fields(listener);
            }
        }

        // SAFETY: zeros are a valid `NativeType`, and so are its defaults.
        #[diagnostic::do_not_recommend]
        unsafe impl<T: $bound> Startable for $ty {
            const __NEEDS_START: bool = T::__HAS_DEFAULTS;

            #[inline]
            unsafe fn __start(at: *mut Self) {
                // SAFETY: the same contract.
                unsafe { T::__write_defaults(at.cast()) }
            }
        }
    };
}

by_native_type!(Simple for T);
by_native_type!(NativeType for AsNative<T>);

// SAFETY: an array is its elements side by side.
#[diagnostic::do_not_recommend]
unsafe impl<T: Described, const N: usize> Described for [T; N] {
    const __DESCRIPTOR: &'static TypeLayout = &TypeLayout::array::<T, N>(T::__DESCRIPTOR);

    #[cfg(feature = "pointees")]
    fn __walk_fields(listener: Listener<'_>) {
        listener(known_type::<T>());
    }
}

// SAFETY: an array is valid if its elements are.
#[diagnostic::do_not_recommend]
unsafe impl<T: Startable, const N: usize> Startable for [T; N] {
    const __NEEDS_START: bool = T::__NEEDS_START;

    #[inline]
    unsafe fn __start(at: *mut Self) {
        let mut started = Owned::none_from(at.cast::<T>());
        while T::__NEEDS_START && started.len < N {
            // SAFETY: the caller vouches for this element, which is then valid.
            unsafe {
                T::__start(started.next());
                started.grow();
            }
        }
        mem::forget(started);
    }
}

/// A type that has the bytes and the meaning of `T`.
///
/// # Safety
///
/// It must be `T`, or a transparent wrapper of it.
#[diagnostic::on_unimplemented(
    message = "`{T}` has no form on the GPU, so a `Vec` of it is no run-time array",
    note = "for your own type, add `#[derive(NativeStruct)]`. For a field that is never uploaded, write `#[native(host)]`"
)]
pub unsafe trait StandsFor<T>: Described {}

// SAFETY: it is `T`.
#[diagnostic::do_not_recommend]
unsafe impl<T: Described> StandsFor<T> for T {}
// SAFETY: it is transparent.
unsafe impl<T: NativeType> StandsFor<T> for AsNative<T> {}

/// Describes a `Vec<E>` as the empty array that stands for a run-time one.
#[cfg(feature = "alloc")]
pub const fn items<E, Via: StandsFor<E>>() -> &'static TypeLayout {
    use crate::model::layout::{TypeKind, TypeName};
    const {
        let element = Via::__DESCRIPTOR;
        &TypeLayout::of::<alloc::vec::Vec<E>>(TypeName::Generic("Vec", element), TypeKind::Array { element, len: 0 })
    }
}

/// Values within one that is being made. They are dropped with it, so forget it once the whole is valid.
pub struct Owned<T> {
    first: *mut T,
    len: usize,
}

impl<T> Owned<T> {
    #[inline(always)]
    pub(crate) const fn none_from(first: *mut T) -> Self {
        Self { first, len: 0 }
    }

    /// Where the next value goes.
    #[inline(always)]
    pub(crate) const fn next(&self) -> *mut T {
        self.first.wrapping_add(self.len)
    }

    /// # Safety
    ///
    /// `next` must hold a valid value that nothing else owns, for as long as this lives. It need not be aligned.
    #[inline(always)]
    pub(crate) const unsafe fn grow(&mut self) {
        self.len += 1;
    }

    /// Moves `value` to `at`.
    ///
    /// # Safety
    ///
    /// `at` must be valid for reads and writes for as long as the result lives. It need not be aligned.
    #[inline(always)]
    pub unsafe fn put(at: *mut T, value: T) -> Self {
        // SAFETY: the caller vouches for the place.
        unsafe { at.write_unaligned(value) };
        Self { first: at, len: 1 }
    }

    /// Starts the value at `at`.
    ///
    /// # Safety
    ///
    /// As for [`put`](Self::put), and `at` must hold zeros.
    #[inline(always)]
    pub unsafe fn start<Via: StandsFor<T> + Startable>(at: *mut T) -> Self {
        // SAFETY: the same contract, and `Via` is a `T`.
        unsafe { Via::__start(at.cast()) };
        Self { first: at, len: 1 }
    }
}

impl<T> Drop for Owned<T> {
    #[inline]
    fn drop(&mut self) {
        if !mem::needs_drop::<T>() {
            return;
        }
        // SAFETY: these values are valid, and owned by nothing else.
        unsafe {
            if self.first.is_aligned() {
                ptr::slice_from_raw_parts_mut(self.first, self.len).drop_in_place();
            } else {
                (0..self.len).for_each(|index| drop(self.first.add(index).read_unaligned()));
            }
        }
    }
}

/// The value that has every default.
pub fn started<T: Startable>() -> T {
    let mut value = mem::MaybeUninit::zeroed();
    // SAFETY: the value is a local of zeros, and is valid afterwards.
    unsafe {
        T::__start(value.as_mut_ptr());
        value.assume_init()
    }
}

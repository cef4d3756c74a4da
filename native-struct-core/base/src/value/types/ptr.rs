//! Nullable pointers that carry a borrow.

use core::ffi::{CStr, c_char};
use core::fmt;
use core::hash::{Hash, Hasher};
use core::marker::PhantomData;
use core::ptr;

use super::builtin::pointer;
use super::markers::unsafe_impl_leaf;
use crate::model::layout::pointee::Pointee;

/// A nullable `const T *` that keeps its target borrowed for `'a`. It has no safe dereference.
///
/// With `#[native(len = count)]` the field's setter takes a slice, and writes the count too.
///
/// ```
/// use native_struct_core::{Ptr, prelude::*};
///
/// #[derive(NativeStruct, Clone, Copy)]
/// #[repr(C)]
/// struct QueueInfo<'a> {
///     count: u32,
///     #[native(len = count)]
///     priorities: Ptr<'a, f32>,
/// }
///
/// let priorities = [1.0, 0.5];
/// assert_eq!(QueueInfo::DEFAULT.with_priorities(&priorities).count, 2);
/// ```
#[repr(transparent)]
pub struct Ptr<'a, T> {
    raw: *const T,
    borrow: PhantomData<&'a T>,
}

impl<'a, T> Ptr<'a, T> {
    /// The null pointer.
    pub const NULL: Self = Self::from_raw(ptr::null());

    /// Points to `target`.
    #[inline]
    pub const fn new(target: &'a T) -> Self {
        Self::from_raw(target)
    }

    /// Points to the first element, or is null if there is none.
    #[inline]
    pub const fn from_slice(slice: &'a [T]) -> Self {
        if slice.is_empty() { Self::NULL } else { Self::from_raw(slice.as_ptr()) }
    }

    /// The same pointer with another target type, as for a `const void *` member.
    #[inline]
    pub const fn cast<U>(self) -> Ptr<'a, U> {
        Ptr::from_raw(self.raw.cast())
    }

    /// The raw pointer.
    #[inline]
    pub const fn as_ptr(self) -> *const T {
        self.raw
    }

    const fn from_raw(raw: *const T) -> Self {
        Self { raw, borrow: PhantomData }
    }
}

/// A nullable `T *` that keeps its target mutably borrowed for `'a`. It has no safe dereference.
///
/// It is `Copy`, as every field must be, so whoever dereferences one must rule out access through a copy.
///
/// ```
/// use native_struct_core::PtrMut;
///
/// let mut count = 0_u32;
/// let out = PtrMut::new(&mut count);
/// // SAFETY: `out` borrows `count`, and has no copies.
/// unsafe { out.as_ptr().write(3) };
/// assert_eq!(count, 3);
/// ```
#[repr(transparent)]
pub struct PtrMut<'a, T> {
    raw: *mut T,
    borrow: PhantomData<&'a mut T>,
}

impl<'a, T> PtrMut<'a, T> {
    /// The null pointer.
    pub const NULL: Self = Self::from_raw(ptr::null_mut());

    /// Points to `target`.
    #[inline]
    pub const fn new(target: &'a mut T) -> Self {
        Self::from_raw(target)
    }

    /// Points to the first element, or is null if there is none.
    #[inline]
    pub const fn from_slice(slice: &'a mut [T]) -> Self {
        if slice.is_empty() { Self::NULL } else { Self::from_raw(slice.as_mut_ptr()) }
    }

    /// The same pointer with another target type, as for a `void *` member.
    #[inline]
    pub const fn cast<U>(self) -> PtrMut<'a, U> {
        PtrMut::from_raw(self.raw.cast())
    }

    /// The raw pointer.
    #[inline]
    pub const fn as_ptr(self) -> *mut T {
        self.raw
    }

    const fn from_raw(raw: *mut T) -> Self {
        Self { raw, borrow: PhantomData }
    }
}

/// A nullable `const char *` to a string that stays borrowed for `'a`.
///
/// Equality compares addresses. Unsafe code that lets C write one must make sure that it is null, or points to a
/// string that lives unchanged for `'a`.
///
/// ```
/// use native_struct_core::CStrPtr;
///
/// assert_eq!(CStrPtr::new(c"main").get(), Some(c"main"));
/// assert_eq!(CStrPtr::NULL.get(), None);
/// ```
#[repr(transparent)]
pub struct CStrPtr<'a> {
    raw: *const c_char,
    borrow: PhantomData<&'a CStr>,
}

impl<'a> CStrPtr<'a> {
    /// The null pointer.
    pub const NULL: Self = Self { raw: ptr::null(), borrow: PhantomData };

    /// Points to `text`.
    #[inline]
    pub const fn new(text: &'a CStr) -> Self {
        Self { raw: text.as_ptr(), borrow: PhantomData }
    }

    /// The string, or `None` for null.
    #[inline]
    pub const fn get(self) -> Option<&'a CStr> {
        if self.is_null() {
            return None;
        }
        // SAFETY: safe code makes a non-null value only from a `&'a CStr`: the type is not `AnyBits`.
        Some(unsafe { CStr::from_ptr(self.raw) })
    }

    /// The raw pointer.
    #[inline]
    pub const fn as_ptr(self) -> *const c_char {
        self.raw
    }
}

/// What the three pointers have in common. Derives would demand the same traits of `T`.
macro_rules! pointer_impls {
    ($name:ident<$lifetime:lifetime $(, $target:ident)?> from $reference:ty, $pointee:expr) => {
        impl<$lifetime $(, $target)?> $name<$lifetime $(, $target)?> {
            /// Whether the pointer is null.
            #[inline]
            pub const fn is_null(self) -> bool {
                self.raw.is_null()
            }
        }

        impl<$lifetime $(, $target)?> From<$reference> for $name<$lifetime $(, $target)?> {
            #[inline]
            fn from(target: $reference) -> Self {
                Self::new(target)
            }
        }

        impl<$($target)?> Clone for $name<'_ $(, $target)?> {
            #[inline]
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<$($target)?> Copy for $name<'_ $(, $target)?> {}

        impl<$($target)?> Default for $name<'_ $(, $target)?> {
            #[inline]
            fn default() -> Self {
                Self::NULL
            }
        }

        impl<$($target)?> PartialEq for $name<'_ $(, $target)?> {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                ptr::eq(self.raw, other.raw)
            }
        }

        impl<$($target)?> Eq for $name<'_ $(, $target)?> {}

        impl<$($target)?> Hash for $name<'_ $(, $target)?> {
            fn hash<H: Hasher>(&self, state: &mut H) {
                self.raw.hash(state);
            }
        }

        // SAFETY: a transparent thin pointer, so it has no padding, and zeros are `NULL`.
        unsafe_impl_leaf!([$($target)?] $name<'_ $(, $target)?> = pointer::<Self>($pointee));
    };
}

pointer_impls!(Ptr<'a, T> from &'a T, Pointee::constant::<T>());
pointer_impls!(PtrMut<'a, T> from &'a mut T, Pointee::mutable::<T>());
pointer_impls!(CStrPtr<'a> from &'a CStr, Pointee::constant::<c_char>());

impl<T> fmt::Debug for Ptr<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.raw.fmt(f)
    }
}

impl<T> fmt::Debug for PtrMut<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.raw.fmt(f)
    }
}

impl fmt::Debug for CStrPtr<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.get() {
            Some(text) => text.fmt(f),
            None => self.raw.fmt(f),
        }
    }
}

// SAFETY: it gives no more access than `&T`, and has the same bound.
unsafe impl<T: Sync> Send for Ptr<'_, T> {}
// SAFETY: as above.
unsafe impl<T: Sync> Sync for Ptr<'_, T> {}
// SAFETY: it gives no more access than `&mut T`, and has the same bound. Copies give safe code no access at all.
unsafe impl<T: Send> Send for PtrMut<'_, T> {}
// SAFETY: as above.
unsafe impl<T: Sync> Sync for PtrMut<'_, T> {}
// SAFETY: it is an `Option<&CStr>` in effect, which is `Send`.
unsafe impl Send for CStrPtr<'_> {}
// SAFETY: it is an `Option<&CStr>` in effect, which is `Sync`.
unsafe impl Sync for CStrPtr<'_> {}

//! The trait that the derive implements.

use core::{ptr, slice};

use crate::model::layout::StructLayout;
use crate::value::bytes::{self, BytesError};
use crate::value::types::native_type::zeroed;
use crate::value::types::{AnyBits, Described, NativeType, NoPadding, WriteBytes};
use crate::value::views;

/// A `repr(C)` struct or union that can be shared with C and with shaders.
///
/// A getter hides an item of this trait that has its name. Write `<S as NativeStruct>::create()` to reach that item.
///
/// ```
/// use native_struct_core::prelude::*;
///
/// #[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
/// #[repr(C)]
/// struct Dispatch {
///     #[native(default = [1, 1, 1])]
///     groups: [u32; 3],
/// }
///
/// let mut dispatch = Dispatch::create();
/// dispatch.set_groups_at(0, 64);
/// assert_eq!(Dispatch::read_from(dispatch.as_bytes())?.groups(), &[64, 1, 1]);
/// # Ok::<(), native_struct_core::BytesError>(())
/// ```
///
/// # Safety
///
/// Only `#[derive(NativeStruct)]` may implement it. Unsafe code relies on `LAYOUT` being the type's true layout.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a native struct",
    label = "add `#[derive(NativeStruct)]` to its declaration"
)]
pub unsafe trait NativeStruct: NativeType + Described {
    /// The offsets, sizes and types of the fields. Print it to see them as a table.
    const LAYOUT: &'static StructLayout = Self::__LAYOUT;

    /// The size in bytes, in Rust. For an upload, see [`GPU_SIZE`](crate::GpuElement::GPU_SIZE).
    #[doc(alias = "sizeof")]
    const SIZEOF: usize = size_of::<Self>();

    /// The alignment in bytes.
    const ALIGNOF: usize = align_of::<Self>();

    /// The default value: zeros, then the declared defaults, those of nested structs too.
    const DEFAULT: Self = Self::__DEFAULT;

    /// All zeros, without the defaults.
    const ZEROED: Self = zeroed();

    /// Returns [`DEFAULT`](Self::DEFAULT), by value. A box, a buffer and an arena build it in place instead, so use one of
    /// those for a struct too large for the stack.
    #[inline]
    #[must_use]
    #[doc(alias = "calloc")]
    fn create() -> Self {
        Self::DEFAULT
    }

    /// Sets every byte of `value` to zero.
    ///
    /// It takes no `self`, which would hide the getter of a field named `clear`.
    #[inline]
    fn clear(value: &mut Self) {
        // SAFETY: a `&mut` is writable, and by `NativeType` zeros are a valid value.
        unsafe { ptr::from_mut(value).write_bytes(0, 1) }
    }

    /// The address to pass to C.
    #[inline]
    #[doc(alias = "address", alias = "getDirectBufferAddress")]
    fn as_ptr(&self) -> *const Self {
        self
    }

    /// The address to pass to C, for it to write to.
    #[inline]
    fn as_mut_ptr(&mut self) -> *mut Self {
        self
    }

    /// Borrows the struct at an address from C. Null gives `None`.
    ///
    /// # Safety
    ///
    /// Unless it is null, `ptr` must be aligned and point to a valid struct that nothing changes for `'a`.
    #[inline]
    #[doc(alias = "createSafe", alias = "derefPointer")]
    unsafe fn from_ptr<'a>(ptr: *const Self) -> Option<&'a Self> {
        // SAFETY: the caller's promise is that of `as_ref`.
        unsafe { ptr.as_ref() }
    }

    /// Mutably borrows the struct at an address from C. Null gives `None`.
    ///
    /// # Safety
    ///
    /// Unless it is null, `ptr` must be aligned and point to a valid struct that nothing else accesses for `'a`.
    #[inline]
    unsafe fn from_mut_ptr<'a>(ptr: *mut Self) -> Option<&'a mut Self> {
        // SAFETY: the caller's promise is that of `as_mut`.
        unsafe { ptr.as_mut() }
    }

    /// Borrows `len` structs at an address from C. Null gives `None`.
    ///
    /// # Safety
    ///
    /// Unless it is null, `ptr` must be aligned and point to `len` valid structs that nothing changes for `'a`.
    #[inline]
    unsafe fn slice_from_ptr<'a>(ptr: *const Self, len: usize) -> Option<&'a [Self]> {
        // SAFETY: for a non-null pointer, the caller's promise is that of `from_raw_parts`.
        (!ptr.is_null()).then(|| unsafe { slice::from_raw_parts(ptr, len) })
    }

    /// Mutably borrows `len` structs at an address from C. Null gives `None`.
    ///
    /// # Safety
    ///
    /// Unless it is null, `ptr` must be aligned and point to `len` valid structs that nothing else accesses for `'a`.
    #[inline]
    unsafe fn slice_from_mut_ptr<'a>(ptr: *mut Self, len: usize) -> Option<&'a mut [Self]> {
        // SAFETY: for a non-null pointer, the caller's promise is that of `from_raw_parts_mut`.
        (!ptr.is_null()).then(|| unsafe { slice::from_raw_parts_mut(ptr, len) })
    }

    /// Borrows the start of `bytes` as a struct.
    ///
    /// # Errors
    ///
    /// If the bytes are too few or misaligned.
    #[inline]
    fn view(bytes: &[u8]) -> Result<&Self, BytesError>
    where
        Self: AnyBits,
    {
        views::view(bytes)
    }

    /// Borrows as many whole structs as `bytes` holds.
    ///
    /// # Errors
    ///
    /// If the bytes are misaligned, and not empty.
    #[inline]
    fn view_slice(bytes: &[u8]) -> Result<&[Self], BytesError>
    where
        Self: AnyBits,
    {
        views::view_slice(bytes)
    }

    /// Mutably borrows the start of `bytes` as a struct.
    ///
    /// # Errors
    ///
    /// If the bytes are too few or misaligned.
    #[inline]
    fn view_mut(bytes: &mut [u8]) -> Result<&mut Self, BytesError>
    where
        Self: AnyBits + NoPadding,
    {
        views::view_mut(bytes)
    }

    /// Mutably borrows as many whole structs as `bytes` holds.
    ///
    /// # Errors
    ///
    /// If the bytes are misaligned, and not empty.
    #[inline]
    fn view_slice_mut(bytes: &mut [u8]) -> Result<&mut [Self], BytesError>
    where
        Self: AnyBits + NoPadding,
    {
        views::view_slice_mut(bytes)
    }

    /// Copies a struct from the start of `bytes`, at any alignment.
    ///
    /// # Errors
    ///
    /// If the bytes are too few.
    #[inline]
    fn read_from(bytes: &[u8]) -> Result<Self, BytesError>
    where
        Self: AnyBits,
    {
        bytes::check_len(bytes.len(), size_of::<Self>())?;
        // SAFETY: there are enough bytes, and by `AnyBits` they are a value.
        Ok(unsafe { bytes.as_ptr().cast::<Self>().read_unaligned() })
    }

    /// Copies the struct to the start of `bytes`, at any alignment, with its padding as zeros.
    ///
    /// If its last member is an array of length 0, the copy stops at that array, whose elements may lie in the padding.
    ///
    /// # Errors
    ///
    /// If the bytes are too few. Nothing is written then.
    #[inline]
    fn write_to(&self, bytes: &mut [u8]) -> Result<(), BytesError>
    where
        Self: WriteBytes,
    {
        bytes::check_len(bytes.len(), bytes::head_size::<Self>())?;
        // SAFETY: there are enough bytes, and a `&mut` cannot overlap `self`.
        unsafe { bytes::write_head(self, bytes.as_mut_ptr()) };
        Ok(())
    }

    /// Borrows the struct as bytes.
    #[inline]
    #[doc(alias = "getBuffer")]
    fn as_bytes(&self) -> &[u8]
    where
        Self: NoPadding,
    {
        // SAFETY: by `NoPadding` every byte is initialised, and a `Copy` type has no cell through which one could change.
        unsafe { slice::from_raw_parts(ptr::from_ref(self).cast(), size_of::<Self>()) }
    }
}

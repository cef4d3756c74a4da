//! Typed handles to fields.

use core::fmt;
use core::marker::PhantomData;

/// Makes the [`Field`] handle of a field that is visible here.
///
/// ```
/// use native_struct_core::{field, prelude::*};
///
/// #[derive(NativeStruct, Clone, Copy)]
/// #[repr(C)]
/// struct Vertex {
///     id: u32,
///     position: [f32; 3],
/// }
///
/// let height = field!(Vertex, position).at(1);
/// assert_eq!(height.offset(), 8);
///
/// let vertices = [Vertex::DEFAULT.with_position([0.0, 2.5, 0.0]); 2];
/// assert_eq!(vertices.column(height).sum::<f32>(), 5.0);
/// ```
#[macro_export]
macro_rules! field {
    ($ty:ty, $field:ident $(,)?) => {
        // `&raw mut` gives the exact type: a reference would coerce through `Deref`, and `&raw const` would let
        // lifetimes shrink. The `match` keeps the caller's tokens out of the `unsafe` block.
        match (
            ::core::mem::offset_of!($ty, $field),
            $crate::__private::projection::<$ty, _>(|__whole| &raw mut __whole.$field),
        ) {
            // SAFETY: the offset and the projection name the same field, and `offset_of!` never goes through `Deref`.
            (__offset, __project) => unsafe { $crate::__private::new_field(__offset, __project) },
        }
    };
}

/// Where a field of type `F` lies in a struct `S`. [`field!`] makes one.
pub struct Field<S, F> {
    offset: usize,
    /// Invariant in both: a handle that forgot a lifetime could write a short borrow into a long one.
    types: PhantomData<fn(&mut S, &mut F)>,
}

/// Infers the type of the field that `project` points to.
#[inline]
pub const fn projection<S, F>(project: fn(&mut S) -> *mut F) -> fn(&mut S) -> *mut F {
    project
}

/// Makes a handle.
///
/// # Safety
///
/// `S` must have a field of exactly the type `F` at `offset`, which the caller may read and write.
#[inline]
pub const unsafe fn new_field<S, F>(offset: usize, _project: fn(&mut S) -> *mut F) -> Field<S, F> {
    Field { offset, types: PhantomData }
}

impl<S, F> Field<S, F> {
    /// Bytes from the start of the struct.
    #[inline]
    pub const fn offset(self) -> usize {
        self.offset
    }
}

impl<S, F: Copy> Field<S, F> {
    /// Reads this field of the struct at `ptr`, and no other byte.
    ///
    /// # Safety
    ///
    /// The field's bytes, counted from `ptr`, must be readable and hold a valid `F`. They need not be aligned.
    #[inline]
    pub const unsafe fn read(self, ptr: *const S) -> F {
        // SAFETY: the caller vouches for these bytes.
        unsafe { ptr.wrapping_byte_add(self.offset).cast::<F>().read_unaligned() }
    }

    /// Writes this field of the struct at `ptr`, and no other byte.
    ///
    /// # Safety
    ///
    /// The field's bytes, counted from `ptr`, must be writable. They need not be aligned. If `F` has padding, those
    /// bytes become uninitialised.
    #[inline]
    pub const unsafe fn write(self, ptr: *mut S, value: F) {
        // SAFETY: the caller vouches for these bytes.
        unsafe { ptr.wrapping_byte_add(self.offset).cast::<F>().write_unaligned(value) }
    }
}

impl<S, T, const N: usize> Field<S, [T; N]> {
    /// The handle of one element of an array field.
    ///
    /// # Panics
    ///
    /// If `index` is out of range.
    #[inline]
    #[track_caller]
    pub const fn at(self, index: usize) -> Field<S, T> {
        // Indexing panics with the index and the length, also in a constant.
        let () = [(); N][index];
        Field { offset: self.offset + index * size_of::<T>(), types: PhantomData }
    }
}

impl<S, F> Clone for Field<S, F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S, F> Copy for Field<S, F> {}

impl<S, F> fmt::Debug for Field<S, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Field").field("offset", &self.offset).finish()
    }
}

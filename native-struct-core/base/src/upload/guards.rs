//! What keeps the Rust bytes and the Rust size of an encoded struct from being taken for the GPU's.

use core::marker::PhantomData;

/// The type of an encoded struct's own `SIZEOF` and `ALIGNOF`. It is no number, and its name is the advice.
#[expect(non_camel_case_types)]
pub struct Use_GPU_SIZE;

/// Tells whether `T` has bytemuck's `NoUninit`: if so its inherent constant applies, and else that of [`Unlent`].
pub struct Lent<T>(PhantomData<T>);

#[cfg(feature = "bytemuck")]
impl<T: bytemuck::NoUninit> Lent<T> {
    /// It has.
    pub const IS_NO_UNINIT: bool = true;
}

/// What [`Lent`] falls back on.
pub trait Unlent {
    /// It has not.
    const IS_NO_UNINIT: bool = false;
}

impl<T> Unlent for Lent<T> {}

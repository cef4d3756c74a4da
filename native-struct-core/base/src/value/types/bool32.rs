//! The four-byte truth value of Vulkan and of shaders.

use core::fmt;

use super::markers::unsafe_impl_leaf;
use crate::model::layout::{Scalar, TypeLayout};

/// A truth value in four bytes, as `VkBool32` and a shader's `bool` are. Anything but zero is true.
///
/// Equality compares the stored numbers.
///
/// ```
/// use native_struct_core::Bool32;
///
/// assert_eq!(Bool32::from(true), Bool32::TRUE);
/// assert!(Bool32(7).get());
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
#[doc(alias = "VkBool32")]
pub struct Bool32(pub u32);

impl Bool32 {
    /// Zero.
    pub const FALSE: Self = Self(0);
    /// One.
    pub const TRUE: Self = Self(1);

    /// Stores one or zero.
    #[inline]
    pub const fn new(value: bool) -> Self {
        Self(value as u32)
    }

    /// Whether the number is not zero.
    #[inline]
    pub const fn get(self) -> bool {
        self.0 != 0
    }
}

impl From<bool> for Bool32 {
    #[inline]
    fn from(value: bool) -> Self {
        Self::new(value)
    }
}

impl From<Bool32> for bool {
    #[inline]
    fn from(value: Bool32) -> Self {
        value.get()
    }
}

impl fmt::Debug for Bool32 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 | 1 => self.get().fmt(f),
            other => f.debug_tuple("Bool32").field(&other).finish(),
        }
    }
}

// SAFETY: a transparent `u32` with no invariant.
unsafe_impl_leaf!([] Bool32 = TypeLayout::scalar::<Self>("Bool32", Scalar::Bool32), AnyBits);

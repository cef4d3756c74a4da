//! The storage of a 16-bit float, for which Rust has no stable type.

use core::fmt;

use super::markers::unsafe_impl_leaf;
use crate::model::layout::{Scalar, TypeLayout};

/// The bits of an IEEE 754 half-precision float: GLSL's `float16_t`, WGSL's `f16` and OpenCL's `half`.
///
/// It tells the layout checks that two bytes are a float, and does no arithmetic. With the feature `half-2` it
/// converts to and from `half::f16`, which can then be a field itself. Equality compares the bits.
///
/// ```
/// use native_struct_core::{F16, prelude::*};
///
/// #[derive(NativeStruct, Clone, Copy)]
/// #[repr(C)]
/// #[native(layout(wgsl_storage))]
/// struct Texel {
///     color: [F16; 4],
/// }
///
/// const ONE: F16 = F16::from_bits(0x3C00);
/// assert_eq!(Texel { color: [ONE; 4] }.color[3].to_bits(), 0x3C00);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
#[doc(alias = "half", alias = "float16_t")]
pub struct F16(u16);

impl F16 {
    /// The float with these bits.
    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// The sign, five bits of exponent and ten of fraction, from the top.
    #[inline]
    pub const fn to_bits(self) -> u16 {
        self.0
    }
}

impl fmt::Debug for F16 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "F16({:#06x})", self.0)
    }
}

// SAFETY: a transparent `u16` with no invariant.
unsafe_impl_leaf!([] F16 = TypeLayout::scalar::<Self>("F16", Scalar::Float), AnyBits);

//! half's 16-bit floats.

use half::{bf16, f16};

use crate::model::layout::{Scalar, TypeLayout};
use crate::upload::element::impl_gpu_element;
use crate::value::types::F16;
use crate::value::types::markers::unsafe_impl_leaf;

// SAFETY: a transparent `u16` with no invariant.
unsafe_impl_leaf!([] f16 = TypeLayout::scalar::<Self>("f16", Scalar::Float), AnyBits);

// It is described as its bits, since a float of two bytes would pass for a shader's `f16`.
// SAFETY: a transparent `u16` with no invariant.
unsafe_impl_leaf!([] bf16 = TypeLayout::scalar::<Self>("bf16", Scalar::Unsigned), AnyBits);

impl_gpu_element!(f16, bf16);

impl From<f16> for F16 {
    #[inline]
    fn from(value: f16) -> Self {
        Self::from_bits(value.to_bits())
    }
}

impl From<F16> for f16 {
    #[inline]
    fn from(value: F16) -> Self {
        Self::from_bits(value.to_bits())
    }
}

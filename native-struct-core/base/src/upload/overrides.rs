//! Structs whose fields are a shader's overrides, or its specialization constants.

use core::{ptr, slice};

use super::element::GpuElement;
use crate::model::layout::{Scalar, TypeKind};
use crate::model::placement::Placed;
use crate::value::types::Described;

/// A struct with `wgsl(…, overrides)` or `spirv(…, overrides)`.
///
/// The derive also gives it `overrides()`, whose array is wgpu's `constants`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` holds no overrides",
    label = "add `overrides` to its shader, as in `wgsl(\"a.wgsl\", overrides)`"
)]
pub trait Overrides: GpuElement {
    /// The index of each field that is an override, with the `id` that the user gave it, and its key.
    #[doc(hidden)]
    const __FIELDS: &'static [(usize, Option<u32>, &'static str)];
}

/// A struct of [`Overrides`] that all have ids, as specialization constants do.
#[diagnostic::on_unimplemented(
    message = "`{Self}` holds no specialization constants",
    label = "it needs `spirv(…, overrides)`, or an `@id` on each override"
)]
pub trait Specialized: Overrides {
    /// Where each constant lies within [`gpu_bytes`](crate::GpuData::gpu_bytes), in the order of the fields.
    const SPECIALIZATION: &'static [Specialization];
}

/// One of Vulkan's `VkSpecializationMapEntry`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Specialization {
    id: u32,
    offset: u32,
    size: usize,
}

impl Specialization {
    /// The constant's id.
    #[inline]
    pub const fn id(&self) -> u32 {
        self.id
    }

    /// Where its value starts.
    #[inline]
    pub const fn offset(&self) -> u32 {
        self.offset
    }

    /// How many bytes its value has. A `bool` has 4.
    #[inline]
    pub const fn size(&self) -> usize {
        self.size
    }
}

/// The entry of the field at `index`.
pub const fn specialization<T: Described>(index: usize, id: u32) -> Specialization {
    let mut members = Placed::of(T::__DESCRIPTOR).members().expect("overrides are the fields of a struct");
    while let Some(member) = members.next() {
        if member.index == index {
            return Specialization { id, offset: member.offset as u32, size: member.placed.size() };
        }
    }
    panic!("an override is no padding")
}

/// The key and the value of each override. There must be `N`.
pub fn override_values<T: Overrides, const N: usize>(value: &T) -> [(&'static str, f64); N] {
    core::array::from_fn(|position| {
        let (index, _, key) = T::__FIELDS[position];
        let field = &T::__STRUCT.fields[index];
        let (TypeKind::Scalar(kind), false) = (field.ty.kind, T::__STRUCT.is_union) else {
            panic!("the override `{key}` is no number")
        };
        // SAFETY: by `Described` a struct has this field at this offset, and a number has no uninitialised byte.
        let bytes =
            unsafe { slice::from_raw_parts(ptr::from_ref(value).cast::<u8>().add(field.offset), field.ty.size) };
        (key, as_f64(kind, bytes))
    })
}

#[inline]
fn as_f64(kind: Scalar, bytes: &[u8]) -> f64 {
    let append = |word: u64, byte: &u8| word << 8 | u64::from(*byte);
    let word = if cfg!(target_endian = "big") { bytes.iter().fold(0, append) } else { bytes.iter().rfold(0, append) };
    let unused_bits = 64_usize.saturating_sub(8 * bytes.len());
    match (kind, bytes.len()) {
        (Scalar::Bool | Scalar::Bool32, _) => u8::from(word != 0).into(),
        (Scalar::Float, 2) => half_as_f32(word as u32).into(),
        (Scalar::Float, 4) => f32::from_bits(word as u32).into(),
        (Scalar::Float, _) => f64::from_bits(word),
        (Scalar::Signed | Scalar::Isize, _) => ((word << unused_bits).cast_signed() >> unused_bits) as f64,
        (Scalar::Unsigned | Scalar::Usize, _) => word as f64,
    }
}

/// The exponent and the mantissa are moved to their places in an `f32`, and a product mends the exponent's bias.
#[inline]
fn half_as_f32(bits: u32) -> f32 {
    const EXPONENT: u32 = 0x7C00;
    let moved = (bits & 0x8000) << 16 | (bits & 0x7FFF) << 13;
    let rebias = f32::from_bits((127 + 112) << 23);
    if bits & EXPONENT == EXPONENT {
        f32::from_bits(moved | f32::INFINITY.to_bits())
    } else {
        f32::from_bits(moved) * rebias
    }
}

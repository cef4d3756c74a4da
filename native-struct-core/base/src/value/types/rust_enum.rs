//! Describes a Rust enum that derives `NativeType`.

use core::mem::transmute_copy;

use super::NoPadding;
use crate::model::layout::{Role, Scalar, TypeLayout, TypeName};
use crate::text::Message;

/// The number that each variant's bytes hold.
#[track_caller]
pub const fn enum_values<E: NoPadding + Copy, const N: usize>(variants: [E; N]) -> [u32; N] {
    assert!(size_of::<E>() == size_of::<u32>(), "the enum must have four bytes: write `#[repr(u32)]` alone");
    let (mut values, mut index) = ([0; N], 0);
    while index < N {
        // SAFETY: the sizes are equal, and by `NoPadding` every byte is initialised.
        values[index] = unsafe { transmute_copy(&variants[index]) };
        index += 1;
    }
    values
}

/// Describes `E`, whose variants have these values.
pub const fn rust_enum<E>(name: &'static str, values: &'static [u32]) -> TypeLayout {
    TypeLayout { role: Role::Enum(values), ..TypeLayout::scalar::<E>(name, Scalar::Unsigned) }
}

/// Panics if `ty` is an enum for which all-zero bytes are not a variant.
#[track_caller]
pub const fn check_zero_variant(ty: &TypeLayout) {
    let (Role::Enum(mut values), TypeName::Fixed(name)) = (ty.role, ty.name) else { return };
    while let [value, rest @ ..] = values
        && *value != 0
    {
        values = rest;
    }
    if values.is_empty() {
        let mut message = Message::new();
        message.text("a new struct is all zeros, but no variant of `").text(name).text("` is 0: ");
        message.text("add one such as `None = 0`, or use `native_enum!`").panic()
    }
}

//! Rust enums as fields.

use native_struct_core::prelude::*;
use native_struct_core::{AnyBits, NoPadding, Scalar, TypeKind, WriteBytes};
use static_assertions::{assert_impl_all, assert_not_impl_any};

#[derive(NativeType, Clone, Copy, Debug, PartialEq)]
#[repr(u32)]
enum Blend {
    Add = 1 << 31,
    Replace = u32::MIN,
    Multiply,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(layout(std430))]
struct Material {
    blend: Blend,
    #[native(default = Blend::Multiply)]
    shadow: Blend,
}

assert_impl_all!(Material: NoPadding, WriteBytes);
assert_not_impl_any!(Blend: AnyBits);
assert_not_impl_any!(Material: AnyBits);

#[test]
fn new_struct_holds_the_zero_variant_wherever_it_is_declared() {
    let materials = MaterialBuffer::create(2);
    assert_eq!((materials[1].blend, materials[1].shadow), (Blend::Replace, Blend::Multiply));
    assert_eq!(Material::ZEROED.shadow(), Blend::Replace);
}

#[test]
fn enum_is_an_unsigned_number_with_its_own_name() {
    let material = Material::DEFAULT.with_blend(Blend::Add);
    assert_eq!(material.as_bytes(), [1_u32 << 31, 1].map(u32::to_ne_bytes).concat());
    let ty = Material::LAYOUT.fields()[0].ty();
    assert!(matches!(ty.kind(), TypeKind::Scalar(Scalar::Unsigned)));
    assert_eq!(ty.to_string(), "Blend");
}

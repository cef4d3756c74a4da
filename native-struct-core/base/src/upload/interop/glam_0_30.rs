//! glam 0.30's `Vec3A` and its matrices. Without SIMD its last four bytes are padding, which nothing initialises.

#[cfg(target_arch = "aarch64")]
use core::arch::aarch64::float32x4_t as Register;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::__m128 as Register;

use glam_0_30::{Affine3A, Mat3A, Vec3, Vec3A};

use super::describe::describe;
use crate::model::layout::build::{field, struct_layout};
use crate::model::layout::{Role, StructLayout, TypeKind, TypeLayout, TypeName};
use crate::value::types::{AnyBits, NativeType, WriteBytes};

const LANES: &StructLayout = &struct_layout::<Vec3A>("Vec3A", &[field("0", 0, Vec3::__TYPE)]);

/// That of a `Padded<Vec3>`, whose hole is never read.
const VEC3A: TypeLayout = TypeLayout {
    role: Role::Padded(Vec3::__TYPE),
    ..TypeLayout::of::<Vec3A>(TypeName::Fixed("Vec3A"), TypeKind::Struct(LANES))
};

macro_rules! padded_types {
    ($($ty:ty = $layout:expr;)+) => {$(
        // SAFETY: a `Vec3A` is three floats and then padding or a fourth, and each matrix a `repr(C)` run of them. None
        // has an invariant that its constructors do not let safe code break.
        #[diagnostic::do_not_recommend]
        unsafe impl NativeType for $ty {
            const __TYPE: &'static TypeLayout = &$layout;
        }
        impl crate::value::types::described::Simple for $ty {}
        // SAFETY: as above.
        #[diagnostic::do_not_recommend]
        unsafe impl AnyBits for $ty {}
        // SAFETY: the descriptor has each fourth lane as a hole.
        #[diagnostic::do_not_recommend]
        unsafe impl WriteBytes for $ty {}
        // SAFETY: glam has this conversion only where a `Vec3A` is that register, whose lanes are all initialised.
        #[cfg(any(target_arch = "aarch64", target_arch = "x86_64"))]
        #[diagnostic::do_not_recommend]
        unsafe impl crate::value::types::NoPadding for $ty where for<'deferred> Vec3A: From<Register> {}
    )+};
}

padded_types! {
    Vec3A = VEC3A;
    Mat3A = describe::<Self>(TypeName::Fixed("Mat3A"), Vec3A::__TYPE, 3, Role::Matrix);
    Affine3A = describe::<Self>(TypeName::Fixed("Affine3A"), Vec3A::__TYPE, 4, Role::Matrix);
}

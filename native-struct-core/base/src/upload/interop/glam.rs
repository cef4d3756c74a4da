//! glam's vectors, quaternions and matrices, for each release that has a feature.

use super::describe::describe;
use crate::model::layout::{Role, TypeName};
use crate::upload::element::impl_gpu_element;
use crate::value::types::markers::unsafe_impl_leaf;

macro_rules! filled_types {
    ($glam:ident: $($ty:ident: [$part:ty; $len:literal] as $role:expr;)+) => {$(
        const _: () = assert!(size_of::<::$glam::$ty>() == size_of::<[$part; $len]>());
        // SAFETY: under each of glam's back ends the type is a SIMD register of `$len` numbers, or a `repr(C)` struct
        // of `$len` values of `$part`. The assertion leaves no room for padding, whatever alignment glam's features
        // add. No type has an invariant that its constructors do not let safe code break.
        unsafe_impl_leaf!(
            [] ::$glam::$ty = describe::<Self>(TypeName::Fixed(stringify!($ty)), <$part>::__TYPE, $len, $role),
            AnyBits
        );
    )+};
}

macro_rules! vectors {
    ($glam:ident: $($scalar:ty: $two:ident $three:ident $four:ident;)+) => {$(
        filled_types! { $glam:
            $two: [$scalar; 2] as Role::Vector(2);
            $three: [$scalar; 3] as Role::Vector(3);
            $four: [$scalar; 4] as Role::Vector(4);
        }
        impl_gpu_element!(::$glam::$two, $crate::Padded<::$glam::$three>, ::$glam::$four);
    )+};
}

/// The types that every release lays out alike.
macro_rules! common_types {
    ($glam:ident) => {
        vectors! { $glam:
            f32: Vec2 Vec3 Vec4;
            f64: DVec2 DVec3 DVec4;
            i8: I8Vec2 I8Vec3 I8Vec4;
            u8: U8Vec2 U8Vec3 U8Vec4;
            i16: I16Vec2 I16Vec3 I16Vec4;
            u16: U16Vec2 U16Vec3 U16Vec4;
            i32: IVec2 IVec3 IVec4;
            u32: UVec2 UVec3 UVec4;
            i64: I64Vec2 I64Vec3 I64Vec4;
            u64: U64Vec2 U64Vec3 U64Vec4;
        }
        filled_types! { $glam:
            Quat: [f32; 4] as Role::Vector(4);
            DQuat: [f64; 4] as Role::Vector(4);
            Mat2: [::$glam::Vec2; 2] as Role::Matrix;
            Mat3: [::$glam::Vec3; 3] as Role::Matrix;
            Mat4: [::$glam::Vec4; 4] as Role::Matrix;
            DMat2: [::$glam::DVec2; 2] as Role::Matrix;
            DMat3: [::$glam::DVec3; 3] as Role::Matrix;
            DMat4: [::$glam::DVec4; 4] as Role::Matrix;
        }
        impl_gpu_element!(::$glam::Quat, ::$glam::DQuat, ::$glam::Mat4, ::$glam::DMat4);
    };
}

/// `Vec3A` and its matrices, in the releases where its fourth lane is always initialised. Without SIMD that is the
/// private field `_w`, and glam derives `bytemuck::Pod` for it either way.
#[cfg(any(feature = "glam-0_33", feature = "glam-0_34"))]
macro_rules! aligned_types {
    ($glam:ident) => {
        filled_types! { $glam:
            Vec3A: [f32; 4] as Role::Vector(3);
            Mat3A: [::$glam::Vec3A; 3] as Role::Matrix;
            Affine3A: [::$glam::Vec3A; 4] as Role::Matrix;
        }
    };
}

#[cfg(feature = "glam-0_30")]
common_types!(glam_0_30);

#[cfg(feature = "glam-0_33")]
common_types!(glam_0_33);
#[cfg(feature = "glam-0_33")]
aligned_types!(glam_0_33);

#[cfg(feature = "glam-0_34")]
common_types!(glam);
#[cfg(feature = "glam-0_34")]
aligned_types!(glam);

//! What the math crates have in common whose types take their number as a parameter.

use core::fmt::Debug;

use crate::value::types::predicates::Plain;
use crate::value::types::{Bool32, F16};

/// What a vector's components can be.
#[diagnostic::on_unimplemented(message = "`{Self}` cannot be a component of a shared vector", label = "use a number")]
pub trait Number: Plain + PartialEq + Debug + 'static {}

macro_rules! numbers {
    ($($ty:ty),+) => { $(impl Number for $ty {})+ };
}

numbers!(u8, u16, u32, u64, i8, i16, i32, i64, f32, f64, F16, Bool32);
#[cfg(feature = "half-2")]
numbers!(half::f16);

/// Makes field types of vectors and matrices over any [`Number`] `T`. Those marked `bare` upload outside a struct too,
/// and those marked `padded` do in a `Padded`.
///
/// Each use must be preceded by the proof that each type is exactly its parts side by side, and has no invariant.
macro_rules! unsafe_impl_math {
    ($($name:ident: $role:ident of [$part:ty; $len:literal] $(, $bare:ident)?;)+) => {$(
        // SAFETY: proved where the macro is used. A `Number` has no padding, and takes any bits.
        $crate::value::types::markers::unsafe_impl_leaf!(
            [T: $crate::upload::interop::generic_math::Number] $name<T> = $crate::upload::interop::describe::describe::<Self>(
                $crate::model::layout::TypeName::Generic(stringify!($name), T::TYPE),
                <$part as $crate::NativeType>::__TYPE,
                $len,
                unsafe_impl_math!(@$role $len),
            ),
            AnyBits
        );
        $(unsafe_impl_math!(@$bare $name);)?
    )+};
    (@vector $len:literal) => { $crate::model::layout::Role::Vector($len) };
    (@matrix $len:literal) => { $crate::model::layout::Role::Matrix };
    (@bare $name:ident) => { unsafe_impl_math!(@uploads $name<T>); };
    (@padded $name:ident) => { unsafe_impl_math!(@uploads $crate::Padded<$name<T>>); };
    (@uploads $ty:ty) => {
        #[diagnostic::do_not_recommend]
        impl<T: $crate::upload::interop::generic_math::Number> $crate::GpuElement for $ty {
            type __Codec = $crate::upload::codec::Verbatim;
        }
    };
}
pub(super) use unsafe_impl_math;

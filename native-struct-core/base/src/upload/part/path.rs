//! The macro, which has rustc find the type at the end of a path.

use core::marker::PhantomData;

/// The [`GpuField`](crate::GpuField) of one part of a struct or a slice, as in `gpu_field!(Scene, lights[i].color)`.
///
/// The path is Rust's own, and an index is any `usize` expression. A slice is written `gpu_field!([Light], [i].color)`.
/// The path ends at a vector, a matrix, a newtype or a field with `as` at the latest. One through a private field, a
/// `host` field or `Deref` does not compile.
///
/// # Panics
///
/// If an index is past the end of an array, or the offset is over `u64::MAX`. A slice and a run-time array have no end.
#[macro_export]
macro_rules! gpu_field {
    (Self $(::$name:ident)*, $($path:tt)+) => { $crate::__native_gpu_field!(@first [Self $(::$name)*] []; $($path)+) };
    ([Self $(::$name:ident)*], $($path:tt)+) => { $crate::__native_gpu_field!(@first [[Self $(::$name)*]] []; $($path)+) };
    // A mere name with fields is no type parameter, so an item can check the path, which `cargo check` evaluates.
    ($($name:ident)::+, $($path:tt)+) => {
        $crate::__native_gpu_field!(@first [$($name)::+] [$($name)::+]; $($path)+)
    };
    ([$($name:ident)::+], [$index:expr] . $($path:tt)+) => {
        $crate::__native_gpu_field!(@first [[$($name)::+]] [[$($name)::+]]; [$index] . $($path)+)
    };
    ($root:ty, $($path:tt)+) => { $crate::__native_gpu_field!(@first [$root] []; $($path)+) };
}

/// Gathers the steps of a path, what gives the type of each, and the indices.
///
/// The types are found in a constant, where rustc refuses to follow `Deref`. So each step is one that the descriptor has.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_gpu_field {
    (@first $root:tt $concrete:tt; $field:ident $($rest:tt)*) => {
        $crate::__native_gpu_field!([$root $concrete]; [] [] [] .$field $($rest)*)
    };
    (@first $root:tt $concrete:tt; $($path:tt)+) => { $crate::__native_gpu_field!([$root $concrete]; [] [] [] $($path)+) };
    ($root:tt; [$($step:tt)*] [$($typing:tt)*] $indices:tt . $field:tt $($rest:tt)*) => {
        $crate::__native_gpu_field!(
            $root; [$($step)* $crate::__private::Step::Field(::core::stringify!($field)),] [$($typing)* (.$field)] $indices
            $($rest)*
        )
    };
    ($root:tt; [$($step:tt)*] [$($typing:tt)*] [$($indices:tt)*] [$index:expr] $($rest:tt)*) => {
        $crate::__native_gpu_field!(
            $root; [$($step)* $crate::__private::Step::Index,] [$($typing)* ()] [$($indices)* $index,] $($rest)*
        )
    };
    ([[$root:ty] [$($concrete:ty)?]]; [$($step:tt)*] [$($typing:tt)*] [$($indices:tt)*]) => {
        match [$($indices)*] {
            __indices => {
                enum __Path {}
                impl $crate::__private::Path for __Path {
                    const STEPS: &'static [$crate::__private::Step] = &[$($step)*];
                }
                // The root is named once, since each `_` in it could be inferred as another type.
                let __ends = const {
                    let (__root, __typed) = $crate::__private::Typed::<$root>::UNSEEN.twice();
                    $(let __typed = $crate::__native_gpu_field!(@type __typed $typing);)*
                    (__root, __typed)
                };
                $(const _: () = $crate::__private::check_route::<$concrete, __Path>();)?
                // SAFETY: the type is the one that the steps lead to.
                unsafe { $crate::__private::gpu_field::<_, __Path, _>(__ends, &__indices) }
            }
        }
    };
    (@type $typed:ident (.$field:tt)) => {
        match $typed.never() {
            ::core::option::Option::Some(__value) => $crate::__private::Typed::of(&raw const __value.$field),
            ::core::option::Option::None => $crate::__private::Typed::UNSEEN,
        }
    };
    (@type $typed:ident ()) => { $crate::__private::element($typed) };
    ($($other:tt)*) => {
        ::core::compile_error!("a path has only fields and indices, as in `gpu_field!(Scene, lights[i].color)`")
    };
}

/// A type, with no value.
pub struct Typed<T: ?Sized>(PhantomData<fn(&T) -> &T>);

impl<T: ?Sized> Typed<T> {
    /// The one value.
    pub const UNSEEN: Self = Self(PhantomData);

    /// The type that a pointer points to.
    pub const fn of(_: *const T) -> Self {
        Self::UNSEEN
    }

    /// The same type, for two uses.
    pub const fn twice(self) -> (Self, Self) {
        (Self::UNSEEN, Self::UNSEEN)
    }

    /// `None`. Code for a `Some` is checked, and never runs.
    pub const fn never<'a>(self) -> Option<&'a T> {
        None
    }
}

/// The type of an element.
pub const fn element<T: Indexed + ?Sized>(_: Typed<T>) -> Typed<T::Element> {
    Typed::UNSEEN
}

/// A type into which a path may have an index. Only this crate can name it, and so implement it.
#[diagnostic::on_unimplemented(
    message = "a path cannot have an index into `{Self}`",
    label = "only an array, a slice and a `Vec` have elements on the GPU",
    note = "a path ends at a vector or a matrix: write all of it"
)]
pub trait Indexed {
    type Element;
}

#[diagnostic::do_not_recommend]
impl<T> Indexed for [T] {
    type Element = T;
}

#[diagnostic::do_not_recommend]
impl<T, const N: usize> Indexed for [T; N] {
    type Element = T;
}

#[cfg(feature = "alloc")]
#[diagnostic::do_not_recommend]
impl<T> Indexed for alloc::vec::Vec<T> {
    type Element = T;
}

//! Takes the types of a struct's fields apart, so that `CHeader` learns what stands behind each pointer.
//!
//! Generic code cannot ask whether a pointee is a `NativeType`, and a derive cannot see through an alias. But a method
//! call on a concrete type takes the first of several impls that applies. So a [`Walk`] has the types that are still to
//! be seen as a type parameter, and each call of `__step` deals with one. Types that are left after the last call stay
//! unknown, and `CHeader` reports those that it needs.

use core::marker::PhantomData;
use core::ops::Deref;
use core::ptr::NonNull;

use super::builtin::for_each_callback;
use super::described::{self, Described};
use super::native_type::known_type;
use super::{DeviceAddress, LocalMemory, MemObject, NativeType, Padded, Ptr, PtrMut};
use crate::model::layout::pointee::id_of;
use crate::model::layout::{KnownType, Listener};

/// Writes `NativeType::__walk_fields`. Each list of types follows whether they depend on a generic parameter.
///
/// `@item` passes on an item that exists only under this feature.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_walk_fields {
    ($($is_generic:literal [$($ty:ty),*])*) => {
        fn __walk_fields(__listener: $crate::__private::Listener<'_>) {$(
            let __walk = $crate::__private::Walk::new(__listener, $is_generic);
            // The steps that one field leaves over serve the earlier fields.
            $(let __walk = $crate::__native_walk_fields!(@steps __walk.__push::<$ty>());)*
            let __walk = $crate::__native_walk_fields!(@steps __walk);
            $crate::__native_walk_fields!(@steps __walk);
        )*}
    };
    (@item $item:item) => { $item };
    (@steps $walk:expr) => {
        $walk
            .__step().__step().__step().__step().__step().__step().__step().__step().__step().__step()
            .__step().__step().__step().__step().__step().__step().__step().__step().__step().__step()
    };
}

/// A type that is made of other types. The derives implement it for a generic type, whose parts are its arguments.
pub trait Compound {
    /// The field type that has the same layout and meaning.
    type Native: NativeType;
    /// The list `Rest`, with the parts before it.
    type Parts<Rest>;
}

/// The types that are still to be seen, as a list `(First, (Second, ()))`. Its step takes a [`Compound`] apart.
pub struct Walk<'a, List>(NativeStep<'a, List>);

/// The step for a `NativeType` that is no [`Compound`].
pub struct NativeStep<'a, List>(DescribedStep<'a, List>);

/// The step for an encoded struct that is no `NativeType`, or an array of them.
pub struct DescribedStep<'a, List>(ForeignStep<'a, List>);

/// The step for any other type.
pub struct ForeignStep<'a, List> {
    listener: Listener<'a>,
    is_generic: bool,
    list: PhantomData<fn() -> List>,
}

impl<'a> Walk<'a, ()> {
    /// A walk with no types yet.
    #[inline]
    pub fn new(listener: Listener<'a>, is_generic: bool) -> Self {
        Self(NativeStep(DescribedStep(ForeignStep { listener, is_generic, list: PhantomData })))
    }

    /// Does nothing, since no type is left.
    #[inline]
    pub fn __step(self) -> Self {
        self
    }
}

impl<'a, List> Walk<'a, List> {
    /// Adds a type.
    pub fn __push<T>(self) -> Walk<'a, (T, List)> {
        self.then()
    }
}

impl<'a, T: Compound, Rest> Walk<'a, (T, Rest)> {
    /// Reports the first type, and adds its parts.
    pub fn __step(self) -> Walk<'a, T::Parts<Rest>> {
        (self.listener)(KnownType { id: id_of::<T>(), ..known_type::<T::Native>() });
        self.then()
    }
}

impl<'a, T: NativeType, Rest> NativeStep<'a, (T, Rest)> {
    /// Reports the first type, with the way to its own fields.
    pub fn __step(&self) -> Walk<'a, Rest> {
        (self.listener)(known_type::<T>());
        self.then()
    }
}

impl<'a, T: Described, Rest> DescribedStep<'a, (T, Rest)> {
    /// Reports the first type, with the way to its own fields.
    pub fn __step(&self) -> Walk<'a, Rest> {
        (self.listener)(described::known_type::<T>());
        self.then()
    }
}

impl<'a, T, Rest> ForeignStep<'a, (T, Rest)> {
    /// Reports that the first type has no descriptor. Under a generic parameter, that would be a guess.
    pub fn __step(&self) -> Walk<'a, Rest> {
        if !self.is_generic {
            (self.listener)(KnownType { id: id_of::<T>(), layout: None, walk_fields: None });
        }
        self.then()
    }
}

impl<'a, List> ForeignStep<'a, List> {
    fn then<Next>(&self) -> Walk<'a, Next> {
        Walk(NativeStep(DescribedStep(ForeignStep {
            listener: self.listener,
            is_generic: self.is_generic,
            list: PhantomData,
        })))
    }
}

impl<'a, List> Deref for Walk<'a, List> {
    type Target = NativeStep<'a, List>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<'a, List> Deref for NativeStep<'a, List> {
    type Target = DescribedStep<'a, List>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<'a, List> Deref for DescribedStep<'a, List> {
    type Target = ForeignStep<'a, List>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

macro_rules! list {
    ($rest:ty;) => { $rest };
    ($rest:ty; $first:ident $($others:ident)*) => { ($first, list!($rest; $($others)*)) };
}

macro_rules! compounds {
    ($([$($generics:tt)*] $ty:ty as $native:ty: $($part:ident)*;)+) => {$(
        impl<$($generics)*> Compound for $ty {
            type Native = $native;
            type Parts<Rest> = list!(Rest; $($part)*);
        }
    )+};
}

compounds! {
    [T: NativeType, const N: usize] [T; N] as Self: T;
    [T: NativeType] Padded<T> as Self: T;
    [T] DeviceAddress<T> as Self: T;
    [T] MemObject<T> as Self: T;
    [T] LocalMemory<T> as Self: T;
    [T] *const T as Self: T;
    [T] *mut T as Self: T;
    [T] Ptr<'_, T> as Self: T;
    [T] PtrMut<'_, T> as Self: T;
    [T] Option<&T> as Self: T;
    [T] Option<NonNull<T>> as Self: T;
    [T] &T as *const T: T;
    [T] &mut T as *mut T: T;
    [T] Option<&mut T> as *mut T: T;
    [T] NonNull<T> as Option<Self>: T;
}

macro_rules! callback {
    ($abi:ident [$($parameter:ident)*] $function:ty) => {
        compounds! {
            [R, $($parameter),*] Option<$function> as Self: R $($parameter)*;
            [R, $($parameter),*] $function as Option<Self>: R $($parameter)*;
        }
    };
}

for_each_callback!(callback);

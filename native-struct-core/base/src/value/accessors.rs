//! The accessors that read or write a field as it is.
//!
//! Cargo builds a derive without optimisation, and the compiler fills in a `macro_rules!` several times faster.

/// For each field, the items that are listed after its type.
///
/// Before an item's name come its attributes, and after `!` the `unsafe` and the safety docs of a union's member. After
/// the name comes a block of statements to run first. Each type is one token, which spares the compiler parsing it twice.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_accessors {
    ($vis:vis $(, $field:ident $ty:tt
        $(offset $offset:ident)?
        $(get $(#$get_attr:tt)* $(!$get_unsafe:tt $get_safety:tt)? $get:ident $({ $($get_first:tt)* })?)?
        $(lend $(#$lend_attr:tt)* $(!$lend_unsafe:tt $lend_safety:tt)? $lend:ident $({ $($lend_first:tt)* })?)?
        $(get_mut $(#$mut_attr:tt)* $(!$mut_unsafe:tt $mut_safety:tt)? $get_mut:ident $({ $($mut_first:tt)* })?)?
        $(set $(#$set_attr:tt)* $set:ident $({ $($set_first:tt)* })?)?
        $(with $(#$with_attr:tt)* $with:ident $({ $($with_first:tt)* })?)?
        $(get_at $element:tt $(#$at_attr:tt)* $(!$at_unsafe:tt $at_safety:tt)? $get_at:ident $({ $($at_first:tt)* })?)?
        $(set_at $item:tt $(#$put_attr:tt)* $(!$put_unsafe:tt $put_safety:tt)? $set_at:ident $({ $($put_first:tt)* })?)?
    )*) => {$(
        $(
            /// The offset of the field in bytes.
            $vis const $offset: ::core::primitive::usize = ::core::mem::offset_of!(Self, $field);
        )?
        $(
            $(#$get_attr)*
            #[doc = "\nReturns the field."]
            $(#[doc = $get_safety])?
            #[inline]
            $vis const $($get_unsafe)? fn $get(&self) -> $ty { $($($get_first)*)? $($get_unsafe)? { self.$field } }
        )?
        $(
            $(#$lend_attr)*
            #[doc = "\nReturns the field."]
            $(#[doc = $lend_safety])?
            #[inline]
            $vis const $($lend_unsafe)? fn $lend(&self) -> &$ty { $($($lend_first)*)? $($lend_unsafe)? { &self.$field } }
        )?
        $(
            /// Borrows the field mutably.
            $(#[doc = $mut_safety])?
            $(#$mut_attr)*
            #[inline]
            $vis const $($mut_unsafe)? fn $get_mut(&mut self) -> &mut $ty {
                $($($mut_first)*)?
                $($mut_unsafe)? { &mut self.$field }
            }
        )?
        $(
            /// Sets the field.
            $(#$set_attr)*
            #[inline]
            $vis const fn $set(&mut self, __value: $ty) -> &mut Self { $($($set_first)*)? self.$field = __value; self }
        )?
        $(
            /// Returns a copy with the field set.
            $(#$with_attr)*
            #[inline]
            #[must_use]
            $vis const fn $with(mut self, __value: $ty) -> Self { $($($with_first)*)? self.$field = __value; self }
        )?
        $(
            #[doc = "Returns one element.\n\n# Panics\n\nIf the index is out of range."]
            $(#[doc = $at_safety])?
            $(#$at_attr)*
            #[inline]
            #[track_caller]
            $vis const $($at_unsafe)? fn $get_at(&self, __index: ::core::primitive::usize) -> $element {
                $($($at_first)*)?
                $($at_unsafe)? { self.$field[__index] }
            }
        )?
        $(
            #[doc = "Sets one element.\n\n# Panics\n\nIf the index is out of range."]
            $(#[doc = $put_safety])?
            $(#$put_attr)*
            #[inline]
            #[track_caller]
            $vis const $($put_unsafe)? fn $set_at(&mut self, __index: ::core::primitive::usize, __value: $item) -> &mut Self {
                $($($put_first)*)?
                $($put_unsafe)? { self.$field[__index] = __value };
                self
            }
        )?
    )*};
}

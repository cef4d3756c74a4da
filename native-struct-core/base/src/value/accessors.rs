//! The accessors that read or write a field as it is.
//!
//! Cargo builds a derive without optimisation, and the compiler fills in a `macro_rules!` several times faster.

/// The items that are listed after a field's type. One call takes one field, since the compiler copies all that it has
/// matched at each optional part.
///
/// Before an item's name come its attributes. After the name comes a block of statements to run first. Each type is one
/// token, which spares the compiler parsing it twice.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_accessors {
    // Most fields are bare numbers, for which this is the same as the next rule, and faster to match.
    ($vis:vis, $field:ident $ty:tt offset $offset:ident get $get:ident set $set:ident with $with:ident) => {
        /// The offset of the field in bytes.
        $vis const $offset: ::core::primitive::usize = ::core::mem::offset_of!(Self, $field);
        /// Returns the field.
        #[inline]
        $vis const fn $get(&self) -> $ty { self.$field }
        /// Sets the field.
        #[inline]
        $vis const fn $set(&mut self, __value: $ty) -> &mut Self { self.$field = __value; self }
        /// Returns a copy with the field set.
        #[inline]
        #[must_use]
        $vis const fn $with(mut self, __value: $ty) -> Self { self.$field = __value; self }
    };
    ($vis:vis, $field:ident $ty:tt
        $(offset $offset:ident)?
        $(get $(#$get_attr:tt)* $get:ident $({ $($get_first:tt)* })?)?
        $(lend $(#$lend_attr:tt)* $lend:ident $({ $($lend_first:tt)* })?)?
        $(get_mut $(#$mut_attr:tt)* $get_mut:ident $({ $($mut_first:tt)* })?)?
        $(set $(#$set_attr:tt)* $set:ident $({ $($set_first:tt)* })?)?
        $(with $(#$with_attr:tt)* $with:ident $({ $($with_first:tt)* })?)?
        $(get_at $element:tt $(#$at_attr:tt)* $get_at:ident $({ $($at_first:tt)* })?)?
        $(set_at $item:tt $(#$put_attr:tt)* $set_at:ident $({ $($put_first:tt)* })?)?
    ) => {
        $(
            /// The offset of the field in bytes.
            $vis const $offset: ::core::primitive::usize = ::core::mem::offset_of!(Self, $field);
        )?
        $(
            $(#$get_attr)*
            ///
            /// Returns the field.
            #[inline]
            $vis const fn $get(&self) -> $ty { $($($get_first)*)? self.$field }
        )?
        $(
            $(#$lend_attr)*
            ///
            /// Returns the field.
            #[inline]
            $vis const fn $lend(&self) -> &$ty { $($($lend_first)*)? &self.$field }
        )?
        $(
            /// Borrows the field mutably.
            $(#$mut_attr)*
            #[inline]
            $vis const fn $get_mut(&mut self) -> &mut $ty { $($($mut_first)*)? &mut self.$field }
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
            $(#$at_attr)*
            #[inline]
            #[track_caller]
            $vis const fn $get_at(&self, __index: ::core::primitive::usize) -> $element {
                $($($at_first)*)?
                self.$field[__index]
            }
        )?
        $(
            #[doc = "Sets one element.\n\n# Panics\n\nIf the index is out of range."]
            $(#$put_attr)*
            #[inline]
            #[track_caller]
            $vis const fn $set_at(&mut self, __index: ::core::primitive::usize, __value: $item) -> &mut Self {
                $($($put_first)*)?
                self.$field[__index] = __value;
                self
            }
        )?
    };
}

//! The accessors of the commonest fields.
//!
//! The derive could write these itself, as it does the rarer ones. But Cargo builds a derive without optimisation,
//! and the compiler fills in a `macro_rules!` several times faster. A test in the derive shows that
//! both give the same items.

/// The items for writable fields of a struct. `@value` fields are returned by value, and `@array` ones lent. `@opaque`
/// ones are of a type that the derive does not know, and can be borrowed mutably too. Each type is one token, which spares
/// the compiler parsing it twice.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_accessors {
    (@value $vis:vis $(
        , $(#$doc:tt)* $field:ident $(@$offset:ident)? $get:ident $set:ident $with:ident: $ty:tt
    )*) => {$(
        $(
            /// The offset of the field in bytes.
            $vis const $offset: ::core::primitive::usize = ::core::mem::offset_of!(Self, $field);
        )?
        $(#$doc)*
        #[doc = "\nReturns the field."]
        #[inline]
        $vis const fn $get(&self) -> $ty { self.$field }
        /// Sets the field.
        #[inline]
        $vis const fn $set(&mut self, __value: $ty) -> &mut Self { self.$field = __value; self }
        /// Returns a copy with the field set.
        #[inline]
        #[must_use]
        $vis const fn $with(mut self, __value: $ty) -> Self { self.$field = __value; self }
    )*};
    (@opaque $vis:vis $(
        , $(#$doc:tt)* $field:ident $(@$offset:ident)? $get:ident $get_mut:ident $set:ident $with:ident: $ty:tt
    )*) => {$(
        $(
            /// The offset of the field in bytes.
            $vis const $offset: ::core::primitive::usize = ::core::mem::offset_of!(Self, $field);
        )?
        $(#$doc)*
        #[doc = "\nReturns the field."]
        #[inline]
        $vis const fn $get(&self) -> $ty { let _ = <$ty as $crate::NativeType>::__HAS_DEFAULTS; self.$field }
        /// Borrows the field mutably.
        #[inline]
        $vis const fn $get_mut(&mut self) -> &mut $ty { &mut self.$field }
        /// Sets the field.
        #[inline]
        $vis const fn $set(&mut self, __value: $ty) -> &mut Self {
            let _ = <$ty as $crate::NativeType>::__HAS_DEFAULTS;
            self.$field = __value;
            self
        }
        /// Returns a copy with the field set.
        #[inline]
        #[must_use]
        $vis const fn $with(mut self, __value: $ty) -> Self {
            let _ = <$ty as $crate::NativeType>::__HAS_DEFAULTS;
            self.$field = __value;
            self
        }
    )*};
    (@array $vis:vis $(
        , $(#$doc:tt)* $field:ident $(@$offset:ident)? $get:ident $get_mut:ident $set:ident $with:ident
        $get_at:ident $set_at:ident: $ty:tt => $element:tt
    )*) => {$(
        $(
            /// The offset of the field in bytes.
            $vis const $offset: ::core::primitive::usize = ::core::mem::offset_of!(Self, $field);
        )?
        $(#$doc)*
        #[doc = "\nReturns the field."]
        #[inline]
        $vis const fn $get(&self) -> &$ty { &self.$field }
        /// Borrows the field mutably.
        #[inline]
        $vis const fn $get_mut(&mut self) -> &mut $ty { &mut self.$field }
        /// Sets the field.
        #[inline]
        $vis const fn $set(&mut self, __value: $ty) -> &mut Self { self.$field = __value; self }
        /// Returns a copy with the field set.
        #[inline]
        #[must_use]
        $vis const fn $with(mut self, __value: $ty) -> Self { self.$field = __value; self }
        #[doc = "Returns one element.\n\n# Panics\n\nIf the index is out of range."]
        #[inline]
        #[track_caller]
        $vis const fn $get_at(&self, __index: ::core::primitive::usize) -> $element { self.$field[__index] }
        #[doc = "Sets one element.\n\n# Panics\n\nIf the index is out of range."]
        #[inline]
        #[track_caller]
        $vis const fn $set_at(&mut self, __index: ::core::primitive::usize, __value: $element) -> &mut Self {
            self.$field[__index] = __value;
            self
        }
    )*};
}

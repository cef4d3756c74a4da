//! C enums as integer newtypes.

/// Declares a C enum: an integer newtype with named values, which keeps any other value that a driver writes.
///
/// The type is `Copy`, `Eq`, `Ord`, `Hash`, `Debug`, `Default` (zero) and a [`NativeType`](trait@crate::NativeType). Its
/// `name()` gives the name of a value, and `named_values()` lists them all. Where two names share a value, the first
/// is printed. A `cfg` goes on the whole call. `#[native(wgsl("a.wgsl", prefix = "FILTER_"))]` on the type compares its
/// values with the shader's constants.
///
/// ```
/// native_struct_core::native_enum! {
///     /// How texels are blended.
///     pub struct FilterMode(u32) {
///         /// The nearest texel.
///         POINT = 0,
///         /// A weighted mean.
///         LINEAR = 1,
///     }
/// }
///
/// assert_eq!(FilterMode::LINEAR.0, 1);
/// assert_eq!(format!("{:?}", FilterMode(1)), "LINEAR");
/// assert_eq!(format!("{:?}", FilterMode(999)), "FilterMode(999)");
/// ```
#[macro_export]
macro_rules! native_enum {
    ($(
        $(#[$($attr:tt)*])*
        $vis:vis struct $name:ident($(pub)? $repr:ty) {
            $($(#[$($value_attr:tt)*])* $value:ident = $number:expr),* $(,)?
        }
    )+) => {$(
        $($crate::__native_enum_attribute!($($attr)*);)*
        $($($crate::__native_enum_attribute!($($value_attr)*);)*)*

        $crate::__native_enum_struct! {
            [$($value)*]
            $(#[$($attr)*])*
            #[derive(::core::clone::Clone, ::core::marker::Copy, ::core::default::Default, ::core::hash::Hash)]
            #[derive(::core::cmp::PartialEq, ::core::cmp::Eq, ::core::cmp::PartialOrd, ::core::cmp::Ord)]
            #[repr(transparent)]
            $vis struct $name(pub $repr);
        }

        #[allow(deprecated)]
        impl $name {
            $($(#[$($value_attr)*])* $vis const $value: Self = Self($number);)*

            /// Every named value with its name, in the order of declaration.
            #[must_use]
            $vis const fn named_values() -> &'static [(&'static ::core::primitive::str, Self)] {
                const { &[$((::core::stringify!($value), Self($number))),*] }
            }

            /// The name of this value, if it has one.
            #[must_use]
            $vis const fn name(self) -> ::core::option::Option<&'static ::core::primitive::str> {
                let mut __rest = Self::named_values();
                while let [__named, __tail @ ..] = __rest {
                    if __named.1.0 == self.0 {
                        return ::core::option::Option::Some(__named.0);
                    }
                    __rest = __tail;
                }
                ::core::option::Option::None
            }
        }

        #[allow(deprecated)]
        impl ::core::fmt::Debug for $name {
            fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                $crate::__private::fmt_enum(::core::stringify!($name), Self::name(*self), &self.0, __f)
            }
        }

        #[allow(deprecated)]
        impl $crate::__private::NamedValues for $name {
            const NAMED_VALUES: &'static [(&'static ::core::primitive::str, Self)] = Self::named_values();

            fn number(self) -> ::core::primitive::i128 {
                self.0 as ::core::primitive::i128
            }
        }

        // The type is an integer and nothing else, whatever an attribute macro did to the declaration.
        #[allow(deprecated)]
        const _: () = {
            let _: $crate::__private::IntegerProof<$repr> = <$repr as $crate::__private::Integer>::PROOF;
            let _ = |__value: &mut $name| {
                let $name { 0: _ } = __value;
                let _: *mut $repr = &raw mut __value.0;
            };
            let _ = <$name as $crate::NativeType>::__TYPE;
        };

        // SAFETY: the constant above proves that this is an integer in a wrapper of the same size.
        #[allow(deprecated)]
        unsafe impl $crate::NativeType for $name {
            const __TYPE: &'static $crate::TypeLayout =
                &$crate::__private::newtype::<Self>(::core::stringify!($name), <$repr as $crate::NativeType>::__TYPE);
        }
        // SAFETY: as above, and any integer is a value.
        #[allow(deprecated)]
        unsafe impl $crate::AnyBits for $name {}
        // SAFETY: as above.
        #[allow(deprecated)]
        unsafe impl $crate::NoPadding for $name {}
        // SAFETY: as above.
        #[allow(deprecated)]
        unsafe impl $crate::WriteBytes for $name {}

        #[allow(deprecated)]
        impl $crate::__private::Simple for $name {}

        #[allow(deprecated)]
        impl $crate::GpuElement for $name where for<'__native> $repr: $crate::GpuElement {
            type __Codec = $crate::__private::Verbatim;
        }
    )+};
    ($(#[$attr:meta])* $vis:vis enum $($rest:tt)*) => {
        ::core::compile_error!("write `struct Name(u32) { A = 0, B = 1 }`: the type is an integer, not a Rust `enum`");
    };
}

/// Refuses `cfg`, which would remove a declaration but not the code that uses it.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_enum_attribute {
    (cfg $condition:tt) => {
        ::core::compile_error!("`cfg` does not work inside `native_enum!`: put it on the whole call");
    };
    ($($other:tt)*) => {};
}

/// Declares the type, under a derive that reads its `#[native(…)]`. A `macro_rules!` could not pick that attribute out.
#[cfg(feature = "derive")]
#[doc(hidden)]
#[macro_export]
macro_rules! __native_enum_struct {
    ([$($value:ident)*] $($declaration:tt)*) => {
        #[derive($crate::__macros::NativeEnum)]
        #[native_enum($crate; $($value)*)]
        $($declaration)*
    };
}

/// Without the derives, the type takes no `#[native(…)]`.
#[cfg(not(feature = "derive"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __native_enum_struct {
    ($values:tt $($declaration:tt)*) => { $($declaration)* };
}

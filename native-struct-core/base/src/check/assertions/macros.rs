//! `assert_layout!` and `assert_same_layout!`.

/// Fails the build unless a type has the given layout.
///
/// The type may be derived or foreign. Each part is optional, and they may come in any order:
///
/// | Part | Checks |
/// |---|---|
/// | `size = 16`, `align = 4` | the type |
/// | `fields { a = 0, b.c = 8 }` | offsets, of fields that are visible here |
/// | `field_sizes { a = 4 }` | sizes, which catch a field that grew into padding |
/// | `layout(std430, …)` | shader rules, on a derived struct |
///
/// The failure shows at `cargo check`, and lists every difference with both numbers.
///
/// ```
/// #[repr(C)]
/// struct Extent {
///     depth: u16,
///     width: u32,
/// }
///
/// native_struct_core::assert_layout!(Extent, size = 8, align = 4, fields { width = 4 }, field_sizes { depth = 2 });
/// ```
#[macro_export]
macro_rules! assert_layout {
    ($ty:ty $(, $($parts:tt)*)?) => {
        $crate::__assert_layout_parts!($ty, [] $($($parts)*)?);
    };
}

/// Turns the parts of `assert_layout!` into assertions, one part at a time.
#[doc(hidden)]
#[macro_export]
macro_rules! __assert_layout_parts {
    ($ty:ty, [$($assertions:tt)*]) => {
        const _: () = {
            let _ = ::core::marker::PhantomData::<$ty>;
            $crate::__private::report_assertions(::core::stringify!($ty), ::core::option::Option::None, &[$($assertions)*])
        };
    };
    ($ty:ty, [$($assertions:tt)*] size = $size:expr $(, $($rest:tt)*)?) => {
        $crate::__assert_layout_parts!($ty, [
            $($assertions)* $crate::__private::Assertion::Size(::core::mem::size_of::<$ty>(), $size),
        ] $($($rest)*)?);
    };
    ($ty:ty, [$($assertions:tt)*] align = $align:expr $(, $($rest:tt)*)?) => {
        $crate::__assert_layout_parts!($ty, [
            $($assertions)* $crate::__private::Assertion::Align(::core::mem::align_of::<$ty>(), $align),
        ] $($($rest)*)?);
    };
    ($ty:ty, [$($assertions:tt)*] fields { $($($field:ident).+ = $offset:expr),* $(,)? } $(, $($rest:tt)*)?) => {
        $crate::__assert_layout_parts!($ty, [
            $($assertions)* $($crate::__private::Assertion::Offset(
                ::core::stringify!($($field).+),
                ::core::mem::offset_of!($ty, $($field).+),
                $offset,
            ),)*
        ] $($($rest)*)?);
    };
    ($ty:ty, [$($assertions:tt)*] field_sizes { $($($field:ident).+ = $size:expr),* $(,)? } $(, $($rest:tt)*)?) => {
        $crate::__assert_layout_parts!($ty, [
            $($assertions)* $($crate::__private::Assertion::FieldSize(
                ::core::stringify!($($field).+),
                $crate::__field_size!($ty, $($field).+),
                $size,
            ),)*
        ] $($($rest)*)?);
    };
    ($ty:ty, [$($assertions:tt)*] layout($($rule:ident),+ $(,)?) $(, $($rest:tt)*)?) => {
        $(const _: () = $crate::__private::check_rule(<$ty as $crate::Described>::__STRUCT, ::core::stringify!($rule));)+
        $crate::__assert_layout_parts!($ty, [$($assertions)*] $($($rest)*)?);
    };
    ($ty:ty, [$($assertions:tt)*] $($unknown:tt)+) => {
        ::core::compile_error!(::core::concat!(
            "`assert_layout!` takes `size = N`, `align = N`, `fields { name = offset }`, ",
            "`field_sizes { name = size }` and `layout(rule)`, separated by commas, but found `",
            ::core::stringify!($($unknown)+),
            "`",
        ));
    };
}

/// Fails the build unless two types have the same size and alignment, and the listed fields the same offset and size.
///
/// Write `ours = theirs` for a field whose names differ.
///
/// ```
/// #[repr(C)]
/// struct Ours {
///     width: u32,
///     mip_levels: u32,
/// }
///
/// #[repr(C)]
/// struct Theirs {
///     width: u32,
///     levels: i32,
/// }
///
/// native_struct_core::assert_same_layout!(Ours, Theirs, fields { width, mip_levels = levels });
/// ```
#[macro_export]
macro_rules! assert_same_layout {
    ($ours:ty, $theirs:ty $(, fields { $($($field:ident).+ $(= $($their_field:ident).+)?),* $(,)? })? $(,)?) => {
        const _: () = $crate::__private::report_assertions(
            ::core::stringify!($ours),
            ::core::option::Option::Some(::core::stringify!($theirs)),
            &[
                $crate::__private::Assertion::Size(::core::mem::size_of::<$ours>(), ::core::mem::size_of::<$theirs>()),
                $crate::__private::Assertion::Align(::core::mem::align_of::<$ours>(), ::core::mem::align_of::<$theirs>()),
                $($(
                    $crate::__same_field!(Offset, $ours, $theirs, [$($field).+] $([$($their_field).+])?),
                    $crate::__same_field!(FieldSize, $ours, $theirs, [$($field).+] $([$($their_field).+])?),
                )*)?
            ],
        );
    };
}

/// The assertion that compares one field of two types.
#[doc(hidden)]
#[macro_export]
macro_rules! __same_field {
    ($assertion:ident, $ours:ty, $theirs:ty, $field:tt) => {
        $crate::__same_field!($assertion, $ours, $theirs, $field $field)
    };
    (Offset, $ours:ty, $theirs:ty, [$($field:tt)+] [$($their_field:tt)+]) => {
        $crate::__private::Assertion::Offset(
            ::core::stringify!($($field)+),
            ::core::mem::offset_of!($ours, $($field)+),
            ::core::mem::offset_of!($theirs, $($their_field)+),
        )
    };
    (FieldSize, $ours:ty, $theirs:ty, [$($field:tt)+] [$($their_field:tt)+]) => {
        $crate::__private::Assertion::FieldSize(
            ::core::stringify!($($field)+),
            $crate::__field_size!($ours, $($field)+),
            $crate::__field_size!($theirs, $($their_field)+),
        )
    };
}

/// The size of a field, also in a packed struct or a union.
#[doc(hidden)]
#[macro_export]
macro_rules! __field_size {
    ($ty:ty, $($field:tt)+) => {
        // SAFETY: the closure is never called. Only a path through a union needs the block.
        $crate::__private::field_size::<$ty, _>(|__value| unsafe { &raw const __value.$($field)+ })
    };
}

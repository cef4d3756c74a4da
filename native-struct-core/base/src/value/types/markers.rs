//! What a type's bytes may be used for. The derives work these out from the fields.

/// Every bit pattern is a valid value, so the type can be read from bytes.
///
/// Numbers and raw pointers qualify. `bool`, Rust enums, borrows and function pointers do not.
///
/// # Safety
///
/// Any initialised bytes must be a valid and safe value of the type.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be read from arbitrary bytes",
    label = "some bit patterns are not a valid `{Self}`",
    note = "a `bool` must be 0 or 1: use `Bool32` or `u8`",
    note = "a Rust enum must be one of its variants: use `native_enum!`",
    note = "a borrow or a function pointer cannot be made from bytes: use a raw pointer"
)]
pub unsafe trait AnyBits {}

/// Every byte is initialised, so the type can be lent out as bytes.
///
/// A struct with type or const parameters qualifies only if it is packed, or if all its fields have one element type.
///
/// # Safety
///
/// No value of the type may hold an uninitialised byte.
#[diagnostic::on_unimplemented(
    message = "`{Self}` may have padding, so it cannot be lent out as bytes",
    label = "padding is not initialised",
    note = "copy it with `write_to`, which writes padding as zeros, or fill each hole with a field such as `_pad0: [u8; 4]`",
    note = "a struct with type or const parameters is known to have no padding only if it is packed, or if all its fields have one element type"
)]
pub unsafe trait NoPadding {}

/// Every uninitialised byte can be located, so the type can be copied to bytes with its padding as zeros.
///
/// It fails only for a union that one of its members does not fill.
///
/// # Safety
///
/// Each byte of a value must be initialised, unless it lies in a hole of a derived struct (not a union) within it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be copied to bytes",
    label = "its uninitialised bytes cannot be located",
    note = "each member of a union must fill it, without padding",
    note = "a union with an attribute from outside the compiler is never trusted, as that may be a macro which adds members"
)]
pub unsafe trait WriteBytes {}

/// Implements `NativeType` and the byte markers for a type that has no parts.
///
/// Each use must be preceded by the proof that zeros are valid, that every byte is initialised, and, with `AnyBits`,
/// that every bit pattern is valid.
macro_rules! unsafe_impl_leaf {
    ([$($generics:tt)*] $ty:ty = $layout:expr $(, $any_bits:ident)?) => {
        // SAFETY: proved where the macro is used.
        #[diagnostic::do_not_recommend]
        unsafe impl<$($generics)*> $crate::value::types::NativeType for $ty {
            const __TYPE: &'static $crate::model::layout::TypeLayout = &$layout;
        }
        impl<$($generics)*> $crate::value::types::described::Simple for $ty {}
        $crate::value::types::markers::unsafe_impl_leaf!(@markers [$($generics)*] $ty: NoPadding WriteBytes $($any_bits)?);
    };
    (@markers $generics:tt $ty:ty: $($marker:ident)*) => {
        $($crate::value::types::markers::unsafe_impl_leaf!(@marker $generics $ty: $marker);)*
    };
    (@marker [$($generics:tt)*] $ty:ty: $marker:ident) => {
        // SAFETY: proved where the macro is used.
        #[diagnostic::do_not_recommend]
        unsafe impl<$($generics)*> $crate::value::types::$marker for $ty {}
    };
}
pub(crate) use unsafe_impl_leaf;

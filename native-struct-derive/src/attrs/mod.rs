//! Parses `#[native(…)]` and `#[repr(…)]`.

mod container;
mod entry;
mod field;
mod repr;

use proc_macro2::Span;

pub(crate) use self::container::{BufferAlias, ContainerAttrs, newtype_crate_path};
pub(crate) use self::entry::Expr;
pub(crate) use self::field::{Access, BitField, Count, FieldAttrs, ShaderHint, Unit};
pub(crate) use self::repr::Repr;

/// An attribute's value, and where its key is, for errors.
pub(crate) struct Attr<T> {
    pub(crate) span: Span,
    pub(crate) value: T,
}

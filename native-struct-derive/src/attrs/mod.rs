//! Parses `#[native(…)]` and `#[repr(…)]`.

#[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
mod bindings;
mod bits;
mod container;
mod entry;
mod field;
mod format;
mod keys;
mod repr;

#[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
pub(crate) use self::bindings::{BindingAttrs, group_attrs};
pub(crate) use self::bits::{BitField, Sign};
pub(crate) use self::container::{BufferAlias, ContainerAttrs, Encode, ShaderAttr, ShaderLanguage, type_attrs};
pub(crate) use self::entry::{Attr, Expr};
#[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
pub(crate) use self::entry::{Entry, Exclusive, Literal32, for_each_option};
pub(crate) use self::field::{Access, Count, FieldAttrs, ShaderHint, Unit};
#[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
pub(crate) use self::keys::{ContainerKey, Key, Syntax, syntax};
pub(crate) use self::repr::Repr;

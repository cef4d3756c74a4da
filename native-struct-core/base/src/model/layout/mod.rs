//! Layout descriptors: what the compiler made of a type, as constant data.

pub(crate) mod build;
pub(crate) mod description;
mod descriptors;
pub(crate) mod display;
mod encoding;
#[allow(missing_docs, reason = "it is public only to native-struct-core")]
pub(crate) mod pointee;
pub(crate) mod rule;
#[allow(missing_docs, reason = "it is public only to native-struct-core")]
mod shape;
mod struct_layout;
mod type_layout;

#[cfg(feature = "pointees")]
pub use self::descriptors::Listener;
pub use self::descriptors::{BitField, CountUnit, FieldLayout, Scalar, ShaderHint, StructLayout, TypeKind, TypeLayout};
pub(crate) use self::descriptors::{CountField, Sign};
pub use self::descriptors::{KnownType, Role, TypeName};
pub use self::encoding::Encoding;
pub use self::shape::Shape;
pub use self::struct_layout::Hole;

//! The types that a field may have, and the logic behind the accessors of special fields.

pub(crate) mod bits;
mod bool32;
mod builtin;
pub(crate) mod counted;
pub(crate) mod described;
mod device_address;
mod f16;
pub(crate) mod foreign;
pub(crate) mod inline_str;
pub(crate) mod integer;
pub(crate) mod markers;
pub(crate) mod native_enum;
pub(crate) mod native_type;
mod opencl;
mod padded;
pub(crate) mod predicates;
mod ptr;
pub(crate) mod rust_enum;
#[cfg(feature = "pointees")]
pub(crate) mod walk;

pub use self::bool32::Bool32;
pub use self::described::Described;
pub use self::device_address::DeviceAddress;
pub use self::f16::F16;
pub use self::inline_str::InlineStrError;
pub use self::markers::{AnyBits, NoPadding, WriteBytes};
pub use self::native_type::NativeType;
pub use self::opencl::{LocalMemory, MemObject};
pub use self::padded::Padded;
pub use self::ptr::{CStrPtr, Ptr, PtrMut};

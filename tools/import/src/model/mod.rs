//! The Rust module to write, as data. Each source fills it, and one writer prints it.
//!
//! The model holds the other side's names. The writer makes the Rust ones, so no source can add code to the output.

mod graph;
mod interface;
mod item;
mod module;
mod record;
mod shader;
mod ty;

pub(crate) use self::graph::{KeyQueue, dependants};
pub(crate) use self::interface::{ArrayLength, Group, GroupBinding, Held, Interface, ShaderConstant};
pub(crate) use self::item::{Assertion, Enum, EnumValue, Item, Kind, Target};
pub use self::module::Skipped;
pub(crate) use self::module::{Module, Unwritable};
pub(crate) use self::record::{BitField, CountUnit, Field, FieldName, Initial, Kernel, Record, Repr, View};
pub(crate) use self::shader::{Choice, Hint, Purpose, ShaderAttribute, ShaderFile, ShaderMember};
pub(crate) use self::ty::{Abi, Access, Function, Key, Scalar, Sign, Type};

//! Reads a shader's buffer types, vertex inputs, bindings and constants. A reader for each language fills the same types.
//!
//! [`Source::answer`] is the way in for a struct, and [`GroupRequest::answer`] for a group of bindings.

mod disk;
mod error;
mod graph;
mod group;
mod not_found;
mod options;
mod pairs;
mod problem;
mod request;
mod selection;
mod shortcut;
mod source;
#[cfg(feature = "spirv")]
mod spirv;
mod types;
mod values;
mod variable;
#[cfg(feature = "wgsl")]
mod wgsl;

pub use error::{Error, ErrorKind, Place};
pub use group::{Binding, BindingField, Group, GroupRequest};
pub use options::{Define, Language, OptionKey, Options};
pub use pairs::{OverrideField, Overrides, Variants};
pub use problem::{Blame, Problem};
pub use request::{Answer, Block, Request, Subject, Usage};
pub use selection::{AddressSpace, Buffer, Holder, Match, Selection, Selector, Slot};
pub use shortcut::{NamedField, Shortcut, Size};
pub use source::Source;
pub use types::{Array, Length, Matrix, Member, Number, NumberKind, Struct, Type, TypeId, Types};
pub use values::{Constant, Override, Scalar, Value};
pub use variable::{Reach, Variable, describe_resource};

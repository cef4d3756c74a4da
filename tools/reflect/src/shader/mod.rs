//! Reads the buffer types and vertex inputs of a shader. A reader for each language fills the same [`Types`].
//!
//! [`Source::answer`] is the way in.

mod disk;
mod error;
mod not_found;
mod options;
mod request;
mod selection;
mod source;
#[cfg(feature = "spirv")]
mod spirv;
mod types;
#[cfg(feature = "wgsl")]
mod wgsl;

pub use error::{Error, ErrorKind, Place};
pub use options::{Define, Language, OptionKey, Options};
pub use request::{Answer, Block, Request, Subject, Usage};
pub use selection::{AddressSpace, Buffer, Holder, Match, Selection, Selector, Slot};
pub use source::Source;
pub use types::{Array, Length, Matrix, Member, Number, NumberKind, Struct, Type, TypeId, Types};

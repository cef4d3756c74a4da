//! Reads the types of C, C++, CUDA and OpenCL sources, by having a compiler describe them.
//!
//! `read` words questions about a [`Source`] as declarations, `probe` has `compiler` compile them after it, and `dwarf`
//! fills the `model` from the object file. `invocation` and the files that it uses choose the command line. Of a CUDA
//! source, `omissions` first finds what needs a header that is missing.

mod alignment;
mod bodies;
mod compiler;
mod constants;
mod declarations;
mod dependencies;
mod dwarf;
mod environment;
mod error;
mod invocation;
mod kernels;
mod language;
mod model;
mod nameable;
mod omissions;
mod probe;
mod read;
mod source;
mod stand_ins;
mod syntax;
mod target;
mod tokens;
mod toolkit;

pub use self::constants::Constant;
pub use self::environment::environment_variables;
pub use self::error::Error;
pub use self::language::Language;
pub use self::model::{
    Convention, Declares, Enum, Enumerator, Kernel, Kind, Location, Member, Number, Omitted, Parameter, Record,
    Signature, Space, Type, TypeId, Unit,
};
pub use self::read::{Found, Missing, Types};
pub use self::source::Source;
pub use self::syntax::is_type_name;
pub use self::target::cfg_predicate;

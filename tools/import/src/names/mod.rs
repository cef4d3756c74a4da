//! Makes Rust names from the other side's. Each holds only what Rust allows in a name, and is unique in its scope.

mod fields;
mod spelling;
mod types;
mod values;

pub(crate) use self::fields::{FieldNames, field_name};
pub(crate) use self::spelling::ident;
pub(crate) use self::types::TypeNames;
pub(crate) use self::values::{ValueNames, constant_name};

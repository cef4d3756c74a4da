//! Makes Rust names from the other side's. Each holds only ASCII letters, digits and `_`, and is unique in its scope.

mod fields;
mod spelling;
mod types;
mod values;

pub(crate) use self::fields::FieldNames;
pub(crate) use self::spelling::ident;
pub(crate) use self::types::TypeNames;
pub(crate) use self::values::ValueNames;

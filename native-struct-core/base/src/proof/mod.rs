//! Layout proofs that run in the compiler.

pub(crate) mod advice;
mod assertions;
mod attributes;
pub(crate) mod c_kind;
mod encoding;
mod macros;
mod members;
pub(crate) mod message;
mod rule_name;
mod rules;
pub(crate) mod spelling;
pub(crate) mod text;

/// What generated code needs of this module.
pub(crate) mod private {
    pub use super::assertions::{Assertion, field_size, report_assertions};
    pub use super::attributes::{declared, report_declared};
    pub use super::c_kind::CKind;
    pub use super::encoding::check_encoding;
    pub use super::members::check_members;
    pub use super::rule_name::rule_named;
    pub use super::rules::{check_rule, check_shader_rule};
}

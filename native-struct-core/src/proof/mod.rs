//! Layout proofs that run in the compiler.

pub(crate) mod advice;
pub(crate) mod c_kind;
mod declared;
mod encoding;
mod macros;
mod members;
pub(crate) mod message;
mod pins;
mod rule_name;
mod rules;
pub(crate) mod spelling;
pub(crate) mod text;

/// What generated code needs of this module.
pub(crate) mod private {
    pub use super::c_kind::CKind;
    pub use super::declared::{declared, report_declared};
    pub use super::encoding::check_encoding;
    pub use super::members::check_members;
    pub use super::pins::{Pin, field_size, report_pins};
    pub use super::rule_name::rule_named;
    pub use super::rules::{check_rule, check_shader_rule};
}

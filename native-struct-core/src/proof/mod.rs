//! Layout proofs that run in the compiler.

mod declared;
mod macros;
pub(crate) mod message;
mod pins;
mod rule_name;
mod shader;
pub(crate) mod text;

/// What generated code needs of this module.
pub(crate) mod private {
    pub use super::declared::{declared, report_declared};
    pub use super::pins::{Pin, field_size, report_pins};
    pub use super::rule_name::shader_rule as rule_named;
    pub use super::shader::{check_rule, check_shader_rule, shader_rule};
}

//! Layout proofs that run in the compiler.

mod declared;
mod macros;
pub(crate) mod message;
mod pins;
mod shader;

/// What generated code needs of this module.
pub(crate) mod private {
    pub use super::declared::{declared, report_declared};
    pub use super::pins::{Pin, field_size, report_pins};
    pub use super::shader::{check_shader_rule, shader_rule};
}

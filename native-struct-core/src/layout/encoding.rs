//! What `encode` was given.

use super::rule::ShaderRule;

/// What places the fields of an encoded struct.
#[derive(Clone, Copy, Debug)]
pub enum Encoding {
    /// `encode(rule)`
    Rule(&'static ShaderRule),
}

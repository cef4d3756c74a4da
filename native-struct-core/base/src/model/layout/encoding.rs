//! What `encode` was given.

use super::rule::ShaderRule;
use crate::model::shader::place::ShaderPlace;

/// What places the fields of an encoded struct.
#[derive(Clone, Copy, Debug)]
pub enum Encoding {
    /// `encode(rule)`
    Rule(&'static ShaderRule),
    /// `encode` beside `wgsl(…)` or `spirv(…)`
    Shader(ShaderPlace),
}

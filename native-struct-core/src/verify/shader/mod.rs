//! The check against a shader, in a test. It runs the same comparison as `wgsl(…)` and `spirv(…)` do in the build.

mod bindings;
mod check;
mod checker;
mod choices;
mod convert;
mod interface;
mod tables;

pub use self::checker::Shader;
pub use self::choices::{Selector, SourceLanguage};

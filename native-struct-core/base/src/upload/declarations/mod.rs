//! Writes a shader's declarations from Rust structs.

mod body;
mod error;
mod names;
mod shader_declarations;
mod target;
mod vertex;
mod writer;

pub use self::error::DeclarationError;
pub use self::shader_declarations::ShaderDeclarations;
pub use self::target::GlslLayout;

//! Pairs an enum's variants with constants, and a struct's fields with overrides, for the derives and for `verify::Shader`.

mod overrides;
mod variants;

pub use self::overrides::{OverrideField, Overrides};
pub use self::variants::Variants;

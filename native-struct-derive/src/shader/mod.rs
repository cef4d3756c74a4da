//! Reads the shaders that `wgsl(…)` and `spirv(…)` name.

use proc_macro2::TokenStream;

use crate::attrs::{ShaderAttr, ShaderLanguage};
use crate::errors::Errors;
use crate::model::Container;

/// What was read for one struct.
pub(crate) struct Shaders;

pub(crate) fn read(container: &Container<'_>, errors: &mut Errors) -> Shaders {
    for ShaderAttr { language, span, arguments } in &container.attrs.shaders {
        let language = match language {
            ShaderLanguage::Wgsl => "WGSL",
            ShaderLanguage::Spirv => "SPIR-V",
        };
        errors.at(*span, format!("the build cannot read {language} yet: {arguments}"));
    }
    Shaders
}

impl Shaders {
    /// The items that compare the struct with its shaders.
    pub(crate) fn checks(&self, _container: &Container<'_>) -> TokenStream {
        self.dependencies()
    }

    /// The items that make Cargo check again when a file that was read changes.
    pub(crate) fn dependencies(&self) -> TokenStream {
        TokenStream::new()
    }
}

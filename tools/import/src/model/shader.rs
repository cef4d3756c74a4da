//! The attributes that tie a struct to a shader.

use proc_macro2::TokenStream;

/// How a struct is checked against a shader, if it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ShaderUse {}

/// What a shader says of one field.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ShaderMember {}

impl ShaderUse {
    /// The entries of the struct's `#[native(…)]`.
    pub(crate) fn entries(&self) -> Vec<TokenStream> {
        Vec::new()
    }
}

impl ShaderMember {
    /// The entries of the field's `#[native(…)]`.
    pub(crate) fn entries(&self) -> Vec<TokenStream> {
        Vec::new()
    }
}

//! What takes the place of the readers without `build-wgsl` and `build-spirv`: an error that names the feature.

use proc_macro2::{Ident, Span, TokenStream};
use syn::DeriveInput;

use super::shaders::{Shaders, needs_feature};
use crate::attrs::ShaderAttr;
use crate::errors::Errors;
use crate::model::Container;
use crate::tokens::Repeated;

pub(crate) fn read(container: &Container<'_>, errors: &mut Errors) -> Shaders {
    container.attrs.shaders.iter().for_each(|attr| needs_feature(attr, errors));
    Shaders::default()
}

pub(crate) fn check_enum(
    _: &DeriveInput,
    _: &[&Ident],
    shaders: &[ShaderAttr],
    _: &Repeated,
    errors: &mut Errors,
) -> TokenStream {
    shaders.iter().for_each(|attr| needs_feature(attr, errors));
    TokenStream::new()
}

pub(crate) fn bindings(_: &DeriveInput, errors: &mut Errors) -> TokenStream {
    shader_const(TokenStream::new(), errors)
}

pub(crate) fn shader_const(_: TokenStream, errors: &mut Errors) -> TokenStream {
    let message = "this reads a shader, and so needs the feature `build-wgsl` or `build-spirv` of native-struct-core: add \
        it in Cargo.toml";
    errors.at(Span::call_site(), message);
    TokenStream::new()
}

pub(crate) use {shader_const as vertex_inputs, shader_const as workgroup_size};

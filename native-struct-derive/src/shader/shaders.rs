//! What was read for one struct, and the items that check it.

use native_struct_names::Stages;
use proc_macro2::TokenStream;
use quote::quote;

use crate::attrs::{ShaderAttr, ShaderLanguage};
use crate::errors::Errors;
use crate::expand::header::Header;
use crate::model::Container;

#[derive(Default)]
pub(crate) struct Shaders {
    /// The items that compare the struct with its shaders.
    pub(super) checks: TokenStream,
    /// The slice of blocks by which `encode` places the struct.
    pub(super) placing_blocks: Option<TokenStream>,
    /// The items that make Cargo check again when a file that was read changes.
    pub(super) dependencies: TokenStream,
    /// The stages and the `base` of each block of push constants that the struct is.
    pub(super) push_constants: Vec<(Stages, usize)>,
    /// The checks and the impls of a struct with `overrides`.
    pub(super) overrides: TokenStream,
    /// A shader has the struct as the whole of a buffer or a block.
    pub(super) is_whole_buffer: bool,
    /// A shader steps through values of it, or through a run-time array at its end.
    pub(super) is_repeated: bool,
}

impl Shaders {
    /// Whether one value is all that is uploaded.
    pub(crate) fn is_block(&self) -> bool {
        self.is_whole_buffer && !self.is_repeated
    }

    /// The `ShaderPlace` by which `encode` places the struct.
    pub(crate) fn place(&self, container: &Container<'_>) -> TokenStream {
        let core = &container.core;
        let blocks = self.placing_blocks.clone().unwrap_or_else(|| quote!(&[]));
        quote!(#core::__private::ShaderPlace::new(#blocks))
    }

    /// The items that compare the struct with its shaders, and have Cargo watch those.
    pub(crate) fn checks(&self) -> TokenStream {
        let Self { dependencies, checks, .. } = self;
        quote!(#dependencies #checks)
    }

    pub(crate) fn dependencies(&self) -> TokenStream {
        self.dependencies.clone()
    }

    /// What the struct is to a pipeline: its overrides, or its push constants.
    pub(crate) fn impls(&self, header: &Header<'_>) -> TokenStream {
        let mut output = self.overrides.clone();
        if let [(_, base), ..] = self.push_constants[..]
            && self.push_constants.iter().all(|(stages, other)| *stages != Stages::NONE && *other == base)
        {
            let stages = self.push_constants.iter().fold(Stages::NONE, |all, (stages, _)| all | *stages);
            output.extend(push_constants(header, stages, base));
        }
        output
    }

    /// The same for a struct with errors.
    pub(crate) fn stand_in(&self, container: &Container<'_>, header: &Header<'_>) -> TokenStream {
        let (core, mut output) = (header.core, TokenStream::new());
        if container.attrs.shaders.iter().any(|shader| shader.has_overrides) {
            let method = quote!(
                pub fn overrides(&self) -> [(&'static str, f64); 0] {
                    []
                }
            );
            output.extend(header.inherent_impl(&method));
            let fields = quote!(
                const __FIELDS: &'static [(usize, Option<u32>, &'static str)] = &[];
            );
            output.extend(header.trait_impl(&quote!(#core::Overrides), &fields));
            let entries = quote!(const SPECIALIZATION: &'static [#core::Specialization] = &[];);
            output.extend(header.trait_impl(&quote!(#core::Specialized), &entries));
        }
        output.extend((!container.attrs.shaders.is_empty()).then(|| push_constants(header, Stages::NONE, 0)));
        output
    }
}

fn push_constants(header: &Header<'_>, Stages(stages): Stages, base: usize) -> TokenStream {
    let (core, base) = (header.core, base as u32);
    let items =
        quote!(const __STAGES: ::core::primitive::u32 = #stages; const __OFFSET: ::core::primitive::u32 = #base;);
    header.trait_impl_where(&quote!(#core::PushConstants), &quote!(for<'__native> Self: #core::GpuElement,), &items)
}

pub(super) fn needs_feature(attr: &ShaderAttr, errors: &mut Errors) {
    let key = if attr.language == ShaderLanguage::Wgsl { "wgsl" } else { "spirv" };
    errors.at(
        attr.span,
        format!("`{key}(…)` needs the feature `build-{key}` of native-struct-core: add it in Cargo.toml"),
    );
}

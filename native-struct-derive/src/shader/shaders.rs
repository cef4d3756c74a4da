//! What was read for one struct, and the items that check it.

use proc_macro2::{Span, TokenStream};
use quote::quote;

use crate::attrs::Encode;
use crate::expand::header::allow_deprecated;
use crate::model::Container;
use crate::tokens::{call_at, static_type};

#[derive(Default)]
pub(crate) struct Shaders {
    pub(super) checks: Vec<Check>,
    /// The absolute path of each file that was read, and that no earlier struct of the crate has Cargo watch.
    pub(super) files: Vec<String>,
    /// A shader has the struct as the whole of a buffer or a block.
    pub(super) is_whole_buffer: bool,
    /// A shader steps through values of it, or through a run-time array at its end.
    pub(super) is_repeated: bool,
}

/// What one attribute chose.
pub(super) struct Check {
    /// Where its path is written.
    pub(super) span: Span,
    /// An expression for each `Block`. There are several if the shader holds the struct in several layouts.
    pub(super) blocks: Vec<TokenStream>,
    /// Lines to show below a mismatch.
    pub(super) notes: String,
}

impl Shaders {
    /// Whether one value is all that is uploaded.
    pub(crate) fn is_block(&self) -> bool {
        self.is_whole_buffer && !self.is_repeated
    }

    /// The `ShaderPlace` by which `encode` places the struct.
    pub(crate) fn place(&self, container: &Container<'_>) -> TokenStream {
        let (core, blocks) = (&container.core, slice_of(container, self.checks.iter().flat_map(|check| &check.blocks)));
        quote!(#core::__private::ShaderPlace::new(#blocks))
    }

    /// The items that compare the struct with its shaders.
    pub(crate) fn checks(&self, container: &Container<'_>) -> TokenStream {
        if self.checks.is_empty() {
            return TokenStream::new();
        }
        let (core, ty, lints) = (&container.core, static_type(container.input), allow_deprecated(container.input));
        let descriptor = quote!(<#ty as #core::Described>::__DESCRIPTOR);
        let placing = container.attrs.encode.as_ref().filter(|encode| matches!(encode.value, Encode::ByShader));
        let (mut items, mut first) = (self.dependencies(), 0);
        for (index, Check { span, blocks, notes }) in self.checks.iter().enumerate() {
            let count = blocks.len();
            let blocks = match placing {
                Some(_) => quote!(#core::__private::placing_blocks(#descriptor, #first, #count)),
                None => slice_of(container, blocks.iter()),
            };
            let comparison = call_at(core, *span, &quote!(check_shader), &quote!(#descriptor, #blocks, #notes));
            // It comes after a comparison, so that a field which the shader lacks is one error.
            let encoding = placing.filter(|_| index + 1 == self.checks.len()).map(|encode| {
                call_at(core, encode.span, &quote!(check_encoding), &quote!(<#ty as #core::Described>::__STRUCT))
            });
            items.extend(quote!(#lints const _: () = { #comparison; #encoding };));
            first += count;
        }
        items
    }

    /// The items that make Cargo check again when a file that was read changes.
    pub(crate) fn dependencies(&self) -> TokenStream {
        let files = &self.files;
        quote!(#(const _: &[::core::primitive::u8] = ::core::include_bytes!(#files);)*)
    }
}

/// The import has a block of its own, in which it hides the user's names and none of those is needed.
fn slice_of<'a>(container: &Container<'_>, blocks: impl Iterator<Item = &'a TokenStream>) -> TokenStream {
    let core = &container.core;
    quote!({
        use #core::__private::shader_model::*;
        &[#(#blocks),*]
    })
}

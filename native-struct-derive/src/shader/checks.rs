//! The items that compare a struct with what its attributes chose.

use native_struct_names::Offsets;
use native_struct_reflect::shader::{Block, NamedField, Shortcut, Size};
use proc_macro2::{Span, TokenStream};
use quote::quote;

use super::blocks::slice_of;
use super::shaders::Shaders;
use crate::attrs::Encode;
use crate::expand::header::allow_deprecated;
use crate::expand::shortcut;
use crate::model::{Container, Field};
use crate::tokens::{call_at, static_type};

/// What one attribute chose.
pub(super) struct Check {
    /// Where its path is written.
    pub(super) span: Span,
    /// There are several if the shader holds the struct in several layouts.
    pub(super) blocks: Vec<Block>,
    /// Lines to show below a mismatch.
    pub(super) notes: String,
}

pub(super) fn write(container: &Container<'_>, checks: &[Check], shaders: &mut Shaders) {
    let (core, ty, lints) = (&container.core, static_type(container.input), allow_deprecated(container.input));
    let descriptor = quote!(#core::__private::descriptor_of::<#ty>());
    let placing = container.attrs.encode.as_ref().filter(|encode| matches!(encode.value, Encode::ByShader));
    let all_blocks = Vec::from_iter(checks.iter().flat_map(|check| &check.blocks));
    shaders.placing_blocks = placing.map(|_| slice_of(core, all_blocks.iter().copied()));
    let mut first = 0;
    for (index, Check { span, blocks, notes }) in checks.iter().enumerate() {
        let count = blocks.len();
        let (blocks, is_right) = match (placing, &container.attrs.encode) {
            (Some(_), _) => {
                (quote!(#core::__private::placing_blocks(#descriptor, #first, #count)), fits(container, &all_blocks))
            }
            (None, None) => (slice_of(core, blocks), matches(container, &Vec::from_iter(blocks))),
            (None, Some(_)) => (slice_of(core, blocks), None),
        };
        let comparison = call_at(core, *span, &quote!(check_shader), &quote!(#descriptor, #blocks, #notes));
        // It comes after a comparison, so that a field which the shader lacks is one error.
        let encoding = placing.filter(|_| index + 1 == checks.len()).map(|encode| {
            call_at(core, encode.span, &quote!(check_encoding), &quote!(#core::__private::layout_of::<#ty>()))
        });
        let check = shortcut::unless(is_right, &quote!(#comparison; #encoding));
        shaders.checks.extend(quote!(#lints const _: () = #check;));
        first += count;
    }
}

/// The condition on which a plain struct surely matches the blocks.
fn matches(container: &Container<'_>, blocks: &[&Block]) -> Option<TokenStream> {
    let (core, ty) = (&container.core, static_type(container.input));
    let (fields, Shortcut { fingerprint, size, .. }) = common_shortcut(container, blocks, Offsets::Compared)?;
    let (types, offsets) = (shortcut::summaries(container, &fields), shortcut::offsets(container, &fields));
    let (fingerprint, has_size) = match size {
        Size::Exactly(size) => (fingerprint.0, quote!(::core::mem::size_of::<#ty>() == #size)),
        Size::AtLeast(size) => (fingerprint.0, quote!(::core::mem::size_of::<#ty>() >= #size)),
    };
    Some(quote!(#core::__private::matches_members(#types, #offsets, #fingerprint) && #has_size))
}

/// The condition on which the blocks can surely place a struct. They must agree on the places.
fn fits(container: &Container<'_>, blocks: &[&Block]) -> Option<TokenStream> {
    if blocks.len() > 1 {
        common_shortcut(container, blocks, Offsets::Compared)?;
    }
    let (fields, Shortcut { fingerprint, .. }) = common_shortcut(container, blocks, Offsets::Taken)?;
    let (core, types, fingerprint) = (&container.core, shortcut::summaries(container, &fields), fingerprint.0);
    Some(quote!(#core::__private::fits_members(#types, #fingerprint)))
}

/// The shortcut that all the blocks have, with the fields that it is about.
fn common_shortcut<'a>(
    container: &'a Container<'a>,
    blocks: &[&Block],
    offsets: Offsets,
) -> Option<(Vec<&'a Field<'a>>, Shortcut)> {
    let fields = shortcut::fields(container)?;
    let named = Vec::from_iter(fields.iter().map(|field| NamedField {
        c_name: container.c_name(&field.name, field.attrs.c_name.as_ref()),
        is_padding: field.name.is_padding(),
    }));
    let (first, others) = blocks.split_first()?;
    let shortcut = first.shortcut(&named, offsets)?;
    let is_common = others.iter().all(|block| block.shortcut(&named, offsets).as_ref() == Some(&shortcut));
    is_common.then(|| (shortcut.fields.iter().map(|index| fields[*index]).collect(), shortcut))
}

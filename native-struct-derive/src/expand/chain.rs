//! `Chainable`, for `next`, and `ExtendsChain`, for `extends`.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::TypePath;
use syn::spanned::Spanned;

use super::header::{Header, allow_deprecated, if_copy};
use super::offset::Offset;
use crate::model::Container;
use crate::tokens::{Repeated, at_static, call_at, has_value_params, static_type};

pub(super) fn impls(container: &Container<'_>, header: &Header<'_>) -> TokenStream {
    let Some(field) = container.link() else { return TokenStream::new() };
    let (core, ty) = (&container.core, field.ty());
    let offset = Offset { container, owner: &Repeated::new(quote!(Self)), field };
    let item = quote!(const __LINK_OFFSET: ::core::primitive::usize = #core::__private::link_offset::<#ty>(#offset););

    // SAFETY: the offset is the compiler's, `link_offset` takes only the types of a link, and `__check_fields` proves
    // that this is a struct with a field of that type.
    let mut output = header.unsafe_impl_where("Chainable", &if_copy(), &item);
    for root in &container.attrs.extends {
        output.extend(extends(container, header, root));
        output.extend(has_the_roots_offset(container, root));
    }
    output
}

fn extends(container: &Container<'_>, header: &Header<'_>, root: &TypePath) -> TokenStream {
    let core = &container.core;
    header.trait_impl_where(&quote!(#core::ExtendsChain<#root>), &if_copy(), &TokenStream::new())
}

/// `push` makes the same check, but only at `cargo build`. That has to do for a struct with parameters.
fn has_the_roots_offset(container: &Container<'_>, root: &TypePath) -> TokenStream {
    let (core, input) = (&container.core, container.input);
    if has_value_params(&input.generics) {
        return TokenStream::new();
    }
    let (lints, ty, root_ty) = (allow_deprecated(input), static_type(input), at_static(root.to_token_stream(), input));
    let check = call_at(core, root.span(), &quote!(check_extends::<#ty, #root_ty>), &TokenStream::new());
    quote!(#lints const _: () = #check;)
}

pub(super) fn stand_in(container: &Container<'_>, header: &Header<'_>) -> TokenStream {
    let roots = &container.attrs.extends;
    if container.link().is_none() && roots.is_empty() {
        return TokenStream::new();
    }
    let mut output = header.unsafe_impl(
        "Chainable",
        &quote!(
            const __LINK_OFFSET: ::core::primitive::usize = 0;
        ),
    );
    for root in roots {
        output.extend(extends(container, header, root));
    }
    output
}

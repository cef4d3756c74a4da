//! The checks of `encode`. Those of a generic struct run when it is built, and a shader's with the comparison.

use proc_macro2::TokenStream;
use quote::quote;

use crate::attrs::Encode;
use crate::expand::header::allow_deprecated;
use crate::expand::shortcut;
use crate::model::Container;
use crate::tokens::{call_at, has_value_params, static_type};

pub(super) fn all(container: &Container<'_>) -> TokenStream {
    let (core, input) = (&container.core, container.input);
    let Some(encode) = &container.attrs.encode else { return TokenStream::new() };
    let (lints, ty, is_generic) = (allow_deprecated(input), static_type(input), has_value_params(&input.generics));
    let mut output = TokenStream::new();
    if let Encode::ByRule(rule) = &encode.value {
        let name = rule.to_string();
        let check = if is_generic {
            let check = call_at(core, rule.span(), &quote!(rule_named), &quote!(#name));
            quote!({ #check; })
        } else {
            let check =
                call_at(core, rule.span(), &quote!(check_encoding), &quote!(#core::__private::layout_of::<#ty>()));
            shortcut::unless(shortcut::by_rule(container, &name), &check)
        };
        output.extend(quote!(#lints const _: () = #check;));
    }
    // Only a concrete type can be asked for bytemuck's traits.
    if !is_generic {
        let check =
            call_at(core, encode.span, &quote!(check_lent_bytes), &quote!(#core::__private::descriptor_of::<#ty>()));
        let is_lent = quote!(#core::__private::Lent::<#ty>::IS_NO_UNINIT);
        output.extend(quote!(#lints const _: () = { use #core::__private::Unlent as _; if #is_lent { #check } };));
    }
    output
}

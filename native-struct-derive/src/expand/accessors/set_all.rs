//! `set_all`, which calls each setter in turn.

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;

use super::method::Bodies;
use super::write::argument_type;
use crate::accessor::{Accessor, Role, View};
use crate::model::Container;

pub(in crate::expand) fn set_all(container: &Container<'_>, accessors: &[Accessor<'_>], bodies: Bodies) -> TokenStream {
    if container.attrs.set_all.is_none() {
        return TokenStream::new();
    }
    let (core, vis) = (&container.core, &container.vis);
    let mut setters = Vec::new();
    for accessor in accessors.iter().filter(|accessor| takes_part(accessor)) {
        setters.push(accessor);
    }
    let params = setters.iter().map(|setter| {
        let (name, ty) = (parameter(setter), argument_type(container, setter));
        quote!(#name: #ty)
    });
    let is_fallible = setters.iter().any(|setter| matches!(setter.view, View::Text { .. }));
    let (doc, output, result) = if is_fallible {
        (
            "Sets every writable field, in order.\n\n# Errors\n\nIf a string does not fit. Nothing is changed then.",
            quote!(::core::result::Result<&mut Self, #core::InlineStrError>),
            quote!(::core::result::Result::Ok(self)),
        )
    } else {
        ("Sets every writable field, in order.", quote!(&mut Self), quote!(self))
    };
    let body = match bodies {
        Bodies::Diverging => quote!(loop {}),
        Bodies::Working => {
            let statements = statements(&setters);
            quote!(#statements #result)
        }
    };
    // Only where clippy's default limit of seven is passed, because a user's `forbid` would refuse it.
    let lints = (setters.len() >= 7).then(|| quote!(#[allow(clippy::too_many_arguments)]));
    quote! {
        #[doc = #doc]
        #lints
        #[inline]
        #[track_caller]
        #vis const fn set_all(&mut self, #(#params),*) -> #output { #body }
    }
}

/// Hygiene keeps it apart from the method's own locals.
fn parameter(setter: &Accessor<'_>) -> Ident {
    Ident::new(&format!("__{}", setter.stem.text), Span::mixed_site())
}

/// An integer that holds bitfields is set through those.
fn takes_part(accessor: &Accessor<'_>) -> bool {
    matches!(accessor.role, Role::Set)
        && (accessor.field.attrs.bits.is_none() || matches!(accessor.view, View::Bits(_)))
}

fn statements(setters: &[&Accessor<'_>]) -> TokenStream {
    // If a setter may refuse its argument, they all work on a copy, so that a refusal changes nothing.
    let may_refuse =
        setters.iter().any(|setter| matches!(setter.view, View::Text { .. } | View::Slice(_) | View::Bits(_)));
    // The old slices must not be taken for siblings of the new ones.
    let resets = setters.iter().filter(|setter| matches!(setter.view, View::Slice(_))).map(|setter| {
        let (ident, ty) = (setter.field.ident, setter.field.ty());
        quote!(__changed.#ident = <#ty>::NULL;)
    });
    let calls = setters.iter().map(|setter| {
        let (name, argument) = (setter.ident(), parameter(setter));
        let call = quote!(Self::#name(&mut *__target, #argument));
        match setter.view {
            View::Text { .. } => quote! {
                if let ::core::result::Result::Err(__error) = #call {
                    return ::core::result::Result::Err(__error);
                }
            },
            _ => quote!(#call;),
        }
    });
    if may_refuse {
        quote!(let mut __changed = *self; #(#resets)* let __target = &mut __changed; #(#calls)* *self = __changed;)
    } else {
        quote!(let __target = &mut *self; #(#calls)*)
    }
}

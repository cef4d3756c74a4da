//! Hands the commonest fields to the core crate's `accessors!`, which is cheaper than writing their items here.

use proc_macro2::TokenStream;
use quote::{ToTokens, TokenStreamExt, quote};
use syn::Type;

use super::docs::field_docs;
use crate::accessor::Accessor;
use crate::attrs::Access;
use crate::expand::header::is_deprecation;
use crate::model::{Container, Field};
use crate::shape::{Shape, as_one_word};

/// A form that `accessors!` has a rule for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rule {
    Value,
    Opaque,
    Array,
}

impl Rule {
    pub(super) fn of(container: &Container<'_>, field: &Field<'_>) -> Option<Self> {
        let attrs = &field.attrs;
        let is_common = !container.is_union
            && field.access() == Access::Write
            && (attrs.bits.is_none() && attrs.cstr.is_none() && attrs.count.is_none())
            && !field.syntax.attrs.iter().any(is_deprecation);
        match field.shape {
            _ if !is_common => None,
            shape if shape.is_primitive() => Some(Self::Value),
            _ if container.is_packed() => None,
            Shape::Array { .. } if !field.is_opaque() => Some(Self::Array),
            Shape::Other if field.is_opaque() => Some(Self::Opaque),
            _ => None,
        }
    }
}

/// The items of some neighbouring fields that share a rule. The macro takes the names in the order of the plan.
pub(super) fn items(container: &Container<'_>, rule: Rule, accessors: &[Accessor<'_>]) -> TokenStream {
    let (core, vis) = (&container.core, &container.vis);
    let mut arguments = match rule {
        Rule::Value => quote!(@value #vis),
        Rule::Opaque => quote!(@opaque #vis),
        Rule::Array => quote!(@array #vis),
    };
    for accessors in accessors.chunk_by(|a, b| std::ptr::eq(a.field, b.field)) {
        let field = accessors[0].field;
        <syn::Token![,]>::default().to_tokens(&mut arguments);
        arguments.append_all(field_docs(field));
        field.ident.to_tokens(&mut arguments);
        if container.has_offset_constants() {
            <syn::Token![@]>::default().to_tokens(&mut arguments);
        }
        arguments.append_all(accessors.iter().map(Accessor::ident));
        <syn::Token![:]>::default().to_tokens(&mut arguments);
        append_as_one_token(field.ty(), &mut arguments);
        if let Shape::Array { element } = field.shape {
            <syn::Token![=>]>::default().to_tokens(&mut arguments);
            append_as_one_token(element, &mut arguments);
        }
    }
    quote!(#core::__private::accessors! { #arguments })
}

fn append_as_one_token(ty: &Type, tokens: &mut TokenStream) {
    if matches!(ty, Type::Array(_)) || as_one_word(ty).is_some() {
        ty.to_tokens(tokens);
    } else {
        syn::token::Paren::default().surround(tokens, |inside| ty.to_tokens(inside));
    }
}

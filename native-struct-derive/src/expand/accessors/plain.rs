//! Lists the accessors that read or write a field as it is, for the core crate's `accessors!` to write.

use proc_macro2::{Delimiter, Group, Ident, TokenStream};
use quote::{ToTokens, TokenStreamExt, quote};
use syn::Type;

use super::docs::field_docs;
use super::method::{Bodies, deprecation};
use crate::accessor::{Accessor, Role, View};
use crate::model::{Container, Field};
use crate::shape::as_one_word;

pub(super) fn is_plain(container: &Container<'_>, accessor: &Accessor<'_>) -> bool {
    match (accessor.role, accessor.view) {
        // These are unsafe.
        (Role::Get | Role::GetMut | Role::GetAt { .. } | Role::SetAt { .. }, _) if container.is_union => false,
        (Role::Offset, _) | (_, View::Value | View::Array) => true,
        (_, View::Slice(_) | View::Bits(_)) | (Role::Get, _) | (Role::Set | Role::With, View::Text { .. }) => false,
        (_, View::Filled { .. } | View::Text { .. }) => true,
    }
}

/// The call that writes `accessors`, which are plain, are of one field, and are in the order of the plan.
pub(super) fn items(container: &Container<'_>, accessors: &[Accessor<'_>], bodies: Bodies) -> TokenStream {
    let (core, field, mut arguments) = (&container.core, accessors[0].field, container.vis.clone());
    <syn::Token![,]>::default().to_tokens(&mut arguments);
    field.ident.to_tokens(&mut arguments);
    append_as_one_token(field.ty(), &mut arguments);
    let first = first_statement(container, field, bodies);
    for accessor in accessors {
        append_item(accessor, bodies, &mut arguments);
        if !matches!((accessor.role, bodies), (Role::Offset, _) | (Role::GetMut, Bodies::Working)) {
            first.to_tokens(&mut arguments);
        }
    }
    quote!(#core::__private::accessors__rename_with_name_or_omit_with_no_accessors! { #arguments })
}

fn append_item(accessor: &Accessor<'_>, bodies: Bodies, arguments: &mut TokenStream) {
    let keyword = match (accessor.role, accessor.view) {
        (Role::Offset, _) => "offset",
        (Role::Get, View::Array) => "lend",
        (Role::Get, _) => "get",
        (Role::GetMut, _) => "get_mut",
        (Role::Set, _) => "set",
        (Role::With, _) => "with",
        (Role::GetAt { .. }, _) => "get_at",
        (Role::SetAt { .. }, _) => "set_at",
    };
    arguments.append(Ident::new(keyword, accessor.stem.span));
    match accessor.role {
        Role::Get => arguments.append_all(field_docs(accessor.field)),
        Role::GetAt { element } | Role::SetAt { element } => append_as_one_token(element, arguments),
        Role::Offset | Role::GetMut | Role::Set | Role::With => {}
    }
    if !matches!(accessor.role, Role::Offset) {
        deprecation(accessor.field).to_tokens(arguments);
        if bodies == Bodies::Diverging {
            arguments.extend(quote!(#[allow(unreachable_code, unused_mut)]));
        }
    }
    arguments.append(accessor.ident());
}

/// A statement that keeps a field's type from adding errors to the one that is reported.
fn first_statement(container: &Container<'_>, field: &Field<'_>, bodies: Bodies) -> Option<Group> {
    let (core, ty) = (&container.core, field.ty());
    let statement = match bodies {
        Bodies::Diverging => quote!(loop {}),
        // If the type is not native, this repeats the descriptor's error, which the compiler prints once. It then
        // skips the borrow check, which would add errors about a type that is not `Copy`.
        Bodies::Working if field.is_opaque() => quote!(let _ = <#ty as #core::NativeType>::__HAS_DEFAULTS;),
        Bodies::Working => return None,
    };
    Some(Group::new(Delimiter::Brace, statement))
}

fn append_as_one_token(ty: &Type, tokens: &mut TokenStream) {
    if matches!(ty, Type::Array(_)) || as_one_word(ty).is_some() {
        ty.to_tokens(tokens);
    } else {
        syn::token::Paren::default().surround(tokens, |inside| ty.to_tokens(inside));
    }
}

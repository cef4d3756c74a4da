//! Writes one item out, for the fields that the core crate's `accessors!` has no rule for.

use proc_macro2::TokenStream;
use quote::quote;

use super::method::{Bodies, Method};
use super::{docs, read, write};
use crate::accessor::{Accessor, Role};
use crate::expand::header::is_deprecation;
use crate::model::Container;

pub(super) fn item(container: &Container<'_>, accessor: &Accessor<'_>, bodies: Bodies) -> TokenStream {
    let (core, vis, name, field) = (&container.core, &container.vis, accessor.ident(), accessor.field);
    let docs = docs::docs(container, accessor);
    let Method { is_unsafe, signature, body } = match accessor.role {
        Role::Offset => {
            let ident = field.ident;
            return quote!(#docs #vis const #name: ::core::primitive::usize = ::core::mem::offset_of!(Self, #ident););
        }
        Role::Get => read::get(container, accessor),
        Role::GetMut => read::get_mut(container, accessor),
        Role::GetAt { element } => read::get_at(container, field, element),
        Role::Set => write::set(container, accessor),
        Role::With => write::with(container, accessor),
        Role::SetAt { element } => write::set_at(container, field, element),
    };
    let body = match bodies {
        Bodies::Diverging => quote!(loop {}),
        // If the type is not native, this repeats the descriptor's error, which the compiler prints once. It then
        // skips the borrow check, which would add errors about a type that is not `Copy`.
        Bodies::Working if field.is_opaque() && !matches!(accessor.role, Role::GetMut) => {
            let ty = field.ty();
            quote!(let _ = <#ty as #core::NativeType>::__HAS_DEFAULTS; #body)
        }
        Bodies::Working => body,
    };
    let deprecation = field.syntax.attrs.iter().find(|attr| is_deprecation(attr));
    let must_use = matches!(accessor.role, Role::With).then(|| quote!(#[must_use]));
    let track_caller = write::can_panic(accessor).then(|| quote!(#[track_caller]));
    let unsafety = is_unsafe.then(|| quote!(unsafe));
    quote!(#docs #deprecation #[inline] #must_use #track_caller #vis const #unsafety fn #name #signature { #body })
}

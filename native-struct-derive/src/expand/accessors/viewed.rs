//! Writes an accessor that sees a field as something else: a string, a slice or a bitfield. So it does those that
//! read a union's member, which are unsafe.

use proc_macro2::TokenStream;
use quote::quote;

use super::method::{Bodies, Method, deprecation};
use super::{docs, read, write};
use crate::accessor::{Accessor, Role, View};
use crate::model::Container;

pub(super) fn item(container: &Container<'_>, accessor: &Accessor<'_>, bodies: Bodies) -> TokenStream {
    let (core, vis, name, field) = (&container.core, &container.vis, accessor.ident(), accessor.field);
    let is_setter = matches!(accessor.role, Role::Set | Role::With);
    let Method { is_unsafe, signature, body } =
        if is_setter { write::setter(container, accessor) } else { read::getter(container, accessor) };
    let body = match bodies {
        Bodies::Diverging => quote!(loop {}),
        // A type that is not native then gives one error, as in a plain accessor.
        Bodies::Working if field.is_opaque() => {
            let ty = field.ty();
            quote!(let _ = <#ty as #core::NativeType>::__HAS_DEFAULTS; #body)
        }
        Bodies::Working => body,
    };
    let (docs, deprecation) = (docs::docs(container, accessor), deprecation(field));
    let must_use = matches!(accessor.role, Role::With).then(|| quote!(#[must_use]));
    let takes_index = matches!(accessor.role, Role::GetAt { .. } | Role::SetAt { .. });
    let can_panic = takes_index || is_setter && matches!(accessor.view, View::Slice(_) | View::Bits(_));
    let track_caller = can_panic.then(|| quote!(#[track_caller]));
    let unsafety = is_unsafe.then(|| quote!(unsafe));
    quote!(#docs #deprecation #[inline] #must_use #track_caller #vis const #unsafety fn #name #signature { #body })
}

//! The offset constants, getters and setters.

mod common;
mod docs;
mod read;
mod write;

use proc_macro2::TokenStream;
use quote::quote;

use self::common::Rule;
pub(super) use self::write::argument_type;
use super::header::is_deprecation;
use super::set_all::set_all;
use crate::accessor::{Accessor, Role};
use crate::attrs::{BitField, Unit};
use crate::model::{Container, Field};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bodies {
    Working,
    /// For a struct with errors, whose accessors need only have the right signatures.
    Diverging,
}

/// A method, apart from its name and its attributes.
struct Method {
    is_unsafe: bool,
    /// The parameters and the return type.
    signature: TokenStream,
    body: TokenStream,
}

pub(super) fn items(container: &Container<'_>, accessors: &[Accessor<'_>], bodies: Bodies) -> TokenStream {
    let rule = |field| Rule::of(container, field).filter(|_| bodies == Bodies::Working);
    let mut items = TokenStream::new();
    for run in accessors.chunk_by(|a, b| std::ptr::eq(a.field, b.field) || rule(a.field) == rule(b.field)) {
        match rule(run[0].field) {
            Some(rule) => items.extend(common::items(container, rule, run)),
            None => items.extend(run.iter().map(|accessor| item(container, accessor, bodies))),
        }
    }
    items.extend(set_all(container, accessors, bodies));
    items
}

fn item(container: &Container<'_>, accessor: &Accessor<'_>, bodies: Bodies) -> TokenStream {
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
        Bodies::Working if field.is_opaque() => {
            let ty = field.ty();
            quote!(let _ = <#ty as #core::NativeType>::__HAS_DEFAULTS; #body)
        }
        Bodies::Working => body,
    };
    let deprecation = field.syntax.attrs.iter().find(|attr| is_deprecation(attr));
    let must_use = matches!(accessor.role, Role::With).then(|| quote!(#[must_use]));
    let track_caller = write::can_panic(accessor).then(|| quote!(#[track_caller]));
    let unsafety = is_unsafe.then(|| quote!(unsafe));
    quote!(#docs #deprecation #must_use #track_caller #[inline] #vis const #unsafety fn #name #signature { #body })
}

/// The `Count` of a field that has `len` or `byte_len`.
fn count(container: &Container<'_>, field: &Field<'_>) -> Option<TokenStream> {
    let (core, count) = (&container.core, container.count_of(field)?);
    let (ident, ty) = (count.ident, count.ty());
    let unit = match field.attrs.count.as_ref()?.value.unit {
        Unit::Elements => quote!(Elements),
        Unit::Bytes => quote!(Bytes),
    };
    Some(
        quote!(#core::__private::Count(<#ty as #core::__private::Integer>::PROOF, self.#ident, #core::__private::Unit::#unit)),
    )
}

/// The `Bits` of one bitfield.
fn bits(container: &Container<'_>, field: &Field<'_>, bits: &BitField) -> TokenStream {
    let (core, ty, position, width) = (&container.core, field.ty(), bits.position, bits.width);
    quote!(#core::__private::Bits(<#ty as #core::__private::Integer>::PROOF, #position, #width))
}

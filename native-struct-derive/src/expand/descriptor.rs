//! `LAYOUT`, and the proof that it describes the struct as it was finally compiled.

use proc_macro2::TokenStream;
use quote::quote;

use crate::accessor::{Accessor, Role, View};
use crate::attrs::ShaderHint;
use crate::model::{Container, Field};

pub(super) fn layout(container: &Container<'_>) -> TokenStream {
    let core = &container.core;
    let name = &container.name.text;
    let c_name = container.attrs.c_name.as_ref().unwrap_or(name);
    let constructor = if container.is_union { quote!(union_layout) } else { quote!(struct_layout) };
    let rows = container.fields.iter().map(|field| row(container, field));
    quote!(&#core::__private::#constructor::<Self>(#name, #c_name, &[#(#rows),*]))
}

fn row(container: &Container<'_>, field: &Field<'_>) -> TokenStream {
    let core = &container.core;
    let (name, ty) = (&field.name.text, field.native_ty());
    let offset = offset(field, &quote!(Self));
    let row = quote!(#core::__private::field(#name, #offset, <#ty as #core::NativeType>::__TYPE));

    let c_name = field.attrs.c_name.clone().or_else(|| container.renamed(&field.name));
    if c_name.is_none() && field.attrs.bits.is_none() && field.attrs.hint.is_none() {
        return row;
    }
    let c_name = c_name.as_ref().unwrap_or(name);
    let bits = field.bit_fields().map(|(stem, bits)| {
        let (name, position, width) = (&stem.text, bits.position, bits.width);
        let c_name = bits.c_name.clone().or_else(|| container.renamed(stem)).unwrap_or_else(|| name.clone());
        quote!(#core::__private::bit_field(#name, #c_name, #position, #width))
    });
    let hint = match field.attrs.hint.as_ref().map(|attr| attr.value) {
        None => quote!(None),
        Some(ShaderHint::Array) => quote!(Some(#core::__private::ShaderHint::Array)),
        Some(ShaderHint::Matrix) => quote!(Some(#core::__private::ShaderHint::Matrix)),
    };
    quote!(#core::__private::annotated(#row, #c_name, &[#(#bits),*], ::core::option::Option::#hint))
}

/// The offset of `field` in the type `owner`.
pub(super) fn offset(field: &Field<'_>, owner: &TokenStream) -> TokenStream {
    if field.name.is_padding() {
        let ident = field.ident;
        quote!(::core::mem::offset_of!(#owner, #ident))
    } else {
        let constant = field.stem().ident(&Role::Offset.name(field.stem()));
        quote!(#owner::#constant)
    }
}

/// A function that compiles only if the struct has exactly these fields, with exactly these types.
pub(super) fn check_fields(container: &Container<'_>, accessors: &[Accessor<'_>]) -> TokenStream {
    let idents = container.fields.iter().map(|field| field.ident);
    let pattern = if container.is_union {
        // Only a union can be built from one member alone.
        let first = container.fields.first().map(|field| field.ident);
        quote!(let _ = |member| Self { #first: member };)
    } else {
        quote!(let Self { #(#idents: _),* } = value;)
    };
    // A plain getter and setter convert between the declared type and the real one both ways, which is proof enough.
    let is_plain_setter =
        |accessor: &&Accessor<'_>| matches!((accessor.role, accessor.view), (Role::Set, View::Value | View::Array));
    let mut proved = accessors.iter().filter(is_plain_setter).map(|accessor| accessor.field).peekable();
    let unproved = container.fields.iter().filter(|field| proved.next_if(|next| std::ptr::eq(*next, *field)).is_none());
    let types = unproved.map(|field| {
        let (ident, ty) = (field.ident, field.ty());
        quote!(let _: *mut #ty = &raw mut value.#ident;)
    });
    quote!(fn __check_fields(value: &mut Self) { #pattern #(#types)* })
}

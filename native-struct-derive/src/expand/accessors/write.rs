//! The accessors that write a string, a slice or a bitfield. One that refuses its argument changes nothing.

use proc_macro2::TokenStream;
use quote::quote;

use super::method::{Method, bits_and_word, bits_type, count};
use crate::accessor::{Accessor, Role, View};
use crate::model::{Container, Field};
use crate::shape::{Borrow, Spelled};

/// What `set_` and `with_` take.
pub(super) fn argument_type(container: &Container<'_>, accessor: &Accessor<'_>) -> TokenStream {
    let ty = accessor.field.ty();
    match accessor.view {
        View::Value | View::Array | View::Filled { .. } => quote!(#ty),
        View::Bits(bits) => bits_type(container, accessor.field, bits),
        View::Text { .. } => quote!(&::core::ffi::CStr),
        View::Slice(Borrow { is_mut: false, lifetime, target }) => quote!(&#lifetime [#target]),
        View::Slice(Borrow { is_mut: true, lifetime, target }) => quote!(&#lifetime mut [#target]),
    }
}

pub(super) fn setter(container: &Container<'_>, accessor: &Accessor<'_>) -> Method {
    let (receiver, mut output) = match accessor.role {
        Role::With => (quote!(mut self), quote!(Self)),
        _ => (quote!(&mut self), quote!(&mut Self)),
    };
    let (core, field) = (&container.core, accessor.field);
    let ident = field.ident;
    let body = match accessor.view {
        View::Value | View::Array | View::Filled { .. } => unreachable!("these are plain"),
        View::Bits(bit_field) => {
            let [bits, word] = bits_and_word(container, field, bit_field);
            let (name, ty) = (&accessor.stem.text, field.ty());
            let cast = bit_field.sign.map(|_| quote!(as #ty));
            quote!(self.#ident = #bits.set(#word, __value, #name) #cast; self)
        }
        View::Slice(borrow) => store_slice(container, field, borrow),
        View::Text { element } => {
            output = quote!(::core::result::Result<#output, #core::InlineStrError>);
            quote! {
                match <#element as #core::__private::Char>::PROOF.write(&mut self.#ident, __value) {
                    ::core::result::Result::Ok(()) => ::core::result::Result::Ok(self),
                    ::core::result::Result::Err(__error) => ::core::result::Result::Err(__error),
                }
            }
        }
    };
    let argument = argument_type(container, accessor);
    Method { is_unsafe: false, signature: quote!((#receiver, __value: #argument) -> #output), body }
}

fn store_slice(container: &Container<'_>, field: &Field<'_>, borrow: Borrow<'_>) -> TokenStream {
    let Some(counter) = container.count_of(field) else { return TokenStream::new() };
    let is_sibling = |other: &&Field<'_>| {
        other.ident != field.ident
            && matches!(other.shape, Spelled::Borrow(_))
            && container.count_of(other).is_some_and(|count| count.ident == counter.ident)
    };
    let siblings = container.fields.iter().filter(is_sibling).map(|sibling| {
        let (name, ident) = (&sibling.stem().text, sibling.ident);
        quote!((#name, self.#ident.is_null()))
    });
    let (core, ident, name, count) = (&container.core, field.ident, &field.stem().text, count(container, field));
    let (counter_ident, counter_name) = (counter.ident, &counter.name.text);
    let pointer = if borrow.is_mut { quote!(PtrMut) } else { quote!(Ptr) };
    quote! {
        self.#counter_ident = #count.for_slice(__value, #name, #counter_name, &[#(#siblings),*]);
        self.#ident = #core::#pointer::from_slice(__value);
        self
    }
}

//! The accessors that read or lend a field.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Type;

use super::method::{Method, bits_and_word, bits_type, count};
use crate::accessor::{Accessor, View};
use crate::model::{Container, Field};
use crate::shape::Borrow;

pub(super) fn get(container: &Container<'_>, accessor: &Accessor<'_>) -> Method {
    let (core, field) = (&container.core, accessor.field);
    let (ident, ty) = (field.ident, field.ty());
    let (output, body) = match accessor.view {
        View::Value => (quote!(#ty), quote!(self.#ident)),
        View::Array => (quote!(&#ty), quote!(&self.#ident)),
        View::Filled { element } => {
            let count = count(container, field);
            (quote!(&[#element]), quote!(#count.filled(&self.#ident)))
        }
        View::Text { element } => (
            quote!(::core::result::Result<&::core::ffi::CStr, #core::InlineStrError>),
            quote!(<#element as #core::__private::Char>::PROOF.read(&self.#ident)),
        ),
        View::Bits(bit_field) => {
            let [bits, word] = bits_and_word(container, field, bit_field);
            (bits_type(container, field, bit_field), quote!(#bits.get(#word)))
        }
        // A `PtrMut` lends its elements only while the struct is borrowed, so that `_mut` cannot alias them.
        View::Slice(Borrow { is_mut: true, target, .. }) => {
            return counted(container, field, quote!((&self) -> &[#target]), &quote!(slice), &quote!(PtrMut));
        }
        View::Slice(Borrow { is_mut: false, lifetime, target }) => {
            return counted(container, field, quote!((&self) -> &#lifetime [#target]), &quote!(slice), &quote!(Ptr));
        }
    };
    Method::reading(container, quote!((&self) -> #output), body)
}

pub(super) fn get_mut(container: &Container<'_>, accessor: &Accessor<'_>) -> Method {
    let (ident, ty) = (accessor.field.ident, accessor.field.ty());
    match accessor.view {
        View::Slice(Borrow { target, .. }) => counted(
            container,
            accessor.field,
            quote!((&mut self) -> &mut [#target]),
            &quote!(slice_mut),
            &quote!(PtrMut),
        ),
        _ => Method::reading(container, quote!((&mut self) -> &mut #ty), quote!(&mut self.#ident)),
    }
}

pub(super) fn get_at(container: &Container<'_>, field: &Field<'_>, element: &Type) -> Method {
    let ident = field.ident;
    let signature = quote!((&self, __index: ::core::primitive::usize) -> #element);
    Method::reading(container, signature, quote!(self.#ident[__index]))
}

/// A method that follows a pointer as far as its count says.
fn counted(
    container: &Container<'_>,
    field: &Field<'_>,
    signature: TokenStream,
    method: &TokenStream,
    pointer: &TokenStream,
) -> Method {
    let (core, ident, count) = (&container.core, field.ident, count(container, field));
    // SAFETY: the method is unsafe, and documents that the counted elements must be there, and valid.
    let body = quote! {
        let __count = #count;
        unsafe { __count.#method(#core::#pointer::as_ptr(self.#ident)) }
    };
    Method { is_unsafe: true, signature, body }
}

//! The accessors that read a field as a string, a slice or a bitfield, or read a union's member.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::method::{Method, bits_and_word, bits_type, count};
use crate::accessor::{Accessor, Role, View};
use crate::model::{Container, Field};
use crate::shape::Borrow;

pub(super) fn getter(container: &Container<'_>, accessor: &Accessor<'_>) -> Method {
    let (core, field) = (&container.core, accessor.field);
    let ident = field.ident;
    let (output, body) = match accessor.view {
        _ if container.is_union && !matches!(accessor.role, Role::Get) => return union_part(accessor),
        View::Value => (field.ty().to_token_stream(), quote!(self.#ident)),
        View::Array => {
            let ty = field.ty();
            (quote!(&#ty), quote!(&self.#ident))
        }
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
        View::Slice(Borrow { target, .. }) if matches!(accessor.role, Role::GetMut) => {
            let signature = quote!((&mut self) -> &mut [#target]);
            return counted(container, field, signature, &quote!(slice_mut), &quote!(PtrMut));
        }
        // A `PtrMut` lends its elements only while the struct is borrowed, so that `_mut` cannot alias them.
        View::Slice(Borrow { is_mut: true, target, .. }) => {
            return counted(container, field, quote!((&self) -> &[#target]), &quote!(slice), &quote!(PtrMut));
        }
        View::Slice(Borrow { is_mut: false, lifetime, target }) => {
            return counted(container, field, quote!((&self) -> &#lifetime [#target]), &quote!(slice), &quote!(Ptr));
        }
    };
    // SAFETY: a union's method is unsafe, and documents that the member must be valid.
    let body = if container.is_union { quote!(unsafe { #body }) } else { body };
    Method { is_unsafe: container.is_union, signature: quote!((&self) -> #output), body }
}

/// A method that borrows a union's member mutably, or reaches one of its elements.
fn union_part(accessor: &Accessor<'_>) -> Method {
    let (ident, ty, index) = (accessor.field.ident, accessor.field.ty(), quote!(__index: ::core::primitive::usize));
    let (signature, body) = match accessor.role {
        Role::GetAt { element } => (quote!((&self, #index) -> #element), quote!(self.#ident[__index])),
        Role::SetAt { element } => {
            (quote!((&mut self, #index, __value: #element) -> &mut Self), quote!(self.#ident[__index] = __value; self))
        }
        _ => (quote!((&mut self) -> &mut #ty), quote!(&mut self.#ident)),
    };
    // SAFETY: the method is unsafe, and documents that the member must be valid.
    Method { is_unsafe: true, signature, body: quote!(unsafe { #body }) }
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

//! `Kernel`, whose arguments the core crate finds in the descriptor.

use proc_macro2::TokenStream;
use quote::quote;

use super::header::Header;
use crate::model::Container;
use crate::tokens::static_type;

pub(super) fn impls(container: &Container<'_>, header: &Header<'_>) -> TokenStream {
    with_room(container, header, || {
        let (core, ty) = (&container.core, static_type(container.input));
        let functions = [quote!(arguments_size), quote!(arguments_align), quote!(argument_count)];
        quote!(#({ #core::__private::#functions(<#ty as #core::Described>::__DESCRIPTOR) }),*)
    })
}

pub(super) fn stand_in(container: &Container<'_>, header: &Header<'_>) -> TokenStream {
    with_room(container, header, || quote!(0, 1, 0))
}

fn with_room(container: &Container<'_>, header: &Header<'_>, numbers: impl FnOnce() -> TokenStream) -> TokenStream {
    if container.attrs.kernel.is_none() {
        return TokenStream::new();
    }
    let (core, numbers) = (&container.core, numbers());
    header.trait_impl(&quote!(#core::Kernel), &quote!(type __Room = #core::__private::Room<#numbers>;))
}

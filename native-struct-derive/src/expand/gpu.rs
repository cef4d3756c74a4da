//! What lets a plain struct be uploaded, with its tail.

use proc_macro2::TokenStream;
use quote::quote;

use super::header::{Header, if_copy};
use crate::model::Container;
use crate::shader::Shaders;
use crate::shape::Spelled;

pub(super) fn impls(container: &Container<'_>, header: &Header<'_>, shaders: &Shaders) -> TokenStream {
    let core = &container.core;
    let mut output = head(container, header);
    output.extend(if container.attrs.has_gpu_layout() {
        stated_layout(container, header, &is_block(shaders))
    } else {
        header.trait_impl(&quote!(#core::__private::UnstatedLayout), &TokenStream::new())
    });
    output
}

/// The impls of a struct with errors. Any of those may be the attribute that says where its layout comes from.
pub(super) fn stand_in(container: &Container<'_>, header: &Header<'_>) -> TokenStream {
    let mut output = stated_layout(container, header, &TokenStream::new());
    output.extend(head(container, header));
    output
}

/// The item that says that a shader has the struct as a whole block, if one does.
pub(super) fn is_block(shaders: &Shaders) -> TokenStream {
    if shaders.is_block() {
        quote!(
            const __IS_BLOCK: ::core::primitive::bool = true;
        )
    } else {
        TokenStream::new()
    }
}

/// Lets a struct be uploaded as it is, if its fields allow that.
fn stated_layout(container: &Container<'_>, header: &Header<'_>, items: &TokenStream) -> TokenStream {
    let core = &container.core;
    let is_written = quote!(for<'__native> Self: #core::WriteBytes,);
    header.trait_impl_where(&quote!(#core::__private::StatedLayout), &is_written, items)
}

fn head(container: &Container<'_>, header: &Header<'_>) -> TokenStream {
    let Some(Spelled::Array { element }) = container.tail().map(|field| field.shape) else { return TokenStream::new() };
    let core = &container.core;
    let items = quote!(type Element = #element; type __TailCodec = #core::__private::Verbatim;);
    header.trait_impl_where(&quote!(#core::Head), &if_copy(), &items)
}

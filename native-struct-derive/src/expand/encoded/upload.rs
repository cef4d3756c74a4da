//! The traits by which an encoded struct is uploaded and read back.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Type;

use crate::expand::descriptor::via;
use crate::expand::gpu::is_block;
use crate::expand::header::Header;
use crate::model::{Container, Field};
use crate::shader::Shaders;
use crate::shape::Spelled;

pub(super) fn impls(container: &Container<'_>, header: &Header<'_>, shaders: &Shaders) -> TokenStream {
    let core = &container.core;
    let (mut output, element) = match (container.items(), container.tail().map(|field| field.shape)) {
        (Some((field, element)), _) => (with_items(container, header, field, element), element),
        (None, Some(Spelled::Array { element })) => (gpu_element(container, header, &TokenStream::new()), element),
        (None, _) => return gpu_element(container, header, &is_block(shaders)),
    };
    let via = via(container, element);
    let items = quote!(type Element = #element; type __TailCodec = #core::__private::EncodedTail<Self, #via>;);
    output.extend(header.trait_impl_where(&quote!(#core::Head), &if_described(container, element), &items));
    output
}

/// The descriptor reports an element that is not `Described`. With this predicate, no other impl does so again.
fn if_described(container: &Container<'_>, element: &Type) -> TokenStream {
    let (core, via) = (&container.core, via(container, element));
    quote!(for<'__native> #via: #core::__private::StandsFor<#element>,)
}

pub(super) fn stand_in(container: &Container<'_>, header: &Header<'_>) -> TokenStream {
    let core = &container.core;
    let mut output = gpu_element(container, header, &TokenStream::new());
    if let Some(Spelled::Array { element }) = container.tail().map(|field| field.shape) {
        let items = quote!(type Element = #element; type __TailCodec = #core::__private::Verbatim;);
        output.extend(header.trait_impl(&quote!(#core::Head), &items));
    }
    output
}

fn gpu_element(container: &Container<'_>, header: &Header<'_>, more: &TokenStream) -> TokenStream {
    let core = &container.core;
    header.trait_impl(&quote!(#core::GpuElement), &quote!(type __Codec = #core::__private::Encoded<Self>; #more))
}

/// A struct that ends in a `Vec` has no one size, so it is no `GpuElement`. It has that trait's items as its own.
fn with_items(container: &Container<'_>, header: &Header<'_>, field: &Field<'_>, element: &Type) -> TokenStream {
    let (core, ident, via) = (&container.core, field.ident, via(container, element));
    let whole = quote!(#core::__private::Whole::<Self, #core::__private::Encoded<Self>>);
    let (usize, result) = (quote!(::core::primitive::usize), quote!(::core::result::Result));
    let if_described = if_described(container, element);
    let contents = quote! {
        const __ELEMENT_SIZE: #usize = #whole::START;
        #[inline]
        fn __size(&self) -> #result<#usize, #core::BytesError> { #whole::size(&self.#ident) }
        #[inline]
        unsafe fn __write(&self, __to: *mut ::core::primitive::u8) {
            let (__write, __items): (_, &#core::__private::Vec<_>) = (#whole::write, &self.#ident);
            unsafe { __write(self, __items, __to) }
        }
    };
    // SAFETY: `Whole` writes the size that it gives, and a `Vec` does not change while it is borrowed.
    let mut output = header.unsafe_impl_of(&quote!(#core::__private::Contents), &if_described, &contents);
    output.extend(header.trait_impl_where(&quote!(#core::GpuData), &if_described, &TokenStream::new()));
    let is_startable =
        quote!(for<'__native> Self: #core::__private::Startable, for<'__native> #via: #core::__private::Startable,);
    output.extend(header.trait_impl_where(
        &quote!(#core::ReadBack),
        &quote!(#if_described #is_startable),
        &quote! {
            type Owned = Self;
            fn __read(__bytes: &[::core::primitive::u8]) -> #result<Self, #core::BytesError> { Self::read_gpu(__bytes) }
        },
    ));
    output.extend(header.inherent_impl_where(&if_described, &quote! {
        /// The number of GPU bytes before the elements.
        pub const GPU_SIZE: #usize = #whole::START;
        /// Where the GPU has each field, to be printed.
        pub const GPU_LAYOUT: #core::GpuLayout = #core::GpuLayout::new(<Self as #core::Described>::__DESCRIPTOR, #whole::START);

        /// Reads the struct with its elements: as many as its count says, or else as many as there are bytes for.
        ///
        /// # Errors
        ///
        /// If the bytes are too few, part of an element is left over, or they hold a value that a Rust enum lacks.
        pub fn read_gpu(__bytes: &[::core::primitive::u8]) -> #result<Self, #core::BytesError>
        where
            #is_startable
        {
            let (mut __value, __items) = #whole::read(__bytes)?;
            __value.#ident = __items;
            #result::Ok(__value)
        }
    }));
    output
}

//! What lets a struct be uploaded, and what `encode` and `tail` add to it.

use proc_macro2::{Span, TokenStream};
use quote::quote;

use super::header::{Header, allow_deprecated, if_copy};
use crate::attrs::Encode;
use crate::model::Container;
use crate::shader::Shaders;
use crate::shape::Spelled;
use crate::tokens::{call_at, has_value_params, static_type};

/// The statements that give `__description`, a `&mut Description`, its encoding.
pub(super) fn describe(container: &Container<'_>, shaders: &Shaders) -> TokenStream {
    let core = &container.core;
    let encoding = match container.attrs.encode.as_ref().map(|attr| &attr.value) {
        Some(Encode::ByRule(rule)) => {
            let name = rule.to_string();
            let rule = call_at(core, rule.span(), &quote!(rule_named), &quote!(#name));
            quote!(Rule(#rule))
        }
        Some(Encode::ByShader) => {
            let place = shaders.place(container);
            quote!(Shader(#place))
        }
        None => return TokenStream::new(),
    };
    quote!(__description.encode(#core::__private::Encoding::#encoding);)
}

/// `GpuElement` and `HasTail`, if the struct has them, and the checks of `encode`.
pub(super) fn impls(container: &Container<'_>, header: &Header<'_>, shaders: &Shaders) -> TokenStream {
    let core = &container.core;
    let is_block = shaders.is_block().then(|| {
        quote!(
            const __IS_BLOCK: ::core::primitive::bool = true;
        )
    });
    let Some(encode) = &container.attrs.encode else { return plain(container, header, &is_block.unwrap_or_default()) };
    let items = quote!(type __Codec = #core::__private::Encoded<Self>; #is_block);
    let mut output = header.trait_impl_where(&quote!(#core::GpuElement), &is_copy(container), &items);
    output.extend(has_tail(container, header, &quote!(EncodedTail<Self>)));
    output.extend(check(container).unwrap_or_default());
    output.extend(check_lent_bytes(container, encode.span).unwrap_or_default());
    output
}

/// The impls of a struct with errors. Any of those may be the attribute that says where its layout comes from.
pub(super) fn stand_in(container: &Container<'_>, header: &Header<'_>) -> TokenStream {
    let mut output = verbatim(container, header, &TokenStream::new());
    output.extend(has_tail(container, header, &quote!(Verbatim)));
    output
}

fn plain(container: &Container<'_>, header: &Header<'_>, more: &TokenStream) -> TokenStream {
    let mut output = has_tail(container, header, &quote!(Verbatim));
    if container.attrs.has_gpu_layout() {
        output.extend(verbatim(container, header, more));
    } else {
        let core = &container.core;
        output.extend(header.trait_impl(&quote!(#core::__private::UnstatedLayout), &TokenStream::new()));
    }
    output
}

/// Lets a struct be uploaded as it is, if its fields allow that.
fn verbatim(container: &Container<'_>, header: &Header<'_>, items: &TokenStream) -> TokenStream {
    let core = &container.core;
    let is_written = quote!(for<'__native> Self: #core::WriteBytes,);
    header.trait_impl_where(&quote!(#core::__private::StatedLayout), &is_written, items)
}

/// The inherent items that hide Rust's size and alignment, where the GPU has others.
pub(super) fn hidden_sizes(container: &Container<'_>) -> TokenStream {
    if container.attrs.encode.is_none() {
        return TokenStream::new();
    }
    let core = &container.core;
    let advice = quote!(#core::__private::Use_GPU_SIZE);
    quote! {
        /// No number, since this struct is encoded: use `GPU_SIZE`, or `size_of` for Rust's size.
        pub const SIZEOF: #advice = #advice;
        /// No number, since this struct is encoded: use `GPU_SIZE`, or `align_of` for Rust's alignment.
        pub const ALIGNOF: #advice = #advice;
    }
}

/// The check that bytemuck does not lend other bytes than the GPU's. Only a concrete type can be asked for its traits.
fn check_lent_bytes(container: &Container<'_>, span: Span) -> Option<TokenStream> {
    let (core, input) = (&container.core, container.input);
    if has_value_params(&input.generics) {
        return None;
    }
    let (lints, ty) = (allow_deprecated(input), static_type(input));
    let arguments = quote!(<#ty as #core::NativeType>::__TYPE, #core::__private::Lent::<#ty>::IS_NO_UNINIT);
    let check = call_at(core, span, &quote!(check_lent_bytes), &arguments);
    Some(quote!(#lints const _: () = { use #core::__private::Unlent as _; #check };))
}

fn has_tail(container: &Container<'_>, header: &Header<'_>, codec: &TokenStream) -> TokenStream {
    let Some(Spelled::Array { element }) = container.tail().map(|field| field.shape) else { return TokenStream::new() };
    let core = &container.core;
    let items = quote!(type Element = #element; type __TailCodec = #core::__private::#codec;);
    header.trait_impl_where(&quote!(#core::HasTail), &is_copy(container), &items)
}

/// The predicate that leaves a missing `Copy` to one error, unless the header has it already.
fn is_copy(container: &Container<'_>) -> TokenStream {
    if has_value_params(&container.input.generics) { TokenStream::new() } else { if_copy() }
}

/// The check of `encode(rule)`. That of a generic struct runs when it is built, and a shader's with the comparison.
fn check(container: &Container<'_>) -> Option<TokenStream> {
    let (core, input) = (&container.core, container.input);
    let Encode::ByRule(rule) = &container.attrs.encode.as_ref()?.value else { return None };
    let check = if has_value_params(&input.generics) {
        let name = rule.to_string();
        call_at(core, rule.span(), &quote!(rule_named), &quote!(#name))
    } else {
        let ty = static_type(input);
        call_at(core, rule.span(), &quote!(check_encoding), &quote!(<#ty as #core::NativeStruct>::LAYOUT))
    };
    let lints = allow_deprecated(input);
    Some(quote!(#lints const _: () = { #check; };))
}

//! What `encode` and `tail` add to a struct.

use proc_macro2::TokenStream;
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

/// The impls and checks of a struct that has `encode` or a tail. A plain struct's `GpuElement` is a blanket impl.
pub(super) fn impls(container: &Container<'_>, header: &Header<'_>) -> TokenStream {
    let core = &container.core;
    if container.attrs.encode.is_none() {
        return plain_tail(container, header);
    }
    let codec = quote!(type __Codec = #core::__private::Encoded<Self>;);
    let mut output = header.trait_impl_where(&quote!(#core::GpuElement), &is_copy(container), &codec);
    output.extend(has_tail(container, header, &quote!(EncodedTail<Self>)));
    output.extend(check(container).unwrap_or_default());
    output
}

/// `HasTail` for a struct whose elements are uploaded as they are. A struct with errors gets this too.
pub(super) fn plain_tail(container: &Container<'_>, header: &Header<'_>) -> TokenStream {
    has_tail(container, header, &quote!(Verbatim))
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

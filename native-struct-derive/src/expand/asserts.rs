//! Compile-time checks. Each is a free constant, which the compiler always evaluates, and fails at the user's token.

use proc_macro2::{Literal, Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};

use super::UserExpr;
use super::descriptor::Offset;
use super::header::allow_deprecated;
use crate::model::{Container, Field};
use crate::shape::Shape;
use crate::tokens::{Repeated, at_static, static_type};

pub(super) fn all(container: &Container<'_>) -> TokenStream {
    let lints = allow_deprecated(container.input);
    let on_fields = container.fields.iter().flat_map(|field| {
        [foreign_layout(container, field), bit_widths(container, field), count_type(container, field)]
    });
    let checks = [pins(container)].into_iter().chain(on_fields).flatten().chain(shader_rules(container));
    quote!(#(#lints const _: () = #checks;)*)
}

/// A call of one of the core crate's checks, which the compiler will blame on `span`.
fn call_at(container: &Container<'_>, span: Span, function: &TokenStream, arguments: &TokenStream) -> TokenStream {
    let core = &container.core;
    let callee = quote!(#core::__private::#function);
    // The call's span runs from its first token to its last, so both are placed.
    quote_spanned!(span=> (#callee)(#arguments))
}

/// `size`, `align` and every `offset`. The error is at the first that fails, and lists them all.
fn pins(container: &Container<'_>) -> Option<TokenStream> {
    let (core, name, attrs) = (&container.core, &container.name.text, &container.attrs);
    let fields: Vec<_> = container.fields.iter().filter(|field| field.attrs.offset.is_some()).collect();
    let mut pins: Vec<_> =
        fields.iter().filter_map(|field| Some((&*field.name.text, field.attrs.offset.as_ref()?))).collect();
    pins.extend(attrs.size.iter().map(|attr| ("#size", attr)).chain(attrs.align.iter().map(|attr| ("#align", attr))));
    if pins.is_empty() {
        return None;
    }
    let subjects: String = pins.iter().flat_map(|(subject, _)| [subject, " "]).collect();
    let owner = Repeated::new(static_type(container.input));
    let offsets = fields.iter().map(|field| Offset { owner: &owner, field });
    let size = attrs.size.as_ref().map(|_| quote!(::core::mem::size_of::<#owner>(),));
    let align = attrs.align.as_ref().map(|_| quote!(::core::mem::align_of::<#owner>(),));
    let expected = pins.iter().map(|(_, attr)| UserExpr(container, &attr.value));
    let expected = at_static(quote!(#(#expected),*), container.input);

    let mut arms = TokenStream::new();
    for (index, (_, attr)) in pins.iter().enumerate() {
        let index = Literal::usize_unsuffixed(index);
        arms.extend(quote_spanned!(Span::call_site().located_at(attr.span)=> #index => __report(__pins),));
    }
    Some(quote!({
        let __pins = &#core::__private::declared(#name, #subjects, [#(#offsets,)* #size #align], [#expected]);
        let __report = #core::__private::report_declared;
        match __pins.first_broken { #arms _ => {} }
    }))
}

fn shader_rules(container: &Container<'_>) -> impl Iterator<Item = TokenStream> {
    container.attrs.layout.iter().flat_map(|attr| &attr.value).map(|rule| {
        let (core, ty, rule) = (&container.core, static_type(container.input), &rule.0);
        let arguments = quote!(<#ty as #core::NativeStruct>::LAYOUT, #core::__private::shader_rule::#rule);
        call_at(container, rule.span(), &quote!(check_shader_rule), &arguments)
    })
}

fn foreign_layout(container: &Container<'_>, field: &Field<'_>) -> Option<TokenStream> {
    let proxy = field.attrs.proxy.as_ref()?;
    let (core, name) = (&container.core, &field.name.text);
    let [ty, proxy_ty] = [field.ty(), &proxy.value].map(|ty| at_static(ty.to_token_stream(), container.input));
    let check = call_at(container, proxy.span, &quote!(check_foreign::<#ty, #proxy_ty>), &quote!(#name));
    // With the span of the user's own `unsafe`, so that `forbid(unsafe_code)` sees the promise.
    let promise = quote_spanned!(proxy.span=> unsafe { #core::__private::promised() });
    Some(quote!({ #promise; #check }))
}

/// The widths of bitfields in a type whose own width only the compiler knows.
fn bit_widths(container: &Container<'_>, field: &Field<'_>) -> Option<TokenStream> {
    let bits = field.attrs.bits.as_ref()?;
    let last = bits.value.last()?;
    let (name, total, proof) = (&field.name.text, last.end(), integer_proof(container, field));
    Some(call_at(container, bits.span, &quote!(check_bit_widths), &quote!(#proof, #name, #total)))
}

/// That a count is an integer, also where no accessor reads it.
fn count_type(container: &Container<'_>, field: &Field<'_>) -> Option<TokenStream> {
    let count = container.count_of(field).filter(|count| matches!(count.shape, Shape::Other))?;
    let proof = integer_proof(container, count);
    Some(quote!({ let _ = #proof; }))
}

fn integer_proof(container: &Container<'_>, field: &Field<'_>) -> TokenStream {
    let (core, ty) = (&container.core, at_static(field.ty().to_token_stream(), container.input));
    quote!(<#ty as #core::__private::Integer>::PROOF)
}

//! Compile-time checks. Each is a free constant, which the compiler always evaluates, and fails at the user's token.

use proc_macro2::{Literal, Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};

use super::header::allow_deprecated;
use super::{descriptor, user_expr};
use crate::attrs::{Attr, Expr};
use crate::model::{Container, Field};
use crate::shape::Shape;
use crate::tokens::{at_static, static_type};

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
    let (core, name, ty) = (&container.core, &container.name.text, static_type(container.input));
    let pin = |attr: &Attr<Expr>, variant: TokenStream, arguments: TokenStream| {
        let expected = at_static(user_expr(container, &attr.value), container.input);
        (attr.span, quote!(#core::__private::Pin::#variant(#arguments, #expected)))
    };
    let offsets = container.fields.iter().filter_map(|field| {
        let (attr, name, offset) = (field.attrs.offset.as_ref()?, &field.name.text, descriptor::offset(field, &ty));
        Some(pin(attr, quote!(Offset), quote!(#name, #offset)))
    });
    let size = container.attrs.size.iter().map(|attr| pin(attr, quote!(Size), quote!(::core::mem::size_of::<#ty>())));
    let align =
        container.attrs.align.iter().map(|attr| pin(attr, quote!(Align), quote!(::core::mem::align_of::<#ty>())));
    let (spans, pins): (Vec<_>, Vec<_>) = offsets.chain(size).chain(align).unzip();
    if pins.is_empty() {
        return None;
    }
    let arms = spans.into_iter().enumerate().map(|(index, span)| {
        let index = Literal::usize_unsuffixed(index);
        let report =
            call_at(container, span, &quote!(report_pins), &quote!(#name, ::core::option::Option::None, __pins));
        quote!(#index => #report,)
    });
    Some(quote!({
        let __pins = &[#(#pins),*];
        match #core::__private::first_broken_pin(__pins) { #(#arms)* _ => {} }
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
    let (name, total, proof) =
        (&field.name.text, last.position.saturating_add(last.width), integer_proof(container, field));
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

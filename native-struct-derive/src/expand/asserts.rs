//! Compile-time checks. Each is a free constant, which the compiler always evaluates, and fails at the user's token.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};

use super::descriptor::same_bytes;
use super::header::allow_deprecated;
use super::offset::Offset;
use super::shortcut;
use super::user_expr::UserExpr;
use crate::attrs::{Attr, Expr};
use crate::model::{Container, Field};
use crate::shape::Spelled;
use crate::tokens::{Repeated, at_static, call_at, has_value_params, static_type};

pub(super) fn all(container: &Container<'_>) -> TokenStream {
    let lints = allow_deprecated(container.input);
    let mut output = TokenStream::new();
    let mut add = |check: Option<TokenStream>| {
        if let Some(check) = check {
            output.extend(quote!(#lints const _: () = #check;));
        }
    };
    add(numbers(container));
    for field in &container.fields {
        add(foreign_layout(container, field));
        add(same_size(container, field));
        add(bit_widths(container, field));
        add(count_type(container, field));
    }
    if let Some(rules) = &container.attrs.layout {
        for rule in &rules.value {
            add(Some(shader_rule(container, rule)));
        }
    }
    output
}

/// A number that the user expects.
struct Assertion<'a> {
    /// A field's name, `#size` or `#align`.
    subject: &'a str,
    expected: &'a Attr<Expr>,
}

/// `size`, `align` and every `offset`. The error is at the first that fails, and lists them all.
fn numbers(container: &Container<'_>) -> Option<TokenStream> {
    let (core, name, attrs) = (&container.core, &container.name.text, &container.attrs);
    let mut assertions = Vec::new();
    let mut fields = Vec::new();
    for field in &container.fields {
        if let Some(expected) = &field.attrs.offset {
            assertions.push(Assertion { subject: &field.name.text, expected });
            fields.push(field);
        }
    }
    if let Some(expected) = &attrs.size {
        assertions.push(Assertion { subject: "#size", expected });
    }
    if let Some(expected) = &attrs.align {
        assertions.push(Assertion { subject: "#align", expected });
    }
    if assertions.is_empty() {
        return None;
    }

    let owner = Repeated::new(static_type(container.input));
    let offsets = fields.iter().map(|field| Offset { container, owner: &owner, field });
    let size = attrs.size.as_ref().map(|_| quote!(::core::mem::size_of::<#owner>(),));
    let align = attrs.align.as_ref().map(|_| quote!(::core::mem::align_of::<#owner>(),));
    let expected = assertions.iter().map(|assertion| UserExpr(container, &assertion.expected.value));
    let expected = at_static(quote!(#(#expected),*), container.input);

    let (mut subjects, mut arms) = (String::new(), TokenStream::new());
    for (index, assertion) in assertions.iter().enumerate() {
        subjects = subjects + assertion.subject + " ";
        let index = Literal::usize_unsuffixed(index);
        let span = Span::call_site().located_at(assertion.expected.span);
        arms.extend(quote_spanned!(span=> #index => __report(__numbers),));
    }
    Some(quote!({
        let __numbers = #core::__private::declared(#name, #subjects, [#(#offsets,)* #size #align], [#expected]);
        let __report = #core::__private::report_declared;
        match __numbers.first_broken { #arms _ => {} }
    }))
}

fn shader_rule(container: &Container<'_>, rule: &Ident) -> TokenStream {
    let (core, ty, name) = (&container.core, static_type(container.input), rule.to_string());
    let check = call_at(core, rule.span(), &quote!(check_rule), &quote!(#core::__private::layout_of::<#ty>(), #name));
    // With `encode`, the check is there to refuse.
    let is_right = if container.attrs.encode.is_some() { None } else { shortcut::by_rule(container, &name) };
    shortcut::unless(is_right, &check)
}

fn foreign_layout(container: &Container<'_>, field: &Field<'_>) -> Option<TokenStream> {
    let proxy = field.attrs.proxy.as_ref()?;
    let (core, name) = (&container.core, &field.name.text);
    let ty = at_static(field.ty().to_token_stream(), container.input);
    let proxy_ty = at_static(proxy.value.to_token_stream(), container.input);
    let check = call_at(core, proxy.span, &quote!(check_foreign::<#ty, #proxy_ty>), &quote!(#name));
    // With the span of the user's own `unsafe`, so that `forbid(unsafe_code)` sees the promise.
    let promise = quote_spanned!(proxy.span=> unsafe { #core::__private::promised() });
    Some(quote!({ #promise; #check }))
}

/// The description has this check, but nothing need evaluate that of a plain struct.
fn same_size(container: &Container<'_>, field: &Field<'_>) -> Option<TokenStream> {
    let attrs = &container.attrs;
    let is_evaluated = attrs.skips_padding() || attrs.layout.is_some() || !attrs.shaders.is_empty();
    let is_idle = is_evaluated || has_value_params(&container.input.generics);
    let other = field.attrs.declared_as.as_ref().filter(|_| !is_idle)?;
    let check = at_static(same_bytes(container, field, other), container.input);
    Some(quote!({ #check; }))
}

/// The widths of bitfields in a type whose own width only the compiler knows.
fn bit_widths(container: &Container<'_>, field: &Field<'_>) -> Option<TokenStream> {
    let bits = field.attrs.bits.as_ref()?;
    let last = bits.value.last()?;
    let (name, total, proof) = (&field.name.text, last.end(), integer_proof(container, field));
    Some(call_at(&container.core, bits.span, &quote!(check_bit_widths), &quote!(#proof, #name, #total)))
}

/// That a count is an integer, also where no accessor reads it.
fn count_type(container: &Container<'_>, field: &Field<'_>) -> Option<TokenStream> {
    let count = container.count_of(field).filter(|count| matches!(count.shape, Spelled::Other))?;
    let proof = integer_proof(container, count);
    Some(quote!({ let _ = #proof; }))
}

fn integer_proof(container: &Container<'_>, field: &Field<'_>) -> TokenStream {
    let (core, ty) = (&container.core, at_static(field.ty().to_token_stream(), container.input));
    quote!(<#ty as #core::__private::Integer>::PROOF)
}

//! `shader_const!` and `workgroup_size!`.

use std::path::PathBuf;

use native_struct_reflect::shader::{Error, ErrorKind, Scalar, Value};
use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{LitStr, Token};

use super::invocation::{self, Invocation};
use super::open::report;
use crate::errors::Errors;
use crate::tokens::Repeated;

/// A name in the shader, and where it is written.
struct Name(String, Span);

pub(crate) fn shader_const(input: TokenStream, errors: &mut Errors) -> TokenStream {
    let example = "shader_const!(wgsl(\"shaders/scene.wgsl\"), MAX_LIGHTS)";
    let Some(call) = invocation::parse(input, example, &[], name, errors) else { return TokenStream::new() };
    let Name(name, span) = &call.arguments;
    let answer = call.shader.source.constant(&call.shader.arguments.options, name);
    expression(&call, answer, errors, |value| {
        let scalars = value.scalars().iter().map(|value| scalar(*value, *span, &call.core));
        if matches!(value, Value::Vector(_)) { quote!([#(#scalars),*]) } else { quote!(#(#scalars)*) }
    })
}

pub(crate) fn workgroup_size(input: TokenStream, errors: &mut Errors) -> TokenStream {
    let example = "workgroup_size!(wgsl(\"shaders/step.wgsl\"), main)";
    let Some(call) = invocation::parse(input, example, &[], name, errors) else { return TokenStream::new() };
    let answer = call.shader.source.workgroup_size(&call.shader.arguments.options, &call.arguments.0);
    expression(&call, answer, errors, |size| quote!([#(#size),*]))
}

/// A name, a path such as `lights::MAX`, or either in quotes.
fn name(input: ParseStream<'_>) -> syn::Result<Name> {
    let span = input.span();
    let mut name = match input.parse::<Option<LitStr>>()? {
        Some(quoted) => quoted.value(),
        None => Ident::parse_any(input)?.unraw().to_string(),
    };
    while input.parse::<Option<Token![::]>>()?.is_some() {
        name += &format!("::{}", Ident::parse_any(input)?.unraw());
    }
    input.parse::<Option<Token![,]>>()?;
    Ok(Name(name, span))
}

fn expression<T>(
    call: &Invocation<Name>,
    answer: Result<(T, Vec<PathBuf>), Error>,
    errors: &mut Errors,
    write: impl FnOnce(T) -> TokenStream,
) -> TokenStream {
    match answer {
        Ok((value, files)) => {
            let (dependencies, value) = (call.shader.watch(&files, errors), write(value));
            quote!(#dependencies #value)
        }
        Err(error) => {
            let is_about_name = matches!(error.kind, ErrorKind::NotFound | ErrorKind::Ambiguous | ErrorKind::Syntax);
            report(
                if is_about_name { call.arguments.1 } else { call.shader.arguments.blame(error.kind) },
                &error,
                errors,
            );
            TokenStream::new()
        }
    }
}

fn scalar(value: Scalar, span: Span, core: &Repeated) -> TokenStream {
    // rustc refuses a literal that is too large for its type only if the user wrote it.
    let (text, may_overflow) = match value {
        Scalar::Bool(value) => return quote!(#value),
        Scalar::Half(bits, _) => return quote!(#core::F16::from_bits(#bits)),
        Scalar::Integer(number, ty) => (number.to_string(), ty.is_none()),
        Scalar::Float(number, None) => (abstract_float(number), number.abs() > f32::MAX.into()),
        Scalar::Float(..) => (value.to_string(), false),
    };
    let (span, digits) = (if may_overflow { span } else { Span::call_site() }, text.trim_start_matches('-'));
    let suffix = value.type_name().unwrap_or_default();
    let mut literal: Literal = format!("{digits}{suffix}").parse().expect("a finite number is a literal");
    literal.set_span(span);
    if text.starts_with('-') { quote_spanned!(span=> -#literal) } else { quote!(#literal) }
}

/// Digits that give `number` as an `f64`, and as an `f32` what WGSL rounds it to.
fn abstract_float(number: f64) -> String {
    const ALL_DIGITS: usize = 800;
    let shortest = format!("{number:?}");
    if shortest.parse() == Ok(number as f32) { shortest } else { format!("{number:.ALL_DIGITS$e}") }
}

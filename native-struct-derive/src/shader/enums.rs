//! Compares the variants of an enum, or the values of a `native_enum!`, with a shader's constants.

use native_struct_reflect::shader::OptionKey;
use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::{Data, DeriveInput};

use super::open::{Opened, report_problems};
use crate::attrs::ShaderAttr;
use crate::errors::Errors;
use crate::expand::header::allow_deprecated;
use crate::names::Stem;
use crate::tokens::{Repeated, call_at};

/// The items that check the values. Names are paired here, and only the compiler knows a discriminant.
pub(crate) fn check_enum(
    input: &DeriveInput,
    variants: &[&Ident],
    shaders: &[ShaderAttr],
    core: &Repeated,
    errors: &mut Errors,
) -> TokenStream {
    let (owner, mut output) = (&input.ident, TokenStream::new());
    let names: Vec<_> = variants.iter().map(|variant| Stem::of(variant).text).collect();
    let (names, spans) =
        (Vec::from_iter(names.iter().map(String::as_str)), Vec::from_iter(variants.iter().map(|it| it.span())));
    let (number, lints) = match input.data {
        Data::Enum(_) => (None, allow_deprecated(input)),
        // The attributes of a `native_enum!`'s values are not here.
        _ => (Some(quote!(.0)), Some(quote!(#[allow(deprecated)]))),
    };
    for attr in shaders {
        let Some(opened) = Opened::new(attr, &[OptionKey::Prefix], "an enum", errors) else { continue };
        let Some(prefix) = &opened.arguments.prefix else {
            errors.at(attr.span, "say which constants are this enum's, as in `prefix = \"BLEND_\"`");
            continue;
        };
        let answer = opened.source.variants(&opened.arguments.options, &Stem::of(owner).text, prefix, &names);
        let Some(answer) = opened.answer(answer, errors) else { continue };
        output.extend(opened.watch(&answer.files, errors));
        report_problems(answer.problems, owner.span(), &spans, &[], errors);
        for (variant, constant) in variants.iter().zip(answer.constants) {
            let (Some((constant, value)), label) = (constant, format!("{owner}::{variant}")) else { continue };
            let rust = quote!(#owner::#variant #number as ::core::primitive::i128);
            let mismatch = quote!(#core::__private::variant_mismatch(#label, #rust, #constant, #value));
            let check = call_at(core, variant.span(), &quote!(refuse), &mismatch);
            output.extend(quote!(#lints const _: () = #check;));
        }
    }
    output
}

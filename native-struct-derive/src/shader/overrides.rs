//! A struct whose fields are overrides or specialization constants.

use native_struct_reflect::shader::{Number, NumberKind, OptionKey, Override, OverrideField};
use proc_macro2::TokenStream;
use quote::quote;

use super::open::{Opened, report_problems};
use super::shaders::Shaders;
use crate::errors::Errors;
use crate::expand::header::{Header, allow_deprecated};
use crate::model::{Container, Field};
use crate::tokens::{call_at, optional, static_type};

/// A field, with its override in each shader that has one for it.
struct Paired<'a> {
    index: usize,
    field: &'a Field<'a>,
    overrides: Vec<Override>,
}

/// Adds what the attributes with `overrides` give.
pub(super) fn load(container: &Container<'_>, shaders: &mut Shaders, errors: &mut Errors) {
    let mut attrs = container.attrs.shaders.iter().filter(|attr| attr.has_overrides).peekable();
    if attrs.peek().is_none() {
        return;
    }
    let fields = container.fields.iter().enumerate().filter(|(_, it)| it.attrs.host.is_none() && !it.name.is_padding());
    let mut paired: Vec<_> = fields.map(|(index, field)| Paired { index, field, overrides: Vec::new() }).collect();
    let requests: Vec<_> = paired.iter().map(|it| request(container, it.field)).collect();
    let (spans, errors_before) = (Vec::from_iter(paired.iter().map(|it| it.field.ident.span())), errors.len());
    let mut unpaired = Vec::new();
    for attr in attrs {
        let Some(opened) = Opened::new(attr, &[OptionKey::Overrides, OptionKey::Partial], "overrides", errors) else {
            continue;
        };
        let answer = opened.source.pair_overrides(&opened.arguments.options, &requests);
        let Some(answer) = opened.answer(answer, errors) else { continue };
        shaders.dependencies.extend(opened.watch(&answer.files, errors));
        report_problems(answer.problems, container.input.ident.span(), &spans, &[], errors);
        unpaired.extend(answer.unpaired);
        paired.iter_mut().zip(answer.paired).for_each(|(paired, found)| paired.overrides.extend(found));
    }
    if errors.len() > errors_before {
        return;
    }
    for (Paired { index, field, overrides }, OverrideField { label, .. }) in paired.iter().zip(&requests) {
        match (overrides.first(), overrides.iter().find(|other| other.key() != overrides[0].key())) {
            (None, _) => {
                errors.on(field.ident, format!("{label} is in none of the shaders: remove it, or name one that has it"))
            }
            (Some(first), Some(other)) => {
                errors.on(
                    field.ident,
                    format!("{label} is {first} in one shader, and {other} in another: give them one id"),
                );
            }
            (Some(own), None) => {
                let mut others =
                    paired.iter().filter(|it| it.index < *index).flat_map(|it| &it.overrides).chain(&unpaired);
                if let Some(other) = others.find(|other| own.id.is_some() && other.id == own.id) {
                    let message =
                        format!("{label} is {own}, but another shader has {other}: give each an id of its own");
                    errors.on(field.ident, message);
                }
            }
        }
    }
    if errors.len() == errors_before {
        shaders.overrides = items(container, &paired);
    }
}

fn request(container: &Container<'_>, field: &Field<'_>) -> OverrideField {
    OverrideField {
        label: format!("`{}::{}`", container.name.text, field.name.text),
        c_name: container.c_name(&field.name, field.attrs.c_name.as_ref()),
        id: field.attrs.id.as_ref().map(|id| id.value.0),
    }
}

fn items(container: &Container<'_>, paired: &[Paired<'_>]) -> TokenStream {
    let (core, vis, len) = (&container.core, &container.vis, paired.len());
    let header = Header::of_any_ownership(container.input, core, std::iter::empty());
    let (str, usize) = (quote!(&'static ::core::primitive::str), quote!(::core::primitive::usize));
    let mut output = header.inherent_impl(&quote! {
        /// Each override with its value, as wgpu's `constants` takes them.
        #[must_use]
        #vis fn overrides(&self) -> [(#str, ::core::primitive::f64); #len] {
            #core::__private::override_values(self)
        }
    });
    let fields = paired.iter().map(|Paired { index, field, overrides }| {
        let (id, key) = (optional(field.attrs.id.as_ref().map(|id| id.value.0)), overrides[0].key());
        quote!((#index, ::core::option::Option::#id, #key))
    });
    let list = quote!(&'static [(#usize, ::core::option::Option<::core::primitive::u32>, #str)]);
    output.extend(header.trait_impl(&quote!(#core::Overrides), &quote!(const __FIELDS: #list = &[#(#fields),*];)));
    if let Some(ids) = paired.iter().map(|it| it.overrides[0].id).collect::<Option<Vec<_>>>() {
        let indices = paired.iter().map(|it| it.index);
        let entries = quote!(&[#(#core::__private::specialization::<Self>(#indices, #ids)),*]);
        let item = quote!(const SPECIALIZATION: &'static [#core::Specialization] = #entries;);
        output.extend(header.trait_impl(&quote!(#core::Specialized), &item));
    }
    output.extend(paired.iter().map(|paired| type_check(container, paired)));
    output
}

fn type_check(container: &Container<'_>, Paired { index, field, overrides }: &Paired<'_>) -> TokenStream {
    let (core, ty, lints) = (&container.core, static_type(container.input), allow_deprecated(container.input));
    let checks = overrides.iter().map(|constant| {
        let label = constant.to_string();
        let number = optional(constant.number.map(|Number { kind, bits }| match kind {
            NumberKind::Signed => quote!(#core::__private::shader_model::Number::Signed(#bits)),
            NumberKind::Unsigned => quote!(#core::__private::shader_model::Number::Unsigned(#bits)),
            NumberKind::Float => quote!(#core::__private::shader_model::Number::Float(#bits)),
        }));
        let mismatch =
            quote!(#core::__private::override_mismatch(<#ty as #core::Described>::__STRUCT, #index, #label, ::core::option::Option::#number));
        call_at(core, field.ident.span(), &quote!(refuse), &mismatch)
    });
    quote!(#lints const _: () = { #(#checks;)* };)
}

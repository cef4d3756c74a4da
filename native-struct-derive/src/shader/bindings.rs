//! `#[derive(Bindings)]`. Reflect pairs the fields with the variables, and core checks the fields' types.

use std::fmt::Debug;

use native_struct_names::resource::Resource;
use native_struct_reflect::shader::{Binding, BindingField, GroupRequest, Length, OptionKey};
use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};
use syn::{ConstParam, Data, DeriveInput, Fields, GenericParam, TypeParam};

use super::blocks;
use super::open::{Opened, report_problems};
use super::paths;
use crate::attrs::{BindingAttrs, ContainerAttrs, group_attrs};
use crate::errors::Errors;
use crate::expand::header::allow_deprecated;
use crate::names::Stem;
use crate::tokens::{Repeated, at_static, has_value_params, optional, static_type};

const KEYS: &[OptionKey] = &[OptionKey::Entry, OptionKey::Partial, OptionKey::Webgl2];

struct Field<'a> {
    ident: &'a Ident,
    ty: &'a syn::Type,
    attrs: BindingAttrs,
    request: BindingField,
}

struct Group<'a> {
    input: &'a DeriveInput,
    core: Repeated,
    number: u32,
    fields: Vec<Field<'a>>,
}

pub(crate) fn bindings(input: &DeriveInput, errors: &mut Errors) -> TokenStream {
    let (attrs, number) = group_attrs(&input.attrs, errors);
    let group = Group { input, core: attrs.crate_path(), number, fields: fields(input, &attrs, errors) };
    if attrs.shaders.is_empty() && errors.is_empty() {
        errors.on(
            &input.ident,
            "name the shader that declares the group, as in `#[native(wgsl(\"step.wgsl\"), group = 0)]`",
        );
    }
    let opened: Vec<_> =
        attrs.shaders.iter().filter_map(|attr| Opened::new(attr, KEYS, "`Bindings`", errors)).collect();
    if !errors.is_empty() {
        return group.stand_in();
    }

    let shaders: Vec<_> = opened.iter().map(|it| (it.source.clone(), it.arguments.options.clone())).collect();
    let requests: Vec<_> = group.fields.iter().map(|field| field.request.clone()).collect();
    let answer =
        GroupRequest { shaders: &shaders, group: number, fields: &requests, has_other_shaders: false }.answer();
    let spans: Vec<_> = group.fields.iter().map(|field| field.ident.span()).collect();
    report_problems(answer.problems, input.ident.span(), &spans, &opened, errors);
    let mut output = opened[0].watch(&answer.files, errors);
    let bindings: Vec<_> = answer.bindings.into_iter().flatten().collect();
    output.extend(if errors.is_empty() { group.working(&bindings) } else { group.stand_in() });
    output
}

fn fields<'a>(input: &'a DeriveInput, group: &ContainerAttrs, errors: &mut Errors) -> Vec<Field<'a>> {
    let Data::Struct(syn::DataStruct { fields: fields @ (Fields::Named(_) | Fields::Unit), .. }) = &input.data else {
        errors.on(&input.ident, "`Bindings` is for a struct with a named field for each binding");
        return Vec::new();
    };
    if has_value_params(&input.generics) {
        errors
            .on(&input.generics, "a generic struct has no one type to compare with each binding: keep only lifetimes");
    }
    let mut parse = |field: &'a syn::Field| {
        let (ident, attrs) = (field.ident.as_ref()?, BindingAttrs::parse(&field.attrs, errors));
        let name = Stem::of(ident).text;
        let renamed = || group.rename_all.map_or_else(|| name.clone(), |rule| rule.apply(&name));
        let request = BindingField {
            label: format!("`{}::{name}`", Stem::of(&input.ident).text),
            c_name: attrs.c_name.clone().unwrap_or_else(renamed),
            binding: attrs.binding,
            chooses_variable: attrs.binding.is_some() && attrs.c_name.is_some(),
            visibility: attrs.visibility,
            has_count: Some(attrs.count.is_some()),
            is_non_filtering: attrs.is_non_filtering,
            has_dynamic_offset: attrs.has_dynamic_offset,
        };
        Some(Field { ident, ty: &field.ty, attrs, request })
    };
    fields.iter().filter_map(&mut parse).collect()
}

impl Group<'_> {
    fn working(&self, bindings: &[Binding]) -> TokenStream {
        let (core, indices) = (&self.core, 0..self.fields.len());
        let entries = self.fields.iter().zip(bindings).map(|(field, binding)| self.entry(field, binding));
        let (idents, types) =
            (self.fields.iter().map(|it| it.ident), Vec::from_iter(self.fields.iter().map(|it| it.ty)));
        let binds_to: Vec<_> = indices.clone().map(|index| quote!(#core::__bindings::BindsTo<__Api, #index>)).collect();
        let bounds = quote!(#(#types: #binds_to,)*);
        let fields = quote!([#(<#types as #binds_to>::bound(&self.#idents)),*]);
        let body =
            quote!(<__Api as #core::__bindings::Api>::bind(__target, <Self as #core::Bindings>::BINDINGS, #fields));
        let mut output = self.impls(&quote!(#(#entries),*), &bounds, &body);
        output.extend(indices.map(|index| self.check(index, &bindings[index])));
        output
    }

    /// The same impls without their workings, so that uses of the struct add no errors.
    fn stand_in(&self) -> TokenStream {
        let idents = self.fields.iter().map(|field| field.ident);
        self.impls(&TokenStream::new(), &TokenStream::new(), &quote!(#(let _ = &self.#idents;)* ::core::unreachable!()))
    }

    fn impls(&self, entries: &TokenStream, bounds: &TokenStream, body: &TokenStream) -> TokenStream {
        let (core, number, name, lints) = (&self.core, self.number, &self.input.ident, allow_deprecated(self.input));
        let (generics, arguments, clause) = self.input.generics.split_for_impl();
        let predicates = clause.iter().flat_map(|clause| &clause.predicates);
        let parameters = self.input.generics.params.iter().map(|parameter| match parameter {
            GenericParam::Lifetime(lifetime) => quote!(#lifetime),
            GenericParam::Type(TypeParam { ident, bounds, .. }) => quote!(#ident: #bounds),
            GenericParam::Const(ConstParam { ident, ty, .. }) => quote!(const #ident: #ty),
        });
        let with_api = quote!(<#(#parameters,)* __Api: #core::__bindings::Api>);
        quote! {
            #lints impl #generics #core::Bindings for #name #arguments #clause {
                const GROUP: ::core::primitive::u32 = #number;
                const BINDINGS: &'static [#core::Binding] = &[#entries];
            }
            #lints impl #with_api #core::__bindings::Bind<__Api> for #name #arguments where #(#predicates,)* #bounds {
                #[inline]
                fn bind(&self, __target: __Api::Target<'_>) -> __Api::Output { #body }
            }
        }
    }

    /// The `Option<FieldType>` of a field.
    fn probe(&self, field: &Field<'_>) -> TokenStream {
        let (core, ty) = (&self.core, at_static(field.ty.to_token_stream(), self.input));
        quote!({ use #core::__bindings::NoResource as _; #core::__bindings::Probe::<#ty>::TYPE })
    }

    /// Core's `Binding`. What the user wrote stands outside the block whose import hides the user's names.
    fn entry(&self, field: &Field<'_>, binding: &Binding) -> TokenStream {
        let (core, option) = (&self.core, quote!(::core::option::Option));
        let Binding { name, binding: number, .. } = binding;
        let BindingField { label, c_name, chooses_variable, is_non_filtering, has_dynamic_offset, .. } = &field.request;
        let (resource, stages, is_by_number) =
            (resource(binding.resource), binding.stages.0, field.attrs.binding.is_some());
        let (min_size, webgpu_size) = (binding.min_size as u64, binding.webgpu_size as u64);
        let count = optional(match (binding.count, &field.attrs.count) {
            (Some(Length::Fixed(len)), _) => Some((len as u32).into_token_stream()),
            (_, given) => given
                .as_ref()
                .map(|count| &count.0)
                .map(|count| quote!(#core::__bindings::count((#(#count)*) as ::core::primitive::i128))),
        });
        let holds = field.attrs.holds.as_ref().map(|ty| at_static(ty.to_token_stream(), self.input));
        let (holds, probe) = (optional(holds.map(|ty| quote!(#core::__private::held::<#ty>()))), self.probe(field));
        quote!(#core::Binding {
            name: #name,
            binding: #number,
            resource: { use #core::__bindings::*; #resource },
            count: #option::#count,
            stages: #core::__bindings::Stages(#stages),
            min_size: #min_size,
            webgpu_size: #webgpu_size,
            has_dynamic_offset: #has_dynamic_offset,
            held: #core::__bindings::contents(#probe, #option::#holds),
            pairing: #core::__bindings::Pairing {
                label: #label,
                c_name: #c_name,
                is_by_number: #is_by_number,
                chooses_variable: #chooses_variable,
                is_non_filtering: #is_non_filtering,
            },
        })
    }

    fn check(&self, index: usize, binding: &Binding) -> TokenStream {
        let (core, field, option) = (&self.core, &self.fields[index], quote!(::core::option::Option));
        let (owner, lints, ty) = (static_type(self.input), allow_deprecated(self.input), self.probe(field));
        let above = index.checked_sub(1).map_or_else(|| quote!(#option::None), |above| self.probe(&self.fields[above]));
        let (subject, has_holds) =
            (format!("{} is {}", field.request.label, binding.label), field.attrs.holds.is_some());
        let refusal = optional(binding.refusal_by_wgpu.clone().map(paths::as_written));
        let (blocks, notes) = (blocks::slice_of(core, &binding.blocks), binding.notes());
        let check = quote!(#core::__bindings::FieldCheck {
            subject: #subject,
            ty: #ty,
            above: #above,
            has_holds: #has_holds,
            refusal_by_wgpu: #option::#refusal,
            blocks: #blocks,
            notes: #notes,
        });
        let (callee, entry) =
            (quote!(#core::__bindings::check_field), quote!(&<#owner as #core::Bindings>::BINDINGS[#index]));
        let call = quote::quote_spanned!(field.ident.span()=> (#callee)(#entry, &#check));
        quote!(#lints const _: () = #call;)
    }
}

fn resource(resource: Resource) -> TokenStream {
    // Each of these enums has only unit variants, so `Debug` gives the name.
    let name = |variant: &dyn Debug| Ident::new(&format!("{variant:?}"), Span::call_site());
    match resource {
        Resource::StorageBuffer { is_read_only } => quote!(Resource::StorageBuffer { is_read_only: #is_read_only }),
        Resource::Sampler(kind) => {
            let kind = name(&kind);
            quote!(Resource::Sampler(SamplerKind::#kind))
        }
        Resource::Texture { dimension, samples, is_multisampled } => {
            let (dimension, samples) = (name(&dimension), name(&samples));
            quote!(Resource::Texture { dimension: Dimension::#dimension, samples: Samples::#samples, is_multisampled: #is_multisampled })
        }
        Resource::StorageTexture { dimension, access, format } => {
            let (dimension, access, format) = (name(&dimension), name(&access), format.map(|format| name(&format)));
            let format = optional(format.map(|format| quote!(TexelFormat::#format)));
            quote!(Resource::StorageTexture { dimension: Dimension::#dimension, access: Access::#access, format: #format })
        }
        Resource::AccelerationStructure { returns_vertices } => {
            quote!(Resource::AccelerationStructure { returns_vertices: #returns_vertices })
        }
        unit => {
            let unit = name(&unit);
            quote!(Resource::#unit)
        }
    }
}

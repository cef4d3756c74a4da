//! Writes a shader's constants, and a struct for each of its groups.

use std::collections::HashSet;

use native_struct_names::Stages;
use native_struct_names::resource::Resource;
use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::speller::{Lifetime, Speller};
use super::{format, shader};
use crate::model::{ArrayLength, Group, GroupBinding, Held, Interface, ShaderConstant, ShaderFile};
use crate::names::{constant_name, field_name, ident};
use crate::options::BindingsApi;

pub(super) fn blocks(speller: &mut Speller, Interface { file, constants, groups }: &Interface) -> Vec<String> {
    let mut taken = HashSet::from(["LAYOUTS".to_owned()]);
    let mut blocks: Vec<_> = constants.iter().map(|it| constant(speller, file, it, &mut taken)).collect();
    blocks.extend(groups.iter().map(|it| group(speller, file, it)));
    blocks
}

fn constant(
    speller: &mut Speller,
    file: &ShaderFile,
    constant: &ShaderConstant,
    taken: &mut HashSet<String>,
) -> String {
    let name = &constant.name;
    let ty = match &constant.ty {
        Ok(ty) => speller.ty(ty, Lifetime::Static),
        Err(reason) => {
            return format!("// {}.\n", format::one_line(&format!("The value of `{name}` is not known: {reason}")));
        }
    };
    let (ident, shader_const) = (ident(&constant_name(name, taken)), speller.core("shader_const"));
    let file = shader::named(file, Vec::new());
    format::items(quote!(#[allow(dead_code)] pub const #ident: #ty = #shader_const!(#file, #name);))
}

fn group(speller: &mut Speller, file: &ShaderFile, group: &Group) -> String {
    let name = ident(&speller.names.claim(&format!("Group{}", group.number)));
    let (file, number, mut taken) =
        (shader::named(file, Vec::new()), Literal::u32_unsuffixed(group.number), HashSet::new());
    let fields: Vec<_> = group.bindings.iter().map(|binding| field(speller, group.api, binding, &mut taken)).collect();
    let borrows = group.api != BindingsApi::Ash || group.bindings.iter().any(|binding| binding.array.is_some());
    let lifetime = borrows.then(|| quote!(<'a>));
    format::items(quote! {
        #[allow(dead_code)]
        #[derive(native_struct_core::Bindings, Clone, Copy)]
        #[native(#file, group = #number)]
        pub struct #name #lifetime { #(#fields),* }
    })
}

fn field(speller: &mut Speller, api: BindingsApi, binding: &GroupBinding, taken: &mut HashSet<String>) -> TokenStream {
    let GroupBinding { name: c_name, number, .. } = binding;
    let by_number = || format!("binding_{}", number.unwrap_or_default());
    let name = field_name(&if c_name.is_empty() { by_number() } else { c_name.clone() }, taken);
    let held = binding.held.as_ref().map(|Held { ty, is_slice }| {
        let ty = speller.ty(ty, Lifetime::Static);
        if *is_slice { quote!([#ty]) } else { ty }
    });

    let (mut entries, mut docs) = (Vec::new(), Vec::new());
    if !c_name.is_empty() && (ident(&name).to_string().trim_start_matches("r#") != c_name || number.is_some()) {
        entries.push(quote!(c_name = #c_name));
    }
    entries.extend(number.map(Literal::u32_unsuffixed).map(|number| quote!(binding = #number)));
    entries.extend(held.as_ref().filter(|_| api == BindingsApi::Ash).map(|held| quote!(holds = #held)));
    if binding.array == Some(ArrayLength::User) {
        let count = ident(&constant_name(&format!("{name}_count"), &mut HashSet::new()));
        docs.push(format!("The shader gives this array no length: declare {count} in the module above this one."));
        entries.push(quote!(count = super::#count));
    }
    if let Some(stages) = binding.visibility {
        let names = Stages::NAMES
            .into_iter()
            .filter(|name| Stages::named(name).is_some_and(|it| stages.contains(it)))
            .map(ident);
        docs.push("The shader does not show which stages use it. These may.".into());
        entries.push(quote!(visibility(#(#names),*)));
    }
    entries.extend(binding.is_non_filtering.then(|| quote!(non_filtering)));

    let (docs, name, one) = (format::docs(&docs), ident(&name), resource_type(api, binding.resource, held));
    let attribute = (!entries.is_empty()).then(|| quote!(#[native(#(#entries),*)]));
    let ty = if binding.array.is_some() { quote!(&'a [#one]) } else { one };
    quote!(#docs #attribute pub #name: #ty)
}

fn resource_type(api: BindingsApi, resource: Resource, held: Option<TokenStream>) -> TokenStream {
    let adapter = match (api, resource) {
        (BindingsApi::Ash, _) if resource.is_buffer() => return quote!(ash::vk::DescriptorBufferInfo),
        (BindingsApi::Ash, Resource::UniformTexelBuffer | Resource::StorageTexelBuffer) => {
            return quote!(ash::vk::BufferView);
        }
        (BindingsApi::Ash, Resource::AccelerationStructure { .. }) => return quote!(ash::vk::AccelerationStructureKHR),
        (BindingsApi::Ash, _) => return quote!(ash::vk::DescriptorImageInfo),
        (BindingsApi::Wgpu30, _) => quote!(wgpu_30),
        (BindingsApi::Wgpu31, _) => quote!(wgpu_31),
    };
    match resource {
        _ if resource.is_buffer() => quote!(&'a native_struct_core::#adapter::GpuBuffer<#held>),
        Resource::Sampler(_) => quote!(&'a wgpu::Sampler),
        Resource::ExternalTexture => quote!(&'a wgpu::ExternalTexture),
        Resource::AccelerationStructure { .. } => quote!(&'a wgpu::Tlas),
        _ => quote!(&'a wgpu::TextureView),
    }
}

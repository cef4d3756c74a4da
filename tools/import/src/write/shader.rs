//! Writes the entries of `#[native(…)]` that are about a shader.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use crate::model::{Choice, Hint, Purpose, ShaderAttribute, ShaderFile, ShaderMember};
use crate::options::{ShaderFormat, ShaderSource};

pub(super) fn record_entries(ShaderAttribute { file, choice, purpose, base }: &ShaderAttribute) -> [TokenStream; 2] {
    let mut options = Vec::from_iter(choice_option(choice));
    if *purpose == Purpose::Element {
        options.push(quote!(element));
    }
    options.extend((*base > 0).then(|| Literal::usize_unsuffixed(*base)).map(|base| quote!(base = #base)));
    let kind = match purpose {
        Purpose::Whole | Purpose::Element => quote!(encode),
        Purpose::Vertex => quote!(vertex),
        Purpose::HeldVertex => quote!(encode, vertex),
    };
    [named(file, options), kind]
}

/// `wgsl(…)` or `spirv(…)`, with these options before those for reading.
pub(super) fn named(file: &ShaderFile, mut options: Vec<TokenStream>) -> TokenStream {
    options.extend(file_options(file));
    let path = &file.path;
    match file.format {
        ShaderFormat::Wgsl => quote!(wgsl(#path #(, #options)*)),
        ShaderFormat::Spirv => quote!(spirv(#path #(, #options)*)),
    }
}

pub(super) fn field_entries(member: &ShaderMember) -> Vec<TokenStream> {
    let hint = member.hint.map(|hint| match hint {
        Hint::Array => quote!(array),
        Hint::Matrix => quote!(matrix),
    });
    let location = member.location.map(Literal::u32_unsuffixed).map(|location| quote!(location = #location));
    hint.into_iter().chain(location).collect()
}

fn choice_option(choice: &Choice) -> Option<TokenStream> {
    Some(match choice {
        Choice::OwnName => return None,
        Choice::Variable(name) => quote!(name = #name),
        Choice::Binding { set, binding } => {
            let numbers = [*set, *binding].map(Literal::u32_unsuffixed);
            quote!(binding(#(#numbers),*))
        }
        Choice::PushConstants => quote!(push_constants),
        Choice::Entry(name) => quote!(entry = #name),
    })
}

fn file_options(ShaderFile { imports, flags, constants, source, .. }: &ShaderFile) -> Vec<TokenStream> {
    let mut defines = Vec::new();
    for (name, is_on) in flags {
        defines.push(if *is_on { quote!(#name) } else { quote!(#name = false) });
    }
    for (name, value) in constants {
        let value = Literal::i64_unsuffixed(*value);
        defines.push(quote!(#name = #value));
    }

    let mut options = Vec::new();
    if !imports.is_empty() {
        options.push(quote!(imports(#(#imports),*)));
    }
    if !defines.is_empty() {
        options.push(quote!(defines(#(#defines),*)));
    }
    options.extend(source.map(|source| match source {
        ShaderSource::Glsl => quote!(source = glsl),
        ShaderSource::Hlsl => quote!(source = hlsl),
        ShaderSource::Slang => quote!(source = slang),
    }));
    options
}

//! `vertex_inputs!`. It writes the entry point's inputs as constants, and core pairs them with the fields.

use native_struct_reflect::names::nearest_advice;
use native_struct_reflect::shader::{Block, OptionKey, Request, Selector, Subject, Type};
use proc_macro2::{Ident, TokenStream};
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Token, TypePath, token};

use super::invocation::{self, Invocation};
use super::{blocks, paths};
use crate::attrs::Literal32;
use crate::errors::Errors;
use crate::tokens::{Repeated, call_at};

/// `Instance { color: tint, normal: 9 }`
struct Vertex {
    ty: TypePath,
    choices: Punctuated<Choice, Token![,]>,
}

struct Choice {
    field: Ident,
    input: Input,
}

enum Input {
    Named(Ident),
    At(u32),
}

pub(crate) fn vertex_inputs(input: TokenStream, errors: &mut Errors) -> TokenStream {
    let example = "vertex_inputs!(wgsl(\"shaders/mesh.wgsl\", entry = \"vs_main\"), Vertex, Instance { color: tint })";
    let parser = Punctuated::<Vertex, Token![,]>::parse_terminated;
    let Some(Invocation { core, shader, arguments }) =
        invocation::parse(input, example, &[OptionKey::Entry], parser, errors)
    else {
        return TokenStream::new();
    };
    let mut options = shader.arguments.options.clone();
    let entry = options.entry.take();
    let request =
        Request { selector: Selector::VertexInputs(entry.as_deref()), subject: Subject::Vertices, options: &options };
    let Some(answer) = shader.answer(shader.source.answer(request), errors) else { return TokenStream::new() };

    let (block, len, is_webgpu) = (&answer.blocks[0], arguments.len(), !shader.source.is_spirv());
    let offered: Vec<_> = arguments.iter().map(|vertex| offered(vertex, block, &core, errors)).collect();
    let title =
        format!("the vertex structs do not match the inputs of `{}` ({})", block.types.name(block.ty), block.origin);
    let (title, blocks) = (paths::as_written(title), blocks::slice_of(&core, [block]));
    let arguments = quote!(&[#(#offered),*], &(#blocks)[0], #is_webgpu, #title);
    let check = call_at(&core, shader.arguments.path.span(), &quote!(check_vertex_inputs), &arguments);
    let dependencies = shader.watch(&answer.files, errors);
    // An item, unlike a `const` block, is evaluated by `cargo check`.
    quote!(#dependencies const __INPUTS: [#core::VertexInputs; #len] = #check; __INPUTS)
}

fn offered(Vertex { ty, choices }: &Vertex, block: &Block, core: &Repeated, errors: &mut Errors) -> TokenStream {
    let mut inputs = quote_spanned!(ty.span()=> #core::VertexInputs::of::<#ty>());
    for (index, Choice { field, input }) in choices.iter().enumerate() {
        if choices.iter().take(index).any(|earlier| earlier.field == *field) {
            errors.on(field, format!("`{field}` is given twice, and feeds one input: remove one"));
        }
        let location = match input {
            Input::At(location) => Some(*location),
            Input::Named(name) => {
                location_of(block, &name.unraw().to_string()).map_err(|message| errors.on(name, message)).ok()
            }
        };
        let name = field.unraw().to_string();
        inputs = quote_spanned!(field.span()=> (#core::VertexInputs::feeding)(#inputs, #name, #location));
    }
    inputs
}

fn location_of(block: &Block, name: &str) -> Result<u32, String> {
    let members = if let Type::Struct(inputs) = block.types.get(block.ty) { &inputs.members[..] } else { &[] };
    let named = members.iter().filter(|member| member.name.as_deref() == Some(name));
    match Vec::from_iter(named.filter_map(|member| member.location))[..] {
        [location] => Ok(location),
        [] => {
            let advice = nearest_advice(name, members.iter().filter_map(|member| member.name.as_deref()));
            Err(format!("the shader has no input named `{name}`: {advice}"))
        }
        [first, second, ..] => {
            Err(format!("several inputs are named `{name}`: write a location, such as {first} or {second}"))
        }
    }
}

impl Parse for Vertex {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let (ty, mut choices) = (input.parse()?, Punctuated::new());
        if input.peek(token::Brace) {
            let content;
            syn::braced!(content in input);
            choices = Punctuated::parse_terminated(&content)?;
        }
        Ok(Self { ty, choices })
    }
}

impl Parse for Choice {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let field = input.parse()?;
        input.parse::<Token![:]>()?;
        let input = if input.peek(Ident::peek_any) {
            Input::Named(Ident::parse_any(input)?)
        } else {
            Input::At(input.parse::<Literal32>()?.0)
        };
        Ok(Self { field, input })
    }
}

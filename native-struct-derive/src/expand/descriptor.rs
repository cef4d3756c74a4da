//! `LAYOUT`, and the proof that it describes the struct as it was finally compiled.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};

use crate::accessor::{Accessor, Role, View};
use crate::attrs::ShaderHint;
use crate::model::{Container, Field};
use crate::tokens::Repeated;

pub(super) fn description(container: &Container<'_>) -> TokenStream {
    let (core, name, fields) = (&container.core, &container.name.text, &container.fields);
    let c_name = container.attrs.c_name.as_ref().unwrap_or(name);
    let names: String = fields.iter().flat_map(|field| [&field.name.text, " "]).collect();
    let owner = Repeated::new(quote!(Self));
    let offsets = fields.iter().map(|field| Offset { owner: &owner, field });
    // The markers rely on this use of `Plain`.
    let (plain, native) = (quote!(as #core::__private::Plain>::TYPE), quote!(as #core::NativeType>::__TYPE));
    let (plain, native) = (Repeated::new(plain), Repeated::new(native));
    let descriptors = fields.iter().map(|field| if field.is_numeric() { &plain } else { &native });
    let (types, details) = (fields.iter().map(Field::native_ty), details(container));
    // Behind a variable, the value is no longer one that the compiler evaluates just to lint it.
    quote! {
        const __DESCRIPTION: &'static #core::__private::Description = &{
            let mut description =
                #core::__private::describe(#name, #c_name, #names, [#(#offsets),*], [#(<#types #descriptors),*]);
            #details
            description
        };
    }
}

/// The statements that add what only some structs have.
fn details(container: &Container<'_>) -> TokenStream {
    let core = &container.core;
    let mut details = if container.is_union { quote!(description.union();) } else { TokenStream::new() };
    if container.attrs.rename_all.is_some() || container.fields.iter().any(|field| field.attrs.c_name.is_some()) {
        let c_name = |field: &Field<'_>| container.c_name(&field.name, field.attrs.c_name.as_ref()) + "\0";
        let c_names: String = container.fields.iter().map(c_name).collect();
        details.extend(quote!(description.rename(#c_names);));
    }
    for (index, field) in container.fields.iter().enumerate() {
        if field.attrs.bits.is_some() {
            let bits = field.bit_fields().map(|(stem, bits)| {
                let (name, position, width) = (&stem.text, bits.position, bits.width);
                let c_name = container.c_name(stem, bits.c_name.as_ref());
                quote!(#core::__private::bit_field(#name, #c_name, #position, #width))
            });
            details.extend(quote!(description.bits(#index, const { &[#(#bits),*] });));
        }
        if let Some(hint) = &field.attrs.hint {
            let variant = match hint.value {
                ShaderHint::Array => quote!(Array),
                ShaderHint::Matrix => quote!(Matrix),
            };
            details.extend(quote!(description.hint(#index, #core::__private::ShaderHint::#variant);));
        }
    }
    details
}

/// The expression for the offset of `field` in the type `owner`.
pub(super) struct Offset<'a> {
    pub(super) owner: &'a Repeated,
    pub(super) field: &'a Field<'a>,
}

impl ToTokens for Offset<'_> {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let Self { owner, field } = self;
        if field.name.is_padding() {
            let ident = field.ident;
            return tokens.extend(quote!(::core::mem::offset_of!(#owner, #ident)));
        }
        owner.to_tokens(tokens);
        <syn::Token![::]>::default().to_tokens(tokens);
        Ident::new(&Role::Offset.name(field.stem()), field.stem().span).to_tokens(tokens);
    }
}

/// A function that compiles only if the struct has exactly these fields, with exactly these types.
pub(super) fn check_fields(container: &Container<'_>, accessors: &[Accessor<'_>]) -> TokenStream {
    let idents = container.fields.iter().map(|field| field.ident);
    let pattern = if container.is_union {
        // Only a union can be built from one member alone.
        let first = container.fields.first().map(|field| field.ident);
        quote!(let _ = |member| Self { #first: member };)
    } else if container.fields.len() == 1 {
        // A pattern of one field would match a union too, but `..` does not.
        quote!(let Self { #(#idents: _)* } = value; let Self { .. } = value;)
    } else {
        quote!(let Self { #(#idents: _),* } = value;)
    };
    // A plain getter and setter convert between the declared type and the real one both ways, which is proof enough.
    let is_plain_setter =
        |accessor: &&Accessor<'_>| matches!((accessor.role, accessor.view), (Role::Set, View::Value | View::Array));
    let mut proved = accessors.iter().filter(is_plain_setter).map(|accessor| accessor.field).peekable();
    let unproved = container.fields.iter().filter(|field| proved.next_if(|next| std::ptr::eq(*next, *field)).is_none());
    let types = unproved.map(|field| {
        let (ident, ty) = (field.ident, field.ty());
        quote!(let _: *mut #ty = &raw mut value.#ident;)
    });
    quote!(fn __check_fields(value: &mut Self) { #pattern #(#types)* })
}

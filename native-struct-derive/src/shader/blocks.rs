//! Writes a shader's types as the constants of core's `shader_model`.

use native_struct_reflect::shader::{
    Array, Block, Length, Matrix, Member, Number, NumberKind, Struct, Type, TypeId, Usage,
};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::paths;

/// The expression for core's `Block`.
pub(super) fn block(block: &Block) -> TokenStream {
    let Block { types, strides, base, is_partial, .. } = block;
    let origin = paths::as_written(block.origin.clone());
    let used = Used(types.used_by([block.ty].into_iter().chain(block.rewritten)));
    let list = used.0.iter().map(|id| used.ty(types.get(*id)));
    let (ty, rewritten) = (used.id(block.ty), optional(block.rewritten.map(|ty| used.id(ty))));
    let usage = match block.usage {
        Usage::Buffer => quote!(Buffer),
        Usage::Webgl2Uniform => quote!(Webgl2Uniform),
        Usage::AllInputs => quote!(AllInputs),
        Usage::SomeInputs => quote!(SomeInputs),
    };
    let part = if block.is_element { quote!(Element) } else { quote!(Whole) };
    quote!(Block {
        origin: #origin,
        types: &[#(#list),*],
        ty: #ty,
        rewritten: #rewritten,
        strides: &[#(#strides),*],
        usage: Usage::#usage,
        part: Part::#part,
        base: #base,
        is_partial: #is_partial,
    })
}

/// The types that one block is made of, in order. A module may have many others.
struct Used(Vec<TypeId>);

impl Used {
    fn id(&self, id: TypeId) -> TokenStream {
        let index = self.0.partition_point(|other| *other < id);
        quote!(TypeId(#index))
    }

    fn ty(&self, ty: &Type) -> TokenStream {
        match ty {
            Type::Scalar(scalar) => {
                let number = number(*scalar);
                quote!(Type::Scalar(#number))
            }
            Type::Vector(scalar, len) => {
                let number = number(*scalar);
                quote!(Type::Vector(#number, #len))
            }
            Type::Matrix(Matrix { number: scalar, columns, rows, stride, is_row_major }) => {
                let number = number(*scalar);
                let layout = quote!(stride: #stride, is_row_major: #is_row_major);
                quote!(Type::Matrix(Matrix { number: #number, columns: #columns, rows: #rows, #layout }))
            }
            Type::Array(Array { element, len, stride, may_be_rows }) => {
                let (element, len) = (self.id(*element), length(*len));
                quote!(Type::Array(Array { element: #element, len: #len, stride: #stride, may_be_rows: #may_be_rows }))
            }
            Type::Struct(whole @ Struct { name, members, size, .. }) => {
                let (name, size) = (optional(name.as_ref()), optional(*size));
                let members = members.iter().map(|member| self.member(member));
                let by_name = whole.by_name().into_iter().map(|(hash, index)| quote!((#hash, #index)));
                let lists = quote!(members: &[#(#members),*], by_name: &[#(#by_name),*]);
                quote!(Type::Struct(Struct { name: #name, #lists, size: #size }))
            }
            Type::Address(_) => quote!(Type::Address),
            Type::Other => quote!(Type::Other),
        }
    }

    fn member(&self, Member { name, offset, ty, location }: &Member) -> TokenStream {
        let (name, ty, location) = (optional(name.as_ref()), self.id(*ty), optional(*location));
        quote!(ShaderMember { name: #name, offset: #offset, ty: #ty, location: #location })
    }
}

pub(super) fn number(Number { kind, bits }: Number) -> TokenStream {
    match kind {
        NumberKind::Signed => quote!(Number::Signed(#bits)),
        NumberKind::Unsigned => quote!(Number::Unsigned(#bits)),
        NumberKind::Float => quote!(Number::Float(#bits)),
    }
}

fn length(len: Length) -> TokenStream {
    match len {
        Length::Fixed(len) => quote!(Length::Fixed(#len)),
        Length::Runtime => quote!(Length::Runtime),
        Length::Unknown => quote!(Length::Unknown),
    }
}

pub(super) fn optional(value: Option<impl ToTokens>) -> TokenStream {
    value.map_or_else(|| quote!(None), |value| quote!(Some(#value)))
}

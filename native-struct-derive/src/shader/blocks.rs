//! Writes a shader's types as the constants of core's `shader_model`.

use std::collections::BTreeSet;

use native_struct_reflect::shader::{
    Array, Length, Match, Matrix, Member, Number, NumberKind, Selector, Struct, Type, TypeId, Types,
};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::arguments::Arguments;

/// The expression for a `Block`.
pub(super) fn block(types: &Types, chosen: &Match, selector: Selector<'_>, arguments: &Arguments) -> TokenStream {
    let path = arguments.path.value();
    let origin = chosen.slot().map_or_else(|| path.clone(), |slot| format!("{path}, {slot}"));
    let used = Used::by(types, chosen.ty);
    let (list, ty) = (used.0.iter().map(|id| used.ty(types.get(*id))), used.id(chosen.ty));
    let usage = match selector {
        Selector::VertexInputs(_) => quote!(SomeInputs),
        _ if chosen.is_vertex_input => quote!(AllInputs),
        _ if arguments.is_webgl2 && chosen.is_whole_uniform() => quote!(Webgl2Uniform),
        _ => quote!(Buffer),
    };
    let part = if arguments.is_element { quote!(Element) } else { quote!(Whole) };
    let (strides, base, is_partial) = (&chosen.strides, arguments.base as usize, arguments.is_partial);
    quote!(Block {
        origin: #origin,
        types: &[#(#list),*],
        ty: #ty,
        strides: &[#(#strides),*],
        usage: Usage::#usage,
        part: Part::#part,
        base: #base,
        is_partial: #is_partial,
    })
}

/// Whether a member of `ty`, at any depth, has no name.
pub(super) fn lacks_names(types: &Types, ty: TypeId) -> bool {
    let is_nameless = |owner: &Struct| owner.members.iter().any(|member| member.name.is_none());
    Used::by(types, ty).0.iter().any(|id| matches!(types.get(*id), Type::Struct(owner) if is_nameless(owner)))
}

/// The types that one type is made of, in order. A module may have many others.
struct Used(Vec<TypeId>);

impl Used {
    fn by(types: &Types, root: TypeId) -> Self {
        let (mut used, mut pending) = (BTreeSet::new(), vec![root]);
        while let Some(id) = pending.pop() {
            if used.insert(id) {
                pending.extend(types.get(id).parts());
            }
        }
        Self(used.into_iter().collect())
    }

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
            Type::Array(Array { element, len, stride }) => {
                let (element, len) = (self.id(*element), length(*len));
                quote!(Type::Array(Array { element: #element, len: #len, stride: #stride }))
            }
            Type::Struct(Struct { name, members, size, .. }) => {
                let (name, size) = (optional(name.as_ref()), optional(*size));
                let members = members.iter().map(|member| self.member(member));
                quote!(Type::Struct(Struct { name: #name, members: &[#(#members),*], size: #size }))
            }
            Type::Address(_) => quote!(Type::Address),
            Type::Other => quote!(Type::Other),
        }
    }

    fn member(&self, Member { name, offset, ty, location }: &Member) -> TokenStream {
        let (name, ty, location) = (optional(name.as_ref()), self.id(*ty), optional(*location));
        quote!(Member { name: #name, offset: #offset, ty: #ty, location: #location })
    }
}

fn number(Number { kind, bits }: Number) -> TokenStream {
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

fn optional(value: Option<impl ToTokens>) -> TokenStream {
    value.map_or_else(|| quote!(None), |value| quote!(Some(#value)))
}

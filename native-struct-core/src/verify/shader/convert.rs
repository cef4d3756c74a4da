//! Lends the reader's types to the comparison, in the form that the derive writes them in.

use std::vec::Vec;

use native_struct_reflect::shader as reflect;

use crate::__private::shader_model::{
    Array, Block, Length, Matrix, Number, Part, ShaderMember, Struct, Type, TypeId, Usage,
};

/// The members of each type, which the list of types borrows.
pub(super) struct ShaderMembers<'a>(Vec<MemberList<'a>>);

#[derive(Default)]
struct MemberList<'a> {
    members: Vec<ShaderMember<'a>>,
    by_name: Vec<(u32, usize)>,
}

impl<'a> ShaderMembers<'a> {
    pub(super) fn of(types: &'a reflect::Types) -> Self {
        let members = |ty: &'a reflect::Type| match ty {
            reflect::Type::Struct(owner) => {
                MemberList { members: owner.members.iter().map(member).collect(), by_name: owner.by_name() }
            }
            _ => MemberList::default(),
        };
        Self(types.iter().map(|(_, ty)| members(ty)).collect())
    }

    pub(super) fn types(&'a self, types: &'a reflect::Types) -> Vec<Type<'a>> {
        types.iter().zip(&self.0).map(|((_, ty), members)| convert(ty, members)).collect()
    }
}

pub(super) fn block<'a>(block: &'a reflect::Block, types: &'a [Type<'a>]) -> Block<'a> {
    Block {
        origin: &block.origin,
        types,
        ty: type_id(block.ty),
        rewritten: block.rewritten.map(type_id),
        strides: &block.strides,
        usage: match block.usage {
            reflect::Usage::Buffer => Usage::Buffer,
            reflect::Usage::Webgl2Uniform => Usage::Webgl2Uniform,
            reflect::Usage::AllInputs => Usage::AllInputs,
            reflect::Usage::SomeInputs => Usage::SomeInputs,
        },
        part: if block.is_element { Part::Element } else { Part::Whole },
        base: block.base,
        is_partial: block.is_partial,
    }
}

fn type_id(id: reflect::TypeId) -> TypeId {
    TypeId(id.index())
}

fn member(member: &reflect::Member) -> ShaderMember<'_> {
    ShaderMember {
        name: member.name.as_deref(),
        offset: member.offset,
        ty: type_id(member.ty),
        location: member.location,
    }
}

fn convert<'a>(ty: &'a reflect::Type, MemberList { members, by_name }: &'a MemberList<'a>) -> Type<'a> {
    match *ty {
        reflect::Type::Scalar(scalar) => Type::Scalar(number(scalar)),
        reflect::Type::Vector(scalar, len) => Type::Vector(number(scalar), len),
        reflect::Type::Matrix(reflect::Matrix { number: scalar, columns, rows, stride, is_row_major }) => {
            Type::Matrix(Matrix { number: number(scalar), columns, rows, stride, is_row_major })
        }
        reflect::Type::Array(reflect::Array { element, len, stride, may_be_rows }) => {
            Type::Array(Array { element: type_id(element), len: length(len), stride, may_be_rows })
        }
        reflect::Type::Struct(ref owner) => {
            Type::Struct(Struct { name: owner.name.as_deref(), members, by_name, size: owner.size })
        }
        reflect::Type::Address(_) => Type::Address,
        reflect::Type::Other => Type::Other,
    }
}

pub(super) fn number(number: reflect::Number) -> Number {
    match number.kind {
        reflect::NumberKind::Signed => Number::Signed(number.bits),
        reflect::NumberKind::Unsigned => Number::Unsigned(number.bits),
        reflect::NumberKind::Float => Number::Float(number.bits),
    }
}

fn length(len: reflect::Length) -> Length {
    match len {
        reflect::Length::Fixed(len) => Length::Fixed(len),
        reflect::Length::Runtime => Length::Runtime,
        reflect::Length::Unknown => Length::Unknown,
    }
}

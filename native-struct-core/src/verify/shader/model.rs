//! The buffer types of a shader, whatever its language. Every number is the shader compiler's.

use std::format;
use std::string::String;
use std::vec::Vec;

/// How deep types, and brackets in source text, may nest.
pub(super) const MAX_DEPTH: usize = 128;

#[derive(Clone, Debug, Default)]
pub(super) struct Module {
    /// Each type with its depth. A type refers only to those before it.
    types: Vec<(Type, usize)>,
    pub(super) buffers: Vec<Buffer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct TypeId(usize);

#[derive(Clone, Debug)]
pub(super) enum Type {
    Scalar(Number),
    Vector(Number, usize),
    Matrix(Matrix),
    Array(Array),
    Struct(Struct),
    /// Something that no buffer holds, such as a texture.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Number {
    pub(super) kind: NumberKind,
    pub(super) bits: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NumberKind {
    Signed,
    Unsigned,
    Float,
}

/// Rows and columns are those of the source language.
#[derive(Clone, Copy, Debug)]
pub(super) struct Matrix {
    pub(super) number: Number,
    pub(super) columns: usize,
    pub(super) rows: usize,
    /// SPIR-V states it on the member instead.
    pub(super) layout: Option<MatrixLayout>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct MatrixLayout {
    pub(super) stride: usize,
    pub(super) is_row_major: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Array {
    pub(super) element: TypeId,
    /// `None` if the length is chosen at run time.
    pub(super) len: Option<usize>,
    pub(super) stride: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Struct {
    pub(super) name: Option<String>,
    /// The name that a compiler made of `name`, if it is another.
    pub(super) compiled_name: Option<String>,
    pub(super) members: Vec<Member>,
    /// The least that a buffer must hold, where the language says.
    pub(super) size: Option<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Member {
    pub(super) name: Option<String>,
    pub(super) offset: usize,
    pub(super) value: Value,
}

/// A type where it is used.
#[derive(Clone, Copy, Debug)]
pub(super) struct Value {
    pub(super) ty: TypeId,
    /// The layout of the matrices in it, if they do not carry their own.
    pub(super) matrices: Option<MatrixLayout>,
}

/// A variable that the host fills.
#[derive(Clone, Debug)]
pub(super) struct Buffer {
    pub(super) name: Option<String>,
    pub(super) slot: Slot,
    pub(super) ty: TypeId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    Binding { set: u32, binding: u32 },
    PushConstants,
}

impl Module {
    pub(super) fn add(&mut self, ty: Type) -> Result<TypeId, String> {
        let depth = ty.parts().map(|part| self.types[part.0].1 + 1).max().unwrap_or(0);
        if depth > MAX_DEPTH {
            return Err(format!("its types nest over {MAX_DEPTH} deep"));
        }
        self.types.push((ty, depth));
        Ok(TypeId(self.types.len() - 1))
    }

    pub(super) fn get(&self, id: TypeId) -> &Type {
        &self.types[id.0].0
    }

    pub(super) fn types(&self) -> impl DoubleEndedIterator<Item = (TypeId, &Type)> {
        self.types.iter().enumerate().map(|(index, (ty, _))| (TypeId(index), ty))
    }

    /// The run-time array that `value` is or ends in.
    pub(super) fn runtime_array(&self, value: Value) -> Option<(Array, Value)> {
        match self.get(value.ty) {
            Type::Array(array @ Array { len: None, .. }) => Some((*array, Value { ty: array.element, ..value })),
            Type::Struct(block) => self.runtime_array(block.members.last()?.value),
            _ => None,
        }
    }
}

impl Type {
    pub(super) fn parts(&self) -> impl Iterator<Item = TypeId> {
        let (element, members) = match self {
            Self::Array(array) => (Some(array.element), &[][..]),
            Self::Struct(shader) => (None, &shader.members[..]),
            _ => (None, &[][..]),
        };
        element.into_iter().chain(members.iter().map(|member| member.value.ty))
    }
}

impl Struct {
    /// The member of a struct that only wraps it.
    pub(super) fn wrapped(&self) -> Option<&Member> {
        let mut members = self.members.iter().enumerate().filter(|(index, member)| *index == 0 || !member.is_padding());
        members.next().map(|(_, member)| member).filter(|member| member.offset == 0 && members.next().is_none())
    }
}

impl Member {
    pub(super) fn is_padding(&self) -> bool {
        self.name.as_ref().is_some_and(|name| name.starts_with('_'))
    }
}

impl Matrix {
    /// How many vectors lie in memory, and the length of each.
    pub(super) fn vectors(&self, layout: MatrixLayout) -> (usize, usize) {
        if layout.is_row_major { (self.rows, self.columns) } else { (self.columns, self.rows) }
    }
}

impl From<TypeId> for Value {
    fn from(ty: TypeId) -> Self {
        Self { ty, matrices: None }
    }
}

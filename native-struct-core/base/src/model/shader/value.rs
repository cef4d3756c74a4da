//! Walks the types of a block, and measures them.

use native_struct_names as names;

use super::model::{Array, Block, Length, Matrix, Number, ShaderMember, Struct, Type, TypeId, Usage};

/// One of a block's types, with the list in which its parts are.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "comparison"), expect(unreachable_pub))]
pub struct Value<'a> {
    types: &'a [Type<'a>],
    id: TypeId,
}

#[derive(Clone, Copy)]
pub(crate) struct RuntimeArray<'a> {
    #[cfg_attr(not(feature = "comparison"), expect(dead_code))]
    pub(crate) whole: Value<'a>,
    pub(crate) element: Value<'a>,
    pub(crate) stride: usize,
}

/// The extent of a type that has no layout, or an array whose length the reader could not compute.
pub(crate) const UNKNOWN_EXTENT: usize = usize::MAX;

impl<'a> Value<'a> {
    #[inline]
    pub(crate) const fn ty(self) -> &'a Type<'a> {
        &self.types[self.id.0]
    }

    /// Another type of the same block.
    #[inline]
    pub(crate) const fn part(self, id: TypeId) -> Self {
        Self { types: self.types, id }
    }

    /// What a struct holds, if it only wraps one value.
    #[inline]
    pub(crate) const fn wrapped(self) -> Option<Self> {
        match self.sole_member(0) {
            Some(member) => Some(self.part(member.ty)),
            None => None,
        }
    }

    /// The member of a struct that holds the byte at `base`, if all after it are padding.
    #[inline]
    pub(crate) const fn sole_member(self, base: usize) -> Option<&'a ShaderMember<'a>> {
        let Type::Struct(Struct { members, .. }) = self.ty() else { return None };
        let mut members = *members;
        while let [rest @ .., last] = members {
            let is_first = !matches!(rest, [.., before] if before.offset == last.offset);
            if last.offset <= base && is_first && !self.lies_before(last, base) {
                return Some(last);
            }
            if !last.is_padding() {
                return None;
            }
            members = rest;
        }
        None
    }

    /// Whether a member of this struct has no byte at `base` or after it.
    #[inline]
    pub(crate) const fn lies_before(self, member: &ShaderMember<'a>, base: usize) -> bool {
        member.offset < base && self.end_of(member) <= base
    }

    /// The end of a member of this struct. A run-time array has none.
    #[inline]
    pub(crate) const fn end_of(self, member: &ShaderMember<'a>) -> usize {
        let value = self.part(member.ty);
        if value.runtime_array().is_some() { usize::MAX } else { member.offset.saturating_add(value.extent()) }
    }

    /// The integer matrix that this array is, if it may be one and a Rust type of `columns` elements can mean no array.
    #[inline]
    pub(crate) const fn rows_for(self, columns: usize, is_matrix: bool) -> Option<Matrix> {
        let Type::Array(Array { element, len: Length::Fixed(rows), stride, may_be_rows: true }) = *self.ty() else {
            return None;
        };
        match *self.part(element).ty() {
            Type::Vector(number, len) if is_matrix || columns == len && columns != rows => {
                Some(Matrix { number, columns: len, rows, stride, is_row_major: true })
            }
            _ => None,
        }
    }

    /// The run-time array that this is or ends in.
    #[inline]
    pub(crate) const fn runtime_array(self) -> Option<RuntimeArray<'a>> {
        match self.ty() {
            Type::Array(Array { len: Length::Runtime, element, stride, .. }) => {
                Some(RuntimeArray { whole: self, element: self.part(*element), stride: *stride })
            }
            Type::Struct(Struct { members: [.., last], .. }) => self.part(last.ty).runtime_array(),
            _ => None,
        }
    }

    /// The bytes that a buffer needs for it, in whole strides. A run-time array has none.
    #[inline]
    pub(crate) const fn size(self) -> usize {
        match self.ty() {
            Type::Matrix(matrix) => matrix.vectors().0.saturating_mul(matrix.stride),
            Type::Array(Array { len: Length::Fixed(len), stride, .. }) => len.saturating_mul(*stride),
            Type::Struct(Struct { size: Some(size), .. }) => *size,
            Type::Struct(Struct { members: [.., last], .. }) => last.offset.saturating_add(self.part(last.ty).size()),
            Type::Array(_) | Type::Struct(_) | Type::Other => 0,
            Type::Scalar(_) | Type::Vector(..) | Type::Address => self.extent(),
        }
    }

    /// The end of its last number before any run-time array, or `UNKNOWN_EXTENT`. Some rules put the next member there.
    #[inline]
    pub(crate) const fn extent(self) -> usize {
        match self.ty() {
            Type::Scalar(number) => number.size(),
            Type::Address => Number::ADDRESS.size(),
            Type::Vector(number, len) => number.size().saturating_mul(*len),
            Type::Matrix(matrix) => {
                let (count, len) = matrix.vectors();
                repeat(count, matrix.stride, matrix.number.size().saturating_mul(len))
            }
            Type::Array(Array { element, len, stride, .. }) => match len {
                Length::Fixed(len) => repeat(*len, *stride, self.part(*element).extent()),
                Length::Runtime => 0,
                Length::Unknown => UNKNOWN_EXTENT,
            },
            Type::Struct(Struct { members, .. }) => match members {
                [] => 0,
                [only] if self.part(only.ty).is_runtime_array() => 0,
                [.., fixed, last] if self.part(last.ty).is_runtime_array() => self.extent_with(fixed),
                [.., last] => self.extent_with(last),
            },
            Type::Other => UNKNOWN_EXTENT,
        }
    }

    #[inline]
    const fn extent_with(self, member: &ShaderMember<'a>) -> usize {
        member.offset.saturating_add(self.part(member.ty).extent())
    }

    #[inline]
    pub(crate) const fn is_runtime_array(self) -> bool {
        matches!(self.ty(), Type::Array(Array { len: Length::Runtime, .. }))
    }
}

#[inline]
const fn repeat(count: usize, stride: usize, element_extent: usize) -> usize {
    if count == 0 { 0 } else { (count - 1).saturating_mul(stride).saturating_add(element_extent) }
}

impl<'a> Block<'a> {
    /// Whether its members have offsets, which vertex inputs lack.
    #[inline]
    pub(crate) const fn is_buffer(&self) -> bool {
        matches!(self.usage, Usage::Buffer | Usage::Webgl2Uniform)
    }

    #[inline]
    pub(crate) const fn value(&self) -> Value<'a> {
        Value { types: self.types, id: self.ty }
    }
}

impl ShaderMember<'_> {
    #[inline]
    pub(crate) const fn is_padding(&self) -> bool {
        matches!(self.name, Some(name) if names::is_padding(name))
    }
}

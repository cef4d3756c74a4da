//! Tells the encoder where a shader reads each part of a struct.
//!
//! It only looks things up. The comparison then judges the placement that results, as it would any other.

use core::fmt;

use super::lookup::Found;
use super::model::{Block, Number, Part, Type};
use super::value::Value;

/// A type in the shaders that place an encoded struct.
#[derive(Clone, Copy)]
pub struct ShaderPlace(Place);

#[derive(Clone, Copy)]
enum Place {
    /// The outermost struct, of which each shader may declare a part.
    Blocks(&'static [Block<'static>]),
    Value(Value<'static>),
    /// A vector, or a column of a matrix.
    Components {
        number: Number,
        len: usize,
        stride: usize,
    },
    Component(Number),
}

/// A member of a struct in those shaders.
#[derive(Clone, Copy)]
pub(crate) struct MemberPlace {
    pub(crate) name: &'static str,
    pub(crate) offset: usize,
    pub(crate) place: ShaderPlace,
}

// Without the shader's types, which would bury the rest of a struct's descriptor.
impl fmt::Debug for ShaderPlace {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("ShaderPlace")
    }
}

impl ShaderPlace {
    /// The outermost struct. A member lies where the first block that declares it says.
    #[inline]
    pub const fn new(blocks: &'static [Block<'static>]) -> Self {
        Self(Place::Blocks(blocks))
    }

    /// What the outermost struct was made of.
    #[cfg(feature = "comparison")]
    #[inline]
    pub(crate) const fn blocks(self) -> &'static [Block<'static>] {
        if let Place::Blocks(blocks) = self.0 { blocks } else { &[] }
    }

    /// The member of this name. One that starts with `_` also finds a name that is alike.
    ///
    /// `likely` is a guess at its index.
    #[inline]
    pub(crate) const fn member(self, c_name: &str, likely: usize) -> Option<MemberPlace> {
        match self.0 {
            Place::Blocks(mut blocks) => {
                while let [block, rest @ ..] = blocks {
                    if block.is_buffer()
                        && let Some(member) = find_member(outermost(block).0, block.base, c_name, likely)
                        && member.offset >= block.base
                    {
                        return Some(MemberPlace { offset: member.offset - block.base, ..member });
                    }
                    blocks = rest;
                }
                None
            }
            Place::Value(value) => find_member(value, 0, c_name, likely),
            Place::Components { .. } | Place::Component(_) => None,
        }
    }

    /// Whether it is a matrix, or only wraps one.
    #[inline]
    pub(crate) const fn is_matrix(self) -> bool {
        let Place::Value(mut value) = self.0 else { return false };
        while let Some(inner) = value.wrapped() {
            value = inner;
        }
        matches!(value.ty(), Type::Matrix(_))
    }

    #[inline]
    pub(crate) const fn is_array(self) -> bool {
        matches!(self.0, Place::Value(value) if matches!(value.ty(), Type::Array(_)))
    }

    /// The stride and the type of an array's element, a matrix's column or a vector's component.
    ///
    /// The Rust type has `len` elements, and may say that it is a matrix.
    #[inline]
    pub(crate) const fn element(self, len: usize, is_matrix: bool) -> Option<(usize, Self)> {
        let (stride, place) = match self.0 {
            Place::Value(value) => match (*value.ty(), value.rows_for(len, is_matrix), value.wrapped()) {
                (_, _, Some(inner)) => return Self(Place::Value(inner)).element(len, is_matrix),
                (Type::Matrix(matrix), ..) | (_, Some(matrix), _) => {
                    let (column_step, row_step) = matrix.steps();
                    (column_step, Place::Components { number: matrix.number, len: matrix.rows, stride: row_step })
                }
                (Type::Array(array), ..) => (array.stride, Place::Value(value.part(array.element))),
                (Type::Vector(number, _), ..) => (number.size(), Place::Component(number)),
                _ => return None,
            },
            Place::Components { number, stride, .. } => (stride, Place::Component(number)),
            Place::Blocks(_) | Place::Component(_) => return None,
        };
        Some((stride, Self(place)))
    }

    /// The bytes that a buffer needs for it. A run-time array has none.
    #[inline]
    pub(crate) const fn size(self) -> usize {
        match self.0 {
            Place::Blocks(mut blocks) => {
                let mut largest = 0;
                while let [block, rest @ ..] = blocks {
                    let size = outermost(block).0.size().saturating_sub(block.base);
                    (largest, blocks) = (if size > largest && block.is_buffer() { size } else { largest }, rest);
                }
                largest
            }
            Place::Value(value) => value.size(),
            Place::Components { number, len, stride } => len.saturating_sub(1) * stride + number.size(),
            Place::Component(number) => number.size(),
        }
    }

    /// The stride of the outermost struct, if a shader has an array of it.
    #[inline]
    pub(crate) const fn array_stride(self) -> Option<usize> {
        let Place::Blocks(mut blocks) = self.0 else { return None };
        while let [block, rest @ ..] = blocks {
            if let ((_, Some(stride)), true) = (outermost(block), block.is_buffer()) {
                return Some(stride.saturating_sub(block.base));
            }
            blocks = rest;
        }
        None
    }
}

/// The type whose members the outermost struct has, and its stride. A buffer that is an array stands for its element.
#[inline]
const fn outermost(block: &Block<'static>) -> (Value<'static>, Option<usize>) {
    let value = block.value();
    if (matches!(block.part, Part::Element) || value.is_runtime_array())
        && let Some(array) = value.runtime_array()
    {
        return (array.element, Some(array.stride));
    }
    (value, if let [stride, ..] = block.strides { Some(*stride) } else { None })
}

/// Looks in a struct, and then in the struct that it wraps from `base` on.
#[inline]
const fn find_member(value: Value<'static>, base: usize, name: &str, likely: usize) -> Option<MemberPlace> {
    let Type::Struct(owner) = value.ty() else { return None };
    if let (Some(Found::Exact(index)), _) | (Some(Found::Alike(index)), [b'_', ..]) =
        (owner.find(name, likely), name.as_bytes())
        && let member = &owner.members[index]
        && let Some(name) = member.name
    {
        let place = ShaderPlace(Place::Value(value.part(member.ty)));
        return Some(MemberPlace { name, offset: member.offset, place });
    }
    let Some(wrapped) = value.sole_member(base) else { return None };
    match find_member(value.part(wrapped.ty), base - wrapped.offset, name, likely) {
        Some(member) => Some(MemberPlace { offset: member.offset.saturating_add(wrapped.offset), ..member }),
        None => None,
    }
}

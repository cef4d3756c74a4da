//! Reads the descriptor of a struct: its fields, bitfields and holes.

use super::descriptors::{BitField, FieldLayout, StructLayout, TypeKind, TypeLayout};

impl StructLayout {
    /// The Rust name, without generic arguments.
    #[inline]
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The name on the other side: `c_name`, or else the Rust name.
    #[inline]
    pub const fn c_name(&self) -> &'static str {
        self.c_name
    }

    /// The size in bytes.
    #[inline]
    pub const fn size(&self) -> usize {
        self.size
    }

    /// The alignment in bytes.
    #[inline]
    pub const fn align(&self) -> usize {
        self.align
    }

    /// Whether the fields share their bytes.
    #[inline]
    pub const fn is_union(&self) -> bool {
        self.is_union
    }

    /// Every field in the order of declaration, padding fields included.
    #[inline]
    pub const fn fields(&self) -> &'static [FieldLayout] {
        self.fields
    }

    /// Whether it has `vertex`.
    #[inline]
    #[doc(hidden)]
    pub const fn is_vertex(&self) -> bool {
        matches!(self.fields, [FieldLayout { location: Some(_), .. }, ..])
    }

    /// The runs of bytes that no field covers. A nested struct reports its own.
    #[inline]
    pub fn holes(&self) -> impl Iterator<Item = Hole> + use<> {
        let mut covered = 0;
        let spans = self.fields_by_offset().map(|field| (field.offset, field.end()));
        spans.chain([(self.size, self.size)]).filter_map(move |(start, end)| {
            let hole = (start > covered).then(|| Hole { offset: covered, size: start - covered });
            covered = covered.max(end);
            hole
        })
    }

    /// Rust may have reordered the fields of an encoded struct.
    #[inline]
    pub(super) fn fields_by_offset(&self) -> impl Iterator<Item = &'static FieldLayout> + use<> {
        let (fields, is_sorted) = (self.fields, self.encoding.is_none());
        let key = move |index: &usize| (fields[*index].offset, fields[*index].end(), *index);
        let after = move |last: Option<usize>| match last {
            _ if is_sorted => Some(last.map_or(0, |last| last + 1)).filter(|next| *next < fields.len()),
            _ => (0..fields.len()).filter(|index| Some(key(index)) > last.as_ref().map(key)).min_by_key(key),
        };
        core::iter::successors(after(None), move |last| after(Some(*last))).map(move |index| &fields[index])
    }
}

impl FieldLayout {
    /// The Rust name, without `r#`.
    #[inline]
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The name on the other side, after `c_name` and `rename_all`.
    #[inline]
    pub const fn c_name(&self) -> &'static str {
        self.c_name
    }

    /// Bytes from the start of the struct.
    #[inline]
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// The size in bytes.
    #[inline]
    pub const fn size(&self) -> usize {
        self.ty.size
    }

    /// The type. For a field with `unsafe(as = T)`, that is `T`, with the alignment of the field's own type.
    #[inline]
    pub const fn ty(&self) -> &'static TypeLayout {
        self.ty
    }

    /// The C bitfields that this integer holds, if any.
    #[inline]
    pub const fn bit_fields(&self) -> &'static [BitField] {
        self.bits
    }

    /// Whether the field only fills space: its name starts with `_`, and it holds no bitfields.
    #[inline]
    pub const fn is_padding(&self) -> bool {
        is_padding_name(self.name) && self.bits.is_empty() && !self.is_data
    }

    /// Whether it has bytes that the other side could see.
    #[inline]
    pub(crate) const fn has_bytes(&self) -> bool {
        self.ty.size > 0 && !matches!(self.ty.kind, TypeKind::Marker)
    }

    /// Whether it counts as padding for its `_` alone, as `_time` does, so that it may be meant for a member.
    #[inline]
    pub(crate) const fn may_be_data(&self) -> bool {
        self.is_padding() && self.has_bytes() && !native_struct_names::is_padding(self.name)
    }

    #[inline]
    pub(crate) const fn end(&self) -> usize {
        self.offset + self.ty.size
    }
}

impl BitField {
    /// The Rust name.
    #[inline]
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The name on the other side, after `rename_all`.
    #[inline]
    pub const fn c_name(&self) -> &'static str {
        self.c_name
    }

    /// How many bits of the integer come before it. As in C, they count from the least significant bit on a
    /// little-endian target, and from the most significant on a big-endian one.
    #[inline]
    pub const fn position(&self) -> u32 {
        self.position
    }

    /// The width in bits.
    #[inline]
    pub const fn width(&self) -> u32 {
        self.width
    }

    /// Whether the bits only fill space: the name starts with `_`.
    #[inline]
    pub const fn is_padding(&self) -> bool {
        is_padding_name(self.name)
    }
}

/// Bytes of a struct that belong to no field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hole {
    offset: usize,
    size: usize,
}

impl Hole {
    /// Bytes from the start of the struct.
    #[inline]
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// The size in bytes.
    #[inline]
    pub const fn size(&self) -> usize {
        self.size
    }
}

#[inline]
const fn is_padding_name(name: &str) -> bool {
    matches!(name.as_bytes(), [b'_', ..])
}

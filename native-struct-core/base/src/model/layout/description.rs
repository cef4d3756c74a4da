//! A struct's descriptor in the form that is cheapest to compile: columns of plain values, in one constant that is
//! evaluated only if something reads it.

use super::build::field;
use super::{BitField, CountField, CountUnit, Encoding, FieldLayout, ShaderHint, StructLayout, TypeLayout};
use crate::model::vertex::format::VertexFormat;

/// What the derive knows of a struct. It owns the fields that a [`StructLayout`] borrows.
pub struct Description<Fields: ?Sized = [FieldLayout]> {
    name: &'static str,
    c_name: &'static str,
    is_union: bool,
    encoding: Option<Encoding>,
    has_shader: bool,
    is_kernel: bool,
    has_repr_align: bool,
    fields: Fields,
}

const BLANK: FieldLayout = field("", 0, &TypeLayout::NOTHING);

/// Describes a struct.
pub const fn describe<const N: usize>(
    name: &'static str,
    c_name: &'static str,
    names: [&'static str; N],
    offsets: [usize; N],
    types: [&'static TypeLayout; N],
) -> Description<[FieldLayout; N]> {
    let mut fields = [BLANK; N];
    let mut index = 0;
    while index < N {
        let (field, name) = (&mut fields[index], names[index]);
        field.name = name;
        field.c_name = name;
        field.offset = offsets[index];
        field.ty = types[index];
        index += 1;
    }
    Description {
        name,
        c_name,
        is_union: false,
        encoding: None,
        has_shader: false,
        is_kernel: false,
        has_repr_align: false,
        fields,
    }
}

impl<const N: usize> Description<[FieldLayout; N]> {
    /// Says that the fields share their bytes.
    #[inline]
    pub const fn union(&mut self) {
        self.is_union = true;
    }

    /// Gives each field its name on the other side.
    #[inline]
    pub const fn rename(&mut self, c_names: [&'static str; N]) {
        let mut index = 0;
        while index < N {
            self.fields[index].c_name = c_names[index];
            index += 1;
        }
    }

    /// Gives a field its bitfields.
    #[inline]
    pub const fn bits(&mut self, index: usize, bits: &'static [BitField]) {
        self.fields[index].bits = bits;
    }

    /// Gives a field its `array`, `matrix` or `vector`.
    #[inline]
    pub const fn hint(&mut self, index: usize, hint: ShaderHint) {
        self.fields[index].hint = Some(hint);
    }

    /// Gives a field its `len`, which names the field at `count_index`.
    #[inline]
    pub const fn len(&mut self, index: usize, count_index: usize) {
        self.fields[index].count = Some(CountField { index: count_index, unit: CountUnit::Elements });
    }

    /// Gives a field its `byte_len`, which names the field at `count_index`.
    #[inline]
    pub const fn byte_len(&mut self, index: usize, count_index: usize) {
        self.fields[index].count = Some(CountField { index: count_index, unit: CountUnit::Bytes });
    }

    /// Gives a field with `as` or `unsafe(as = …)` its descriptor.
    #[inline]
    pub const fn retype(&mut self, index: usize, ty: &'static TypeLayout) {
        (self.fields[index].ty, self.fields[index].is_retyped) = (ty, true);
    }

    /// Gives a field its `location`.
    #[inline]
    pub const fn location(&mut self, index: usize, location: u32) {
        self.fields[index].location = Some(location);
    }

    /// Gives a field its `normalized`.
    #[inline]
    pub const fn normalized(&mut self, index: usize) {
        self.fields[index].is_normalized = true;
    }

    /// Gives a field its `format`.
    #[inline]
    pub const fn format(&mut self, index: usize, format: &'static VertexFormat) {
        self.fields[index].packed_format = Some(format);
    }

    /// Gives a field its `declared`.
    #[inline]
    pub const fn declared(&mut self, index: usize) {
        self.fields[index].is_declared = true;
    }

    /// Says that a field is no padding, though its name starts with `_`.
    #[inline]
    pub const fn data(&mut self, index: usize) {
        self.fields[index].is_data = true;
    }

    /// Says that the array that lies within `level` others in a field has a length that is no literal.
    #[inline]
    pub const fn named_length(&mut self, index: usize, level: usize) {
        self.fields[index].named_length_level = Some(level);
    }

    /// Gives a field its `tail`.
    #[inline]
    pub const fn tail(&mut self, index: usize) {
        self.fields[index].is_tail = true;
    }

    /// Gives the struct its `vertex`, before any field gets its `location`.
    #[inline]
    pub const fn vertex(&mut self) {
        self.fields[0].location = Some(0);
    }

    /// Says that the struct has `wgsl(…)` or `spirv(…)`.
    #[inline]
    pub const fn shader(&mut self) {
        self.has_shader = true;
    }

    /// Says that the struct has `kernel`.
    #[inline]
    pub const fn kernel(&mut self) {
        self.is_kernel = true;
    }

    /// Says that the struct has `repr(align(…))`.
    #[inline]
    pub const fn aligned(&mut self) {
        self.has_repr_align = true;
    }

    /// Gives the struct its `encode`.
    #[inline]
    pub const fn encode(&mut self, encoding: Encoding) {
        self.encoding = Some(encoding);
    }
}

impl Description {
    /// What a type has that is not a derived struct.
    pub(crate) const NONE: &Self = &describe("", "", [], [], []);

    #[inline]
    pub(crate) const fn is_none(&self) -> bool {
        matches!(self.fields, [])
    }

    /// The layout of `T`, which this describes.
    pub(crate) const fn layout<T>(&'static self) -> StructLayout {
        let has_tail = matches!(&self.fields, [.., last] if last.is_tail && last.ty.size == 0);
        if !self.is_union && (self.encoding.is_none() || has_tail) {
            check_order(&self.fields);
        }
        StructLayout {
            name: self.name,
            c_name: self.c_name,
            size: size_of::<T>(),
            align: align_of::<T>(),
            is_union: self.is_union,
            fields: &self.fields,
            encoding: self.encoding,
            has_shader: self.has_shader,
            is_kernel: self.is_kernel,
            has_repr_align: self.has_repr_align,
            known_type: None,
        }
    }
}

/// The search for padding relies on the order, and an attribute macro may have removed `repr(C)`.
#[inline]
const fn check_order(mut fields: &[FieldLayout]) {
    let mut end = 0;
    while let [field, rest @ ..] = fields {
        assert!(end <= field.offset, "the fields are out of order: the struct needs `#[repr(C)]`");
        end = field.offset + field.ty.size;
        fields = rest;
    }
}

//! Prints type names and the layout table, without allocating.

use core::fmt::{self, Display, Formatter};

use super::{FieldLayout, StructLayout, TypeLayout, TypeName};

const PADDING: &str = "(padding)";

impl Display for TypeLayout {
    #[inline]
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.name {
            TypeName::Fixed(name) | TypeName::Newtype(name) => f.write_str(name),
            TypeName::Compiler(name) => write_without_paths(name(), f),
            TypeName::Array(element, len) => write!(f, "[{element}; {len}]"),
            TypeName::Generic(name, argument) => write!(f, "{name}<{argument}>"),
        }
    }
}

/// Writes `*mut core::ffi::c_void` as `*mut c_void`.
#[inline]
fn write_without_paths(name: &str, f: &mut Formatter<'_>) -> fmt::Result {
    let in_path = |c: char| c.is_alphanumeric() || matches!(c, '_' | ':' | '{' | '}');
    name.split_inclusive(|c| !in_path(c)).try_for_each(|piece| f.write_str(piece.rsplit("::").next().unwrap_or(piece)))
}

impl Display for StructLayout {
    #[inline]
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write_name(f)?;
        write!(f, ": size {}, align {}", self.size, self.align)?;
        if self.encoding.is_some() {
            f.write_str(" in Rust. `GPU_LAYOUT` has what the GPU reads")?;
        }

        let columns = Columns::fitting(self, self.size, self.holes().next().is_some());
        columns.write_heading(f)?;
        let mut holes = self.holes().peekable();
        for field in self.fields_by_offset() {
            if let Some(hole) = holes.next_if(|hole| hole.offset() < field.offset) {
                columns.write_hole(hole.offset(), hole.size(), f)?;
            }
            columns.write_field(field, field.size(), f)?;
        }
        holes.try_for_each(|hole| columns.write_hole(hole.offset(), hole.size(), f))
    }
}

impl StructLayout {
    #[inline]
    pub(crate) fn write_name(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", if self.is_union { "union" } else { "struct" }, self.name)?;
        if self.c_name == self.name { Ok(()) } else { write!(f, " ({})", self.c_name) }
    }
}

/// The widths of the table's columns, in characters.
#[derive(Clone, Copy)]
pub(crate) struct Columns {
    offset: usize,
    size: usize,
    name: usize,
}

impl Columns {
    /// The columns for the fields of `layout`, where they take `size` bytes.
    #[inline]
    pub(crate) fn fitting(layout: &StructLayout, size: usize, has_holes: bool) -> Self {
        let digits = size.checked_ilog10().map_or(1, |log| log as usize + 1);
        let fields = layout.fields.iter().map(|field| field.name.chars().count());
        let bits = layout.fields.iter().flat_map(|field| field.bits).map(|bits| bits.name.chars().count() + 1);
        Self {
            offset: digits.max("offset".len()),
            size: digits.max("size".len()),
            name: fields.chain(bits).chain(has_holes.then_some(PADDING.len())).fold("field".len(), usize::max),
        }
    }

    #[inline]
    pub(crate) fn write_heading(self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { offset, size, name } = self;
        write!(f, "\n{:>offset$}  {:>size$}  {:name$}  type", "offset", "size", "field")
    }

    #[inline]
    pub(crate) fn write_hole(self, start: usize, bytes: usize, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { offset, size, .. } = self;
        write!(f, "\n{start:>offset$}  {bytes:>size$}  {PADDING}")
    }

    #[inline]
    pub(crate) fn write_field(self, field: &FieldLayout, bytes: usize, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { offset, size, name } = self;
        write!(f, "\n{:>offset$}  {bytes:>size$}  {:name$}  {}", field.offset, field.name, field.ty)?;
        if field.is_padding() {
            write!(f, " {PADDING}")?;
        }
        field.bits.iter().try_for_each(|bits| {
            let (start, end, name) = (bits.position, bits.position + bits.width, name - 1);
            write!(f, "\n{:offset$}  {:size$}  .{:name$}  bits {start}..{end}", "", "", bits.name)
        })
    }
}

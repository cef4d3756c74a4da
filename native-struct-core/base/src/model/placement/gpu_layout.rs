//! Prints where the GPU has each field, without allocating.

use core::fmt::{self, Display, Formatter};
use core::iter;

use super::placed::{Placed, PlacedField};
use crate::model::layout::display::Columns;
use crate::model::layout::{FieldLayout, TypeKind, TypeLayout};

/// The GPU bytes of a type, as [`GPU_LAYOUT`](crate::GpuElement::GPU_LAYOUT) gives them. `Display` draws a table.
///
/// ```
/// use native_struct_core::prelude::*;
///
/// #[derive(NativeStruct, Clone, Copy)]
/// #[repr(C)]
/// #[native(encode(std430))]
/// struct Hit {
///     found: bool,
///     at: [f32; 3],
/// }
///
/// assert_eq!(
///     Hit::GPU_LAYOUT.to_string(),
///     "\
/// struct Hit: size 32 on the GPU
/// offset  size  field      type
///      0     4  found      bool
///      4    12  (padding)
///     16    12  at         [f32; 3]
///     28     4  (padding)"
/// );
/// ```
#[derive(Clone, Copy, Debug)]
pub struct GpuLayout {
    ty: &'static TypeLayout,
    size: usize,
}

impl GpuLayout {
    #[inline]
    #[doc(hidden)]
    pub const fn new(ty: &'static TypeLayout, size: usize) -> Self {
        Self { ty, size }
    }

    /// The members in the order of their offsets, which a shader may make another than that of the fields.
    #[inline]
    fn members(self) -> impl Iterator<Item = PlacedField> {
        let key = |member: &PlacedField| (member.offset, member.index);
        let first_after = move |last: Option<(usize, usize)>| {
            let mut members = Placed::of(self.ty).members()?;
            iter::from_fn(|| members.next()).filter(|member| Some(key(member)) > last).min_by_key(key)
        };
        iter::successors(first_after(None), move |last| first_after(Some(key(last))))
    }
}

impl Display for GpuLayout {
    #[inline]
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let layout = match self.ty.kind {
            TypeKind::Struct(layout) if layout.encoding.is_some() => layout,
            TypeKind::Struct(layout) => return layout.fmt(f),
            _ => return write!(f, "{}: size {} on the GPU", self.ty, self.size),
        };
        layout.write_name(f)?;
        write!(f, ": size {} on the GPU", self.size)?;
        let (columns, mut end) = (Columns::fitting(layout, self.size, true), 0);
        columns.write_heading(f)?;
        for PlacedField { field, offset, placed, is_padding, .. } in self.members() {
            if end < offset {
                columns.write_hole(end, offset - end, f)?;
            }
            columns.write_field(&FieldLayout { offset, is_data: !is_padding, ..*field }, placed.size(), f)?;
            end = end.max(offset + placed.size());
        }
        if end < self.size { columns.write_hole(end, self.size - end, f) } else { Ok(()) }
    }
}

//! The fields of a Rust struct, as the comparison sees them.

use native_struct_names as names;

use crate::check::comparison::mismatch::PlacedBy;
use crate::model::layout::{FieldLayout, StructLayout, TypeKind};
use crate::model::placement::{Placed, PlacedFields, Placement};
use crate::text::is_same_text;

#[derive(Clone, Copy)]
pub(super) struct RustField {
    pub(super) layout: &'static FieldLayout,
    /// Its place among all the struct's fields.
    pub(super) index: usize,
    /// `None` if the encoder gives it no place.
    pub(super) offset: Option<usize>,
    pub(super) placed: Placed,
    /// The shader must declare it. The others may be padding, and the encoder skips them.
    pub(super) is_real: bool,
}

/// Goes through every field but the markers.
#[derive(Clone, Copy)]
pub(super) struct RustFields {
    members: PlacedFields,
    next_index: usize,
    by: Placement,
}

impl RustFields {
    pub(super) const fn new(layout: &'static StructLayout, by: Placement) -> Self {
        Self { members: PlacedFields::new(layout, by), next_index: 0, by }
    }

    pub(super) const fn layout(&self) -> &'static StructLayout {
        self.members.layout
    }

    pub(super) const fn placed_by(&self) -> PlacedBy {
        placed_by(self.by)
    }

    pub(super) const fn next(&mut self) -> Option<RustField> {
        while self.next_index < self.members.layout.fields.len() {
            let (index, layout) = (self.next_index, &self.members.layout.fields[self.next_index]);
            self.next_index += 1;
            let placed = Placed { ty: layout.ty, hint: layout.hint, by: Placement::Rust };
            let mut field = RustField { layout, index, offset: None, placed, is_real: false };
            if let Placement::Rust = self.by {
                // Unity's shaders name data as `_Tint`, and no one so names padding.
                let has_capital = matches!(layout.name.as_bytes(), [b'_', b'A'..=b'Z', ..]) && layout.may_be_data();
                (field.offset, field.is_real) = (Some(layout.offset), !layout.is_padding() || has_capital);
            } else if let Some(member) = self.members.place_next_field() {
                field.is_real = !member.is_padding;
                if member.placed.is_encoded() {
                    (field.offset, field.placed) = (Some(member.offset), member.placed);
                }
            }
            if !matches!(layout.ty.kind, TypeKind::Marker) {
                return Some(field);
            }
        }
        None
    }

    /// The only real field, if there is just one.
    pub(super) const fn sole(mut self) -> Option<RustField> {
        let mut sole = None;
        while let Some(field) = self.next() {
            if field.is_real && sole.replace(field).is_some() {
                return None;
            }
        }
        sole
    }
}

pub(super) const fn placed_by(by: Placement) -> PlacedBy {
    match by {
        Placement::Rust => PlacedBy::Rust,
        Placement::Rule(_) => PlacedBy::Rule,
        Placement::Shader(_) => PlacedBy::Shader,
    }
}

/// The value in a struct that only pads it.
pub(super) const fn wrapped_field(layout: &'static StructLayout, by: Placement) -> Option<RustField> {
    match RustFields::new(layout, by).sole() {
        Some(field @ RustField { offset: Some(0), .. }) => Some(field),
        // The shader has no such struct to place it by, so the encoder copies it as it is to the struct's start.
        Some(field @ RustField { offset: None, .. }) => Some(field),
        _ => None,
    }
}

/// Whether a struct has a field for the only member of a shader's struct: by name, or else by how it looks.
pub(super) const fn declares(layout: &'static StructLayout, name: Option<&str>, look: Look) -> bool {
    let mut fields = layout.fields;
    while let ([field, rest @ ..], Some(name)) = (fields, name) {
        let has_name = is_same_text(field.c_name, name) || names::is_muted(field.name, name);
        if has_name && !matches!(field.ty.kind, TypeKind::Marker) {
            return true;
        }
        fields = rest;
    }
    match (RustFields::new(layout, Placement::Rust).sole(), look) {
        (Some(field), Look::Struct) => matches!(field.layout.ty.kind, TypeKind::Struct(_)),
        (Some(field), Look::RuntimeArray) => field.layout.ty.size == 0 || field.layout.is_tail,
        (None, _) => false,
    }
}

#[derive(Clone, Copy)]
pub(super) enum Look {
    Struct,
    RuntimeArray,
}

//! The fields of a Rust struct, as the comparison sees them.

use native_struct_names as names;

use crate::check::comparison::mismatch::PlacedBy;
use crate::model::layout::{FieldLayout, StructLayout, TypeKind};
use crate::model::placement::{Placed, PlacedFields, Placement};
use crate::text::is_same_text;

#[derive(Clone, Copy)]
pub(super) struct RustField {
    pub(super) layout: &'static FieldLayout,
    /// `None` if the encoder gives it no place.
    pub(super) offset: Option<usize>,
    pub(super) placed: Placed,
    /// The shader must declare it. The others are padding.
    pub(super) is_real: bool,
}

/// Goes through every field but the markers.
#[derive(Clone, Copy)]
pub(super) struct RustFields {
    members: PlacedFields,
    rest: &'static [FieldLayout],
    by: Placement,
}

impl RustFields {
    pub(super) const fn new(layout: &'static StructLayout, by: Placement) -> Self {
        Self { members: PlacedFields::new(layout, by), rest: layout.fields, by }
    }

    pub(super) const fn layout(&self) -> &'static StructLayout {
        self.members.layout
    }

    pub(super) const fn placed_by(&self) -> PlacedBy {
        placed_by(self.by)
    }

    /// `_Tint` is a real name, but the encoder skips every field that starts with `_`.
    pub(super) const fn is_real(&self, field: &FieldLayout) -> bool {
        let is_padding = field.is_padding() && (names::is_padding(field.name) || !matches!(self.by, Placement::Rust));
        !is_padding && !matches!(field.ty.kind, TypeKind::Marker)
    }

    pub(super) const fn next(&mut self) -> Option<RustField> {
        while let [layout, rest @ ..] = self.rest {
            self.rest = rest;
            if !matches!(layout.ty.kind, TypeKind::Marker) {
                return Some(self.place(layout));
            }
        }
        None
    }

    const fn place(&mut self, layout: &'static FieldLayout) -> RustField {
        let mut placed = Placed { ty: layout.ty, hint: layout.hint, by: Placement::Rust };
        let is_real = self.is_real(layout);
        if let Placement::Rust = self.by {
            return RustField { layout, offset: Some(layout.offset), placed, is_real };
        }
        let mut offset = None;
        if layout.is_shader_member()
            && let Some(member) = self.members.next()
            && member.placed.is_encoded()
        {
            (offset, placed) = (Some(member.offset), member.placed);
        }
        RustField { layout, offset, placed, is_real }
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
        if is_same_text(field.c_name, name) {
            return true;
        }
        fields = rest;
    }
    match (RustFields::new(layout, Placement::Rust).sole(), look) {
        (Some(field), Look::Struct) => matches!(field.layout.ty.kind, TypeKind::Struct(_)),
        (Some(field), Look::RuntimeArray) => field.layout.ty.size == 0,
        (None, _) => false,
    }
}

#[derive(Clone, Copy)]
pub(super) enum Look {
    Struct,
    RuntimeArray,
}

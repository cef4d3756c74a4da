//! Tells whether a Rust struct and a C type are a pair that is compared elsewhere.

use core::any;
use std::collections::{BTreeSet, HashSet};
use std::ptr;
use std::string::{String, ToString};
use std::vec::Vec;

use native_struct_reflect::c::{TypeId, Unit};

use crate::{StructLayout, TypeKind, TypeLayout};

/// A Rust struct with a C type.
///
/// The struct goes by its printed layout, since a constant may have several addresses. Those of the structs within it
/// count too: its Rust bytes and its GPU bytes may differ only there.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct PairKey {
    /// A printed layout does not tell two pointees of one name apart.
    rust: Option<any::TypeId>,
    outermost: String,
    nested: BTreeSet<String>,
    c: TypeId,
}

impl PairKey {
    pub(super) fn new(unit: &Unit, layout: &StructLayout, id: TypeId) -> Self {
        let (mut nested, mut visited, mut pending) = (BTreeSet::new(), HashSet::new(), Vec::from([layout]));
        while let Some(owner) = pending.pop() {
            for inner in owner.fields().iter().filter_map(|field| struct_in(field.ty())) {
                if visited.insert(ptr::from_ref(inner)) {
                    nested.insert(inner.to_string());
                    pending.push(inner);
                }
            }
        }
        let rust = layout.known_type.map(|known_type| known_type().id);
        Self { rust, outermost: layout.to_string(), nested, c: unit.resolve(id) }
    }
}

/// The struct that `ty` is, or is an array of.
fn struct_in(ty: &TypeLayout) -> Option<&'static StructLayout> {
    match ty.kind() {
        TypeKind::Struct(layout) => Some(layout),
        TypeKind::Array { element, .. } => struct_in(element),
        _ => None,
    }
}

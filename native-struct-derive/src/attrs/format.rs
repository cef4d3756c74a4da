//! `format = …`, which names a vertex format of 32 bits as WebGPU does.

use proc_macro2::Ident;

use super::entry::{Attr, Entry};
use crate::errors::suggest;

/// A name, and the parts of core's `VertexFormat`.
#[derive(Clone, Copy)]
pub(crate) struct PackedFormat {
    name: &'static str,
    pub(crate) component: &'static str,
    /// How many components share the four bytes.
    pub(crate) len: usize,
    pub(crate) packing: &'static str,
}

const fn format(name: &'static str, component: &'static str, len: usize) -> PackedFormat {
    PackedFormat { name, component, len, packing: "InOrder" }
}

const FORMATS: [PackedFormat; 12] = [
    PackedFormat { packing: "TenBits", ..format("unorm10_10_10_2", "Unorm", 4) },
    PackedFormat { packing: "TenBits", ..format("snorm10_10_10_2", "Snorm", 4) },
    PackedFormat { packing: "Bgra", ..format("unorm8x4_bgra", "Unorm", 4) },
    format("unorm8x4", "Unorm", 4),
    format("snorm8x4", "Snorm", 4),
    format("uint8x4", "Uint", 4),
    format("sint8x4", "Sint", 4),
    format("unorm16x2", "Unorm", 2),
    format("snorm16x2", "Snorm", 2),
    format("uint16x2", "Uint", 2),
    format("sint16x2", "Sint", 2),
    format("float16x2", "Float", 2),
];

pub(super) fn parse(entry: &mut Entry<'_>) -> Option<Attr<PackedFormat>> {
    let Attr { span, value: ident } = entry.value::<Ident>()?;
    let word = ident.to_string();
    let found = FORMATS.iter().find(|format| format.name == word);
    if found.is_none() {
        let advice = suggest(&word, &mut FORMATS.iter().map(|format| format.name));
        entry.errors.on(ident, format!("`{word}` is no vertex format of 32 bits: {advice}"));
    }
    found.map(|format| Attr { span, value: *format })
}

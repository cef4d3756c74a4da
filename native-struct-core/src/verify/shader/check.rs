//! One check: runs the comparison on each block that a request gave, and writes the report.

use std::collections::HashSet;
use std::string::{String, ToString};
use std::vec::Vec;
use std::{format, vec};

use native_struct_reflect::shader::{self as reflect, Answer};

use super::choices::Selector;
use super::convert::{self, ShaderMembers};
use super::tables::tables;
use crate::__private::internals::{Audience, Mismatches, compare, compare_inputs, sentence, title};
use crate::__private::shader_model::Block;
use crate::verify::Report;
use crate::verify::report::Section;
use crate::{StructLayout, TypeKind, TypeLayout};

/// The Rust side of a check.
#[derive(Clone, Copy)]
pub(super) enum RustSide<'a> {
    Type(&'static TypeLayout),
    Vertices(&'a [&'static StructLayout]),
}

pub(super) struct Check<'a> {
    pub(super) rust: RustSide<'a>,
    pub(super) selector: Selector<'a>,
    pub(super) row_major_fields: &'a [String],
}

impl RustSide<'_> {
    pub(super) fn for_reader(self) -> reflect::Subject {
        let Self::Type(ty) = self else { return reflect::Subject::Vertices };
        let is_vertex = matches!(ty.kind, TypeKind::Struct(layout) if layout.is_vertex());
        reflect::Subject::Type { is_vertex, is_placed: false, is_namesake: false }
    }
}

impl Check<'_> {
    pub(super) fn compare(&self, answer: &Answer) -> Result<(), Report> {
        let mut sections: Vec<_> = answer.blocks.iter().filter_map(|block| self.section(block)).collect();
        if let Some(last) = sections.last_mut() {
            last.detail.extend(answer.notes.iter().map(|note| format!("\n\n{note}")));
        }
        Report::from_sections(sections)
    }

    fn section(&self, read: &reflect::Block) -> Option<Section> {
        let members = ShaderMembers::of(&read.types);
        let types = members.types(&read.types);
        let block = convert::block(read, &types);
        let mismatches = self.mismatches(&block);
        if mismatches.is_empty() {
            return None;
        }
        let array = read.types.runtime_array(read.ty).filter(|_| read.is_element);
        let shown = array.map_or(read.ty, |array| array.element);
        let (title, detail) = match self.rust {
            RustSide::Type(rust) => {
                let layout = if let TypeKind::Struct(layout) = rust.kind { Some(layout) } else { None };
                (title(rust, &block).as_str().into(), tables(layout.as_slice(), &read.types, shown))
            }
            RustSide::Vertices(layouts) => {
                (format!("the vertex structs do not match {}", self.selector), tables(layouts, &read.types, shown))
            }
        };
        Some(Section { title, mismatches, detail })
    }

    fn mismatches(&self, block: &Block<'_>) -> Vec<String> {
        let row_major_fields: Vec<_> = self.row_major_fields.iter().map(String::as_str).collect();
        sentences(|findings| match self.rust {
            RustSide::Type(rust) => compare(rust, block, &row_major_fields, findings),
            RustSide::Vertices(layouts) => compare_inputs(layouts, block, findings),
        })
    }
}

/// What a comparison finds, in words. It is run once to count, and again if there is something to keep.
pub(super) fn sentences<'a>(mut compare: impl FnMut(&mut Mismatches<'_, 'a>)) -> Vec<String> {
    let mut counter = Mismatches::new(&mut []);
    compare(&mut counter);
    let mut slots = vec![None; counter.count()];
    if !slots.is_empty() {
        compare(&mut Mismatches::new(&mut slots));
    }
    let sentences = slots.iter().flatten().map(|mismatch| sentence(mismatch, Audience::Test).as_str().to_string());
    // A struct that is used twice is compared twice.
    let mut seen = HashSet::new();
    sentences.filter(|sentence| seen.insert(sentence.clone())).collect()
}

pub(super) fn failure(error: reflect::Error) -> Report {
    Report::failure(error.to_string(), error.detail)
}

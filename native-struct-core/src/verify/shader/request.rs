//! One check: runs the comparison on each type that was chosen, and writes the report.

use std::collections::HashSet;
use std::string::{String, ToString};
use std::vec::Vec;
use std::{format, vec};

use native_struct_reflect::shader::{self as reflect, Buffer, Match, Selection};

use super::choices::Selector;
use super::convert::{Members, type_id};
use super::tables::tables;
use crate::__private::internals::{Audience, Findings, Mismatch, compare, compare_inputs, sentence, title};
use crate::__private::shader_model::{Block, Part, Type, Usage};
use crate::verify::Report;
use crate::verify::report::Section;
use crate::{StructLayout, TypeKind, TypeLayout};

/// What the user said about the structs to be checked.
#[derive(Clone, Debug, Default)]
pub(super) struct Settings {
    pub(super) is_partial: bool,
    pub(super) base: usize,
    pub(super) is_webgl2: bool,
    pub(super) row_major_fields: Vec<String>,
}

/// The Rust side of a check.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Type(&'static TypeLayout, Part),
    Vertices(&'a [&'static StructLayout]),
}

pub(super) struct Request<'a> {
    pub(super) subject: Subject<'a>,
    pub(super) selector: Selector<'a>,
    pub(super) settings: &'a Settings,
}

impl Request<'_> {
    pub(super) fn compare(&self, selection: &Selection) -> Result<(), Report> {
        let members = Members::of(&selection.types);
        let types = members.types(&selection.types);
        let sections = selection.matches.iter().filter_map(|chosen| self.section(chosen, &types, &selection.types));
        let mut sections: Vec<_> = sections.collect();
        if let Some(last) = sections.last_mut() {
            if let (count @ 2.., Subject::Type(rust, _)) = (selection.matches.len(), self.subject) {
                last.detail += &format!(
                    "\n\nThe shader has {count} layouts for {}, and `{rust}` must match each. To check just one, choose \
                     its block by name or with `Selector::Binding`.",
                    self.selector,
                );
            }
            last.detail.extend(selection.notes.iter().map(|note| format!("\n\n{note}")));
        }
        Report::from_sections(sections)
    }

    /// The buffers that a check which passed has covered. The head of a block is not covered by its elements.
    pub(super) fn covered_buffers<'s>(&self, selection: &'s Selection) -> impl Iterator<Item = &'s Buffer> {
        let is_whole = !matches!(self.subject, Subject::Type(_, Part::Element));
        let covered = selection.matches.iter().filter(move |chosen| is_whole || !has_head(&selection.types, chosen.ty));
        let holders = covered.flat_map(|chosen| &chosen.holders);
        holders.filter(|holder| holder.holds_nothing_else).map(|holder| &holder.buffer)
    }

    fn section(&self, chosen: &Match, types: &[Type<'_>], read: &reflect::Types) -> Option<Section> {
        let origin = chosen.slot().map(|slot| slot.to_string()).unwrap_or_default();
        let block = Block {
            origin: &origin,
            types,
            ty: type_id(chosen.ty),
            strides: &chosen.strides,
            usage: self.usage(chosen),
            part: if let Subject::Type(_, part) = self.subject { part } else { Part::Whole },
            base: self.settings.base,
            is_partial: self.settings.is_partial,
        };
        let mismatches = self.mismatches(&block);
        let matches_rewritten = |ty| self.mismatches(&Block { ty: type_id(ty), ..block }).is_empty();
        if mismatches.is_empty() || chosen.rewritten.is_some_and(matches_rewritten) {
            return None;
        }
        let array = read.runtime_array(chosen.ty).filter(|_| block.part == Part::Element);
        let shown = array.map_or(chosen.ty, |array| array.element);
        let (title, detail) = match self.subject {
            Subject::Type(rust, _) => {
                let layout = if let TypeKind::Struct(layout) = rust.kind { Some(layout) } else { None };
                (title(rust, &block).as_str().into(), tables(layout.as_slice(), read, shown))
            }
            Subject::Vertices(layouts) => {
                (format!("the vertex structs do not match {}", self.selector), tables(layouts, read, shown))
            }
        };
        Some(Section { title, mismatches, detail })
    }

    fn usage(&self, chosen: &Match) -> Usage {
        match (self.subject, self.selector) {
            (Subject::Type(..), Selector::Entry(_)) => Usage::SomeInputs,
            _ if chosen.is_vertex_input => Usage::AllInputs,
            _ if self.settings.is_webgl2 && chosen.is_whole_uniform() => Usage::Webgl2Uniform,
            _ => Usage::Buffer,
        }
    }

    fn mismatches(&self, block: &Block<'_>) -> Vec<String> {
        let mut slots = vec![None; self.find(block, &mut [])];
        if !slots.is_empty() {
            self.find(block, &mut slots);
        }
        let sentences = slots.iter().flatten().map(|mismatch| sentence(mismatch, Audience::Test).as_str().to_string());
        // A struct that is used twice is compared twice.
        let mut seen = HashSet::new();
        sentences.filter(|sentence| seen.insert(sentence.clone())).collect()
    }

    /// Fills as many slots as there are, and returns the number of mismatches.
    fn find<'a>(&self, block: &Block<'a>, slots: &mut [Option<Mismatch<'a>>]) -> usize {
        let mut findings = Findings::new(slots);
        let row_major_fields: Vec<_> = self.settings.row_major_fields.iter().map(String::as_str).collect();
        match self.subject {
            Subject::Type(rust, _) => compare(rust, block, &row_major_fields, &mut findings),
            Subject::Vertices(layouts) => compare_inputs(layouts, block, &mut findings),
        }
        findings.count()
    }
}

/// Whether a block has members before its run-time array.
fn has_head(types: &reflect::Types, block: reflect::TypeId) -> bool {
    match types.get(block) {
        reflect::Type::Struct(block) => !matches!(&block.members[..], [only] if !has_head(types, only.ty)),
        _ => false,
    }
}

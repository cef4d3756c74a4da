//! Compares a Rust layout with its C definition.

use core::cell::RefCell;
use core::ptr;
use std::collections::HashSet;
use std::format;
use std::string::String;
use std::vec::Vec;

use native_struct_reflect::c::{Kind, Record, TypeId, Unit};

use super::leftovers::{Leftovers, RustNumbers};
use super::pair_key::PairKey;
use super::pairs::Pair;
use super::pointees::{self, Finding, PointeeRules};
use super::vectors::{self, Reading};
use super::wording::Subject;
use super::{kinds, pairing, table};
use crate::__private::CountUnit;
use crate::__private::internals::advice::Packing;
use crate::__private::internals::{Message, Pointee, Role, advice, array_kind};
use crate::verify::gpu_layout::{gpu_layout, gpu_type};
use crate::verify::report::Section;
use crate::{StructLayout, TypeKind, TypeLayout};

/// Compares the types of one check.
pub(super) struct Comparison<'a> {
    unit: &'a Unit,
    rules: &'a PointeeRules,
    /// The structs that have been compared with a record, or will be.
    settled: HashSet<PairKey>,
    /// The pointers that are being followed. A newtype can lead back to itself without passing a struct.
    followed: RefCell<HashSet<(*const Pointee, TypeId)>>,
}

/// What has been found so far.
#[derive(Default)]
struct Differences {
    problems: Vec<String>,
    /// The structs behind pointers, each with its label. They wait, since pointers form cycles.
    pointees: Vec<(String, &'static StructLayout, TypeId)>,
}

impl<'a> Comparison<'a> {
    /// `listed` has the types that get a section of their own.
    pub(super) fn new(unit: &'a Unit, rules: &'a PointeeRules, listed: HashSet<PairKey>) -> Self {
        Self { unit, rules, settled: listed, followed: RefCell::default() }
    }

    /// Everything in which the two differ, if they do.
    pub(super) fn section(&mut self, declared: &StructLayout, id: TypeId) -> Option<Section> {
        let (layout, c, name) = (gpu_layout(declared), &self.unit[id], declared.name());
        let mut found = Differences::default();
        if layout.size() != c.size {
            let fix = advice::for_size(layout.size(), c.size);
            found.problems.push(format!("`{name}` has size {}, but C has {}: {fix}", layout.size(), c.size));
        }
        // Encoded bytes are copied to wherever they are needed, so they have no alignment of their own.
        if layout.align() != c.align && declared.encoding.is_none() {
            let fix = alignment_advice(layout, c.align);
            found.problems.push(format!("`{name}` has alignment {}, but C has {}: {fix}", layout.align(), c.align));
        }
        self.members(name, layout, id, &mut found);
        self.follow_pointees(&mut found);
        (!found.problems.is_empty()).then(|| Section {
            title: format!("`{name}` differs from C's `{}`", layout.c_name()),
            mismatches: found.problems,
            detail: table::side_by_side(self.unit, layout, id),
        })
    }

    /// Everything in which a kernel's argument differs from its parameter.
    pub(super) fn argument(&mut self, owner: &str, pair: &Pair) -> Vec<String> {
        let mut found = Differences::default();
        self.pair(Subject { unit: self.unit, label: &pair.field.label(owner), pair, place: "" }, &mut found);
        self.follow_pointees(&mut found);
        found.problems
    }

    fn follow_pointees(&mut self, found: &mut Differences) {
        while let Some((label, pointee, id)) = found.pointees.pop() {
            if self.settled.insert(PairKey::new(self.unit, pointee, id)) {
                self.members(&label, pointee, id, found);
            }
        }
    }

    fn members(&self, owner: &str, layout: &StructLayout, id: TypeId, found: &mut Differences) {
        let unit = self.unit;
        let pairs = pairing::pair(unit, layout, id, unit.record(id).expect("the callers pass a record"));
        let leftovers = Leftovers { unit, owner, layout, id, pairs: &pairs, numbers: RustNumbers::Known };
        found.problems.extend(leftovers.problems());
        for pair in &pairs.paired {
            self.pair(Subject { unit, label: &pair.field.label(owner), pair, place: "" }, found);
        }
    }

    fn pair(&self, subject: Subject<'_>, found: &mut Differences) {
        let Subject { label, pair: pair @ Pair { field, member, kind, .. }, .. } = subject;
        let (rust, wrong_width) = (field.layout.ty(), pair.wrong_width(label));
        if field.bit_field.is_some() {
            found.problems.extend(subject.wrong_position().into_iter().chain(wrong_width));
            return found.problems.extend(subject.wrong_sign().filter(|_| !pair.is_untyped()));
        }
        if let Some(problem) = wrong_width {
            return found.problems.push(problem);
        }
        found.problems.extend(subject.wrong_position());
        if member.is_bit_field {
            found.problems.extend(subject.wrong_kind(rust, *kind).filter(|_| !pair.is_untyped()));
        } else if pair.is_untyped() {
            found.problems.extend(subject.wrong_size(rust, member.ty));
        } else if *kind == kinds::of_type(self.unit, member.ty) {
            self.types(subject, label, rust, member.ty, found);
        } else {
            found
                .problems
                .extend(subject.wrong_kind(rust, *kind).into_iter().chain(subject.wrong_size(rust, member.ty)));
        }
    }

    /// Compares the field's type, or a type inside or behind it. `path` leads to a value of that type.
    fn types(&self, subject: Subject<'_>, path: &str, rust: &TypeLayout, c: TypeId, found: &mut Differences) {
        let (unit, is_same_size) = (self.unit, rust.size() == self.unit[c].size);
        if let Role::Padded(inner) = rust.role {
            // The padding is the room after a vector of three, or after the last member of a struct.
            let has_room = matches!(inner.kind(), TypeKind::Array { .. } | TypeKind::Struct(_));
            let size = if has_room { rust.size() } else { inner.size() };
            self.types(subject, path, &TypeLayout { size, ..*inner }, c, found);
            return found.problems.extend(subject.wrong_size(rust, c).filter(|_| size == unit[c].size));
        }
        if let (Role::Vector(_), Kind::Record(record)) = (rust.role, unit.kind(c))
            && let Some(order) = vectors::shuffled_components(record)
        {
            let difference = format!("C has the components as {order}");
            return found.problems.push(subject.line(&difference, "use a struct with fields in that order"));
        }
        match (rust.kind(), unit.kind(c)) {
            (
                TypeKind::Array { element, len, .. },
                &(Kind::Array { element: c_element, len: c_len } | Kind::Vector { element: c_element, len: c_len }),
            ) => {
                let has_room = is_same_size && element.size() == unit[c_element].size;
                if len != c_len && !(has_room && vectors::covers(len, c_len)) {
                    let line = subject.line(&format!("a dimension is {len}, not {c_len}"), "change its length");
                    return found.problems.push(line);
                }
                let before = found.problems.len();
                self.types(subject, &format!("{path}[_]"), element, c_element, found);
                if found.problems.len() == before {
                    found.problems.extend(subject.wrong_size(rust, c));
                }
            }
            (TypeKind::Array { .. }, Kind::Record(record))
                if is_same_size && self.is_row(subject, path, rust, record, found) => {}
            (TypeKind::Struct(layout), &Kind::Vector { element, len })
                if is_same_size
                    && vectors::components(layout, len).is_some_and(|components| {
                        self.all_agree(subject, path, components.into_iter().map(|rust| (*rust, element)), found)
                    }) => {}
            (TypeKind::Struct(layout), Kind::Record(_)) if subject.place.is_empty() => {
                found.problems.extend(subject.wrong_size(rust, c));
                self.members(path, layout, c, found);
            }
            (TypeKind::Struct(layout), Kind::Record(_)) => match subject.wrong_size(rust, c) {
                Some(problem) => found.problems.push(problem),
                None => found.pointees.push((path.into(), layout, c)),
            },
            _ => {
                let wrong_kind = subject.wrong_kind(rust, kinds::of_type(unit, c));
                found.problems.extend(wrong_kind.into_iter().chain(subject.wrong_size(rust, c)));
                self.pointee(subject, path, rust, c, found);
            }
        }
    }

    /// Whether the Rust array `rust` can stand for `record`, which has its size.
    fn is_row(
        &self,
        subject: Subject<'_>,
        path: &str,
        rust: &TypeLayout,
        record: &Record,
        found: &mut Differences,
    ) -> bool {
        let TypeKind::Array { element, len, .. } = rust.kind() else { return false };
        vectors::readings(self.unit, record, rust.size()).into_iter().any(|reading| match reading {
            // `cl_float3` is `cl_float4` under another name.
            Reading::Wrapper(inner) if record.is_union && len == 3 && rust.size() == 4 * element.size() => {
                let widened = TypeLayout { kind: array_kind(element, 4), ..*rust };
                self.all_agree(subject, path, [(widened, inner)], found)
            }
            Reading::Wrapper(inner) => self.all_agree(subject, path, [(*rust, inner)], found),
            Reading::Elements(members) => {
                members.len() == len && self.all_agree(subject, path, members.into_iter().map(|c| (*element, c)), found)
            }
        })
    }

    /// Compares the types on trial: nothing is kept unless they all agree.
    fn all_agree(
        &self,
        subject: Subject<'_>,
        path: &str,
        types: impl IntoIterator<Item = (TypeLayout, TypeId)>,
        found: &mut Differences,
    ) -> bool {
        let mut trial = Differences::default();
        types.into_iter().for_each(|(rust, c)| self.types(subject, path, &rust, c, &mut trial));
        if trial.problems.is_empty() {
            found.pointees.append(&mut trial.pointees);
        }
        trial.problems.is_empty()
    }

    /// Compares what `rust` and `c` point to, if they are pointers.
    fn pointee(&self, subject: Subject<'_>, path: &str, rust: &TypeLayout, c: TypeId, found: &mut Differences) {
        let (Role::Pointer(pointee) | Role::DeviceAddress(pointee)) = rust.role else { return };
        let field = subject.pair.field.layout;
        let count =
            field.count.filter(|_| subject.place.is_empty() && !matches!(field.ty().kind(), TypeKind::Array { .. }));
        if count.is_some_and(|count| matches!(count.unit, CountUnit::Elements))
            && let Some(size) = pointees::element_size(self.unit, c).filter(|size| *size != pointee.size())
        {
            let difference = format!("its count is of elements of size {}, not {size}", pointee.size());
            return found.problems.push(subject.line(&difference, &format!("point to a type of {size} bytes")));
        }
        // Bytes that are counted as bytes claim no type.
        let is_bytes = pointee.size() == 1 && count.is_some_and(|count| matches!(count.unit, CountUnit::Bytes));
        if is_bytes && !self.rules.is_strict {
            return;
        }
        let key = (ptr::from_ref(pointee), c);
        if !self.followed.borrow_mut().insert(key) {
            return;
        }
        for finding in pointees::compare(self.unit, self.rules, pointee, c, count.is_some()) {
            let within = |place| if subject.place.is_empty() { place } else { format!("{place} of {}", subject.place) };
            match finding {
                Finding::Differs { place, difference, fix } => {
                    let difference = format!("{} {difference}", within(place));
                    found.problems.push(Subject { place: "", ..subject }.line(&difference, fix));
                }
                Finding::Described { place, rust: target, c } => {
                    // What the host can follow is a Rust value, even if its type has `encode`.
                    let rust = if matches!(rust.role, Role::DeviceAddress(_)) { gpu_type(*target) } else { *target };
                    self.types(Subject { place: &within(place), ..subject }, &format!("{path}[_]"), &rust, c, found);
                }
            }
        }
        self.followed.borrow_mut().remove(&key);
    }
}

fn alignment_advice(layout: &StructLayout, expected: usize) -> String {
    let widest = layout.fields().iter().map(|field| field.ty().align()).max().unwrap_or(1);
    let packing = if layout.align() < widest { Packing::Packed } else { Packing::Unpacked };
    let mut message = Message::new();
    advice::for_align(&mut message, layout.align(), expected, packing);
    message.as_str().into()
}

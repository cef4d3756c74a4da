//! A C type, as the compiler laid it out.

use core::ops::Range;
use std::rc::Rc;
use std::string::String;
use std::vec::Vec;

pub(super) struct CType {
    /// As the header spells it, such as `uint32_t` or `float[3][4]`.
    pub(super) name: String,
    pub(super) size: usize,
    pub(super) kind: CKind,
}

#[derive(Clone)]
pub(super) enum CKind {
    Integer(Sign),
    Bool,
    Float,
    Pointer,
    /// A pointer to a struct that is declared and never defined.
    Handle,
    Array {
        element: Rc<CType>,
        len: usize,
    },
    Record(Record),
    /// A struct or union that is declared and never defined.
    Incomplete,
    /// Anything that Rust has no word for.
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sign {
    Signed,
    Unsigned,
    /// An enum or a plain `char`, whose sign depends on the compiler.
    Either,
}

/// A struct or a union.
#[derive(Clone)]
pub(super) struct Record {
    pub(super) is_union: bool,
    /// Whether a tag or a typedef names it, so that it can be checked by itself.
    pub(super) is_named: bool,
    pub(super) members: Vec<Member>,
}

#[derive(Clone)]
pub(super) struct Member {
    /// `None` for an anonymous struct or union.
    pub(super) name: Option<String>,
    /// Its bits, counted from the start of the record in the target's bit order.
    pub(super) bits: Range<usize>,
    pub(super) is_bit_field: bool,
    pub(super) ty: Rc<CType>,
}

/// A struct or union that the header defines.
pub(super) struct Definition {
    pub(super) record: Record,
    pub(super) size: usize,
    pub(super) align: usize,
}

impl CType {
    pub(super) fn record(&self) -> Option<&Record> {
        match &self.kind {
            CKind::Record(record) => Some(record),
            _ => None,
        }
    }
}

impl Member {
    /// Bytes from the start of the record.
    pub(super) fn offset(&self) -> usize {
        self.bits.start / 8
    }

    pub(super) fn label(&self) -> &str {
        self.name.as_deref().unwrap_or("(anonymous)")
    }
}

/// A member of a record, or of an anonymous record inside it.
pub(super) struct FlatMember {
    /// With its bits counted from the start of the outermost record.
    pub(super) member: Member,
    /// The indices of the anonymous records around it, outermost first.
    pub(super) parents: Vec<usize>,
}

impl Record {
    /// Every member that C can name in this record. An anonymous record comes just before its own members.
    pub(super) fn flatten(&self) -> Vec<FlatMember> {
        let mut flat = Vec::new();
        self.flatten_into(&mut flat, 0, &[]);
        flat
    }

    fn flatten_into(&self, flat: &mut Vec<FlatMember>, base: usize, parents: &[usize]) {
        for member in &self.members {
            let (index, start) = (flat.len(), base + member.bits.start);
            let moved = Member { bits: start..base + member.bits.end, ..member.clone() };
            flat.push(FlatMember { member: moved, parents: parents.into() });
            if let (None, Some(record)) = (&member.name, member.ty.record()) {
                record.flatten_into(flat, start, &[parents, &[index]].concat());
            }
        }
    }
}

//! Turns the types of one target into items.

use std::collections::{HashMap, HashSet};

use native_struct_reflect::c::{self, Language, Member, Number, TypeId, Unit};

use super::catalog::{Entry, Site, Subject};
use super::place::{Content, Piece, Placement, place};
use super::slot::{Shape, Slot};
use super::types::{Types, is_handle};
use crate::model::{
    Assertion, BitField, Enum, EnumValue, Field, FieldName, Item, Key, Kind, Module, Record, Repr, Scalar, Sign,
    Target, Type, Unwritable, View,
};

/// The most levels of array and pointer that a field's type has in place.
const MAX_DEPTH: usize = 4;

/// The keys of the wanted types, and the module that has them. With a target, it has assertions for that.
pub(super) fn module(
    unit: &Unit,
    language: Language,
    wanted: &[TypeId],
    target: Option<&Target>,
) -> (Vec<Key>, Module) {
    let mut declarer = Declarer { unit, types: Types::new(unit, language), target, has_align: HashMap::new() };
    let keys: Vec<_> = wanted.iter().filter_map(|&id| declarer.types.catalog.named(id)).collect();
    let module = Module::collect(&keys, |key| declarer.item(key));
    (keys, Module { files: unit.files.clone(), ..module })
}

struct Declarer<'a> {
    unit: &'a Unit,
    types: Types<'a>,
    target: Option<&'a Target>,
    /// Whether each record has `repr(align)`, or a field that has.
    has_align: HashMap<TypeId, bool>,
}

/// A record's members, and how Rust places them.
struct Plan {
    shape: Shape,
    members: Vec<Member>,
    slots: Vec<Slot>,
    placement: Placement,
}

impl Declarer<'_> {
    fn item(&mut self, key: &Key) -> Result<Item, Unwritable> {
        let Entry { name, c_name, subject } = self.types.catalog.entry(key).clone();
        let item = |kind| Item { name, ..Item::new(key.clone(), kind) };
        let id = match subject {
            Subject::Alias(ty) => return Ok(item(Kind::Alias(ty))),
            Subject::Declared(id) => id,
        };
        match &self.unit[id].kind {
            c::Kind::Record(record) => {
                let plan = self.plan(id, record)?;
                let record = self.record(key, c_name, &plan)?;
                Ok(Item { assertions: self.assertion(&plan).into_iter().collect(), ..item(Kind::Record(record)) })
            }
            c::Kind::Enum(source) => Ok(item(Kind::Enum(enumeration(source, self.unit[id].size)))),
            c::Kind::Typedef(target) => {
                let ty = self.types.of(*target, Site { owner: key, member: "target" });
                Ok(item(if is_handle(self.unit, id) { Kind::Handle(ty) } else { Kind::Alias(ty) }))
            }
            _ => Err(Unwritable("it is declared and never defined".to_owned())),
        }
    }

    /// The members of anonymous structs and of base classes become the record's own, as C sees them, where they can.
    fn plan(&self, id: TypeId, record: &c::Record) -> Result<Plan, Unwritable> {
        if record.is_virtual {
            return Err(Unwritable("it has virtual functions or a virtual base".to_owned()));
        }
        let shape = Shape { is_union: record.is_union, size: self.unit[id].size, align: self.types.align(id) };
        let plan = |mut members: Vec<Member>| {
            members.sort_by_key(|member| member.bits.start);
            let slots: Vec<_> = members.iter().map(|member| self.slot(member)).collect();
            Ok(Plan { shape, placement: place(&slots, shape)?, members, slots })
        };
        let flat = Some(self.flatten(record, 0)).filter(|members| has_distinct_names(members));
        flat.and_then(|members| plan(members).ok()).map_or_else(|| plan(record.members.clone()), Ok)
    }

    fn flatten(&self, record: &c::Record, start: usize) -> Vec<Member> {
        let flatten = |member: &Member| {
            let bits = start + member.bits.start..start + member.bits.end;
            match self.unit.record(member.ty) {
                Some(inner) if member.name.is_none() && !record.is_union && !inner.is_union && !inner.is_virtual => {
                    self.flatten(inner, bits.start)
                }
                _ => vec![Member { bits, ..member.clone() }],
            }
        };
        record.members.iter().flat_map(flatten).collect()
    }

    fn slot(&self, member: &Member) -> Slot {
        let is_signed = match self.unit.kind(member.ty) {
            c::Kind::Number(Number::Signed) => Some(true),
            c::Kind::Number(Number::Unsigned | Number::Bool) => Some(false),
            c::Kind::Number(Number::Char) => Some(self.unit.is_char_signed),
            c::Kind::Enum(source) => Some(source.is_signed),
            _ => None,
        };
        let size = self.unit[self.unit.resolve(member.ty)].size;
        // `_Atomic` can make a member larger than the type that Rust gets.
        let bits =
            if member.is_bit_field { member.bits.clone() } else { member.bits.start..member.bits.start + size * 8 };
        Slot {
            name: label(member).to_owned(),
            bits,
            size,
            align: self.types.align(member.ty),
            sign: is_signed.map(sign),
            is_bit_field: member.is_bit_field
                && (member.bits.len() != size * 8 || !member.bits.start.is_multiple_of(8)),
        }
    }

    fn record(&mut self, key: &Key, c_name: Option<String>, plan: &Plan) -> Result<Record, Unwritable> {
        let Plan { shape, members, placement: Placement { repr, pieces }, .. } = plan;
        if let Repr::Packed(_) = repr
            && let Some(member) = members.iter().find(|member| self.has_align(member.ty))
        {
            let name = label(member);
            return Err(Unwritable(format!("it is packed, but `{name}` is over-aligned, which Rust does not allow")));
        }
        let mut fields: Vec<_> = pieces.iter().map(|piece| self.field(key, piece, plan)).collect();
        if let Some(Field { name: FieldName::Member(_), ty: Type::Array(_, 0), view, .. }) = fields.last_mut()
            && !shape.is_union
        {
            *view = View::Tail;
        }
        Ok(Record { is_union: shape.is_union, c_name, repr: *repr, fields, ..Record::default() })
    }

    /// rustc does not look inside arrays for this.
    fn has_align(&mut self, id: TypeId) -> bool {
        let id = self.unit.resolve(id);
        if let Some(&known) = self.has_align.get(&id) {
            return known;
        }
        let has_align = self.unit.record(id).and_then(|record| self.plan(id, record).ok()).is_some_and(|plan| {
            matches!(plan.placement.repr, Repr::Aligned(_)) || plan.members.iter().any(|it| self.has_align(it.ty))
        });
        self.has_align.insert(id, has_align);
        has_align
    }

    fn field(&mut self, owner: &Key, piece: &Piece, plan: &Plan) -> Field {
        let array = |name, size, len| Field::new(FieldName::Made(name), Type::from(unsigned(size)).array(len));
        match &piece.content {
            Content::Member(index) => self.member(owner, &plan.members[*index], plan.shape),
            Content::Word(indices) => word(piece, &plan.slots[indices.clone()]),
            Content::Padding => array("_padding", 1, piece.bytes.len()),
            Content::Alignment(size) => array("_alignment", *size, 0),
        }
    }

    fn member(&mut self, owner: &Key, member: &Member, shape: Shape) -> Field {
        let site = Site { owner, member: label(member) };
        let name = member.name.clone().map_or(FieldName::Made(made_name(member)), FieldName::Member);
        if let c::Kind::Array { element, len: len @ 1.. } = self.unit.kind(member.ty)
            && matches!(self.unit.kind(*element), c::Kind::Number(Number::Char))
            && !shape.is_union
        {
            return Field { view: View::CStr, ..Field::new(name, Type::from(Scalar::CChar).array(*len)) };
        }
        let ty = self.types.of(member.ty, site);
        let comment = self.types.is_bytes(member.ty).then(|| {
            format!("The bytes of C's {}, a type that Rust lacks.", self.unit.spell(self.unit.resolve(member.ty)))
        });
        Field { comment, ..Field::new(name, self.shorten(ty, site)) }
    }

    /// Gives an alias to a callback, and to the inside of a type that clippy would call too complex.
    fn shorten(&mut self, ty: Type, site: Site<'_>) -> Type {
        let is_deep = ty.depth() > MAX_DEPTH;
        let mut inside = |inner: Type| if is_deep { self.alias(inner, site) } else { self.shorten(inner, site) };
        match ty {
            Type::Array(element, len) => inside(*element).array(len),
            Type::Pointer(access, target) => inside(*target).pointer(access),
            Type::Callback(_) => self.alias(ty, site),
            other => other,
        }
    }

    fn alias(&mut self, ty: Type, site: Site<'_>) -> Type {
        Type::Named(self.types.catalog.unnamed(Subject::Alias(ty), site))
    }

    fn assertion(&self, Plan { shape, placement, .. }: &Plan) -> Option<Assertion> {
        let fields = placement.pieces.iter().map(|piece| piece.bytes.clone()).collect();
        Some(Assertion { targets: vec![self.target?.clone()], size: shape.size, align: shape.align, fields })
    }
}

fn word(piece: &Piece, slots: &[Slot]) -> Field {
    let word_sign = slots.iter().find(|slot| slot.is_bit_field).and_then(|slot| slot.sign).unwrap_or(Sign::Unsigned);
    let mut bit_fields = Vec::new();
    let mut next = piece.bytes.start * 8;
    for slot in slots {
        if slot.bits.start > next {
            bit_fields.push(BitField { name: None, width: slot.bits.start - next, sign: None });
        }
        let sign = slot.sign.filter(|sign| *sign != word_sign);
        bit_fields.push(BitField { name: Some(slot.name.clone()), width: slot.bits.len(), sign });
        next = slot.bits.end;
    }
    Field::word(Scalar::Fixed(word_sign, piece.bytes.len()).into(), bit_fields)
}

fn enumeration(source: &c::Enum, size: usize) -> Enum {
    let value = |c::Enumerator { name, value }: &_| EnumValue { name: name.clone(), number: *value, comment: None };
    let values = source.enumerators.iter().map(value).collect();
    Enum { integer: Scalar::Fixed(sign(source.is_signed), size), is_flags: false, values }
}

/// A class may hide a member of its base.
fn has_distinct_names(members: &[Member]) -> bool {
    let mut names = HashSet::new();
    members.iter().filter_map(|member| member.name.as_deref()).all(|name| names.insert(name))
}

fn label(member: &Member) -> &str {
    member.name.as_deref().unwrap_or(made_name(member))
}

fn made_name(member: &Member) -> &'static str {
    if member.is_base { "base" } else { "anonymous" }
}

fn sign(is_signed: bool) -> Sign {
    if is_signed { Sign::Signed } else { Sign::Unsigned }
}

fn unsigned(size: usize) -> Scalar {
    Scalar::Fixed(Sign::Unsigned, size)
}

//! Turns the types of one target into items.

use std::collections::HashMap;

use native_struct_reflect::c::{self, Language, Member, Number, Source, TypeId, Unit};

use super::catalog::{Entry, Site, Subject};
use super::defaults::Defaults;
use super::initializers::{Class, Initializers};
use super::kernels;
use super::layout::MemberLayout;
use super::place::{Content, PlacedField};
use super::plan::{Plan, Planner, default_name, member_name};
use super::types::{Types, is_handle};
use crate::error;
use crate::model::{
    Assertion, BitField, Enum, EnumValue, Field, FieldName, Item, Key, Kind, Module, Record, Scalar, Sign, Target,
    Type, Unwritable, View,
};

/// The most levels of array and pointer that a field's type has in place.
const MAX_DEPTH: usize = 4;

/// The keys of the wanted types and of the kernels, and the module that has them. With a target, each record asserts its layout there.
pub(super) fn module(
    source: &Source,
    unit: &Unit,
    language: Language,
    wanted: &[TypeId],
    target: Option<&Target>,
) -> error::Result<(Vec<Key>, Module)> {
    let types = Types::new(unit, language);
    let mut declarer = Declarer { unit, types, target, planner: Planner::default(), plans: HashMap::new() };
    let mut keys: Vec<_> = wanted.iter().filter_map(|&id| declarer.types.catalog.named(id)).collect();
    keys.extend((0..unit.kernels.len()).map(|index| declarer.types.catalog.kernel(index)));
    let mut module = Module::collect(&keys, |key| declarer.item(key));
    if language.is_cpp() {
        declarer.add_defaults(source, &mut module)?;
    }
    Ok((keys, Module { files: unit.files.clone(), ..module }))
}

struct Declarer<'a> {
    unit: &'a Unit,
    types: Types<'a>,
    target: Option<&'a Target>,
    planner: Planner,
    /// Of each struct that has been declared.
    plans: HashMap<Key, (TypeId, Plan)>,
}

impl Declarer<'_> {
    fn item(&mut self, key: &Key) -> Result<Item, Unwritable> {
        let Entry { name, c_name, subject } = self.types.catalog.entry(key).clone();
        let item = |kind| Item { name, ..Item::new(key.clone(), kind) };
        let id = match subject {
            Subject::Alias(ty) => return Ok(item(Kind::Alias(ty))),
            Subject::Kernel(index) => {
                return Ok(item(Kind::Record(kernels::record(
                    &mut self.types,
                    key,
                    c_name,
                    &self.unit.kernels[index],
                ))));
            }
            Subject::Declared(id) => id,
        };
        match &self.unit[if self.types.realigned(id).is_some() { self.unit.resolve(id) } else { id }].kind {
            c::Kind::Record(record) => {
                let plan = self.planner.plan(&self.types, id, record)?;
                let assertions = self.target.iter().map(|target| assertion(target, &plan)).collect();
                let item = Item { assertions, ..item(Kind::Record(self.record(key, c_name, &plan))) };
                self.plans.insert(key.clone(), (id, plan));
                Ok(item)
            }
            c::Kind::Enum(source) => Ok(item(Kind::Enum(enumeration(source, self.unit[id].size)))),
            c::Kind::Typedef(aliased) => {
                let ty = self.types.of(*aliased, Site { owner: key, member: "target" });
                Ok(item(if is_handle(self.unit, id) { Kind::Handle(ty) } else { Kind::Alias(ty) }))
            }
            _ => Err(Unwritable("it is declared and never defined".to_owned())),
        }
    }

    fn add_defaults(&self, source: &Source, module: &mut Module) -> error::Result<()> {
        let class = |item: &Item| {
            let ((id, plan), spelling) = (self.plans.get(&item.key)?, item.record()?.c_name.clone());
            Some((*id, Class { spelling: spelling.unwrap_or_default(), members: plan.members.clone() }))
        };
        let (unit, classes) = (self.unit, &module.items.iter().filter_map(class).collect());
        let target = self.target.map(|target| &*target.triple);
        let defaults = Defaults { unit, classes, numbers: Initializers { source, target, unit, classes }.read()? };
        for item in &mut module.items {
            if let (Some((id, plan)), Kind::Record(record)) = (self.plans.get(&item.key), &mut item.kind) {
                defaults.apply(*id, plan, &mut record.fields);
            }
        }
        Ok(())
    }

    fn record(&mut self, key: &Key, c_name: Option<String>, plan: &Plan) -> Record {
        let is_union = plan.record.is_union;
        let mut fields: Vec<_> = plan.placement.fields.iter().map(|placed| self.field(key, placed, plan)).collect();
        if let Some(Field { name: FieldName::Member(_), ty: Type::Array(_, 0), view, .. }) = fields.last_mut()
            && !is_union
        {
            *view = View::Tail;
        }
        Record { is_union, c_name, repr: plan.placement.repr, fields, ..Record::default() }
    }

    fn field(&mut self, owner: &Key, placed: &PlacedField, plan: &Plan) -> Field {
        let filler =
            |name, element: Scalar, len| Field::new(FieldName::Generated(name), Type::from(element).array(len));
        match &placed.content {
            Content::Member(index) => self.member(owner, &plan.members[*index], plan.record.is_union),
            Content::BitFields(indices) => storage_unit(placed, &plan.layouts[indices.clone()]),
            Content::Padding => filler("_padding", Scalar::U8, placed.bytes.len()),
            Content::Alignment(size) => filler("_alignment", Scalar::Fixed(Sign::Unsigned, *size), 0),
        }
    }

    fn member(&mut self, owner: &Key, member: &Member, is_in_union: bool) -> Field {
        let site = Site { owner, member: member_name(member) };
        let name = member.name.clone().map_or(FieldName::Generated(default_name(member)), FieldName::Member);
        if let c::Kind::Array { element, len: len @ 1.. } = self.unit.kind(member.ty)
            && matches!(self.unit.kind(*element), c::Kind::Number(Number::Char))
            && !is_in_union
        {
            return Field { view: View::CStr, ..Field::new(name, Type::from(Scalar::CChar).array(*len)) };
        }
        let ty = self.types.of(member.ty, site);
        let comment = self.types.is_bytes(member.ty).then(|| {
            format!("The bytes of C's {}, a type that Rust lacks.", self.unit.spell(self.unit.resolve(member.ty)))
        });
        Field { comments: Vec::from_iter(comment), ..Field::new(name, self.shorten(ty, site)) }
    }

    /// Gives an alias to a callback, and to the inside of a type that clippy would call too complex.
    fn shorten(&mut self, ty: Type, site: Site<'_>) -> Type {
        let is_deep = ty.depth() > MAX_DEPTH;
        let mut inside = |inner: Type| if is_deep { self.alias(inner, site) } else { self.shorten(inner, site) };
        match ty {
            Type::Array(element, len) => inside(*element).array(len),
            Type::Pointer(access, pointee) => inside(*pointee).pointer(access),
            Type::Callback(_) => self.alias(ty, site),
            other => other,
        }
    }

    fn alias(&mut self, ty: Type, site: Site<'_>) -> Type {
        Type::Named(self.types.catalog.unnamed(Subject::Alias(ty), site))
    }
}

fn assertion(target: &Target, Plan { record, placement, .. }: &Plan) -> Assertion {
    let fields = placement.fields.iter().map(|field| field.bytes.clone()).collect();
    Assertion { targets: vec![target.clone()], size: record.size, align: record.align, fields }
}

/// The integer has the sign of its first bitfield.
fn storage_unit(placed: &PlacedField, members: &[MemberLayout]) -> Field {
    let first = members.iter().find(|member| member.is_bit_field);
    let integer_sign = first.and_then(|member| member.sign).unwrap_or(Sign::Unsigned);
    let mut bit_fields = Vec::new();
    let mut next_bit = placed.bytes.start * 8;
    for member in members {
        if member.bits.start > next_bit {
            bit_fields.push(BitField { name: None, width: member.bits.start - next_bit, sign: None });
        }
        let sign = member.sign.filter(|sign| *sign != integer_sign);
        bit_fields.push(BitField { name: Some(member.name.clone()), width: member.bits.len(), sign });
        next_bit = member.bits.end;
    }
    Field::storage_unit(Scalar::Fixed(integer_sign, placed.bytes.len()), bit_fields)
}

fn enumeration(source: &c::Enum, size: usize) -> Enum {
    let value = |c::Enumerator { name, value }: &_| EnumValue { name: name.clone(), number: *value, comment: None };
    let values = source.enumerators.iter().map(value).collect();
    Enum { integer: Scalar::Fixed(Sign::of(source.is_signed), size), is_flags: false, values }
}

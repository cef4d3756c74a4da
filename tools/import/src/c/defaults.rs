//! Gives each field the default that C++ gives its member.

use std::collections::HashMap;

use native_struct_reflect::c::{Constant, Kind, Number, TypeId, Unit};

use super::initializers::{Class, Numbers};
use super::place::Content;
use super::plan::Plan;
use crate::model::{Field, Initial, Scalar, Sign, Type};

const UNREAD: &str = "C++ may initialize this member. Its value could not be read, so `DEFAULT` does not have it.";

pub(super) struct Defaults<'a> {
    pub(super) unit: &'a Unit,
    pub(super) classes: &'a HashMap<TypeId, Class>,
    /// By a member's class and its index.
    pub(super) numbers: HashMap<(TypeId, usize), Numbers>,
}

impl Defaults<'_> {
    /// `fields` are those that `plan` places for the class.
    pub(super) fn apply(&self, class: TypeId, plan: &Plan, fields: &mut [Field]) {
        // Only the member that a union initializes has a value.
        let has_value = |index| matches!(self.numbers.get(&(class, index)), Some(Some(_)));
        let is_read_union = plan.record.is_union && (0..plan.members.len()).any(has_value);
        for (field, placed) in fields.iter_mut().zip(&plan.placement.fields) {
            let numbers = |index: usize| self.numbers.get(&(class, index));
            let default = match &placed.content {
                Content::Member(index) => {
                    let Some(numbers) = numbers(*index).filter(|own| own.is_some() || !is_read_union) else { continue };
                    numbers.as_ref().and_then(|numbers| self.initial(plan.members[*index].ty, &mut numbers.iter()))
                }
                Content::BitFields(indices) if numbers(indices.start).is_some() => {
                    let bits = indices.clone().map(|index| {
                        let [Constant::Integer(value)] = numbers(index)?.as_deref()? else { return None };
                        let bits = &plan.layouts[index].bits;
                        Some((value & ((1 << bits.len()) - 1)) << (bits.start - placed.bytes.start * 8))
                    });
                    bits.sum::<Option<i128>>().map(|bits| storage_unit(bits, &field.ty))
                }
                _ => continue,
            };
            match default {
                Some(Initial::Inherited) => {}
                Some(_) => field.default = default,
                None => field.comments.push(UNREAD.into()),
            }
        }
    }

    /// The value of a type that has the next of `numbers`, or `None` if Rust cannot spell it.
    fn initial(&self, ty: TypeId, numbers: &mut std::slice::Iter<'_, Constant>) -> Option<Initial> {
        let id = self.unit.resolve(ty);
        let kind = &self.unit[id].kind;
        if let Kind::Array { element, len } = kind {
            let elements = (0..*len).map(|_| self.initial(*element, numbers)).collect::<Option<Vec<_>>>()?;
            let is_inherited = elements.iter().all(|element| *element == Initial::Inherited);
            return Some(if is_inherited { Initial::Inherited } else { Initial::Array(elements) });
        }
        if let Some(class) = self.classes.get(&id) {
            return self.structure(id, class, numbers);
        }
        let number = *numbers.next()?;
        match (kind, number, self.unit[id].size) {
            (_, Constant::Integer(0), _) => Some(Initial::Inherited),
            (Kind::Number(Number::Float), Constant::Real(real), size @ (4 | 8)) => Some(Initial::float(real, size)),
            (Kind::Number(Number::Float), Constant::Integer(whole), size @ (4 | 8)) => {
                Some(Initial::float(whole as f64, size))
            }
            (Kind::Number(Number::Bool), _, 1) => Some(Initial::Literal("true".into())),
            (Kind::Number(Number::Signed | Number::Unsigned | Number::Char), Constant::Integer(whole), _) => {
                Some(Initial::Literal(whole.to_string()))
            }
            (Kind::Enum(values), Constant::Integer(whole), _) => values
                .enumerators
                .iter()
                .find(|named| named.value == whole)
                .map(|named| Initial::Named(named.name.clone())),
            _ => None,
        }
    }

    /// Lists the members that differ from the struct's own default.
    fn structure(&self, id: TypeId, class: &Class, numbers: &mut std::slice::Iter<'_, Constant>) -> Option<Initial> {
        let mut changed = Vec::new();
        for (index, member) in class.members.iter().enumerate() {
            let initial = self.initial(member.ty, numbers)?;
            let own = self.numbers.get(&(id, index)).and_then(|own| self.initial(member.ty, &mut own.as_ref()?.iter()));
            if initial != own.unwrap_or(Initial::Inherited) {
                changed.push((member.name.clone().filter(|_| !member.is_bit_field)?, initial));
            }
        }
        Some(if changed.is_empty() { Initial::Inherited } else { Initial::Struct(changed) })
    }
}

fn storage_unit(bits: i128, ty: &Type) -> Initial {
    let value = match ty {
        Type::Scalar(Scalar::Fixed(Sign::Signed, size)) => bits << (128 - size * 8) >> (128 - size * 8),
        _ => bits,
    };
    if value == 0 { Initial::Inherited } else { Initial::Literal(value.to_string()) }
}

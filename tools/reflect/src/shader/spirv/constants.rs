//! The values of a module's integer constants, with those that it computes from specialization constants.

use std::collections::HashMap;

use spirv::{Op, Word};

use crate::shader::options::Define;

/// An integer or a truth value, as its bits.
#[derive(Clone, Copy)]
struct Constant {
    bits: u64,
    /// From 1 to 64.
    width: u32,
}

#[derive(Default)]
pub(super) struct Constants {
    /// The width of each integer and truth type.
    widths: HashMap<Word, u32>,
    values: HashMap<Word, Constant>,
    vectors: HashMap<Word, Vec<Word>>,
    /// For each value that rests on a specialization constant's default, one such constant.
    unset: HashMap<Word, Word>,
}

impl Constants {
    pub(super) fn get(&self, id: Word) -> Option<u64> {
        self.values.get(&id).map(|value| value.bits)
    }

    /// A specialization constant on which the value rests, and to which the user gave no value.
    pub(super) fn unset_in(&self, id: Word) -> Option<Word> {
        self.unset.get(&id).copied()
    }

    /// Takes in an instruction. `given` has the values that the user gave specialization constants.
    pub(super) fn note(&mut self, op: Op, operands: &[Word], given: &HashMap<Word, Define>) {
        let mut define = None;
        match (op, operands) {
            (Op::SpecConstant | Op::SpecConstantTrue | Op::SpecConstantFalse, &[_, id, ..]) => {
                define = given.get(&id).copied();
                self.unset.extend(define.is_none().then_some((id, id)));
            }
            (Op::SpecConstantOp, &[_, id, extract, vector, index]) if extract == Op::CompositeExtract as Word => {
                let part = self.vectors.get(&vector).and_then(|parts| parts.get(index as usize));
                let unset = part.and_then(|part| self.unset_in(*part));
                self.unset.extend(unset.map(|unset| (id, unset)));
            }
            (Op::SpecConstantOp, [_, id, _, arguments @ ..]) => {
                let unset = arguments.iter().find_map(|argument| self.unset_in(*argument));
                self.unset.extend(unset.map(|unset| (*id, unset)));
            }
            _ => {}
        }
        match (op, operands) {
            (Op::TypeInt, &[id, width @ 1..=64, ..]) => self.widths.extend([(id, width)]),
            (Op::TypeBool, &[id]) => self.widths.extend([(id, 1)]),
            (Op::ConstantComposite | Op::SpecConstantComposite, [_, id, parts @ ..]) => {
                self.vectors.insert(*id, parts.to_vec());
            }
            (_, [ty, id, rest @ ..]) => self.note_scalar(op, *ty, *id, rest, define),
            _ => {}
        }
    }

    fn note_scalar(&mut self, op: Op, ty: Word, id: Word, rest: &[Word], define: Option<Define>) {
        let bits = match (op, rest, define) {
            (_, _, Some(Define::Flag(is_on))) => Some(is_on.into()),
            (_, _, Some(Define::Number(number))) => Some(number.cast_unsigned()),
            (Op::Constant | Op::SpecConstant, &[low], _) => Some(low.into()),
            (Op::Constant | Op::SpecConstant, &[low, high], _) => Some(u64::from(high) << 32 | u64::from(low)),
            (Op::ConstantTrue | Op::SpecConstantTrue, ..) => Some(1),
            (Op::ConstantFalse | Op::SpecConstantFalse | Op::ConstantNull, ..) => Some(0),
            (Op::SpecConstantOp, [op, arguments @ ..], _) => {
                Op::from_u32(*op).and_then(|op| self.compute(op, arguments))
            }
            _ => None,
        };
        if let (Some(bits), Some(&width)) = (bits, self.widths.get(&ty)) {
            self.values.insert(id, Constant { bits: bits & u64::MAX >> (64 - width), width });
        }
    }

    fn compute(&self, op: Op, arguments: &[Word]) -> Option<u64> {
        let value = |id: &Word| self.values.get(id).copied();
        match (op, arguments) {
            (Op::CompositeExtract, [vector, index]) => self.get(*self.vectors.get(vector)?.get(*index as usize)?),
            (Op::Select, [condition, yes, no]) => self.get(if self.get(*condition)? == 0 { *no } else { *yes }),
            (_, [only]) => unary(op, value(only)?),
            (_, [left, right]) => binary(op, value(left)?, value(right)?),
            _ => None,
        }
    }
}

impl Constant {
    fn signed(self) -> i64 {
        (self.bits << (64 - self.width)).cast_signed() >> (64 - self.width)
    }
}

fn unary(op: Op, value: Constant) -> Option<u64> {
    match op {
        Op::UConvert | Op::Bitcast => Some(value.bits),
        Op::SConvert => Some(value.signed().cast_unsigned()),
        Op::SNegate => Some(value.bits.wrapping_neg()),
        Op::Not | Op::LogicalNot => Some(!value.bits),
        _ => None,
    }
}

fn binary(op: Op, left: Constant, right: Constant) -> Option<u64> {
    let (a, b, signed_a, signed_b) = (left.bits, right.bits, left.signed(), right.signed());
    let shift = u32::try_from(b).ok().filter(|shift| *shift < left.width);
    Some(match op {
        Op::IAdd => a.wrapping_add(b),
        Op::ISub => a.wrapping_sub(b),
        Op::IMul => a.wrapping_mul(b),
        Op::UDiv => a.checked_div(b)?,
        Op::UMod => a.checked_rem(b)?,
        Op::SDiv => signed_a.checked_div(signed_b)?.cast_unsigned(),
        // Vulkan leaves these undefined for negative operands.
        Op::SRem | Op::SMod if signed_a >= 0 && signed_b > 0 => a % b,
        Op::ShiftLeftLogical => a << shift?,
        Op::ShiftRightLogical => a >> shift?,
        Op::ShiftRightArithmetic => (signed_a >> shift?).cast_unsigned(),
        Op::BitwiseAnd | Op::LogicalAnd => a & b,
        Op::BitwiseOr | Op::LogicalOr => a | b,
        Op::BitwiseXor => a ^ b,
        Op::IEqual | Op::LogicalEqual => (a == b).into(),
        Op::INotEqual | Op::LogicalNotEqual => (a != b).into(),
        Op::ULessThan => (a < b).into(),
        Op::ULessThanEqual => (a <= b).into(),
        Op::UGreaterThan => (a > b).into(),
        Op::UGreaterThanEqual => (a >= b).into(),
        Op::SLessThan => (signed_a < signed_b).into(),
        Op::SLessThanEqual => (signed_a <= signed_b).into(),
        Op::SGreaterThan => (signed_a > signed_b).into(),
        Op::SGreaterThanEqual => (signed_a >= signed_b).into(),
        _ => return None,
    })
}

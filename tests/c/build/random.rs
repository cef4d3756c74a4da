//! Draws the records.

use std::rc::Rc;

use fastrand::Rng;

use crate::model::{BitField, Class, Field, MAX_LEAVES, Record, Repr, Scalar, Setter, Type};

const fn scalar(c: &'static str, rust: &'static str, class: Class) -> Scalar {
    Scalar { c, rust, class }
}

const SCALARS: [Scalar; 15] = [
    scalar("uint8_t", "u8", Class::Fixed(8)),
    scalar("int8_t", "i8", Class::Fixed(8)),
    scalar("uint16_t", "u16", Class::Fixed(16)),
    scalar("int16_t", "i16", Class::Fixed(16)),
    scalar("uint32_t", "u32", Class::Fixed(32)),
    scalar("int32_t", "i32", Class::Fixed(32)),
    scalar("uint64_t", "u64", Class::Fixed(64)),
    scalar("int64_t", "i64", Class::Fixed(64)),
    scalar("char", "std::ffi::c_char", Class::Varying),
    scalar("long", "std::ffi::c_long", Class::Varying),
    scalar("size_t", "usize", Class::Varying),
    scalar("float", "f32", Class::Float),
    scalar("double", "f64", Class::Float),
    scalar("_Bool", "bool", Class::Bool),
    scalar("void *", "*mut std::ffi::c_void", Class::Pointer),
];

/// So many records, each of which may hold earlier ones.
pub(crate) fn records(seed: u64, count: usize) -> Vec<Rc<Record>> {
    let mut dice = Dice { rng: Rng::with_seed(seed), records: Vec::new() };
    while dice.records.len() < count {
        let record = dice.record();
        if record.leaves() <= MAX_LEAVES {
            dice.records.push(Rc::new(record));
        }
    }
    dice.records
}

struct Dice {
    rng: Rng,
    records: Vec<Rc<Record>>,
}

impl Dice {
    fn record(&mut self) -> Record {
        let repr = match self.rng.u8(..10) {
            0 => Repr::Packed,
            1 | 2 => Repr::PackedTo(1 << self.rng.u32(0..=3)),
            3 => Repr::Aligned(1 << self.rng.u32(0..=6)),
            _ => Repr::Natural,
        };
        let (kind, count) = (self.rng.u8(..10), self.rng.u8(1..=7));
        let fields = (0..count).map(|_| match kind {
            0 => Field::Plain(self.ty(repr), self.pick(&[Setter::Set, Setter::With])),
            // Only a union that each member fills has `write_to`, and chance alone would seldom make one.
            1 => Field::Plain(self.sixteen_bytes(), Setter::Set),
            _ => self.field(repr),
        });
        Record { fields: fields.collect(), index: self.records.len(), is_union: kind < 2, repr }
    }

    fn field(&mut self, repr: Repr) -> Field {
        if self.rng.u8(..5) == 0 {
            return self.bits();
        }
        let ty = self.ty(repr);
        let setters: &[_] = match (&ty, repr.is_packed()) {
            (Type::Array(..), false) => &[Setter::Set, Setter::With, Setter::At, Setter::Mut],
            (Type::Array(..), true) => &[Setter::Set, Setter::With, Setter::At],
            (Type::Record(_), false) => &[Setter::Set, Setter::With, Setter::Mut],
            _ => &[Setter::Set, Setter::With],
        };
        Field::Plain(ty, self.pick(setters))
    }

    fn ty(&mut self, repr: Repr) -> Type {
        match self.rng.u8(..10) {
            0 | 1 => Type::Array(Box::new(self.ty(repr)), self.rng.usize(1..=5)),
            2 | 3 => self.nested(repr).unwrap_or_else(|| self.ty(repr)),
            _ => Type::Scalar(self.pick(&SCALARS)),
        }
    }

    /// An earlier record. Rust allows no `align` inside `packed`.
    fn nested(&mut self, outer: Repr) -> Option<Type> {
        let record = self.rng.choice(&self.records)?;
        let is_refused = outer.is_packed() && record.contains(|inner| matches!(inner.repr, Repr::Aligned(_)));
        (!is_refused).then(|| Type::Record(Rc::clone(record)))
    }

    fn sixteen_bytes(&mut self) -> Type {
        let (integer, bits) = self.integer();
        Type::Array(Box::new(Type::Scalar(integer)), 128 / bits as usize)
    }

    fn bits(&mut self) -> Field {
        let (integer, mut room) = self.integer();
        let mut bits = Vec::new();
        while room > 0 {
            let width = self.rng.u32(1..=room);
            bits.push(BitField { width, is_gap: self.rng.u8(..5) == 0 });
            room -= width;
        }
        let named = self.rng.usize(..bits.len());
        bits[named].is_gap = false;
        Field::Bits(integer, bits)
    }

    fn integer(&mut self) -> (Scalar, u32) {
        loop {
            if let scalar @ Scalar { class: Class::Fixed(bits), .. } = self.pick(&SCALARS) {
                return (scalar, bits);
            }
        }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }
}

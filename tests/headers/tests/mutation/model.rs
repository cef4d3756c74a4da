//! A struct that can be written in both languages, and random ones.

use fastrand::Rng;

/// Each number as Rust and as C spell it.
pub(crate) const NUMBERS: [(&str, &str); 11] = [
    ("u8", "uint8_t"),
    ("i8", "int8_t"),
    ("u16", "uint16_t"),
    ("i16", "int16_t"),
    ("u32", "uint32_t"),
    ("i32", "int32_t"),
    ("u64", "uint64_t"),
    ("i64", "int64_t"),
    ("f32", "float"),
    ("f64", "double"),
    ("bool", "_Bool"),
];

pub(crate) type Number = (&'static str, &'static str);

#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub(crate) name: String,
    pub(crate) naming: Naming,
    pub(crate) is_union: bool,
    pub(crate) alignment: Alignment,
    pub(crate) members: Vec<Member>,
}

/// How C names a nested record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Naming {
    Tagged,
    Unnamed,
    Anonymous,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Alignment {
    Natural,
    Packed,
    Raised(usize),
}

#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub(crate) name: String,
    /// The outermost first.
    pub(crate) dimensions: Vec<usize>,
    pub(crate) ty: Type,
}

#[derive(Clone, Debug)]
pub(crate) enum Type {
    Number(Number),
    Pointer {
        is_const: bool,
        target: Number,
    },
    Record(Record),
    /// The bitfields at the start of a word of 32 bits.
    Bits(Vec<Bits>),
}

#[derive(Clone, Debug)]
pub(crate) struct Bits {
    pub(crate) name: String,
    pub(crate) width: usize,
    pub(crate) is_signed: bool,
}

impl Record {
    /// Whether it holds only numbers and pointers, as a packed record must here.
    pub(crate) fn is_flat(&self) -> bool {
        self.members.iter().all(|member| matches!(member.ty, Type::Number(_) | Type::Pointer { .. }))
    }
}

pub(crate) struct Generator {
    pub(crate) rng: Rng,
    names: usize,
}

impl Generator {
    pub(crate) fn new(seed: u64) -> Self {
        Self { rng: Rng::with_seed(seed), names: 0 }
    }

    pub(crate) fn case(&mut self, index: usize) -> Record {
        Record { name: format!("Case{index}"), ..self.record(Naming::Unnamed, 2) }
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn name(&mut self, prefix: &str) -> String {
        self.names += 1;
        format!("{prefix}{}", self.names)
    }

    fn record(&mut self, naming: Naming, depth: usize) -> Record {
        let is_union = self.rng.u8(..5) == 0;
        let members = (0..self.rng.usize(2..=4)).map(|index| self.member(is_union, index == 0, depth)).collect();
        let mut record = Record { name: self.name("Record"), naming, is_union, alignment: Alignment::Natural, members };
        match self.rng.u8(..8) {
            0 if record.is_flat() => record.alignment = Alignment::Packed,
            1 => record.alignment = Alignment::Raised(self.pick(&[8, 16, 32])),
            _ => {}
        }
        record
    }

    fn member(&mut self, is_in_union: bool, is_first: bool, depth: usize) -> Member {
        let mut prefix = "m";
        let ty = match self.rng.u8(..10) {
            0 | 1 if depth > 0 => {
                let naming = self.pick(&[Naming::Tagged, Naming::Unnamed, Naming::Anonymous]);
                Type::Record(self.record(naming, depth - 1))
            }
            2 => Type::Pointer { is_const: self.rng.bool(), target: self.pick(&NUMBERS) },
            3 if !is_in_union => Type::Bits((0..self.rng.usize(2..=3)).map(|_| self.bits()).collect()),
            kind => {
                if kind == 4 && !is_in_union && !is_first {
                    prefix = self.pick(&["_m", "_M"]);
                }
                Type::Number(self.pick(&NUMBERS))
            }
        };
        let has_no_name = matches!(ty, Type::Bits(_) | Type::Record(Record { naming: Naming::Anonymous, .. }));
        let rank = if has_no_name { 0 } else { self.pick(&[0, 0, 0, 1, 2]) };
        Member { name: self.name(prefix), dimensions: (0..rank).map(|_| self.rng.usize(1..=4)).collect(), ty }
    }

    fn bits(&mut self) -> Bits {
        Bits { name: self.name("b"), width: self.rng.usize(1..=9), is_signed: self.rng.bool() }
    }
}

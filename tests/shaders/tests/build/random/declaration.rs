//! A struct as a shader declares it.

use fastrand::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Number {
    Float,
    Signed,
    Unsigned,
}

#[derive(Clone, Debug)]
pub(crate) enum Type {
    Scalar(Number),
    Vector(Number, usize),
    Matrix { columns: usize, rows: usize },
    Array(Box<Type>, usize),
    Struct(Vec<Member>),
}

#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub(crate) name: String,
    pub(crate) ty: Type,
    pub(crate) qualifier: Option<Qualifier>,
}

/// What only a member of the outermost struct can have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Qualifier {
    Align32,
    RowMajor,
}

impl Number {
    pub(crate) const ALL: [Self; 3] = [Self::Float, Self::Signed, Self::Unsigned];

    /// Its name in Rust and in WGSL.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Float => "f32",
            Self::Signed => "i32",
            Self::Unsigned => "u32",
        }
    }
}

impl Member {
    /// The other names with an underscore are real, as Unity's `_Tint` is.
    pub(crate) fn is_padding(&self) -> bool {
        self.name.starts_with("_pad")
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

    /// The members of a struct, within which structs nest at most `depth` deep.
    pub(crate) fn members(&mut self, depth: usize) -> Vec<Member> {
        let mut members = Vec::new();
        for _ in 0..self.rng.usize(1..=4) {
            members.push(self.member(depth));
            if self.rng.usize(..5) == 0 {
                members.push(self.padding());
            }
        }
        members
    }

    pub(crate) fn member(&mut self, depth: usize) -> Member {
        let mut ty = match self.rng.usize(..if depth == 0 { 6 } else { 8 }) {
            0 | 1 => Type::Scalar(self.number()),
            2..=4 => Type::Vector(self.number(), self.rng.usize(2..=4)),
            5 => Type::Matrix { columns: self.rng.usize(2..=4), rows: self.rng.usize(2..=4) },
            _ => Type::Struct(self.members(depth - 1)),
        };
        while self.rng.usize(..4) == 0 {
            ty = Type::Array(Box::new(ty), self.rng.usize(1..=3));
        }
        let stem = if self.rng.usize(..4) == 0 { "_Real" } else { "member" };
        Member { name: self.name(stem), ty, qualifier: None }
    }

    pub(crate) fn padding(&mut self) -> Member {
        let ty = match self.rng.usize(1..=4) {
            1 => Type::Scalar(Number::Unsigned),
            len => Type::Vector(Number::Unsigned, len),
        };
        Member { name: self.name("_pad"), ty, qualifier: None }
    }

    pub(crate) fn name(&mut self, stem: &str) -> String {
        self.names += 1;
        format!("{stem}{}", self.names)
    }

    fn number(&mut self) -> Number {
        self.rng.choice(Number::ALL).unwrap()
    }
}

//! The values that a shader states, and those that it leaves to its pipeline.

use std::fmt::{self, Display, Formatter};

use super::error::Error;
use super::types::Number;

/// One number or truth value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scalar {
    /// A `bool`.
    Bool(bool),
    /// An integer with its type, unless it is abstract.
    Integer(i128, Option<Number>),
    /// A float with its type, unless it is abstract. It is finite.
    Float(f64, Option<Number>),
    /// An `f16`, as its bits and as a number.
    Half(u16, f64),
}

/// The value of a constant.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A number or a `bool`.
    Scalar(Scalar),
    /// A vector.
    Vector(Vec<Scalar>),
}

/// A constant of a shader.
#[derive(Clone, Debug)]
pub struct Constant {
    /// Its name.
    pub name: String,
    /// Its value, which is `None` if it is a matrix, an array or a struct.
    pub value: Result<Option<Value>, Error>,
}

/// An override, or a specialization constant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Override {
    /// It is empty if the module has no name for it.
    pub name: String,
    /// WGSL's `@id`, or SPIR-V's `SpecId`.
    pub id: Option<u32>,
    /// `None` for a `bool`.
    pub number: Option<Number>,
    /// A pipeline can be made without a value for it.
    pub has_default: bool,
    /// It is declared in a module that is imported, whose names a linker changes.
    pub(super) is_imported: bool,
}

impl Override {
    /// What wgpu's `constants` call it: its id if it has one, and else its name.
    pub fn key(&self) -> String {
        self.id.map_or_else(|| self.name.clone(), |id| id.to_string())
    }
}

impl Scalar {
    /// The name of its type in WGSL and in Rust, unless it is abstract.
    pub fn type_name(self) -> Option<String> {
        match self {
            Self::Bool(_) => Some("bool".into()),
            Self::Integer(_, number) | Self::Float(_, number) => number.map(|number| number.to_string()),
            Self::Half(..) => Some("f16".into()),
        }
    }
}

impl Display for Scalar {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Bool(value) => value.fmt(f),
            Self::Integer(value, _) => value.fmt(f),
            Self::Float(value, Some(Number { bits: 32, .. })) => write!(f, "{:?}", value as f32),
            Self::Float(value, _) | Self::Half(_, value) => write!(f, "{value:?}"),
        }
    }
}

impl Value {
    /// Its numbers.
    pub fn scalars(&self) -> &[Scalar] {
        match self {
            Self::Scalar(scalar) => std::slice::from_ref(scalar),
            Self::Vector(scalars) => scalars,
        }
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scalar(scalar) => scalar.fmt(f),
            Self::Vector(scalars) => {
                write!(f, "({})", Vec::from_iter(scalars.iter().map(Scalar::to_string)).join(", "))
            }
        }
    }
}

/// As in "`SAMPLES` (id 3)".
impl Display for Override {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match (&*self.name, self.id) {
            ("", Some(id)) => write!(f, "constant of id {id}"),
            (name, Some(id)) => write!(f, "`{name}` (id {id})"),
            (name, None) => write!(f, "`{name}`"),
        }
    }
}

//! The Rust types of a shader's numbers, vectors and matrices. What a math crate lacks is a plain array.

use native_struct_reflect::shader::{Number, NumberKind};

use crate::model::{Scalar, Sign, Type};
use crate::options::Math;

macro_rules! sizes {
    ($stem:literal) => {
        [concat!($stem, "2"), concat!($stem, "3"), concat!($stem, "4")]
    };
}

/// By rows, then by columns.
const NALGEBRA_MATRICES: [[&str; 3]; 3] = [
    ["nalgebra::Matrix2", "nalgebra::Matrix2x3", "nalgebra::Matrix2x4"],
    ["nalgebra::Matrix3x2", "nalgebra::Matrix3", "nalgebra::Matrix3x4"],
    ["nalgebra::Matrix4x2", "nalgebra::Matrix4x3", "nalgebra::Matrix4"],
];

pub(super) fn scalar(number: Number) -> Option<Scalar> {
    Some(match (number.kind, number.bits) {
        (NumberKind::Float, 16) => Scalar::F16,
        (NumberKind::Float, 32) => Scalar::F32,
        (NumberKind::Float, 64) => Scalar::F64,
        (NumberKind::Signed, bits @ (8 | 16 | 32 | 64)) => Scalar::Fixed(Sign::Signed, bits / 8),
        (NumberKind::Unsigned, bits @ (8 | 16 | 32 | 64)) => Scalar::Fixed(Sign::Unsigned, bits / 8),
        _ => return None,
    })
}

pub(super) fn vector(math: Math, scalar: Scalar, len: usize) -> Type {
    let foreign = match math {
        Math::Glam => glam_vectors(scalar).and_then(|names| by_size(&names, len)).map(|name| (name, Vec::new())),
        Math::Nalgebra if scalar != Scalar::F16 => {
            by_size(&sizes!("nalgebra::Vector"), len).map(|name| (name, vec![scalar.into()]))
        }
        Math::Nalgebra | Math::Arrays => None,
    };
    foreign.map_or_else(|| Type::from(scalar).array(len), |(name, arguments)| Type::Foreign(name, arguments))
}

/// `None` if it takes an array of columns.
pub(super) fn matrix(math: Math, scalar: Scalar, columns: usize, rows: usize) -> Option<Type> {
    let (name, arguments) = match (math, scalar) {
        (Math::Glam, Scalar::F32) if columns == rows => (by_size(&sizes!("glam::Mat"), rows)?, Vec::new()),
        (Math::Glam, Scalar::F64) if columns == rows => (by_size(&sizes!("glam::DMat"), rows)?, Vec::new()),
        (Math::Nalgebra, Scalar::F32 | Scalar::F64) => {
            (by_size(&by_size(&NALGEBRA_MATRICES, rows)?, columns)?, vec![scalar.into()])
        }
        _ => return None,
    };
    Some(Type::Foreign(name, arguments))
}

fn by_size<T: Copy>(choices: &[T; 3], size: usize) -> Option<T> {
    choices.get(size.checked_sub(2)?).copied()
}

fn glam_vectors(scalar: Scalar) -> Option<[&'static str; 3]> {
    Some(match scalar {
        Scalar::F32 => sizes!("glam::Vec"),
        Scalar::F64 => sizes!("glam::DVec"),
        Scalar::Fixed(Sign::Signed, 1) => sizes!("glam::I8Vec"),
        Scalar::Fixed(Sign::Signed, 2) => sizes!("glam::I16Vec"),
        Scalar::Fixed(Sign::Signed, 4) => sizes!("glam::IVec"),
        Scalar::Fixed(Sign::Signed, 8) => sizes!("glam::I64Vec"),
        Scalar::Fixed(Sign::Unsigned, 1) => sizes!("glam::U8Vec"),
        Scalar::Fixed(Sign::Unsigned, 2) => sizes!("glam::U16Vec"),
        Scalar::Fixed(Sign::Unsigned, 4) => sizes!("glam::UVec"),
        Scalar::Fixed(Sign::Unsigned, 8) => sizes!("glam::U64Vec"),
        _ => return None,
    })
}

//! Which of Rust's scalars a language has, and what stands for the others.

use crate::model::layout::rule::Language;
use crate::model::layout::{Scalar, TypeKind, TypeLayout};

/// A scalar type.
#[derive(Clone, Copy)]
pub(crate) struct RustScalar {
    pub(crate) kind: Scalar,
    pub(crate) size: usize,
}

/// The type to use in place of the scalar or pointer `ty`, if the language lacks it.
#[inline]
pub(crate) const fn substitute(language: Language, ty: &TypeLayout) -> Option<RustScalar> {
    // A CUDA kernel is compiled with the host's types.
    let shares_host_types = matches!(language, Language::Cuda);
    let widest = if language.has_integer(8) { 8 } else { 4 };
    let nearest = if ty.size < 4 { 4 } else { widest };
    let (kind, size) = match ty.kind {
        TypeKind::Scalar(Scalar::Bool32) => return None,
        TypeKind::Scalar(Scalar::Float) if language.has_float(ty.size) => return None,
        TypeKind::Scalar(Scalar::Signed | Scalar::Unsigned) if language.has_integer(ty.size) => return None,
        TypeKind::Scalar(Scalar::Bool | Scalar::Isize | Scalar::Usize) | TypeKind::Pointer if shares_host_types => {
            return None;
        }
        TypeKind::Scalar(Scalar::Float) => (Scalar::Float, 4),
        TypeKind::Scalar(Scalar::Bool) if language.bool_size() == 1 => (Scalar::Unsigned, 1),
        TypeKind::Scalar(Scalar::Bool) => (Scalar::Bool32, 4),
        TypeKind::Scalar(kind @ (Scalar::Signed | Scalar::Unsigned)) => (kind, nearest),
        TypeKind::Scalar(Scalar::Isize) => (Scalar::Signed, 4),
        TypeKind::Scalar(Scalar::Usize) => (Scalar::Unsigned, 4),
        _ => (Scalar::Unsigned, widest),
    };
    Some(RustScalar { kind, size })
}

//! How a shader sees a Rust type. The compile-time rules and the check against a real shader share this reading.

use super::{FieldLayout, Role, Scalar, ShaderHint, StructLayout, TypeKind, TypeLayout};

/// The outermost level of a type, in a shader's terms.
#[derive(Clone, Copy)]
pub enum Shape {
    /// A number, a truth value or a pointer.
    Scalar,
    Vector {
        scalar: &'static TypeLayout,
        len: usize,
    },
    /// The elements of a matrix are its columns.
    Array {
        element: &'static TypeLayout,
        len: usize,
        is_matrix: bool,
    },
    Padded(&'static TypeLayout),
    Struct(&'static StructLayout),
    /// A union, or a type of which only the size is known.
    Foreign,
}

impl Shape {
    /// `hint` is that of the field. It speaks of the innermost arrays, so it is passed on to the elements.
    #[inline]
    pub(crate) const fn of(ty: &TypeLayout, hint: Option<ShaderHint>) -> Self {
        match (ty.role, ty.kind) {
            (_, TypeKind::Scalar(_) | TypeKind::Pointer) => Self::Scalar,
            (Role::Padded(inner), _) => Self::Padded(inner),
            (Role::Vector(len), TypeKind::Array { element, .. }) => Self::Vector { scalar: element, len },
            (Role::Matrix, TypeKind::Array { element, len }) => Self::Array { element, len, is_matrix: true },
            (_, TypeKind::Array { element, len: len @ (2 | 3 | 4 | 8 | 16) })
                if matches!((element.kind, hint), (TypeKind::Scalar(_), Some(ShaderHint::Vector))) =>
            {
                Self::Vector { scalar: element, len }
            }
            (_, TypeKind::Array { len: 16, .. }) if matches!(hint, Some(ShaderHint::Matrix)) && ty.is_flat_matrix() => {
                Self::Array { element: FLAT_COLUMN, len: 4, is_matrix: true }
            }
            (_, TypeKind::Array { element, len: len @ 2..=4 }) => match (element.kind, hint) {
                (TypeKind::Scalar(_), None | Some(ShaderHint::Matrix))
                    if !matches!(element.role, Role::DeviceAddress(_)) =>
                {
                    Self::Vector { scalar: element, len }
                }
                (_, Some(ShaderHint::Matrix)) => Self::Array { element, len, is_matrix: is_column(element) },
                _ => Self::Array { element, len, is_matrix: false },
            },
            (_, TypeKind::Array { element, len }) => Self::Array { element, len, is_matrix: false },
            (_, TypeKind::Struct(layout)) if !layout.is_union => Self::Struct(layout),
            (_, TypeKind::Struct(_) | TypeKind::Marker | TypeKind::Opaque) => Self::Foreign,
        }
    }
}

const FLAT_COLUMN: &TypeLayout = &TypeLayout::array::<f32, 4>(&TypeLayout::scalar::<f32>("f32", Scalar::Float));

impl TypeLayout {
    /// Whether this is `[f32; 16]`, which may hold the columns of a 4×4 matrix.
    #[inline]
    pub(crate) const fn is_flat_matrix(&self) -> bool {
        let TypeKind::Array { element, len: 16 } = self.kind else { return false };
        matches!((element.kind, element.size), (TypeKind::Scalar(Scalar::Float), 4))
    }
}

#[inline]
const fn is_column(ty: &TypeLayout) -> bool {
    match Shape::of(ty, None) {
        Shape::Vector { scalar, .. } => {
            matches!(scalar.kind, TypeKind::Scalar(Scalar::Float | Scalar::Signed | Scalar::Unsigned))
        }
        Shape::Padded(inner) => is_column(inner),
        _ => false,
    }
}

impl ShaderHint {
    /// The attribute as the user writes it.
    #[inline]
    pub(crate) const fn attribute(self) -> &'static str {
        match self {
            Self::Array => "`#[native(array)]`",
            Self::Matrix => "`#[native(matrix)]`",
            Self::Vector => "`#[native(vector)]`",
        }
    }

    /// Whether `ty` can be what the hint calls it.
    #[inline]
    pub(crate) const fn fits(self, ty: &TypeLayout) -> bool {
        match Shape::of(ty, Some(self)) {
            Shape::Array { is_matrix: true, .. } => matches!(self, Self::Matrix),
            Shape::Array { element: inner, .. } | Shape::Padded(inner) => self.fits(inner),
            Shape::Vector { .. } => matches!(self, Self::Vector),
            Shape::Scalar | Shape::Struct(_) | Shape::Foreign => matches!(self, Self::Array),
        }
    }
}

impl FieldLayout {
    /// Its hint, unless its type cannot be what that calls it.
    #[inline]
    pub(crate) const fn fitting_hint(&self) -> Option<ShaderHint> {
        match self.hint {
            Some(hint) if !hint.fits(self.ty) => None,
            hint => hint,
        }
    }

    /// Whether a shader declares this field: it is no marker, and no padding of Rust's alone.
    #[inline]
    pub(crate) const fn is_shader_member(&self) -> bool {
        (!self.is_padding() || self.is_declared) && !matches!(self.ty.kind, TypeKind::Marker)
    }
}

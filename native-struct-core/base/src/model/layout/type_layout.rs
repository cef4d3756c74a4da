//! Makes and reads the descriptor of a field's type.

use super::descriptors::{Role, Scalar, TypeKind, TypeLayout, TypeName};

impl TypeLayout {
    pub(crate) const NOTHING: Self = Self::of::<()>(TypeName::Fixed("()"), TypeKind::Marker);

    pub(crate) const fn of<T>(name: TypeName, kind: TypeKind) -> Self {
        Self { name, size: size_of::<T>(), align: align_of::<T>(), kind, role: Role::Plain }
    }

    pub(crate) const fn scalar<T>(name: &'static str, scalar: Scalar) -> Self {
        Self::of::<T>(TypeName::Fixed(name), TypeKind::Scalar(scalar))
    }

    pub(crate) const fn array<T, const N: usize>(element: &'static Self) -> Self {
        Self::of::<[T; N]>(TypeName::Array(element, N), TypeKind::Array { element, len: N })
    }

    pub(crate) const fn named_by_compiler<T>(kind: TypeKind) -> Self {
        Self::of::<T>(TypeName::Compiler(core::any::type_name::<T>), kind)
    }

    /// The size in bytes.
    #[inline]
    pub const fn size(&self) -> usize {
        self.size
    }

    /// The alignment in bytes.
    #[inline]
    pub const fn align(&self) -> usize {
        self.align
    }

    /// The shape.
    #[inline]
    pub const fn kind(&self) -> TypeKind {
        self.kind
    }
}

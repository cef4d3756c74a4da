//! The descriptor of a field's type.

use super::StructLayout;

/// The size, alignment and shape of a field's type. `Display` prints its name.
#[derive(Clone, Copy, Debug)]
pub struct TypeLayout {
    pub(crate) name: TypeName,
    pub(crate) size: usize,
    pub(crate) align: usize,
    pub(crate) kind: TypeKind,
    pub(crate) role: Role,
}

/// What a type is to a shader, where its bytes alone do not say.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "glam-0_34"), expect(dead_code, reason = "only glam's types are vectors and matrices"))]
pub(crate) enum Role {
    Plain,
    /// An array of scalars, of which the first so many are a vector's components.
    Vector(usize),
    /// An array of columns.
    Matrix,
    /// [`Padded`](crate::Padded) around this type.
    Padded(&'static TypeLayout),
}

/// Where a type's printed name comes from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum TypeName {
    Fixed(&'static str),
    /// `core::any::type_name`, which names a pointer's target without describing it. A description would make a
    /// linked struct's descriptor depend on itself.
    Compiler(fn() -> &'static str),
    /// An array, named after its element and length.
    Array(&'static TypeLayout, usize),
    /// A generic type, named after itself and its argument.
    Generic(&'static str, &'static TypeLayout),
}

/// The shape of a type. A `repr(transparent)` newtype has the shape of what it wraps.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum TypeKind {
    /// A number or a truth value.
    Scalar(Scalar),
    /// A pointer to data or to a function.
    Pointer,
    /// Elements side by side.
    #[non_exhaustive]
    Array {
        /// The type of each element.
        element: &'static TypeLayout,
        /// The number of elements.
        len: usize,
    },
    /// A derived struct or union.
    Struct(&'static StructLayout),
    /// `PhantomData`, which the other side does not see.
    Marker,
    /// A type that implements [`NativeType`](crate::NativeType) by hand: only its size and alignment are known.
    Opaque,
}

/// How a scalar's bytes are read. Its width is [`TypeLayout::size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scalar {
    /// `i8` to `i128`.
    Signed,
    /// `u8` to `u128`.
    Unsigned,
    /// `isize`, whose width depends on the target.
    Isize,
    /// `usize`, whose width depends on the target.
    Usize,
    /// A floating-point number.
    Float,
    /// Rust's one-byte `bool`.
    Bool,
    /// [`Bool32`](crate::Bool32).
    Bool32,
}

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
    pub const fn size(&self) -> usize {
        self.size
    }

    /// The alignment in bytes.
    pub const fn align(&self) -> usize {
        self.align
    }

    /// The shape.
    pub const fn kind(&self) -> TypeKind {
        self.kind
    }
}

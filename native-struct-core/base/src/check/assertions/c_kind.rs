//! Which Rust types read a C member as C means it. `CHeader` and its generated assertions share this.

use crate::model::layout::{BitField, Role, Scalar, Sign, TypeKind, TypeLayout, TypeName};
use crate::text::is_same_text;

/// What a C member is. Generated assertions name these, so none is ever renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CKind {
    /// Whatever fills its bytes.
    Any,
    /// A signed integer.
    Signed,
    /// An unsigned integer.
    Unsigned,
    /// An integer whose sign is the compiler's choice, such as an enum or a plain `char`.
    Integer,
    /// `_Bool`.
    Bool,
    /// An IEEE 754 float.
    Float,
    /// A `long double` of more than 8 bytes.
    WideFloat,
    /// `__bf16`.
    BrainFloat,
    /// A number in the byte order that the target does not have.
    Reversed,
    /// A pointer.
    Pointer,
    /// A pointer to a struct that is declared and never defined.
    Handle,
    /// An array or a vector.
    Array,
    /// A struct.
    Struct,
    /// A union.
    Union,
    /// Anything that Rust has no word for.
    Other,
}

impl CKind {
    /// Whether `rust` can stand for such a member, sizes aside. An array or a struct is compared by its parts instead.
    #[inline]
    pub const fn accepts(self, rust: &TypeLayout) -> bool {
        let scalar = match (rust.kind, self) {
            (TypeKind::Opaque | TypeKind::Marker, _) | (_, Self::Any) => return true,
            (TypeKind::Scalar(scalar), _) => scalar,
            (TypeKind::Pointer, _) => return matches!(self, Self::Pointer | Self::Handle),
            (TypeKind::Array { element, .. }, Self::WideFloat | Self::Reversed | Self::Other) => {
                return element.size == 1 && matches!(element.kind, TypeKind::Scalar(Scalar::Unsigned));
            }
            (TypeKind::Array { .. } | TypeKind::Struct(_), _) => return false,
        };
        match (scalar, self) {
            (_, Self::Pointer | Self::Handle) if matches!(rust.role, Role::DeviceAddress(_)) => true,
            // Vulkan's non-dispatchable handles are 64-bit integers, declared as pointers where those are as wide.
            (Scalar::Unsigned | Scalar::Usize, Self::Handle) => {
                !(is_named(rust, "u32") || is_named(rust, "u64") || is_named(rust, "usize"))
            }
            (Scalar::Unsigned, Self::BrainFloat) => true,
            (Scalar::Unsigned, _) if is_named(rust, "bf16") => false,
            (Scalar::Signed | Scalar::Isize, Self::Signed | Self::Integer)
            | (Scalar::Unsigned | Scalar::Usize, Self::Unsigned | Self::Integer)
            | (Scalar::Unsigned | Scalar::Bool, Self::Bool)
            | (Scalar::Bool32, Self::Signed | Self::Unsigned | Self::Integer)
            | (Scalar::Float, Self::Float) => true,
            _ => false,
        }
    }

    /// Whether `bits`, which lie in an `integer`, can stand for such a member.
    #[inline]
    pub const fn accepts_bits(self, bits: &BitField, integer: &TypeLayout) -> bool {
        match self {
            Self::Any | Self::Integer => true,
            Self::Signed => is_signed(bits, integer),
            Self::Unsigned | Self::Bool => !is_signed(bits, integer),
            _ => false,
        }
    }

    /// How a message calls it.
    #[inline]
    pub const fn noun(self) -> &'static str {
        match self {
            Self::Any => "anything",
            Self::Signed => "a signed integer",
            Self::Unsigned => "an unsigned integer",
            Self::Integer => "an integer",
            Self::Bool => "a `_Bool`",
            Self::Float | Self::WideFloat => "a float",
            Self::BrainFloat => "a `bfloat16`",
            Self::Reversed => "a number in the other byte order",
            Self::Pointer | Self::Handle => "a pointer",
            Self::Array => "an array",
            Self::Struct => "a struct",
            Self::Union => "a union",
            Self::Other => "a type that Rust lacks",
        }
    }
}

/// How a message calls a Rust type, or one of the bitfields in it.
#[inline]
pub const fn rust_noun(ty: &TypeLayout, bits: Option<&BitField>) -> &'static str {
    if let Some(bits) = bits {
        return if is_signed(bits, ty) { CKind::Signed.noun() } else { CKind::Unsigned.noun() };
    }
    match ty.kind {
        TypeKind::Scalar(_) if matches!(ty.role, Role::DeviceAddress(_)) => "an address",
        TypeKind::Scalar(_) if is_named(ty, "bf16") => CKind::BrainFloat.noun(),
        TypeKind::Scalar(Scalar::Signed | Scalar::Isize) => CKind::Signed.noun(),
        TypeKind::Scalar(Scalar::Unsigned | Scalar::Usize) => CKind::Unsigned.noun(),
        TypeKind::Scalar(Scalar::Float) => CKind::Float.noun(),
        TypeKind::Scalar(Scalar::Bool | Scalar::Bool32) => "a boolean",
        TypeKind::Pointer => CKind::Pointer.noun(),
        TypeKind::Array { .. } => CKind::Array.noun(),
        TypeKind::Struct(layout) if layout.is_union => CKind::Union.noun(),
        TypeKind::Struct(_) | TypeKind::Marker | TypeKind::Opaque => CKind::Struct.noun(),
    }
}

#[inline]
const fn is_signed(bits: &BitField, integer: &TypeLayout) -> bool {
    match bits.sign {
        Some(sign) => matches!(sign, Sign::Signed),
        None => matches!(integer.kind, TypeKind::Scalar(Scalar::Signed | Scalar::Isize)),
    }
}

#[inline]
const fn is_named(ty: &TypeLayout, wanted: &str) -> bool {
    matches!(ty.name, TypeName::Fixed(name) | TypeName::Newtype(name) if is_same_text(name, wanted))
}

//! The type of a field.

use std::fmt::{self, Display};

pub(crate) use native_struct_reflect::vk_xml::Access;

/// An item's identity in its module, and how messages name the type on the other side.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key(pub(crate) String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    /// `c_void` behind a pointer, or no result.
    Void,
    Scalar(Scalar),
    /// An item of the module.
    Named(Key),
    Array(Box<Type>, usize),
    /// `*const T` or `*mut T`.
    Pointer(Access, Box<Type>),
    /// `Ptr<'a, T>` or `PtrMut<'a, T>`.
    Borrow(Access, Box<Type>),
    /// `CStrPtr<'a>`.
    CStr,
    /// A pointer to a function, which may be null.
    Callback(Box<Function>),
    /// Another crate's type, by its whole path, with its type arguments.
    Foreign(&'static str, Vec<Type>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Function {
    pub(crate) abi: Abi,
    pub(crate) parameters: Vec<Type>,
    pub(crate) output: Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Abi {
    C,
    System,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sign {
    Signed,
    Unsigned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Scalar {
    /// An integer of this many bytes on every target.
    Fixed(Sign, usize),
    /// `isize` or `usize`.
    Size(Sign),
    CChar,
    CShort(Sign),
    CInt(Sign),
    CLong(Sign),
    CLongLong(Sign),
    F16,
    F32,
    F64,
    Bool,
    Bool32,
}

impl Sign {
    pub(crate) fn of(is_signed: bool) -> Self {
        if is_signed { Self::Signed } else { Self::Unsigned }
    }
}

impl Scalar {
    pub(crate) const U8: Self = Self::Fixed(Sign::Unsigned, 1);
    pub(crate) const U16: Self = Self::Fixed(Sign::Unsigned, 2);
    pub(crate) const U32: Self = Self::Fixed(Sign::Unsigned, 4);
    pub(crate) const U64: Self = Self::Fixed(Sign::Unsigned, 8);
    pub(crate) const I32: Self = Self::Fixed(Sign::Signed, 4);

    /// The type of a name from `stdint.h` or `stddef.h`.
    pub(crate) fn of_standard_name(name: &str) -> Option<Self> {
        let (sign, width) = match name {
            "size_t" | "uintptr_t" => return Some(Self::Size(Sign::Unsigned)),
            "ssize_t" | "intptr_t" | "ptrdiff_t" => return Some(Self::Size(Sign::Signed)),
            _ => name.strip_prefix('u').map_or((Sign::Signed, name), |rest| (Sign::Unsigned, rest)),
        };
        let index = ["int8_t", "int16_t", "int32_t", "int64_t"].iter().position(|known| *known == width)?;
        Some(Self::Fixed(sign, 1 << index))
    }

    /// The sign of an integer, unless it depends on the target.
    pub(crate) fn sign(self) -> Option<Sign> {
        match self {
            Self::Fixed(sign, _)
            | Self::Size(sign)
            | Self::CShort(sign)
            | Self::CInt(sign)
            | Self::CLong(sign)
            | Self::CLongLong(sign) => Some(sign),
            Self::CChar | Self::F16 | Self::F32 | Self::F64 | Self::Bool | Self::Bool32 => None,
        }
    }
}

impl Type {
    pub(crate) fn array(self, len: usize) -> Self {
        Self::Array(Box::new(self), len)
    }

    pub(crate) fn pointer(self, access: Access) -> Self {
        Self::Pointer(access, Box::new(self))
    }

    /// The type inside all levels of array.
    pub(crate) fn innermost(&self) -> &Self {
        match self {
            Self::Array(element, _) => element.innermost(),
            _ => self,
        }
    }

    /// The number of levels of array and pointer.
    pub(crate) fn depth(&self) -> usize {
        match self {
            Self::Array(inner, _) | Self::Pointer(_, inner) | Self::Borrow(_, inner) => 1 + inner.depth(),
            _ => 0,
        }
    }

    /// The item whose bytes lie in a value of this type.
    pub(crate) fn held(&self) -> Option<&Key> {
        if let Self::Named(key) = self.innermost() { Some(key) } else { None }
    }

    /// Every item that the type names, also behind pointers.
    pub(crate) fn mentions(&self) -> Vec<&Key> {
        match self {
            Self::Named(key) => vec![key],
            Self::Array(inner, _) | Self::Pointer(_, inner) | Self::Borrow(_, inner) => inner.mentions(),
            Self::Callback(function) => function.types().flat_map(Self::mentions).collect(),
            Self::Foreign(_, arguments) => arguments.iter().flat_map(Self::mentions).collect(),
            Self::Void | Self::Scalar(_) | Self::CStr => Vec::new(),
        }
    }

    /// Makes each pointer that needs a missing item a pointer to `void`, which has the same layout.
    pub(crate) fn erase_missing(&mut self, is_missing: &impl Fn(&Key) -> bool) {
        match self {
            Self::Pointer(_, pointee) | Self::Borrow(_, pointee) if pointee.held().is_some_and(is_missing) => {
                **pointee = Self::Void;
            }
            Self::Foreign(_, arguments) => {
                let missing = arguments.iter_mut().filter(|argument| argument.held().is_some_and(is_missing));
                missing.for_each(|argument| *argument = Self::Void);
            }
            Self::Callback(function) if function.types().filter_map(Self::held).any(is_missing) => {
                *self = Self::Void.pointer(Access::Const);
            }
            Self::Array(inner, _) | Self::Pointer(_, inner) | Self::Borrow(_, inner) => inner.erase_missing(is_missing),
            Self::Callback(function) => {
                function.parameters.iter_mut().for_each(|ty| ty.erase_missing(is_missing));
                function.output.erase_missing(is_missing);
            }
            Self::Void | Self::Scalar(_) | Self::Named(_) | Self::CStr => {}
        }
    }
}

impl Function {
    fn types(&self) -> impl Iterator<Item = &Type> {
        self.parameters.iter().chain([&self.output])
    }
}

impl From<Scalar> for Type {
    fn from(scalar: Scalar) -> Self {
        Self::Scalar(scalar)
    }
}

impl From<&str> for Key {
    fn from(name: &str) -> Self {
        Self(name.to_owned())
    }
}

impl Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

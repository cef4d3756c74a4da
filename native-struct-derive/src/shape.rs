//! What a field's type looks like as written. It picks the accessors. Soundness never rests on it, since any name can
//! be shadowed.

use quote::ToTokens;
use syn::{GenericArgument, Ident, Lifetime, LitInt, PathArguments, PathSegment, Type};

#[derive(Clone, Copy)]
pub(crate) enum Spelled<'a> {
    /// A built-in integer, with its width unless that depends on the target.
    Integer {
        bits: Option<u32>,
    },
    Float,
    Bool,
    RawPointer,
    Array {
        element: &'a Type,
    },
    Borrow(Borrow<'a>),
    Phantom,
    Other,
}

/// `Ptr<'a, T>` or `PtrMut<'a, T>`.
#[derive(Clone, Copy)]
pub(crate) struct Borrow<'a> {
    pub(crate) is_mut: bool,
    pub(crate) lifetime: &'a Lifetime,
    pub(crate) target: &'a Type,
}

impl<'a> Spelled<'a> {
    pub(crate) fn of(ty: &'a Type) -> Self {
        match ungrouped(ty) {
            Type::Array(array) => Self::Array { element: &array.elem },
            Type::Ptr(_) => Self::RawPointer,
            Type::Path(path) if path.qself.is_none() => path.path.segments.last().map_or(Self::Other, |last| {
                if last.arguments.is_none() && path.path.segments.len() == 1 {
                    Self::named(last)
                } else {
                    Self::generic(last)
                }
            }),
            _ => Self::Other,
        }
    }

    fn named(segment: &PathSegment) -> Self {
        match &*segment.ident.to_string() {
            "u8" | "i8" => Self::Integer { bits: Some(8) },
            "u16" | "i16" => Self::Integer { bits: Some(16) },
            "u32" | "i32" => Self::Integer { bits: Some(32) },
            "u64" | "i64" => Self::Integer { bits: Some(64) },
            "u128" | "i128" => Self::Integer { bits: Some(128) },
            "usize" | "isize" => Self::Integer { bits: None },
            "f32" | "f64" => Self::Float,
            "bool" => Self::Bool,
            _ => Self::Other,
        }
    }

    fn generic(segment: &'a PathSegment) -> Self {
        let PathArguments::AngleBracketed(arguments) = &segment.arguments else { return Self::Other };
        let arguments = &arguments.args;
        match (&*segment.ident.to_string(), arguments.len(), arguments.first().zip(arguments.last())) {
            (
                name @ ("Ptr" | "PtrMut"),
                2,
                Some((GenericArgument::Lifetime(lifetime), GenericArgument::Type(target))),
            ) => Self::Borrow(Borrow { is_mut: name == "PtrMut", lifetime, target }),
            ("PhantomData", 1, _) => Self::Phantom,
            _ => Self::Other,
        }
    }

    /// Whether this is a built-in number, a `bool` or a raw pointer.
    pub(crate) fn is_primitive(self) -> bool {
        matches!(self, Self::Integer { .. } | Self::Float | Self::Bool | Self::RawPointer)
    }
}

/// The type inside parentheses, and inside the invisible group of a `$ty:ty`.
pub(crate) fn ungrouped(mut ty: &Type) -> &Type {
    loop {
        ty = match ty {
            Type::Group(group) => &group.elem,
            Type::Paren(paren) => &paren.elem,
            _ => return ty,
        };
    }
}

/// The type inside all levels of array.
pub(crate) fn innermost(mut ty: &Type) -> &Type {
    while let Type::Array(array) = ungrouped(ty) {
        ty = &array.elem;
    }
    ty
}

/// The length of an array, if it is written as a number.
pub(crate) fn literal_len(ty: &Type) -> Option<usize> {
    let Type::Array(array) = ungrouped(ty) else { return None };
    syn::parse2::<LitInt>(array.len.to_token_stream()).ok()?.base10_parse().ok()
}

/// The name that is the whole of `ty`, if it is so short.
pub(crate) fn as_one_word(ty: &Type) -> Option<&Ident> {
    match ty {
        Type::Path(path) if path.qself.is_none() => path.path.get_ident(),
        _ => None,
    }
}

/// How many arrays lie around the innermost one in `ty` whose length is no literal, and which may hold numbers.
///
/// A type's last argument counts as lying in it, as that of `Padded` does.
pub(crate) fn named_length_level(ty: &Type) -> Option<usize> {
    match ungrouped(ty) {
        Type::Array(array) => {
            let is_named = literal_len(ty).is_none() && !matches!(ungrouped(&array.elem), Type::Array(_));
            named_length_level(&array.elem).map(|level| level + 1).or(is_named.then_some(0))
        }
        Type::Path(path) => match &path.path.segments.last()?.arguments {
            PathArguments::AngleBracketed(arguments) => match arguments.args.last()? {
                GenericArgument::Type(inner) => named_length_level(inner),
                _ => None,
            },
            _ => None,
        },
        _ => None,
    }
}

/// The `E` of a type that is written `Vec<E>`.
pub(crate) fn vec_element(ty: &Type) -> Option<&Type> {
    let Type::Path(path) = ungrouped(ty) else { return None };
    let last = path.path.segments.last().filter(|last| last.ident == "Vec")?;
    let PathArguments::AngleBracketed(arguments) = &last.arguments else { return None };
    match (arguments.args.first()?, arguments.args.len()) {
        (GenericArgument::Type(element), 1) => Some(element),
        _ => None,
    }
}

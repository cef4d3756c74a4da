//! Reads the Rust types behind pointers: their shape from `core::any::type_name`, and their descriptors by name.

use core::ptr;
use std::boxed::Box;
use std::collections::{HashMap, HashSet};
use std::string::{String, ToString};
use std::vec::Vec;

use crate::__private::internals::struct_type;
use crate::{Bool32, F16, NativeType, StructLayout, TypeKind, TypeLayout};

/// The outermost level of a type's name.
pub(super) enum Spelled<'a> {
    /// `c_void`, `()` or `!`.
    Void,
    Pointer {
        /// `None` if the type does not say.
        is_const: Option<bool>,
        target: &'a str,
    },
    Function {
        abi: &'a str,
        parameters: Vec<&'a str>,
        result: &'a str,
    },
    Array {
        element: &'a str,
        len: usize,
    },
    Named,
}

impl<'a> Spelled<'a> {
    pub(super) fn parse(name: &'a str) -> Self {
        let pointers = [("*const ", true), ("*mut ", false), ("&mut ", false), ("&", true)];
        let pointer = pointers.into_iter().find_map(|(prefix, is_const)| Some((name.strip_prefix(prefix)?, is_const)));
        if let Some((target, is_const)) = pointer {
            return Self::Pointer { is_const: Some(is_const), target };
        }
        Self::array(name).or_else(|| Self::function(name)).or_else(|| Self::generic(name)).unwrap_or(match name {
            "()" | "!" | "core::ffi::c_void" => Self::Void,
            _ => Self::Named,
        })
    }

    fn array(name: &'a str) -> Option<Self> {
        let (element, len) = name.strip_prefix('[')?.strip_suffix(']')?.rsplit_once("; ")?;
        Some(Self::Array { element, len: len.parse().ok()? })
    }

    fn function(name: &'a str) -> Option<Self> {
        let name = name.strip_prefix("unsafe ").unwrap_or(name);
        let (abi, rest) = match name.strip_prefix("extern \"") {
            Some(rest) => rest.split_once("\" ")?,
            None => ("Rust", name),
        };
        let (parameters, rest) = split_list(rest.strip_prefix("fn(")?);
        Some(Self::Function { abi, parameters, result: rest.strip_prefix(" -> ").unwrap_or("()") })
    }

    /// The pointers that core and this crate wrap in a type.
    fn generic(name: &'a str) -> Option<Self> {
        let (path, rest) = name.split_once('<')?;
        let target = *split_list(rest).0.last()?;
        let is_const = match (path.split("::").next()?, path.rsplit("::").next()?) {
            ("core", "Option") => return Some(Self::parse(target)).filter(Self::is_pointer),
            ("core", "NonNull") => None,
            (env!("CARGO_CRATE_NAME"), "Ptr") => Some(true),
            (env!("CARGO_CRATE_NAME"), "PtrMut") => Some(false),
            _ => return None,
        };
        Some(Self::Pointer { is_const, target })
    }

    fn is_pointer(&self) -> bool {
        matches!(self, Self::Pointer { .. } | Self::Function { .. })
    }
}

/// The items of a list whose bracket is open, and what follows the closing one.
fn split_list(text: &str) -> (Vec<&str>, &str) {
    let (mut items, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, character) in text.char_indices() {
        let is_closing = matches!(character, ')' | ']') || character == '>' && !text[..at].ends_with('-');
        if depth == 0 && (is_closing || character == ',') {
            items.extend(Some(text[start..at].trim()).filter(|item| !item.is_empty()));
            start = at + 1;
            if is_closing {
                break;
            }
        }
        depth += i32::from(matches!(character, '(' | '[' | '<')) - i32::from(is_closing);
    }
    (items, &text[start..])
}

/// The descriptors of the types that the checked structs mention.
#[derive(Default)]
pub(super) struct Dictionary {
    /// By `type_name`.
    exact: HashMap<&'static str, TypeLayout>,
    /// By the last part of that, for a type that only an alias names. A name that two types share has none.
    bare: HashMap<String, Option<TypeLayout>>,
    seen: HashSet<*const TypeLayout>,
}

impl Dictionary {
    pub(super) fn new(layouts: &[&StructLayout]) -> Self {
        let mut dictionary = Self::default();
        macro_rules! add_built_in {
            ($($ty:ty)+) => { $(dictionary.exact.insert(core::any::type_name::<$ty>(), *<$ty>::__TYPE);)+ };
        }
        add_built_in!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64 bool Bool32 F16);
        let mut pending: Vec<&'static TypeLayout> = Vec::new();
        for layout in layouts {
            // A descriptor borrows its struct's for good, and the caller's borrow may be shorter.
            dictionary.add(struct_type(Box::leak((**layout).into())), &mut pending);
        }
        while let Some(ty) = pending.pop() {
            if dictionary.seen.insert(ptr::from_ref(ty)) {
                dictionary.add(*ty, &mut pending);
            }
        }
        dictionary
    }

    fn add(&mut self, ty: TypeLayout, pending: &mut Vec<&'static TypeLayout>) {
        let entry = self.bare.entry(ty.to_string()).or_insert(Some(ty));
        *entry = entry.filter(|known| is_same(known, &ty));
        match ty.kind() {
            TypeKind::Array { element, .. } => pending.push(element),
            TypeKind::Struct(layout) => {
                pending.extend(layout.fields().iter().map(|field| field.ty()));
                if let Some(tell) = layout.named_types {
                    tell(&mut |name, ty| pending.extend(self.exact.insert(name, *ty).is_none().then_some(ty)));
                }
            }
            _ => {}
        }
    }

    /// The type of this name. `size` is its size, if that is known.
    pub(super) fn find(&self, name: &str, size: Option<usize>) -> Option<TypeLayout> {
        let by_last_part = || {
            let path = name.strip_suffix("<'_>").unwrap_or(name);
            let found = *self.bare.get(path.rsplit("::").next().filter(|_| !path.contains('<'))?)?;
            found.filter(|ty| size.is_none_or(|size| size == ty.size()))
        };
        self.exact.get(name).copied().or_else(by_last_part)
    }
}

/// Whether two descriptors of one name are of one type. A constant may have several addresses.
fn is_same(first: &TypeLayout, second: &TypeLayout) -> bool {
    match (first.kind(), second.kind()) {
        (TypeKind::Struct(first), TypeKind::Struct(second)) => first.to_string() == second.to_string(),
        (TypeKind::Scalar(one), TypeKind::Scalar(other)) => one == other && first.size() == second.size(),
        (one, other) => core::mem::discriminant(&one) == core::mem::discriminant(&other),
    }
}

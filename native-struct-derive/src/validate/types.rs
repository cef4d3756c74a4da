//! Refuses the field types that can be told from their spelling. The `NativeType` bound refuses the rest.

use syn::Type;

use crate::errors::Errors;
use crate::shape::{innermost, ungrouped};

pub(crate) fn field_type(ty: &Type, errors: &mut Errors) {
    let ty = ungrouped(innermost(ty));
    let message = match ty {
        Type::Reference(_) => {
            "a reference cannot be null, but a fresh struct is all zeros: write `Ptr<'a, T>`, `PtrMut<'a, T>`, \
             `CStrPtr<'a>` or `Option<&'a T>`"
        }
        Type::FnPtr(_) => {
            "a function pointer cannot be null, but a fresh struct is all zeros: write `Option<extern \"C\" fn(…)>`"
        }
        Type::Tuple(_) => "a tuple has no C layout: write an array, or a struct that derives `NativeStruct`",
        Type::Slice(_) => "a slice has no fixed size: write `[T; N]`, or `Ptr<'a, T>` with `#[native(len = count)]`",
        Type::Path(path) if is_string(&path.path) => {
            "a `String` has no C layout: write `[c_char; N]` with `#[native(cstr)]`, or `CStrPtr<'a>`"
        }
        _ => return,
    };
    errors.on(ty, message);
}

fn is_string(path: &syn::Path) -> bool {
    let mut names = path.segments.iter().rev().map(|segment| &segment.ident);
    names.next().is_some_and(|last| last == "String") && names.next().is_none_or(|module| module == "string")
}

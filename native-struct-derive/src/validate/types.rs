//! Refuses the field types that can be told from their spelling. The `NativeType` bound refuses the rest.

use quote::ToTokens;
use syn::{GenericArgument, PathArguments, Type, TypeFnPtr};

use crate::errors::Errors;
use crate::shape::{innermost, ungrouped};
use crate::tokens::mentions;

pub(super) const USE_NATIVE_ENUM: &str = "an enum is not a struct: write `native_enum! { pub struct Name(u32) { A = 0, \
    B = 1 } }`, which keeps any value that a driver writes, or derive `NativeType` if only Rust writes it";

pub(crate) fn field_type(ty: &Type, errors: &mut Errors) {
    let ty = ungrouped(innermost(ty));
    let message = match ty {
        Type::Reference(_) => {
            "a reference cannot be null, but a new struct is all zeros: write `Ptr<'a, T>`, `PtrMut<'a, T>`, \
             `CStrPtr<'a>` or `Option<&'a T>`"
        }
        Type::FnPtr(_) => {
            "a function pointer cannot be null, but a new struct is all zeros: write `Option<extern \"C\" fn(…)>`"
        }
        Type::Tuple(_) => "a tuple has no C layout: write an array, or a struct that derives `NativeStruct`",
        Type::Slice(_) => "a slice has no fixed size: write `[T; N]`, or `Ptr<'a, T>` with `#[native(len = count)]`",
        Type::Path(path) if is_string(&path.path) => {
            "a `String` has no C layout: write `[c_char; N]` with `#[native(cstr)]`, or `CStrPtr<'a>`"
        }
        Type::Path(path) if optional_function(&path.path).is_some_and(|function| !is_covered(function)) => {
            "a function pointer must be `extern \"C\"` or `\"system\"`, with no `...` and no elided lifetime: take raw \
             pointers and write `'static`, or mark the field `#[native(unsafe(as = Option<extern \"C\" fn()>))]`"
        }
        _ => return,
    };
    errors.on(ty, message);
}

pub(super) fn is_string(path: &syn::Path) -> bool {
    let mut names = path.segments.iter().rev().map(|segment| &segment.ident);
    names.next().is_some_and(|last| last == "String") && names.next().is_none_or(|module| module == "string")
}

/// The function in `Option<fn(…)>`.
fn optional_function(path: &syn::Path) -> Option<&TypeFnPtr> {
    let last = path.segments.last().filter(|last| last.ident == "Option")?;
    let PathArguments::AngleBracketed(arguments) = &last.arguments else { return None };
    let Some(GenericArgument::Type(ty)) = arguments.args.first() else { return None };
    if let Type::FnPtr(function) = ungrouped(ty) { Some(function) } else { None }
}

/// Whether the core crate's impls can match. No generic impl matches a function that is generic over a lifetime.
fn is_covered(function: &TypeFnPtr) -> bool {
    let is_c = |abi: &syn::Abi| abi.name.as_ref().is_none_or(|name| matches!(&*name.value(), "C" | "system"));
    let is_elided = |ty: &Type| {
        matches!(ungrouped(ty), Type::Reference(reference) if reference.lifetime.is_none())
            || mentions(ty.to_token_stream(), &|ident| ident == "_")
    };
    function.abi.as_ref().is_some_and(is_c)
        && function.variadic.is_none()
        && function.lifetimes.is_none()
        && !function.inputs.iter().any(|input| is_elided(&input.ty))
}

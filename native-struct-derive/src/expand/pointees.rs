//! Describes the types that a struct's pointers name, for `CHeader::strict`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{GenericArgument, PathArguments, ReturnType, Type};

use crate::model::Container;

/// The generic types whose argument is a pointee.
const POINTERS: [&str; 4] = ["Ptr", "PtrMut", "NonNull", "DeviceAddress"];

/// The statements that give `__description`, a `&mut Description`, its named types.
///
/// There are none unless core has `verify-c`, so that no other build pays for them.
pub(super) fn describe(container: &Container<'_>) -> TokenStream {
    let mut named = Vec::new();
    if cfg!(feature = "pointees") {
        for field in container.fields.iter().filter(|field| !field.is_numeric()) {
            collect(field.native_ty(), false, &mut named);
        }
    }
    if named.is_empty() {
        return TokenStream::new();
    }
    let core = &container.core;
    quote!(__description.named_types(|__listener| { #(#core::__private::Named::<#named>::VALUE.tell(__listener);)* });)
}

/// Finds the names in `ty` that stand behind a pointer.
fn collect<'a>(ty: &'a Type, is_behind: bool, named: &mut Vec<&'a Type>) {
    match ty {
        Type::Ptr(pointer) => collect(&pointer.elem, true, named),
        Type::Reference(reference) => collect(&reference.elem, true, named),
        Type::Array(array) => collect(&array.elem, is_behind, named),
        Type::Group(group) => collect(&group.elem, is_behind, named),
        Type::Paren(paren) => collect(&paren.elem, is_behind, named),
        // The lifetimes of a `for<…>` are in scope nowhere else.
        Type::FnPtr(function) if function.lifetimes.is_none() => {
            function.inputs.iter().for_each(|input| collect(&input.ty, true, named));
            if let ReturnType::Type(_, result) = &function.output {
                collect(result, true, named);
            }
        }
        Type::Path(path) => {
            let Some(last) = path.path.segments.last() else { return };
            let is_pointer = POINTERS.iter().any(|name| last.ident == name);
            if let PathArguments::AngleBracketed(arguments) = &last.arguments
                && let Some(GenericArgument::Type(inner)) = arguments.args.last()
                && (is_pointer || last.ident == "Option")
            {
                collect(inner, is_behind || is_pointer, named);
            }
            if is_behind && last.ident != "c_void" {
                named.push(ty);
            }
        }
        _ => {}
    }
}

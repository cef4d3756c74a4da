//! The conditions under which the fields of a type leave none of its bytes uncovered.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{DeriveInput, Type};

use super::bounds::Bounded;
use crate::model::{Container, Field};
use crate::shape::{Spelled, innermost};
use crate::shared_types::{distinct, text_of};
use crate::tokens::{Repeated, at_static, has_value_params};

/// How many types base's `SideBySide` takes.
const TYPES_PER_ROW: usize = 16;

pub(crate) enum Coverage {
    /// Under these predicates, which compare the compiler's numbers.
    Measured(TokenStream),
    /// Under these predicates, if no macro changes the type after this derive has read it.
    AsWritten(TokenStream),
    Unknown,
}

impl Coverage {
    pub(super) fn of_container(container: &Container<'_>) -> Self {
        let (input, core) = (container.input, &container.core);
        let types: Vec<_> = container.fields.iter().map(Field::ty).collect();
        match (container.is_union, has_value_params(&input.generics)) {
            (false, false) => Self::measured(input, core, &types),
            (false, true) => generic_struct(container, &types),
            // No code can prove that a union has no members but these.
            (true, false) => Self::AsWritten(each_fills(input, core, &types)),
            (true, true) => all_one_type(container, &types).map_or(Self::Unknown, Self::AsWritten),
        }
    }

    pub(crate) fn of_newtype(input: &DeriveInput, core: &Repeated, inner: &Type) -> Self {
        if has_value_params(&input.generics) {
            Self::AsWritten(TokenStream::new())
        } else {
            Self::measured(input, core, &[inner])
        }
    }

    fn measured(input: &DeriveInput, core: &Repeated, types: &[&Type]) -> Self {
        let padding = bytes_left_by(input, core, types);
        Self::Measured(quote!(for<'__native> (): #core::__private::Unpadded<Self, { #padding }>,))
    }
}

/// A const argument cannot depend on a parameter, so nothing can be measured. But packed fields need no padding between
/// them, nor do fields of one element type.
fn generic_struct(container: &Container<'_>, types: &[&Type]) -> Coverage {
    let core = &container.core;
    let (mut markers, mut elements) = (Vec::new(), Vec::new());
    for &ty in types {
        match Spelled::of(ty) {
            Spelled::Phantom => markers.push(ty),
            _ => elements.push(innermost(ty)),
        }
    }
    let are_adjacent = match container.repr.packed {
        Some(1) => Some(TokenStream::new()),
        _ => all_one_type(container, &elements),
    };
    let Some(mut predicates) = are_adjacent else { return Coverage::Unknown };
    let markers = Bounded::new(&markers, &container.input.generics);
    predicates.extend(markers.by(&quote!(#core::__private::Phantom)));
    Coverage::AsWritten(predicates)
}

/// The predicates that `types` are all one type, if they read so and that type decides the alignment.
fn all_one_type(container: &Container<'_>, types: &[&Type]) -> Option<TokenStream> {
    let core = &container.core;
    if container.repr.is_over_aligned {
        return None;
    }
    let types = distinct(types);
    let Some(((first, _), others)) = types.split_first() else { return Some(TokenStream::new()) };
    let text = text_of(first);
    let mut predicates = TokenStream::new();
    for (other, _) in others {
        if text_of(other) != text {
            return None;
        }
        predicates.extend(quote!(for<'__native> #other: #core::__private::SameType<#first>,));
    }
    Some(predicates)
}

fn each_fills(input: &DeriveInput, core: &Repeated, members: &[&Type]) -> TokenStream {
    let members = distinct(members);
    let gaps = members.iter().map(|(ty, _)| bytes_left_by(input, core, &[ty]));
    quote!(#(for<'__native> (): #core::__private::Filled<Self, { #gaps }>,)*)
}

/// The size of the type, less those of `parts`. The compiler adds those up faster in a layout than in an expression.
fn bytes_left_by(input: &DeriveInput, core: &Repeated, parts: &[&Type]) -> TokenStream {
    let (name, arguments) = (&input.ident, input.generics.split_for_impl().1);
    let mut runs = Vec::new();
    for (ty, count) in distinct(parts) {
        runs.push(if count == 1 { quote!(#ty) } else { quote!([#ty; #count]) });
    }
    let parts = side_by_side(core, &runs);
    at_static(quote!(::core::mem::size_of::<#name #arguments>() - ::core::mem::size_of::<#parts>()), input)
}

/// A type whose size is the sum of theirs. It is a tree, since thousands of levels would overflow the compiler's stack.
fn side_by_side(core: &Repeated, types: &[TokenStream]) -> TokenStream {
    if types.len() <= TYPES_PER_ROW {
        return quote!(#core::__private::SideBySide<#(#types),*>);
    }
    let rows = types.chunks(types.len().div_ceil(TYPES_PER_ROW).max(TYPES_PER_ROW)).map(|row| side_by_side(core, row));
    quote!(#core::__private::SideBySide<#(#rows),*>)
}

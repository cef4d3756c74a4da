//! The impls of `AnyBits`, `NoPadding` and `WriteBytes`, each on the condition that the fields allow it.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::quote;
use syn::{DeriveInput, Type};

use super::bounds::{Bounded, distinct};
use super::header::Header;
use crate::model::{Container, Field};
use crate::shape::{Shape, innermost};
use crate::tokens::{Repeated, at_static, has_value_params};

/// The predicates under which the fields leave no byte of the type uncovered, or `None` if that cannot be known.
pub(crate) type Coverage = Option<TokenStream>;

/// Whether the bytes that no field covers can be located.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gaps {
    Known,
    Unknown,
}

pub(super) fn for_container(container: &Container<'_>, header: &Header<'_>) -> TokenStream {
    let types: Vec<_> = container.fields.iter().map(Field::ty).collect();
    // The descriptor has asked every ability of the numbers.
    let in_doubt: Vec<_> = container.fields.iter().filter(|field| !field.is_numeric()).map(Field::native_ty).collect();
    if container.is_union {
        impls(header, &in_doubt, union_coverage(container, &types), Gaps::Unknown)
    } else {
        impls(header, &in_doubt, struct_coverage(container, &types), Gaps::Known)
    }
}

/// The three impls, for a type whose fields may lack an ability only if they have one of these types.
pub(crate) fn impls(header: &Header<'_>, types: &[&Type], coverage: Coverage, gaps: Gaps) -> TokenStream {
    let core = header.core;
    let elements = Bounded::new(types.iter().map(|ty| innermost(ty)), header.params);
    let each_is = |marker: &str| {
        let marker = Ident::new(marker, Span::call_site());
        elements.by(&quote!(#core::#marker))
    };
    let all_initialised = coverage.map(|mut bounds| {
        bounds.extend(each_is("NoPadding"));
        bounds
    });
    let locatable = if gaps == Gaps::Known { Some(each_is("WriteBytes")) } else { all_initialised.clone() };

    // SAFETY: deriving asserts no invariant beyond the fields' types, so any bits that suit each field suit the type.
    // If the fields cover the type and have no padding, it has none. A struct's own holes are in its descriptor, and
    // a union has nothing uninitialised to locate if it has no padding.
    [("AnyBits", Some(each_is("AnyBits"))), ("NoPadding", all_initialised), ("WriteBytes", locatable)]
        .into_iter()
        .filter_map(|(marker, bounds)| Some(header.unsafe_impl_where(marker, &bounds?, &TokenStream::new())))
        .collect()
}

fn struct_coverage(container: &Container<'_>, types: &[&Type]) -> Coverage {
    let (input, repr, core) = (container.input, &container.repr, &container.core);
    if !has_value_params(&input.generics) {
        return Some(unpadded(input, core, types));
    }
    // A const argument cannot depend on a parameter, so only the spelling can prove it: fields of one element type
    // need no padding between them.
    let (markers, sized): (Vec<&Type>, Vec<&Type>) =
        types.iter().partition(|ty| matches!(Shape::of(ty), Shape::Phantom));
    let is_uniform = !repr.is_over_aligned && distinct(sized.into_iter().map(innermost)).len() <= 1;
    ((is_uniform || repr.packed == Some(1)) && !repr.may_be_rewritten)
        .then(|| Bounded::new(markers.into_iter(), &input.generics).by(&quote!(#core::__private::Phantom)))
}

fn union_coverage(container: &Container<'_>, types: &[&Type]) -> Coverage {
    let (input, repr, core) = (container.input, &container.repr, &container.core);
    // No code can prove that a union has no members but these.
    if repr.may_be_rewritten {
        return None;
    }
    let types = distinct(types.iter().copied());
    if has_value_params(&input.generics) {
        return (types.len() == 1 && !repr.is_over_aligned).then(TokenStream::new);
    }
    let gaps = types.iter().map(|(ty, _)| bytes_left_by(input, &[(ty, 1)]));
    Some(quote!(#(for<'__native> (): #core::__private::Filled<Self, { #gaps }>,)*))
}

/// The predicate that the compiler left no padding in a struct without type or const parameters.
pub(crate) fn unpadded(input: &DeriveInput, core: &Repeated, types: &[&Type]) -> TokenStream {
    let padding = bytes_left_by(input, &distinct(types.iter().copied()));
    quote!(for<'__native> (): #core::__private::Unpadded<Self, { #padding }>,)
}

/// The size of the type, less that of so many of each of `parts`.
fn bytes_left_by(input: &DeriveInput, parts: &[(&Type, usize)]) -> TokenStream {
    let name = &input.ident;
    let arguments = input.generics.split_for_impl().1;
    let types = parts.iter().map(|part| part.0);
    let times =
        parts.iter().map(|part| (part.1 > 1).then(|| Literal::usize_suffixed(part.1)).map(|count| quote!(* #count)));
    at_static(quote!(::core::mem::size_of::<#name #arguments>() #(- ::core::mem::size_of::<#types>() #times)*), input)
}

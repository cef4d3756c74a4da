//! The impls of `AnyBits`, `NoPadding` and `WriteBytes`, each on the condition that the fields allow it.

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};
use syn::{DeriveInput, Type};

use super::bounds::{Bounded, distinct};
use super::header::Header;
use crate::model::{Container, Field};
use crate::shape::{Shape, innermost};
use crate::tokens::{at_static, has_value_params, static_type};

/// The predicates under which the fields leave no byte of the type uncovered, or `None` if that cannot be known.
pub(crate) type Coverage = Option<TokenStream>;

/// Whether the bytes that no field covers can be located.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gaps {
    Known,
    Unknown,
}

pub(super) fn for_container(container: &Container<'_>, header: &Header<'_>) -> TokenStream {
    let types: Vec<_> = container.fields.iter().map(Field::native_ty).collect();
    if container.is_union {
        impls(header, &types, union_coverage(container, &types), Gaps::Unknown)
    } else {
        impls(header, &types, struct_coverage(container, &types), Gaps::Known)
    }
}

/// The three impls, for a type whose fields have these types.
pub(crate) fn impls(header: &Header<'_>, types: &[&Type], coverage: Coverage, gaps: Gaps) -> TokenStream {
    let core = header.core;
    let elements = Bounded::new(types.iter().map(|ty| innermost(ty)), header.params);
    let each_is = |marker: &TokenStream| elements.by(&quote!(#core::#marker));
    let (any_bits, no_padding, write_bytes) = (quote!(AnyBits), quote!(NoPadding), quote!(WriteBytes));
    let all_initialised = coverage.map(|mut bounds| {
        bounds.extend(each_is(&no_padding));
        bounds
    });
    let locatable = if gaps == Gaps::Known { Some(each_is(&write_bytes)) } else { all_initialised.clone() };

    // SAFETY: deriving asserts no invariant beyond the fields' types, so any bits that suit each field suit the type.
    // If the fields cover the type and have no padding, it has none. A struct's own holes are in its descriptor, and
    // a union has nothing uninitialised to locate if it has no padding.
    [(&any_bits, Some(each_is(&any_bits))), (&no_padding, all_initialised), (&write_bytes, locatable)]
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
pub(crate) fn unpadded(input: &DeriveInput, core: &TokenStream, types: &[&Type]) -> TokenStream {
    let padding = bytes_left_by(input, &distinct(types.iter().copied()));
    quote!(for<'__native> (): #core::__private::Unpadded<Self, { #padding }>,)
}

/// The size of the type, less that of so many of each of `parts`.
fn bytes_left_by(input: &DeriveInput, parts: &[(&Type, usize)]) -> TokenStream {
    let whole = static_type(input);
    let sizes = parts.iter().map(|(ty, count)| {
        let (ty, count) = (at_static(ty.to_token_stream(), input), Literal::usize_suffixed(*count));
        quote!(#count * ::core::mem::size_of::<#ty>())
    });
    quote!(::core::mem::size_of::<#whole>() #(- #sizes)*)
}

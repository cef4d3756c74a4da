//! What an encoded struct has only if it, or a field, is a `NativeType`. A derive cannot see that, so each has a predicate.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Type;

use crate::accessor::Accessor;
use crate::expand::accessors::{self, Bodies};
use crate::expand::bounds::Bounded;
use crate::expand::header::{Header, if_copy};
use crate::expand::{defaults, pointees};
use crate::model::{Container, Field};
use crate::shape::innermost;
use crate::shared_types::distinct;

/// `NativeType` and `NativeStruct`, if the struct is `Copy` and zeros are a valid value of each field.
pub(super) fn impls(container: &Container<'_>, header: &Header<'_>) -> TokenStream {
    if !container.fields.iter().all(Field::is_inline) {
        return TokenStream::new();
    }
    let core = &container.core;
    let mut predicates = if_copy();
    predicates.extend(are_native(container, &described_types(container)));
    let default = defaults::trait_items(container);
    let walk_fields = pointees::walk_described_fields(header);
    let items = quote! {
        const __LAYOUT: &'static #core::StructLayout = #core::__private::layout_of::<Self>();
        const __TYPE: &'static #core::TypeLayout = #core::__private::descriptor_of::<Self>();
        #default
        #walk_fields
    };
    // SAFETY: each field is a `NativeType`, by its descriptor or by the predicates, and `Described` proves that these are
    // all the fields. Nothing relies on their order in an encoded struct.
    let mut output = header.unsafe_impl_where("NativeType", &predicates, &items);
    output.extend(header.unsafe_impl_where("NativeStruct", &predicates, &TokenStream::new()));
    output.extend(pointees::compound(header, predicates));
    output
}

/// The accessors. They copy their field, so those of a type that may not be `Copy` have an impl with that condition.
pub(super) fn accessors(
    container: &Container<'_>,
    header: &Header<'_>,
    all: &[Accessor<'_>],
    bodies: Bodies,
) -> TokenStream {
    let described = described_types(container);
    let types = distinct(&described);
    let condition = |accessor: &Accessor<'_>| {
        let own = container.is_described(accessor.field).then(|| innermost(accessor.field.ty()))?;
        types.iter().position(|(ty, _)| std::ptr::eq(*ty, own))
    };
    let conditions: Vec<_> = all.iter().map(condition).collect();
    let mut output = TokenStream::new();
    for wanted in (0..types.len()).map(Some).chain([None]) {
        let chosen = all.iter().zip(&conditions).filter(|(_, condition)| **condition == wanted);
        let items = accessors::each(container, &Vec::from_iter(chosen.map(|(accessor, _)| accessor.clone())), bodies);
        let predicate = wanted.map(|index| are_native(container, &[types[index].0]));
        output.extend(header.inherent_impl_where(&predicate.unwrap_or_default(), &items));
    }
    output.extend(
        header.inherent_impl_where(&are_native(container, &described), &accessors::set_all(container, all, bodies)),
    );
    output
}

/// The types of the fields that need not be a `NativeType`, inside any arrays.
pub(super) fn described_types<'a>(container: &Container<'a>) -> Vec<&'a Type> {
    container.fields.iter().filter(|field| container.is_described(field)).map(|field| innermost(field.ty())).collect()
}

fn are_native(container: &Container<'_>, types: &[&Type]) -> TokenStream {
    let core = &container.core;
    Bounded::new(types, &container.input.generics).by(&quote!(#core::NativeType))
}

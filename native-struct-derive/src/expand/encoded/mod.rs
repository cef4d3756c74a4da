//! The code for a struct with `encode`, which need not be `repr(C)` or `Copy`.
//!
//! It is always `Described`, which is all that uploads and checks need. It is a `NativeType` too where that holds.

mod checks;
mod native;
mod start;
mod upload;

use proc_macro2::TokenStream;
use quote::quote;

use super::accessors::Bodies;
use super::header::Header;
use super::{alias, asserts, defaults, descriptor, kernel, markers, pointees, vertex};
use crate::accessor::Accessor;
use crate::attrs::Encode;
use crate::model::{Container, Field};
use crate::shader::Shaders;
use crate::tokens::{call_at, concatenate};

pub(super) fn working(container: &Container<'_>, accessors: &[Accessor<'_>], shaders: &Shaders) -> TokenStream {
    let types = container.inline_fields().map(Field::native_ty).chain(container.items().map(|(_, element)| element));
    let header = Header::of_any_ownership(container.input, &container.core, types.clone());
    let description = descriptor::description(container, &encoding(container, shaders));
    let (check_fields, walk_fields) =
        (descriptor::check_fields(container, accessors), pointees::walk_fields(&header, types));
    let mut items = defaults::constants(container);
    items.extend(inherent_items(container));

    concatenate(&[
        header.inherent_impl(&items),
        native::accessors(container, &header, accessors, Bodies::Working),
        // SAFETY: the description's numbers are the compiler's, and each field has its own type's descriptor, or one that
        // hides it. `check_fields` proves that these are all the fields.
        header.unsafe_impl("Described", &quote!(#description #check_fields #walk_fields)),
        start::impls(container, &header),
        native::impls(container, &header),
        markers::for_encoded(&header),
        upload::impls(container, &header, shaders),
        vertex::impls(container, &header),
        kernel::impls(container, &header),
        checks::all(container),
        asserts::all(container),
        shaders.checks(),
        shaders.impls(&header),
        alias::buffer_alias(container),
    ])
}

/// The same items without their workings. These unsafe impls are false, but always stand beside a `compile_error!`.
pub(super) fn stand_in(container: &Container<'_>, accessors: &[Accessor<'_>], shaders: &Shaders) -> TokenStream {
    let (header, if_copy) =
        (Header::unbounded(container.input, &container.core), Header::stand_in(container.input, &container.core));
    let mut items = super::accessors::items(container, accessors, Bodies::Diverging);
    items.extend(inherent_items(container));
    concatenate(&[
        header.inherent_impl(&items),
        header.unsafe_impl("Described", &TokenStream::new()),
        start::stand_in(container, &header),
        if_copy.stand_in_impls(),
        if_copy.unsafe_impl("NativeStruct", &TokenStream::new()),
        upload::stand_in(container, &header),
        vertex::stand_in(container, &header),
        kernel::stand_in(container, &header),
        shaders.dependencies(),
        shaders.stand_in(container, &header),
        alias::buffer_alias(container),
    ])
}

/// The statement that gives `__description`, a `&mut Description`, its encoding.
fn encoding(container: &Container<'_>, shaders: &Shaders) -> TokenStream {
    let core = &container.core;
    let encoding = if let Some(Encode::ByRule(rule)) = container.attrs.encode.as_ref().map(|attr| &attr.value) {
        let name = rule.to_string();
        let rule = call_at(core, rule.span(), &quote!(rule_named), &quote!(#name));
        quote!(Rule(#rule))
    } else {
        let place = shaders.place(container);
        quote!(Shader(#place))
    };
    quote!(__description.encode(#core::__private::Encoding::#encoding);)
}

/// `LAYOUT`, which the struct has without `NativeStruct` too, and the items that hide that trait's size and alignment.
fn inherent_items(container: &Container<'_>) -> TokenStream {
    let core = &container.core;
    let advice = quote!(#core::__private::Use_GPU_SIZE);
    quote! {
        /// Where Rust has each field. `GPU_LAYOUT` says where the GPU has it.
        pub const LAYOUT: &'static #core::StructLayout = #core::__private::layout_of::<Self>();
        /// No number, since this struct is encoded: use `GPU_SIZE`, or `size_of` for Rust's size.
        pub const SIZEOF: #advice = #advice;
        /// No number, since this struct is encoded: use `GPU_SIZE`, or `align_of` for Rust's alignment.
        pub const ALIGNOF: #advice = #advice;
    }
}

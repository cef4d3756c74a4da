//! Turns the model into code.
//!
//! Every local and parameter that generated code declares starts with `__`. Hygiene would not do: a pattern that has the
//! name of a constant in scope means that constant.

mod accessors;
mod alias;
mod asserts;
mod bounds;
mod chain;
pub(crate) mod coverage;
mod defaults;
mod descriptor;
mod encoded;
mod gpu;
pub(crate) mod header;
mod kernel;
pub(crate) mod markers;
mod offset;
pub(crate) mod pointees;
pub(crate) mod shortcut;
mod user_expr;
mod vertex;

use proc_macro2::TokenStream;
use quote::quote;

use self::accessors::Bodies;
use self::header::{Header, if_copy};
use crate::accessor::Accessor;
use crate::model::{Container, Field};
use crate::shader::Shaders;
use crate::tokens::concatenate;

/// The code for a struct that passed validation.
pub(crate) fn working(container: &Container<'_>, accessors: &[Accessor<'_>], shaders: &Shaders) -> TokenStream {
    if container.attrs.encode.is_some() {
        return encoded::working(container, accessors, shaders);
    }
    let header = Header::new(container.input, &container.core, container.fields.iter().map(Field::native_ty));
    let mut items = accessors::items(container, accessors, Bodies::Working);
    items.extend(defaults::constants(container));
    let description = descriptor::description(container, &TokenStream::new());
    let walk_fields = pointees::walk_fields(&header, container.fields.iter().map(Field::native_ty));
    let default = defaults::trait_items(container);
    let check_fields = descriptor::check_fields(container, accessors);

    concatenate(&[
        header.inherent_impl(&items),
        // SAFETY: each field is a `NativeType`, since its descriptor is taken from that trait, or the user wrote
        // `unsafe(as = …)`. `check_fields` proves that these are all the fields.
        header.unsafe_impl("NativeType", &quote!(#description #default #check_fields #walk_fields)),
        // SAFETY: the description's numbers are the compiler's. The predicate leaves a missing `Copy` to one error.
        header.unsafe_impl_where("NativeStruct", &if_copy(), &TokenStream::new()),
        markers::for_container(container, &header),
        header.simple_impl(),
        pointees::compound(&header, TokenStream::new()),
        gpu::impls(container, &header, shaders),
        vertex::impls(container, &header),
        kernel::impls(container, &header),
        chain::impls(container, &header),
        defaults::default_impl(container, &header),
        asserts::all(container),
        shaders.checks(),
        shaders.impls(&header),
        alias::buffer_alias(container),
    ])
}

/// The same items without their workings, for a struct with errors, so that its uses add no errors of their own.
///
/// These unsafe impls are false, but always stand beside a `compile_error!`.
pub(crate) fn stand_in(container: &Container<'_>, accessors: &[Accessor<'_>], shaders: &Shaders) -> TokenStream {
    if container.attrs.encode.is_some() {
        return encoded::stand_in(container, accessors, shaders);
    }
    let header = Header::stand_in(container.input, &container.core);
    concatenate(&[
        header.inherent_impl(&accessors::items(container, accessors, Bodies::Diverging)),
        header.stand_in_impls(),
        header.simple_impl(),
        header.unsafe_impl("NativeStruct", &TokenStream::new()),
        gpu::stand_in(container, &header),
        vertex::stand_in(container, &header),
        kernel::stand_in(container, &header),
        chain::stand_in(container, &header),
        defaults::default_impl(container, &header),
        shaders.dependencies(),
        shaders.stand_in(container, &header),
        alias::buffer_alias(container),
    ])
}

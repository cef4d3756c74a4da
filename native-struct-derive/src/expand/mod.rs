//! Turns the model into code.

mod accessors;
mod alias;
mod asserts;
mod bounds;
mod defaults;
mod descriptor;
pub(crate) mod header;
pub(crate) mod markers;
mod set_all;

use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote};

use self::accessors::Bodies;
use self::header::{Header, if_copy};
use crate::accessor::Accessor;
use crate::attrs::Expr;
use crate::model::{Container, Field};

/// The code for a struct that passed validation.
pub(crate) fn working(container: &Container<'_>, accessors: &[Accessor<'_>]) -> TokenStream {
    let core = &container.core;
    let header = Header::new(container.input, core, container.fields.iter().map(Field::native_ty));
    let mut items = accessors::items(container, accessors, Bodies::Working);
    items.extend(defaults::constants(container));
    let fresh = defaults::trait_items(container);
    let description = descriptor::description(container);
    let check_fields = descriptor::check_fields(container, accessors);

    let mut output = header.inherent_impl(&items);
    output.extend([
        // SAFETY: each field is a `NativeType`, since its descriptor is taken from that trait, or the user wrote
        // `unsafe(as = …)`. `check_fields` proves that these are all the fields.
        header.unsafe_impl("NativeType", &quote!(#description #fresh #check_fields)),
        // SAFETY: the description's numbers are the compiler's. The predicate leaves a missing `Copy` to one error.
        header.unsafe_impl_where("NativeStruct", &if_copy(), &TokenStream::new()),
        markers::for_container(container, &header),
        defaults::default_impl(container, &header),
        asserts::all(container),
        alias::buffer_alias(container),
    ]);
    output
}

/// The same items without their workings, for a struct with errors, so that its uses add no errors of their own.
///
/// These unsafe impls are false, but always stand beside a `compile_error!`.
pub(crate) fn stand_in(container: &Container<'_>, accessors: &[Accessor<'_>]) -> TokenStream {
    let core = &container.core;
    let header = Header::stand_in(container.input, core);
    let mut output = header.inherent_impl(&accessors::items(container, accessors, Bodies::Diverging));
    output.extend([
        header.stand_in_impls(),
        header.unsafe_impl("NativeStruct", &TokenStream::new()),
        defaults::default_impl(container, &header),
        alias::buffer_alias(container),
    ]);
    output
}

/// A user's expression. Unless it is a literal it is parsed on its own, in case it is malformed.
struct UserExpr<'a>(&'a Container<'a>, &'a Expr);

impl ToTokens for UserExpr<'_> {
    fn to_tokens(&self, output: &mut TokenStream) {
        let Self(Container { core, .. }, Expr(tokens)) = self;
        match &tokens[..] {
            [literal @ TokenTree::Literal(_)] => literal.to_tokens(output),
            _ => output.extend(quote!(#core::__private::expr!(#(#tokens)*))),
        }
    }
}

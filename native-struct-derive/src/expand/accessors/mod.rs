//! The offset constants, getters and setters.

mod docs;
mod method;
mod plain;
mod read;
mod set_all;
mod viewed;
mod write;

use proc_macro2::TokenStream;
use quote::ToTokens;

pub(super) use self::method::Bodies;
use self::plain::is_plain;
pub(super) use self::set_all::set_all;
use crate::accessor::Accessor;
use crate::model::Container;

pub(super) fn items(container: &Container<'_>, accessors: &[Accessor<'_>], bodies: Bodies) -> TokenStream {
    let mut items = each(container, accessors, bodies);
    items.extend(set_all(container, accessors, bodies));
    items
}

/// The items that are about one field each.
pub(super) fn each(container: &Container<'_>, accessors: &[Accessor<'_>], bodies: Bodies) -> TokenStream {
    let (mut items, is_plain) = (TokenStream::new(), |accessor: &Accessor<'_>| is_plain(container, accessor));
    for run in accessors.chunk_by(|a, b| is_plain(a) && is_plain(b) && std::ptr::eq(a.field, b.field)) {
        match run {
            [accessor] if !is_plain(accessor) => viewed::item(container, accessor, bodies).to_tokens(&mut items),
            _ => plain::items(container, run, bodies).to_tokens(&mut items),
        }
    }
    items
}

//! The offset constants, getters and setters.

#[cfg(test)]
mod agreement;
mod common;
mod docs;
mod method;
mod read;
mod set_all;
mod write;
mod written;

use proc_macro2::TokenStream;
use quote::ToTokens;

use self::common::Rule;
pub(super) use self::method::Bodies;
use self::set_all::set_all;
use self::written::item;
use crate::accessor::Accessor;
use crate::model::Container;

pub(super) fn items(container: &Container<'_>, accessors: &[Accessor<'_>], bodies: Bodies) -> TokenStream {
    let rule = |field| Rule::of(container, field).filter(|_| bodies == Bodies::Working);
    let mut items = TokenStream::new();
    for run in accessors.chunk_by(|a, b| std::ptr::eq(a.field, b.field) || rule(a.field) == rule(b.field)) {
        match rule(run[0].field) {
            Some(rule) => items.extend(common::items(container, rule, run)),
            None => run.iter().for_each(|accessor| item(container, accessor, bodies).to_tokens(&mut items)),
        }
    }
    items.extend(set_all(container, accessors, bodies));
    items
}

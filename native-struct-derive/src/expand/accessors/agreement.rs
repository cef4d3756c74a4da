//! Shows that the core crate's `accessors!` gives the items that the derive would write itself.

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;

use super::method::Bodies;
use super::written;
use crate::accessor;
use crate::errors::Errors;
use crate::model::Container;

const MACRO_FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../native-struct-core/base/src/value/accessors.rs");

fn without_spaces(tokens: &TokenStream) -> String {
    tokens.to_string().replace(' ', "")
}

/// The groups at the top level of `tokens`.
fn groups(tokens: TokenStream) -> Vec<TokenStream> {
    let inside = |token| if let TokenTree::Group(group) = token { Some(group.stream()) } else { None };
    tokens.into_iter().filter_map(inside).collect()
}

/// What the rule at `index` gives for the field `pub color`, which is of the type `ty` and has a line of docs.
fn from_macro(index: usize, ty: &str) -> String {
    let file = std::fs::read_to_string(MACRO_FILE).unwrap().parse().unwrap();
    let rules = groups(groups(file).pop().unwrap());
    let for_each_field = groups(rules[2 * index + 1].clone()).remove(0);
    let arguments = [
        ("$(#$doc)*", "#[doc=\"Docs.\"]"),
        ("$(#[", "#["),
        (";)?", ";"),
        ("$vis", "pub"),
        ("$field", "color"),
        ("$offset", "OFFSET_COLOR"),
        ("$get_mut", "color_mut"),
        ("$get_at", "color_at"),
        ("$get", "color"),
        ("$set_at", "set_color_at"),
        ("$set", "set_color"),
        ("$with", "with_color"),
        ("$ty", ty),
        ("$crate", "::native_struct_core"),
        ("$element", "f32"),
    ];
    arguments.iter().fold(without_spaces(&for_each_field), |text, (name, value)| text.replace(name, value))
}

fn from_derive(ty: &str) -> String {
    let ty: TokenStream = ty.parse().unwrap();
    let input = syn::parse2(quote!(pub struct Light { #[doc = "Docs."] color: #ty })).unwrap();
    let mut errors = Errors::default();
    let container = Container::parse(&input, &mut errors);
    let accessors = accessor::plan(&container, &mut errors);
    without_spaces(&accessors.iter().map(|accessor| written::item(&container, accessor, Bodies::Working)).collect())
}

#[test]
fn macro_and_derive_give_a_number_the_same_items() {
    assert_eq!(from_macro(0, "f32"), from_derive("f32"));
}

#[test]
fn macro_and_derive_give_an_array_the_same_items() {
    assert_eq!(from_macro(2, "[f32;4]"), from_derive("[f32;4]"));
}

#[test]
fn macro_and_derive_give_an_unknown_type_the_same_items() {
    assert_eq!(from_macro(1, "Color"), from_derive("Color"));
}

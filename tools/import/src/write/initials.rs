//! Writes the value of a field's `default`.

use std::collections::HashMap;

use proc_macro2::TokenStream;
use quote::quote;

use super::speller::Speller;
use crate::model::{FieldName, Initial, Item, Key, Kind, Scalar, Type};
use crate::names::{FieldNames, ValueNames, ident};

pub(super) struct Initials<'a> {
    kinds: HashMap<&'a Key, &'a Kind>,
    /// The Rust name of each value, by its enum and its name on the other side.
    values: HashMap<(&'a Key, &'a str), String>,
}

impl<'a> Initials<'a> {
    pub(super) fn new(items: &'a [Item]) -> Self {
        let mut values = HashMap::new();
        for item in items {
            if let Kind::Enum(enumeration) = &item.kind {
                let keys = enumeration.values.iter().map(|value| (&item.key, &*value.name));
                values.extend(keys.zip(ValueNames::new(&item.name, &enumeration.values).names));
            }
        }
        Self { kinds: items.iter().map(|item| (&item.key, &item.kind)).collect(), values }
    }

    pub(super) fn write(&self, speller: &mut Speller, initial: &Initial, ty: &Type) -> TokenStream {
        match (initial, ty) {
            (Initial::Literal(text), _) => text.parse().expect("a number is a token"),
            (Initial::Array(elements), Type::Array(element, _)) => {
                let elements = elements.iter().map(|initial| self.write(speller, initial, element));
                quote!([#(#elements),*])
            }
            (_, Type::Array(_, len)) => self.write(speller, &Initial::Array(vec![Initial::Inherited; *len]), ty),
            (_, Type::Named(key)) => self.named(speller, initial, key),
            (_, Type::Scalar(Scalar::Bool)) => quote!(false),
            (_, Type::Scalar(Scalar::F32 | Scalar::F64)) => quote!(0.0),
            (_, Type::Scalar(_)) => quote!(0),
            (_, Type::Callback(_)) => quote!(None),
            _ => quote!(core::ptr::null_mut()),
        }
    }

    fn named(&self, speller: &mut Speller, initial: &Initial, key: &Key) -> TokenStream {
        let name = speller.name(key);
        match (initial, self.kinds[key]) {
            (Initial::Named(value), _) => {
                let value = ident(&self.values[&(key, &**value)]);
                quote!(#name::#value)
            }
            (_, Kind::Alias(ty)) => self.write(speller, initial, ty),
            (Initial::Struct(members), Kind::Record(record)) => {
                let (names, mut fields) = (FieldNames::new(record), Vec::new());
                for (field, own) in record.fields.iter().zip(names.fields()) {
                    let is_named =
                        |(member, _): &&(String, _)| matches!(&field.name, FieldName::Member(it) if it == member);
                    if let Some((_, initial)) = members.iter().find(is_named) {
                        let (own, value) = (ident(own), self.write(speller, initial, &field.ty));
                        fields.push(quote!(#own: #value));
                    }
                }
                let rest = (fields.len() < record.fields.len()).then(|| quote!(, ..#name::DEFAULT));
                quote!(#name { #(#fields),* #rest })
            }
            (_, Kind::Record(_)) => quote!(#name::DEFAULT),
            (_, Kind::Handle(_)) => quote!(#name(core::ptr::null_mut())),
            _ => quote!(#name(0)),
        }
    }
}

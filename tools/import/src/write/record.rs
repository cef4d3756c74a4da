//! Writes a struct or a union, with the attributes that a user would give it.

use std::collections::HashSet;

use proc_macro2::TokenStream;
use quote::quote;

use super::bits::BitFields;
use super::initials::Initials;
use super::speller::{Lifetime, Speller};
use super::{format, shader};
use crate::model::{CountUnit, Field, FieldName, Item, Key, Record, Repr, View, dependants};
use crate::names::{FieldNames, ident};

/// What the records of one module need to know of its other items.
pub(super) struct RecordWriter<'a> {
    /// Unions, and all that holds one, cannot derive `Debug`.
    without_debug: HashSet<Key>,
    initials: Initials<'a>,
}

impl<'a> RecordWriter<'a> {
    pub(super) fn new(items: &'a [Item]) -> Self {
        let unions = items.iter().filter(|item| item.record().is_some_and(|record| record.is_union));
        Self {
            without_debug: dependants(items, unions.map(|item| &item.key), Item::held),
            initials: Initials::new(items),
        }
    }

    pub(super) fn write(&self, speller: &mut Speller, key: &Key, record: &Record) -> String {
        let names = FieldNames::new(record);
        let derive = speller.core("NativeStruct");
        let debug = (!self.without_debug.contains(key)).then(|| quote!(, Debug));
        let repr = repr(record.repr);
        let native = attribute(record_entries(speller, key, record, &names));
        let keyword = if record.is_union { quote!(union) } else { quote!(struct) };
        let name = speller.named(key, Lifetime::Parameter);
        let mut bit_fields = BitFields::default();
        let fields = record.fields.iter().zip(names.fields()).map(|(field, name)| {
            let docs = format::docs(&field.comments);
            let mut entries = self.field_entries(speller, field, name, &names);
            if let View::Bits(own) = &field.view {
                entries.push(bit_fields.entry(own, &names));
            }
            let native = attribute(entries);
            let (name, ty) = (ident(name), speller.ty(&field.ty, Lifetime::Parameter));
            quote!(#docs #native pub #name: #ty)
        });
        let text = format::items(quote! {
            #[derive(#derive, Clone, Copy #debug)]
            #[repr(#repr)]
            #native
            pub #keyword #name { #(#fields,)* }
        });
        let driver_name = record.kernel.as_ref().map(|kernel| match &kernel.driver_name {
            Some(driver_name) => format::items(quote! {
                impl #name {
                    /// The name that the driver looks up.
                    #[allow(dead_code)]
                    pub const KERNEL_NAME: &'static str = #driver_name;
                }
            }),
            None => {
                "// It has no `KERNEL_NAME`, since only its compiler knows that: give the kernel C linkage.\n".into()
            }
        });
        bit_fields.fill(text) + &driver_name.map(|text| format!("\n{text}")).unwrap_or_default()
    }

    fn field_entries(
        &self,
        speller: &mut Speller,
        field: &Field,
        name: &str,
        names: &FieldNames<'_>,
    ) -> Vec<TokenStream> {
        let mut entries = Vec::new();
        if let FieldName::Member(member) = &field.name
            && (names.needs_c_name(member) || names.of_member(member) != name)
        {
            entries.push(quote!(c_name = #member));
        }
        if let Some(initial) = &field.default {
            let value = self.initials.write(speller, initial, &field.ty);
            entries.push(quote!(default = #value));
        }
        let is_padding = name.starts_with('_');
        match &field.view {
            View::Value | View::Bits(_) => {}
            View::CStr | View::Counted(..) | View::Tail if is_padding => {}
            View::CStr => entries.push(quote!(cstr)),
            View::Counted(unit, count) => {
                let count = ident(names.of_member(count));
                entries.push(if *unit == CountUnit::Bytes { quote!(byte_len = #count) } else { quote!(len = #count) });
            }
            View::Tail => entries.push(quote!(tail)),
            View::Next => entries.push(quote!(next)),
        }
        entries.extend((is_padding && field.shader.is_input).then(|| quote!(declared)));
        entries.extend(shader::field_entries(&field.shader));
        entries
    }
}

fn record_entries(speller: &Speller, key: &Key, record: &Record, names: &FieldNames<'_>) -> Vec<TokenStream> {
    let name = speller.name(key).to_string();
    let layout = if record.kernel.is_some() { quote!(kernel, no_accessors) } else { quote!(layout(c)) };
    let mut entries = Vec::from_iter((!record.is_from_shader).then_some(layout));
    entries.extend(record.c_name.iter().filter(|c_name| **c_name != name).map(|c_name| quote!(c_name = #c_name)));
    entries.extend(names.rename_all().map(|rule| quote!(rename_all = #rule)));
    entries.extend(record.shader.iter().flat_map(shader::record_entries));
    let roots = record.extends.iter().filter(|root| speller.names.get(root).is_some());
    let roots: Vec<_> = roots.map(|root| speller.named(root, Lifetime::Elided)).collect();
    if !roots.is_empty() {
        entries.push(quote!(extends(#(#roots),*)));
    }
    if speller.names.has_buffer_of(&name) || record.kernel.is_some() {
        entries.push(quote!(no_buffer));
    }
    entries
}

fn attribute(entries: Vec<TokenStream>) -> Option<TokenStream> {
    (!entries.is_empty()).then(|| quote!(#[native(#(#entries),*)]))
}

fn repr(repr: Repr) -> TokenStream {
    let (modifier, bytes) = match repr {
        Repr::Natural => return quote!(C),
        Repr::Packed(1) => return quote!(C, packed),
        Repr::Packed(bytes) => (quote!(packed), format::number(bytes)),
        Repr::Aligned(bytes) => (quote!(align), format::number(bytes)),
    };
    quote!(C, #modifier(#bytes))
}

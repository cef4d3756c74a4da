//! Writes the impls through which ash's `push_next` takes a struct.

use quote::quote;

use super::format;
use super::speller::{Lifetime, Speller};
use crate::model::Key;
use crate::names::ident;

pub(super) fn impls(speller: &Speller, key: &Key, traits: &[String]) -> String {
    let ty = speller.named(key, Lifetime::Elided);
    let mut text = "// SAFETY: the struct starts with `sType` and `pNext`, and this is its tag.\n".to_owned();
    text += &format::items(quote! {
        unsafe impl ash::vk::TaggedStructure for #ty {
            const STRUCTURE_TYPE: ash::vk::StructureType = ash::vk::StructureType::from_raw(Self::DEFAULT.s_type.0);
        }
    });
    for name in traits.iter().map(|name| ident(name)) {
        text += "// SAFETY: the registry says that the struct extends this one.\n";
        text += &format::items(quote!(unsafe impl ash::vk::#name for #ty {}));
    }
    text
}

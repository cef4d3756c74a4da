//! The names of a module's types.

use std::collections::{HashMap, HashSet};

use super::spelling::{capitalized, joined, numbered, share_out, words};
use crate::model::{Item, Key};

/// What the module's own code means by these names.
const RESERVED: [&str; 10] =
    ["Bool32", "CStrPtr", "F16", "NativeStruct", "NativeType", "Option", "Ptr", "PtrMut", "Self", "StructLayout"];

pub(crate) struct TypeNames {
    names: HashMap<Key, String>,
    taken: HashSet<String>,
}

impl TypeNames {
    pub(crate) fn new(items: &[Item]) -> Self {
        let mut items: Vec<_> = items.iter().map(|item| (item, upper_camel_case(&item.name))).collect();
        // A name goes to the type that already has it, or else to a struct that C can name.
        items.sort_by_key(|(item, preferred)| (item.key.0 != *preferred, !item.is_named_record()));
        let preferences = items.into_iter().map(|(item, preferred)| (item.key.clone(), preferred));
        let mut taken: HashSet<String> = RESERVED.map(String::from).into();
        let names = share_out(preferences.collect(), "", |name| taken.insert(name.to_owned()));
        Self { names, taken }
    }

    /// The name of an item, if the module has it.
    pub(crate) fn get(&self, key: &Key) -> Option<&str> {
        self.names.get(key).map(String::as_str)
    }

    /// A name for a type that is no item.
    pub(crate) fn claim(&mut self, preferred: &str) -> String {
        numbered(preferred, "x", |name| self.taken.insert(name.to_owned()))
    }

    /// Whether a type has the name that the derive gives to this struct's buffer alias.
    pub(crate) fn has_buffer_of(&self, name: &str) -> bool {
        self.taken.contains(&format!("{name}Buffer"))
    }
}

/// A name that rustc and clippy accept stays as it is, such as `VkSurfaceKHR`.
fn upper_camel_case(name: &str) -> String {
    let capitalized_words = words(name).into_iter().map(|word| capitalized(&word.to_lowercase()));
    let is_camel = !name.starts_with(char::is_lowercase) && joined(words(name), "Type", "") == name;
    let name = if is_camel { name.to_owned() } else { joined(capitalized_words, "Type", "") };
    let is_acronym = name.len() > 2 && name.chars().all(|char| char.is_ascii_uppercase());
    if is_acronym { capitalized(&name.to_lowercase()) } else { name }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_change_only_where_rust_would_warn() {
        let names = ["VkSurfaceKHR", "NV_ENC_CONFIG", "GUID", "a_b_c", "sim::Row<float, 4>", "_3d", "größe", "$"];
        let expected = ["VkSurfaceKHR", "NvEncConfig", "Guid", "Abc", "SimRowFloat4", "Type3d", "Größe", "Type"];
        assert_eq!(names.map(upper_camel_case), expected);
    }
}

//! Gives each type that becomes an item its key and its name.

use std::collections::HashMap;

use native_struct_reflect::c::{self, Kind, Language, TypeId, Unit};

use crate::model::{Key, Type};

pub(super) struct Catalog<'a> {
    unit: &'a Unit,
    language: Language,
    /// The typedef that names each struct, union and enum, where its tag does not.
    typedefs: HashMap<TypeId, TypeId>,
    keys: HashMap<TypeId, Key>,
    entries: HashMap<Key, Entry>,
}

#[derive(Clone)]
pub(super) struct Entry {
    /// The words that the Rust name is made from.
    pub(super) name: String,
    /// How C names the type, if C can.
    pub(super) c_name: Option<String>,
    pub(super) subject: Subject,
}

#[derive(Clone)]
pub(super) enum Subject {
    /// A struct, a union, an enum or a typedef.
    Declared(TypeId),
    /// A part of a member's type that is too long to write in place.
    Alias(Type),
    /// The kernel at this index of the unit's.
    Kernel(usize),
}

/// Where a type is used. A type without a name is named after its site.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub(super) owner: &'a Key,
    pub(super) member: &'a str,
}

impl<'a> Catalog<'a> {
    pub(super) fn new(unit: &'a Unit, language: Language) -> Self {
        let mut typedefs: HashMap<TypeId, TypeId> = HashMap::new();
        for &id in &unit.declared {
            let (Kind::Typedef(direct), Some(name)) = (&unit[id].kind, &unit[id].name) else { continue };
            let resolved = unit.resolve(id);
            let has_tag = unit[resolved].name.is_some();
            // A typedef that aligns differently is another layout, which the tag must not take.
            let keeps_tag = has_tag && (language.is_cpp() || unit[id].align != unit[resolved].align);
            if keeps_tag || !matches!(unit[resolved].kind, Kind::Record(_) | Kind::Enum(_)) {
                continue;
            }
            let is_better = match typedefs.get(&resolved) {
                None => *direct == resolved || !has_tag,
                // As `CUDA_MEMCPY2D` is than `CUDA_MEMCPY2D_v2`.
                Some(&chosen) => {
                    unit[chosen].name.as_ref().is_some_and(|longer| longer.starts_with(&format!("{name}_")))
                }
            };
            if is_better {
                typedefs.insert(resolved, id);
            }
        }
        Self { unit, language, typedefs, keys: HashMap::new(), entries: HashMap::new() }
    }

    /// The typedef that names a struct, a union or an enum, or else that type itself.
    pub(super) fn named_by(&self, id: TypeId) -> TypeId {
        self.typedefs.get(&id).copied().unwrap_or(id)
    }

    pub(super) fn entry(&self, key: &Key) -> &Entry {
        &self.entries[key]
    }

    /// The key of a type that has a tag or a typedef, or is a typedef.
    pub(super) fn named(&mut self, id: TypeId) -> Option<Key> {
        let resolved = self.unit.resolve(id);
        let id = if self.named_by(resolved) == id { resolved } else { id };
        if let Some(key) = self.keys.get(&id) {
            return Some(key.clone());
        }
        let named_by = self.named_by(id);
        let name = self.unit[named_by].name.clone()?;
        let spelling = if self.language.is_cpp() { name.clone() } else { self.unit.spell(named_by) };
        // The struct behind `va_list` is the compiler's own, and no source can name it.
        let can_be_named = c::is_type_name(&spelling, self.language) && !name.contains("__va_list");
        // A typedef that is smaller than its alignment has no twin in Rust to be checked.
        let has_twin = self.unit[named_by].size.is_multiple_of(self.unit[named_by].align.max(1));
        let c_name = (can_be_named && has_twin).then(|| spelling.clone());
        Some(self.add(&spelling, Entry { name, c_name, subject: Subject::Declared(id) }))
    }

    /// The key of the kernel at this index. One that is overloaded, or has no spelling, goes by its name for the driver.
    pub(super) fn kernel(&mut self, index: usize) -> Key {
        let kernel = &self.unit.kernels[index];
        let is_plain = c::is_type_name(&kernel.name, self.language) && self.unit.kernel(&kernel.name).is_ok();
        let c_name = if is_plain { kernel.name.clone() } else { kernel.unique_name() };
        let entry = Entry { name: kernel.name.clone(), c_name: Some(c_name.clone()), subject: Subject::Kernel(index) };
        self.add(&c_name, entry)
    }

    /// The key of any struct, union, enum or typedef.
    pub(super) fn key(&mut self, id: TypeId, site: Site<'_>) -> Key {
        self.named(id).unwrap_or_else(|| self.unnamed(Subject::Declared(id), site))
    }

    pub(super) fn unnamed(&mut self, subject: Subject, Site { owner, member }: Site<'_>) -> Key {
        let name = format!("{} {member}", self.entry(owner).name);
        self.add(&format!("{owner}.{member}"), Entry { name, c_name: None, subject })
    }

    fn add(&mut self, preferred: &str, entry: Entry) -> Key {
        let mut key = Key::from(preferred);
        let mut number = 1_usize;
        while self.entries.contains_key(&key) {
            number += 1;
            key = Key(format!("{preferred} ({number})"));
        }
        if let Subject::Declared(id) = entry.subject {
            self.keys.insert(id, key.clone());
        }
        self.entries.insert(key.clone(), entry);
        key
    }
}

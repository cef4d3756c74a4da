//! Walks the tree of entries once, to number the types and give them their scoped names.

use std::collections::HashMap;

use gimli::{AttributeValue, DwTag, UnitOffset};

use super::object_file::{Entry, ObjectFile, Result};
use crate::c::language::Language;
use crate::c::model::TypeId;

/// The entry of a type or a function, with the entries directly under it.
pub(super) struct Described {
    pub(super) entry: Entry,
    pub(super) children: Vec<Entry>,
    pub(super) name: Option<String>,
    /// Whether it is declared inside a function.
    pub(super) is_local: bool,
}

/// Every type's entry. Its index is its [`TypeId`], and the id after the last is `void`.
#[derive(Default)]
pub(super) struct Entries {
    pub(super) types: Vec<Described>,
    ids: HashMap<UnitOffset, TypeId>,
    /// Each function that has a body, with its parameters among its children.
    pub(super) functions: Vec<Described>,
}

/// An entry whose children are being read.
#[derive(Clone, Default)]
struct Parent {
    id: Option<TypeId>,
    /// Its place among the functions.
    function: Option<usize>,
    /// What goes before its children's names, such as `sim::`.
    scope: String,
    is_local: bool,
}

impl Entries {
    pub(super) fn collect(file: &ObjectFile, language: Language) -> Result<Self> {
        let mut entries = Self::default();
        let mut parents = vec![Parent::default()];
        let mut cursor = file.header.entries(&file.abbreviations);
        while let Some(entry) = cursor.next_dfs()? {
            parents.truncate(usize::try_from(entry.depth())? + 1);
            let parent = parents.last().ok_or("an entry has no parent")?;
            if let Some(id) = parent.id {
                entries.types[id.0].children.push(entry.clone());
            }
            if let Some(index) = parent.function {
                entries.functions[index].children.push(entry.clone());
            }
            let mut own = Parent { id: None, function: None, ..parent.clone() };
            let scoped = |name| format!("{}{name}", parent.scope);
            if is_type(entry.tag()) {
                let id = entries.add(entry, file.name(entry)?.map(scoped), parent.is_local);
                own.id = Some(id);
                if language.is_cpp() {
                    own.scope = format!("{}::", entries.types[id.0].name.as_deref().unwrap_or("(unnamed)"));
                }
            } else if entry.tag() == gimli::DW_TAG_subprogram && entry.has_attr(gimli::DW_AT_low_pc) {
                let (name, is_local) = (file.name(entry)?.map(scoped), parent.is_local);
                own.function = Some(entries.functions.len());
                entries.functions.push(Described { entry: entry.clone(), children: Vec::new(), name, is_local });
            } else if entry.tag() == gimli::DW_TAG_namespace && !entry.has_attr(gimli::DW_AT_export_symbols) {
                // What lies in an inline or an anonymous namespace is named without it.
                own.scope = file.name(entry)?.map_or(own.scope, |name| scoped(name) + "::");
            }
            own.is_local |= entry.tag() == gimli::DW_TAG_subprogram;
            parents.push(own);
        }
        Ok(entries)
    }

    fn add(&mut self, entry: &Entry, name: Option<String>, is_local: bool) -> TypeId {
        // gcc may declare a type in its scope, and define it outside.
        let declared = match entry.attr_value(gimli::DW_AT_specification) {
            Some(AttributeValue::UnitRef(offset)) => self.ids.get(&offset).copied(),
            _ => None,
        };
        let id = declared.unwrap_or(TypeId(self.types.len()));
        match self.types.get_mut(id.0) {
            Some(declaration) => declaration.entry = entry.clone(),
            None => self.types.push(Described { entry: entry.clone(), children: Vec::new(), name, is_local }),
        }
        self.ids.insert(entry.offset(), id);
        id
    }

    pub(super) fn void(&self) -> TypeId {
        TypeId(self.types.len())
    }

    /// The type that `entry` has, or refers to.
    pub(super) fn type_of(&self, entry: &Entry) -> Result<TypeId> {
        match entry.attr_value(gimli::DW_AT_type) {
            Some(AttributeValue::UnitRef(offset)) => {
                Ok(*self.ids.get(&offset).ok_or("a type is of an unknown kind")?)
            }
            Some(_) => Err("a type lies in another unit".into()),
            None => Ok(self.void()),
        }
    }
}

impl Described {
    pub(super) fn children(&self, tag: DwTag) -> impl DoubleEndedIterator<Item = &Entry> {
        self.children.iter().filter(move |child| child.tag() == tag)
    }
}

fn is_type(tag: DwTag) -> bool {
    matches!(
        tag,
        gimli::DW_TAG_array_type
            | gimli::DW_TAG_atomic_type
            | gimli::DW_TAG_base_type
            | gimli::DW_TAG_class_type
            | gimli::DW_TAG_const_type
            | gimli::DW_TAG_enumeration_type
            | gimli::DW_TAG_pointer_type
            | gimli::DW_TAG_ptr_to_member_type
            | gimli::DW_TAG_reference_type
            | gimli::DW_TAG_restrict_type
            | gimli::DW_TAG_rvalue_reference_type
            | gimli::DW_TAG_structure_type
            | gimli::DW_TAG_subroutine_type
            | gimli::DW_TAG_template_alias
            | gimli::DW_TAG_typedef
            | gimli::DW_TAG_union_type
            | gimli::DW_TAG_unspecified_type
            | gimli::DW_TAG_volatile_type
    )
}

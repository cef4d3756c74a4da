//! One declaration of the module.

use std::ops::Range;

use super::record::Record;
use super::ty::{Key, Scalar, Type};

#[derive(Clone, Debug)]
pub(crate) struct Item {
    /// Only the declarations of one type for different targets share a key.
    pub(crate) key: Key,
    /// The words that its Rust name is made from.
    pub(crate) name: String,
    pub(crate) kind: Kind,
    /// Types that the item does not need, but is of little use without.
    pub(crate) companions: Vec<Key>,
    /// The targets that have this declaration, unless all have.
    pub(crate) only_on: Option<Vec<Target>>,
    pub(crate) assertions: Vec<Assertion>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "most items are records")]
pub(crate) enum Kind {
    Record(Record),
    Enum(Enum),
    /// A newtype of a pointer or an integer.
    Handle(Type),
    Alias(Type),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Enum {
    pub(crate) integer: Scalar,
    /// Whether the values are bits, which `|` joins.
    pub(crate) is_flags: bool,
    pub(crate) values: Vec<EnumValue>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct EnumValue {
    pub(crate) name: String,
    pub(crate) number: i128,
    pub(crate) comment: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Target {
    pub(crate) triple: String,
    /// The `cfg` predicate that holds on the target.
    pub(crate) predicate: String,
}

/// The C compiler's numbers for a record, on the targets that agree on them.
#[derive(Clone, Debug)]
pub(crate) struct Assertion {
    pub(crate) targets: Vec<Target>,
    pub(crate) size: usize,
    pub(crate) align: usize,
    /// The bytes of each field.
    pub(crate) fields: Vec<Range<usize>>,
}

impl Item {
    /// An item whose key is also its name.
    pub(crate) fn new(key: Key, kind: Kind) -> Self {
        Self { name: key.0.clone(), key, kind, companions: Vec::new(), only_on: None, assertions: Vec::new() }
    }

    pub(crate) fn record(&self) -> Option<&Record> {
        if let Kind::Record(record) = &self.kind { Some(record) } else { None }
    }

    /// Whether the item is a struct or a union that the other side can name, and so is in `LAYOUTS`.
    pub(crate) fn is_named_record(&self) -> bool {
        self.record().is_some_and(|record| record.c_name.is_some())
    }

    /// The types that its declaration is made of.
    pub(crate) fn types(&self) -> Vec<&Type> {
        match &self.kind {
            Kind::Record(record) => record.fields.iter().map(|field| &field.ty).collect(),
            Kind::Handle(ty) | Kind::Alias(ty) => vec![ty],
            Kind::Enum(_) => Vec::new(),
        }
    }

    pub(super) fn types_mut(&mut self) -> Vec<&mut Type> {
        match &mut self.kind {
            Kind::Record(record) => record.fields.iter_mut().map(|field| &mut field.ty).collect(),
            Kind::Handle(ty) | Kind::Alias(ty) => vec![ty],
            Kind::Enum(_) => Vec::new(),
        }
    }

    /// The items whose bytes lie in its own.
    pub(crate) fn held(&self) -> Vec<&Key> {
        self.types().into_iter().filter_map(Type::held).collect()
    }

    /// Every item that this one names, also behind pointers.
    pub(crate) fn mentions(&self) -> Vec<&Key> {
        self.types().into_iter().flat_map(Type::mentions).collect()
    }
}

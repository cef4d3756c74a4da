//! The attributes of a field.

use proc_macro2::{Ident, Span};
use syn::parse::ParseStream;
use syn::{Attribute, Token, Type};

use super::bits::BitField;
use super::entry::{Attr, Entry, Exclusive, Expr, Literal32, for_each_entry};
use super::format::{self, PackedFormat};
use super::keys::FieldKey;
use crate::errors::Errors;

#[derive(Default)]
pub(crate) struct FieldAttrs {
    pub(crate) c_name: Option<String>,
    pub(crate) name: Option<Ident>,
    pub(crate) offset: Option<Attr<Expr>>,
    pub(crate) default: Option<Attr<Expr>>,
    pub(crate) access: Option<Attr<Access>>,
    pub(crate) count: Option<Attr<Count>>,
    pub(crate) tail: Option<Span>,
    pub(crate) cstr: Option<Span>,
    pub(crate) bits: Option<Attr<Vec<BitField>>>,
    pub(crate) next: Option<Span>,
    pub(crate) hint: Option<Attr<ShaderHint>>,
    pub(crate) declared: Option<Span>,
    pub(crate) location: Option<Attr<Expr>>,
    pub(crate) normalized: Option<Span>,
    pub(crate) format: Option<Attr<PackedFormat>>,
    /// The id of its override.
    pub(crate) id: Option<Attr<Literal32>>,
    pub(crate) host: Option<Span>,
    /// The type as which the other side declares the same bytes.
    pub(crate) declared_as: Option<Attr<Box<Type>>>,
    /// The type that stands for a foreign one. The span is that of the user's `unsafe`.
    pub(crate) proxy: Option<Attr<Box<Type>>>,
}

/// Which accessors a field gets. Each level includes the ones before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Access {
    Skip,
    Read,
    Write,
}

pub(crate) struct Count {
    pub(crate) field: Ident,
    pub(crate) unit: Unit,
}

#[derive(Clone, Copy)]
pub(crate) enum Unit {
    Elements,
    Bytes,
}

impl Unit {
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Elements => "len",
            Self::Bytes => "byte_len",
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum ShaderHint {
    Array,
    Matrix,
    Vector,
}

impl FieldAttrs {
    pub(crate) fn parse(attrs: &[Attribute], errors: &mut Errors) -> Self {
        let mut this = Self::default();
        let (mut access, mut count, mut hint) = (Exclusive::UNSET, Exclusive::UNSET, Exclusive::UNSET);
        for_each_entry(attrs, errors, |key, mut entry| match key {
            FieldKey::Offset => this.offset = entry.expr(),
            FieldKey::Default => this.default = entry.expr(),
            FieldKey::CName => this.c_name = entry.name(),
            FieldKey::Name => this.name = entry.value().map(|attr| attr.value),
            FieldKey::Readonly => entry.choose(&mut access, Access::Read),
            FieldKey::Skip => entry.choose(&mut access, Access::Skip),
            FieldKey::Len => set_count(&mut entry, &mut count, Unit::Elements),
            FieldKey::ByteLen => set_count(&mut entry, &mut count, Unit::Bytes),
            FieldKey::Tail => this.tail = entry.flag(),
            FieldKey::Cstr => this.cstr = entry.flag(),
            FieldKey::Bits => this.bits = entry.list(BitField::parse_all),
            FieldKey::Next => this.next = entry.flag(),
            FieldKey::Array => entry.choose(&mut hint, ShaderHint::Array),
            FieldKey::Matrix => entry.choose(&mut hint, ShaderHint::Matrix),
            FieldKey::Vector => entry.choose(&mut hint, ShaderHint::Vector),
            FieldKey::Declared => this.declared = entry.flag(),
            FieldKey::Location => this.location = entry.expr(),
            FieldKey::Normalized => this.normalized = entry.flag(),
            FieldKey::Format => this.format = format::parse(&mut entry),
            FieldKey::Id => this.id = entry.value(),
            FieldKey::Host => this.host = entry.flag(),
            FieldKey::As => this.declared_as = entry.value(),
            FieldKey::Unsafe => this.proxy = entry.list(proxy),
        });
        Self { access: access.into_value(), count: count.into_value(), hint: hint.into_value(), ..this }
    }

    pub(crate) fn bit_fields(&self) -> &[BitField] {
        self.bits.as_ref().map_or(&[], |attr| &attr.value)
    }
}

fn set_count(entry: &mut Entry<'_>, slot: &mut Exclusive<Attr<Count>>, unit: Unit) {
    let count = entry.value().map(|field| Attr { span: field.span, value: Count { field: field.value, unit } });
    entry.set(slot, count);
}

fn proxy(input: ParseStream<'_>) -> syn::Result<Box<Type>> {
    input.parse::<Token![as]>()?;
    input.parse::<Token![=]>()?;
    input.parse()
}

//! The attributes of a field.

use proc_macro2::{Ident, Span};
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Attribute, LitInt, LitStr, Token, Type};

use super::entry::{Entry, Keys, Place};
use super::{Attr, Expr, container};
use crate::errors::Errors;

pub(super) const KEYS: Keys = &[
    ("offset", "offset = 8"),
    ("default", "default = 1"),
    ("c_name", "c_name = \"maxEventID\""),
    ("name", "name = kind"),
    ("readonly", "readonly"),
    ("skip", "skip"),
    ("len", "len = count"),
    ("byte_len", "byte_len = size"),
    ("cstr", "cstr"),
    ("bits", "bits(index: 24, mask: 8)"),
    ("array", "array"),
    ("matrix", "matrix"),
    ("unsafe", "unsafe(as = i32)"),
];

#[derive(Default)]
pub(crate) struct FieldAttrs {
    pub(crate) c_name: Option<String>,
    pub(crate) name: Option<Ident>,
    pub(crate) offset: Option<Attr<Expr>>,
    pub(crate) default: Option<Attr<Expr>>,
    pub(crate) access: Option<Attr<Access>>,
    pub(crate) count: Option<Attr<Count>>,
    pub(crate) cstr: Option<Span>,
    pub(crate) bits: Option<Attr<Vec<BitField>>>,
    pub(crate) hint: Option<Attr<ShaderHint>>,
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
}

pub(crate) struct BitField {
    /// `_` stands for unnamed bits.
    pub(crate) name: Ident,
    /// From `as "name"`.
    pub(crate) c_name: Option<String>,
    /// The total width of the bitfields before it.
    pub(crate) position: u32,
    pub(crate) width: u32,
    pub(crate) width_span: Span,
}

impl BitField {
    /// The total width up to and including this bitfield.
    pub(crate) fn end(&self) -> u32 {
        self.position.saturating_add(self.width)
    }
}

impl Parse for BitField {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let name = match input.parse::<Option<Token![_]>>()? {
            Some(underscore) => Ident::new("_", underscore.span),
            None => input.parse()?,
        };
        input.parse::<Token![:]>()?;
        let width = input.parse::<LitInt>()?;
        let c_name = match input.parse::<Option<Token![as]>>()? {
            Some(_) => Some(input.parse::<LitStr>()?.value()),
            None => None,
        };
        Ok(Self { name, c_name, position: 0, width: width.base10_parse::<u16>()?.into(), width_span: width.span() })
    }
}

impl FieldAttrs {
    pub(crate) fn parse(attrs: &[Attribute], errors: &mut Errors) -> Self {
        let mut this = Self::default();
        let place = Place { keys: KEYS, misplaced: (container::KEYS, "the struct") };
        place.visit(attrs, errors, |mut entry| match entry.key {
            "offset" => this.offset = entry.expr(),
            "default" => this.default = entry.expr(),
            "c_name" => this.c_name = entry.name(),
            "name" => this.name = entry.value().map(|attr| attr.value),
            "readonly" => exclusive_flag(&mut entry, &mut this.access, Access::Read, "skip"),
            "skip" => exclusive_flag(&mut entry, &mut this.access, Access::Skip, "readonly"),
            "len" => count(&mut entry, &mut this.count, Unit::Elements, Unit::Bytes),
            "byte_len" => count(&mut entry, &mut this.count, Unit::Bytes, Unit::Elements),
            "cstr" => this.cstr = entry.flag(),
            "bits" => this.bits = entry.list(bit_fields),
            "array" => exclusive_flag(&mut entry, &mut this.hint, ShaderHint::Array, "matrix"),
            "matrix" => exclusive_flag(&mut entry, &mut this.hint, ShaderHint::Matrix, "array"),
            _ => this.proxy = entry.list(proxy),
        });
        this
    }
}

fn exclusive_flag<T>(entry: &mut Entry<'_>, slot: &mut Option<Attr<T>>, value: T, rival: &str) {
    let attr = entry.flag().map(|span| Attr { span, value });
    entry.exclusive(slot, attr, rival);
}

fn count(entry: &mut Entry<'_>, slot: &mut Option<Attr<Count>>, unit: Unit, rival: Unit) {
    let attr = entry.value().map(|Attr { span, value: field }| Attr { span, value: Count { field, unit } });
    entry.exclusive(slot, attr, rival.key());
}

fn bit_fields(input: ParseStream<'_>) -> syn::Result<Vec<BitField>> {
    let mut end = 0_u32;
    let placed = Punctuated::<BitField, Token![,]>::parse_terminated(input)?.into_iter().map(|bits| {
        let bits = BitField { position: end, ..bits };
        end = bits.end();
        bits
    });
    Ok(placed.collect())
}

fn proxy(input: ParseStream<'_>) -> syn::Result<Box<Type>> {
    input.parse::<Token![as]>()?;
    input.parse::<Token![=]>()?;
    input.parse()
}

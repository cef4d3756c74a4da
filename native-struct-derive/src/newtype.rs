//! `#[derive(NativeType)]`, for a transparent newtype.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DeriveInput, Fields, Member, Type};

use crate::attrs::{Repr, newtype_crate_path};
use crate::errors::Errors;
use crate::expand::header::Header;
use crate::expand::markers::{self, Gaps};
use crate::names::Stem;
use crate::shape::Shape;
use crate::tokens::{Repeated, has_value_params};
use crate::validate::{USE_NATIVE_ENUM, field_type};

struct Newtype<'a> {
    fields: &'a Fields,
    /// The field that is not `PhantomData`.
    member: Member,
    inner: &'a Type,
}

pub(crate) fn expand(input: &DeriveInput, errors: &mut Errors) -> TokenStream {
    let core = newtype_crate_path(&input.attrs, errors);
    let repr = Repr::parse(&input.attrs);
    match parse(input, &repr, errors) {
        Some(newtype) if errors.is_empty() => impls(input, &repr, &core, &newtype),
        _ => Header::stand_in(input, &core).stand_in_impls(),
    }
}

fn parse<'a>(input: &'a DeriveInput, repr: &Repr, errors: &mut Errors) -> Option<Newtype<'a>> {
    let fields = match &input.data {
        Data::Struct(data) => &data.fields,
        Data::Enum(data) => {
            errors.at(data.enum_token.span, USE_NATIVE_ENUM);
            return None;
        }
        Data::Union(data) => {
            errors.at(data.union_token.span, "`NativeType` is for newtypes: derive `NativeStruct` for a union");
            return None;
        }
    };
    for field in fields {
        field_type(&field.ty, errors);
        for attr in field.attrs.iter().filter(|attr| attr.path().is_ident("native")) {
            errors.on(attr, "the field of a newtype takes no attributes: remove this, or derive `NativeStruct`");
        }
    }
    let mut wrapped = fields.members().zip(fields).filter(|(_, field)| !matches!(Shape::of(&field.ty), Shape::Phantom));
    let (Some((member, field)), None) = (wrapped.next(), wrapped.next()) else {
        let message = "`NativeType` needs exactly one field, beside any `PhantomData`: for more, derive `NativeStruct`";
        errors.on(&input.ident, message);
        return None;
    };
    if repr.transparent.is_none() {
        let message = format!("add `#[repr(transparent)]` to `{}`, so that it has its field's layout", input.ident);
        errors.on(&input.ident, message);
    }
    Some(Newtype { fields, member, inner: &field.ty })
}

fn impls(input: &DeriveInput, repr: &Repr, core: &Repeated, newtype: &Newtype<'_>) -> TokenStream {
    let Newtype { fields, member, inner } = newtype;
    let header = Header::new(input, core, [*inner].into_iter());
    let name = Stem::of(&input.ident).text;
    let phantoms: Vec<_> = fields.members().filter(|other| other != member).collect();
    let coverage = if has_value_params(&input.generics) {
        (!repr.may_be_rewritten).then(TokenStream::new)
    } else {
        Some(markers::unpadded(input, core, &[inner]))
    };

    // SAFETY: the literal, the pattern and the typed pointer prove that this is a struct of one `NativeType` and markers, and `newtype`
    // that it is no larger. The caller of `__write_defaults` vouches for the whole, and so for the field.
    let mut output = header.unsafe_impl(
        "NativeType",
        &quote! {
            const __TYPE: &'static #core::TypeLayout =
                &#core::__private::newtype::<Self>(#name, <#inner as #core::NativeType>::__TYPE);
            const __HAS_DEFAULTS: ::core::primitive::bool = <#inner as #core::NativeType>::__HAS_DEFAULTS;
            const __FRESH: Self = Self {
                #member: <#inner as #core::NativeType>::__FRESH,
                #(#phantoms: ::core::marker::PhantomData,)*
            };
            fn __check_fields(value: &mut Self) { let Self { .. } = value; }
            #[inline]
            unsafe fn __write_defaults(at: *mut Self) {
                let write = <#inner as #core::NativeType>::__write_defaults;
                let at: *mut #inner = unsafe { &raw mut (*at).#member };
                unsafe { write(at) }
            }
        },
    );
    output.extend(markers::impls(&header, &[inner], coverage, Gaps::Known));
    output
}

//! `#[derive(NativeType)]`, for a transparent newtype.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{DeriveInput, Fields, Member, Type};

use crate::attrs::Repr;
use crate::errors::Errors;
use crate::expand::coverage::Coverage;
use crate::expand::header::Header;
use crate::expand::markers::Markers;
use crate::expand::pointees;
use crate::names::Stem;
use crate::shape::{Spelled, innermost};
use crate::tokens::Repeated;
use crate::validate::field_type;

struct Newtype<'a> {
    fields: &'a Fields,
    /// The field that is not `PhantomData`.
    member: Member,
    inner: &'a Type,
}

/// The impls, unless there are errors.
pub(crate) fn expand(
    input: &DeriveInput,
    fields: &Fields,
    core: &Repeated,
    errors: &mut Errors,
) -> Option<TokenStream> {
    let repr = Repr::parse(&input.attrs);
    let newtype = parse(input, fields, &repr, errors)?;
    errors.is_empty().then(|| impls(input, &repr, core, &newtype))
}

fn parse<'a>(input: &DeriveInput, fields: &'a Fields, repr: &Repr, errors: &mut Errors) -> Option<Newtype<'a>> {
    for field in fields {
        field_type(&field.ty, errors);
        for attr in field.attrs.iter().filter(|attr| attr.path().is_ident("native")) {
            errors.on(attr, "the field of a newtype takes no attributes: remove this, or derive `NativeStruct`");
        }
    }
    let mut wrapped =
        fields.members().zip(fields).filter(|(_, field)| !matches!(Spelled::of(&field.ty), Spelled::Phantom));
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
    let phantoms = fields.members().filter(|other| other != member);
    let walk_fields = pointees::walk_fields(&header, [*inner].into_iter());

    // SAFETY: the literal, the pattern and the typed pointer prove that this is a struct of one `NativeType` and
    // markers, and `newtype` that it is no larger. The caller of `__write_defaults` vouches for the whole, and so for
    // the field.
    let mut output = header.unsafe_impl(
        "NativeType",
        &quote! {
            const __TYPE: &'static #core::TypeLayout =
                &#core::__private::newtype::<Self>(#name, <#inner as #core::NativeType>::__TYPE);
            const __HAS_DEFAULTS: ::core::primitive::bool = <#inner as #core::NativeType>::__HAS_DEFAULTS;
            const __DEFAULT: Self = Self {
                #member: {
                    let _ = <#inner as #core::NativeType>::__HAS_DEFAULTS;
                    #core::__private::default_of::<#inner>()
                },
                #(#phantoms: ::core::marker::PhantomData,)*
            };
            fn __check_fields(__value: &mut Self) { let Self { .. } = __value; }
            #walk_fields
            #[inline]
            unsafe fn __write_defaults(__at: *mut Self) {
                let __write = <#inner as #core::NativeType>::__write_defaults;
                let __field: *mut #inner = unsafe { &raw mut (*__at).#member };
                unsafe { __write(__field) }
            }
        },
    );
    let coverage = Coverage::of_newtype(input, core, inner);
    let markers =
        Markers { header: &header, repr, types: &[innermost(inner)], coverage, is_union: false, is_hidden: false };
    output.extend(header.simple_impl());
    output.extend(markers.impls());
    output.extend(pointees::compound(&header, TokenStream::new()));
    output
}

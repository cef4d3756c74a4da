//! The struct as the later stages see it. Each node keeps its syntax, for spans.

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::{Data, DeriveInput, Fields, Type, Visibility};

use crate::attrs::{Access, BitField, ContainerAttrs, FieldAttrs, Repr};
use crate::errors::Errors;
use crate::names::Stem;
use crate::shape::{Spelled, innermost, literal_len, vec_element};
use crate::shared_types::SharedTypes;
use crate::tokens::{Repeated, mentions_value_param};

pub(crate) struct Container<'a> {
    pub(crate) input: &'a DeriveInput,
    pub(crate) name: Stem,
    /// The visibility of generated items.
    pub(crate) vis: TokenStream,
    pub(crate) attrs: ContainerAttrs,
    pub(crate) repr: Repr,
    /// The path of the core crate.
    pub(crate) core: Repeated,
    pub(crate) is_union: bool,
    /// Empty if the input has no named fields, which validation reports.
    pub(crate) fields: Vec<Field<'a>>,
}

pub(crate) struct Field<'a> {
    pub(crate) syntax: &'a syn::Field,
    pub(crate) ident: &'a Ident,
    pub(crate) name: Stem,
    /// The tokens that generated code uses for the type, which may be those of an earlier field.
    ty: &'a Type,
    /// From `name = …`.
    accessor_stem: Option<Stem>,
    pub(crate) attrs: FieldAttrs,
    pub(crate) shape: Spelled<'a>,
    /// The shape inside all levels of array.
    element_shape: Spelled<'a>,
    /// The element, if it is the `Vec` of an encoded struct.
    pub(crate) vec_element: Option<&'a Type>,
    /// The stem of each of `attrs.bits`.
    bit_names: Vec<Stem>,
}

impl<'a> Container<'a> {
    pub(crate) fn parse(input: &'a DeriveInput, errors: &mut Errors) -> Self {
        let attrs = ContainerAttrs::parse(&input.attrs, errors);
        let named = match &input.data {
            Data::Struct(syn::DataStruct { fields: Fields::Named(fields), .. }) => Some(fields),
            Data::Union(data) => Some(&data.fields),
            _ => None,
        };
        let (mut fields, mut types) = (Vec::new(), SharedTypes::default());
        if let Some(named) = named {
            for field in &named.named {
                fields.extend(Field::parse(field, types.share(&field.ty), attrs.encode.is_some(), errors));
            }
        }
        Self {
            input,
            name: Stem::of(&input.ident),
            vis: visibility(&input.vis),
            core: attrs.crate_path(),
            attrs,
            repr: Repr::parse(&input.attrs),
            is_union: matches!(input.data, Data::Union(_)),
            fields,
        }
    }

    pub(crate) fn is_packed(&self) -> bool {
        self.repr.packed.is_some()
    }

    pub(crate) fn has_accessors(&self) -> bool {
        self.attrs.no_accessors.is_none()
    }

    /// An encoded struct has none, since they would be taken for the GPU's offsets.
    pub(crate) fn has_offset_constants(&self) -> bool {
        self.has_accessors() && self.attrs.encode.is_none()
    }

    pub(crate) fn index_of(&self, ident: &Ident) -> Option<usize> {
        let wanted = Stem::of(ident);
        self.fields.iter().position(|field| field.name.text == wanted.text)
    }

    pub(crate) fn field(&self, ident: &Ident) -> Option<&Field<'a>> {
        self.index_of(ident).map(|index| &self.fields[index])
    }

    /// The field that has `tail`.
    pub(crate) fn tail(&self) -> Option<&Field<'a>> {
        self.fields.last().filter(|field| field.attrs.tail.is_some())
    }

    /// The `Vec` that is the run-time array, with the type of its elements.
    pub(crate) fn items(&self) -> Option<(&Field<'a>, &'a Type)> {
        self.fields.iter().find_map(|field| Some((field, field.vec_element?)))
    }

    /// The fields that lie in the struct itself, and that the other side may see.
    pub(crate) fn inline_fields(&self) -> impl Iterator<Item = &Field<'a>> + Clone {
        self.fields.iter().filter(|field| field.is_inline())
    }

    /// Whether a field's type is asked for `Described`, and so need not be `Copy`. The others must be a `NativeType`.
    pub(crate) fn is_described(&self, field: &Field<'_>) -> bool {
        let may_be_skipped = field.name.is_padding() && !field.may_be_data();
        let is_own = field.is_inline() && field.is_opaque() && field.attrs.declared_as.is_none() && !may_be_skipped;
        self.attrs.encode.is_some() && is_own && !mentions_value_param(innermost(field.ty()), &self.input.generics)
    }

    /// The field that has `next`.
    pub(crate) fn link(&self) -> Option<&Field<'a>> {
        self.fields.iter().find(|field| field.attrs.next.is_some())
    }

    /// The field that counts the elements of `field`.
    pub(crate) fn count_of(&self, field: &Field<'_>) -> Option<&Field<'a>> {
        self.field(&field.attrs.count.as_ref()?.value.field)
    }

    /// A member's name on the other side: the one that it was given, or else its own after `rename_all`.
    pub(crate) fn c_name(&self, member: &Stem, given: Option<&String>) -> String {
        match (given, self.attrs.rename_all) {
            (Some(given), _) => given.clone(),
            (None, Some(rule)) if !member.is_padding() => rule.apply(&member.text),
            (None, _) => member.text.clone(),
        }
    }
}

impl<'a> Field<'a> {
    fn parse(syntax: &'a syn::Field, ty: &'a Type, is_encoded: bool, errors: &mut Errors) -> Option<Self> {
        let ident = syntax.ident.as_ref()?;
        let attrs = FieldAttrs::parse(&syntax.attrs, errors);
        let shape = Spelled::of(ty);
        let element_shape = match shape {
            Spelled::Array { element } => Spelled::of(innermost(element)),
            _ => shape,
        };
        Some(Self {
            syntax,
            ident,
            name: Stem::of(ident),
            ty,
            accessor_stem: attrs.name.as_ref().map(Stem::of),
            bit_names: attrs.bit_fields().iter().map(|bits| Stem::of(&bits.name)).collect(),
            vec_element: vec_element(ty).filter(|_| is_encoded && attrs.host.is_none() && attrs.proxy.is_none()),
            attrs,
            shape,
            element_shape,
        })
    }

    pub(crate) fn ty(&self) -> &'a Type {
        self.ty
    }

    /// The type that gives the field its descriptor and its byte traits.
    pub(crate) fn native_ty(&self) -> &Type {
        self.attrs.proxy.as_ref().map_or(self.ty(), |proxy| &proxy.value)
    }

    /// The type that the other side is compared with.
    pub(crate) fn shown_ty(&self) -> &Type {
        self.attrs.declared_as.as_ref().map_or(self.native_ty(), |other| &other.value)
    }

    /// Whether it is neither `host` nor a `Vec`.
    pub(crate) fn is_inline(&self) -> bool {
        self.attrs.host.is_none() && self.vec_element.is_none()
    }

    pub(crate) fn stem(&self) -> &Stem {
        self.accessor_stem.as_ref().unwrap_or(&self.name)
    }

    pub(crate) fn access(&self) -> Access {
        match &self.attrs.access {
            // The elements of a tail are not in the struct, and a getter can copy no `Vec` or `host` field.
            _ if self.attrs.tail.is_some() || !self.is_inline() => Access::Skip,
            Some(attr) => attr.value,
            None => Access::Write,
        }
    }

    pub(crate) fn bit_fields(&self) -> impl Iterator<Item = (&Stem, &BitField)> {
        self.bit_names.iter().zip(self.attrs.bit_fields())
    }

    /// Whether the type is one that the derive knows nothing about: it may have defaults, or not be native at all.
    pub(crate) fn is_opaque(&self) -> bool {
        self.attrs.proxy.is_none() && matches!(self.element_shape, Spelled::Other)
    }

    /// Whether the field has bytes, and only its `_` says that they are padding, as with `_time`.
    pub(crate) fn may_be_data(&self) -> bool {
        self.name.is_padding()
            && self.is_inline()
            && !native_struct_names::is_padding(&self.name.text)
            && self.attrs.bits.is_none()
            && !matches!(self.shape, Spelled::Phantom)
            && literal_len(self.ty()) != Some(0)
    }

    /// Whether the type is spelled as a number, or as an array of them.
    pub(crate) fn is_numeric(&self) -> bool {
        self.attrs.proxy.is_none() && matches!(self.element_shape, Spelled::Integer { .. } | Spelled::Float)
    }
}

/// The same visibility with a `pub` of the macro's own. Lints take an item that starts with the user's token for the
/// user's code.
fn visibility(vis: &Visibility) -> TokenStream {
    match vis {
        Visibility::Inherited => TokenStream::new(),
        Visibility::Public(_) => quote!(pub),
        Visibility::Restricted(syn::VisRestricted { in_token, path, .. }) => quote!(pub(#in_token #path)),
    }
}

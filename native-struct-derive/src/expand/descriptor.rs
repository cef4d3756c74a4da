//! `LAYOUT`, and the proof that it describes the struct as it was finally compiled.

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;
use syn::Type;

use super::offset::Offset;
use super::user_expr::UserExpr;
use crate::accessor::{Accessor, Role, View};
use crate::attrs::{Attr, BitField, ShaderHint, Sign, Unit};
use crate::model::{Container, Field};
use crate::names::Stem;
use crate::shape::named_length_level;
use crate::tokens::{Repeated, call_at, mentions_value_param};

/// A constant that the type of each field has.
#[derive(Clone, Copy)]
pub(super) enum Constant {
    Descriptor,
    Summary,
}

/// Names a constant through the trait that each field's type is asked for. A type that lacks it is then one error,
/// however often it is named.
pub(super) struct TypePaths<'a> {
    container: &'a Container<'a>,
    plain: Repeated,
    native: Repeated,
    described: Repeated,
}

impl<'a> TypePaths<'a> {
    pub(super) fn new(container: &'a Container<'a>, constant: Constant) -> Self {
        let (core, names) = match constant {
            Constant::Descriptor => (&container.core, ["TYPE", "__TYPE", "__DESCRIPTOR"]),
            Constant::Summary => (&container.core, ["SUMMARY", "__SUMMARY", "__SUMMARY"]),
        };
        let [plain, native, described] = names.map(|name| Ident::new(name, Span::call_site()));
        Self {
            container,
            // The markers rely on this use of `Plain`.
            plain: Repeated::new(quote!(as #core::__private::Plain>::#plain)),
            native: Repeated::new(quote!(as #core::NativeType>::#native)),
            described: Repeated::new(quote!(as #core::Described>::#described)),
        }
    }

    pub(super) fn of(&self, field: &Field<'_>) -> TokenStream {
        let opaque = if self.container.is_described(field) { &self.described } else { &self.native };
        let rest = if field.is_numeric() { &self.plain } else { opaque };
        let ty = field.native_ty();
        quote!(<#ty #rest)
    }
}

/// `more` has further statements that change `__description`.
pub(super) fn description(container: &Container<'_>, more: &TokenStream) -> TokenStream {
    let (core, name, fields) = (&container.core, &container.name.text, &container.fields);
    let c_name = container.attrs.c_name.as_ref().unwrap_or(name);
    let names = fields.iter().map(|field| &field.name.text);
    let owner = Repeated::new(quote!(Self));
    let offsets = fields.iter().map(|field| Offset { container, owner: &owner, field });

    let paths = TypePaths::new(container, Constant::Descriptor);
    let types = fields.iter().map(|field| {
        let ty = field.native_ty();
        match field.vec_element {
            Some(element) => {
                let via = via(container, element);
                quote!(#core::__private::items::<#element, #via>())
            }
            None if field.attrs.host.is_some() => quote!(#core::__private::host::<#ty>()),
            None => paths.of(field),
        }
    });
    let described = quote!(#core::__private::describe(#name, #c_name, [#(#names),*], [#(#offsets),*], [#(#types),*]));

    let mut details = struct_details(container);
    for (index, field) in fields.iter().enumerate() {
        add_field_details(container, index, field, &mut details);
    }
    // Behind a variable, the value is no longer one that the compiler evaluates just to lint it. Behind a `&mut`, its
    // methods come before those of any trait in scope.
    let body = if details.is_empty() && more.is_empty() {
        quote!(let __whole = #described; __whole)
    } else {
        quote!(let mut __whole = #described; let __description = &mut __whole; #details #more __whole)
    };
    quote!(const __DESCRIPTION: &'static #core::__private::Description = &{ #body };)
}

/// The statements that add what only some structs have.
fn struct_details(container: &Container<'_>) -> TokenStream {
    let mut details = TokenStream::new();
    if container.is_union {
        details.extend(quote!(__description.union();));
    }
    if container.attrs.vertex.is_some() {
        details.extend(quote!(__description.vertex();));
    }
    if container.attrs.kernel.is_some() {
        details.extend(quote!(__description.kernel();));
    }
    if !container.attrs.shaders.is_empty() {
        details.extend(quote!(__description.shader();));
    }
    if container.repr.is_over_aligned {
        details.extend(quote!(__description.aligned();));
    }
    if container.attrs.rename_all.is_some() || container.fields.iter().any(|field| field.attrs.c_name.is_some()) {
        let c_names = container.fields.iter().map(|field| container.c_name(&field.name, field.attrs.c_name.as_ref()));
        details.extend(quote!(__description.rename([#(#c_names),*]);));
    }
    details
}

/// Adds the statements for what only some fields have.
fn add_field_details(container: &Container<'_>, index: usize, field: &Field<'_>, details: &mut TokenStream) {
    let (core, attrs) = (&container.core, &field.attrs);
    if attrs.bits.is_some() {
        let bits = field.bit_fields().map(|(stem, bits)| bit_field(container, stem, bits));
        details.extend(quote!(__description.bits(#index, const { &[#(#bits),*] });));
    }
    if let Some(hint) = &attrs.hint {
        let variant = match hint.value {
            ShaderHint::Array => quote!(Array),
            ShaderHint::Matrix => quote!(Matrix),
            ShaderHint::Vector => quote!(Vector),
        };
        details.extend(quote!(__description.hint(#index, #core::__private::ShaderHint::#variant);));
    }
    if let Some(count) = &attrs.count {
        let count_index = container.index_of(&count.value.field);
        let method = match count.value.unit {
            Unit::Elements => quote!(len),
            Unit::Bytes => quote!(byte_len),
        };
        details.extend(quote!(__description.#method(#index, #count_index);));
    }
    if let Some(proxy) = &attrs.proxy {
        let (ty, proxy) = (field.ty(), &proxy.value);
        details.extend(quote!(__description.retype(#index, #core::__private::foreign::<#ty, #proxy>());));
    }
    if let Some(other) = &attrs.declared_as {
        let descriptor = same_bytes(container, field, other);
        details.extend(quote!(__description.retype(#index, #descriptor);));
    }
    if let Some(location) = &attrs.location {
        let location = UserExpr(container, &location.value);
        details.extend(quote!(__description.location(#index, #location);));
    }
    if attrs.normalized.is_some() {
        details.extend(quote!(__description.normalized(#index);));
    }
    if let Some(Attr { value: format, .. }) = &attrs.format {
        let [component, packing] = [format.component, format.packing].map(|name| Ident::new(name, Span::call_site()));
        let (len, size) = (format.len, 4 / format.len);
        let parts =
            quote!(component: #core::__private::Component::#component, packing: #core::__private::Packing::#packing);
        details.extend(
            quote!(__description.format(#index, &#core::VertexFormat { #parts, component_size: #size, len: #len });),
        );
    }
    if attrs.declared.is_some() {
        details.extend(quote!(__description.declared(#index);));
    }
    if container.attrs.skips_padding() && field.may_be_data() {
        details.extend(quote!(__description.data(#index);));
    }
    if let Some(level) = named_length_level(field.shown_ty()).filter(|_| field.attrs.host.is_none()) {
        // The spelling of a `Vec` has no brackets, but it is an array.
        let level = level + usize::from(field.vec_element.is_some());
        details.extend(quote!(__description.named_length(#index, #level);));
    }
    if attrs.tail.is_some() || field.vec_element.is_some() {
        details.extend(quote!(__description.tail(#index);));
    }
}

/// The descriptor of a field that has `as`. It fails, at that attribute, if the sizes differ.
pub(super) fn same_bytes(container: &Container<'_>, field: &Field<'_>, other: &Attr<Box<Type>>) -> TokenStream {
    let (ty, other_ty, name) = (field.ty(), &other.value, &field.name.text);
    call_at(&container.core, other.span, &quote!(same_bytes::<#ty, #other_ty>), &quote!(#name))
}

/// The type that is `Described` for the element of a run-time array.
pub(super) fn via(container: &Container<'_>, element: &Type) -> TokenStream {
    let core = &container.core;
    let is_generic = mentions_value_param(element, &container.input.generics);
    if is_generic { quote!(#core::__private::AsNative<#element>) } else { quote!(#element) }
}

fn bit_field(container: &Container<'_>, stem: &Stem, bits: &BitField) -> TokenStream {
    let (core, name, position, width) = (&container.core, &stem.text, bits.position, bits.width);
    let c_name = container.c_name(stem, bits.c_name.as_ref());
    let described = quote!(#core::__private::bit_field(#name, #c_name, #position, #width));
    match bits.sign {
        None => described,
        Some(Sign::Signed) => quote!(#core::__private::signed(#described)),
        Some(Sign::Unsigned) => quote!(#core::__private::unsigned(#described)),
    }
}

/// A function that compiles only if the struct has exactly these fields, with exactly these types.
pub(super) fn check_fields(container: &Container<'_>, accessors: &[Accessor<'_>]) -> TokenStream {
    let idents = container.fields.iter().map(|field| field.ident);
    let pattern = if container.is_union {
        // Only a union can be built from one member alone.
        let first = container.fields.first().map(|field| field.ident);
        quote!(let _ = |__member| Self { #first: __member };)
    } else if container.fields.len() == 1 {
        // A pattern of one field would match a union too, but `..` does not.
        quote!(let Self { #(#idents: _)* } = __value; let Self { .. } = __value;)
    } else {
        quote!(let Self { #(#idents: _),* } = __value;)
    };
    // A plain getter and setter convert between the declared type and the real one both ways, which is proof enough.
    let is_plain_setter = |accessor: &&Accessor<'_>| {
        // A setter that exists only if the type is a `NativeType` proves nothing otherwise.
        matches!((accessor.role, accessor.view), (Role::Set, View::Value | View::Array))
            && !container.is_described(accessor.field)
    };
    let mut proved = accessors.iter().filter(is_plain_setter).map(|accessor| accessor.field).peekable();
    let unproved = container.fields.iter().filter(|field| proved.next_if(|next| std::ptr::eq(*next, *field)).is_none());
    let types = unproved.map(|field| {
        let (ident, ty) = (field.ident, field.ty());
        quote!(let _: *mut #ty = &raw mut __value.#ident;)
    });
    quote!(fn __check_fields(__value: &mut Self) { #pattern #(#types)* })
}

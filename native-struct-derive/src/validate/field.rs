//! The rules for one field and its attributes.

use proc_macro2::Span;
use syn::Type;

use super::types::{field_type, is_string};
use crate::attrs::{Access, Attr, BitField, Count};
use crate::errors::{Errors, suggest};
use crate::model::{Container, Field};
use crate::shape::{Spelled, innermost, ungrouped};
use crate::tokens::mentions_value_param;

const USE_HOST: &str = "the GPU cannot be given this type: mark the field `#[native(host)]`, and it is never uploaded";

pub(super) fn check(container: &Container<'_>, field: &Field<'_>, errors: &mut Errors) {
    if !field.is_inline() {
        return;
    }
    // The field's own tokens, so that the error is at this field.
    let ty = field.attrs.proxy.as_ref().map_or(&field.syntax.ty, |proxy| &proxy.value);
    match (container.attrs.encode.is_some(), ungrouped(innermost(ty))) {
        (true, ty @ (Type::Reference(_) | Type::FnPtr(_))) => errors.on(ty, USE_HOST),
        (true, ty @ Type::Path(path)) if is_string(&path.path) => errors.on(ty, USE_HOST),
        _ => field_type(ty, errors),
    }
    if let (Some(other), Some(_)) = (&field.attrs.declared_as, &field.attrs.proxy) {
        errors.at(other.span, "`as` contradicts `unsafe(as = …)`: remove one");
    }
    if let Some((_, value)) = &field.syntax.default {
        errors.on(value, "write the default as `#[native(default = …)]`");
    }
    if let Some(name) = field.attrs.name.as_ref().filter(|_| field.name.is_padding()) {
        errors.on(name, "a field whose name starts with `_` is padding, and has no accessors: rename the field");
    }
    if let Some(proxy) = &field.attrs.proxy {
        proxy_can_be_checked(container, field, proxy, errors);
    }
    if has_at_most_one_view(container, field, errors) {
        if let Some(span) = field.attrs.cstr {
            cstr_is_on_chars(container, field, span, errors);
        }
        if let Some(count) = &field.attrs.count {
            count_is_on_elements(container, field, count, errors);
            count_names_an_integer(container, field, &count.value, errors);
        }
        if let Some(bits) = &field.attrs.bits {
            bits_fit(container, field, bits, errors);
        }
    }
}

/// `cstr`, `len` and `bits` each change the accessors, and rely on the field holding a valid value.
fn has_at_most_one_view(container: &Container<'_>, field: &Field<'_>, errors: &mut Errors) -> bool {
    let attrs = &field.attrs;
    let views = [
        attrs.cstr.map(|span| ("cstr", span)),
        attrs.count.as_ref().map(|attr| (attr.value.unit.key(), attr.span)),
        attrs.bits.as_ref().map(|attr| ("bits", attr.span)),
    ];
    let mut views = views.into_iter().flatten();
    match (views.next(), views.next()) {
        (Some((first, _)), Some((second, span))) => {
            errors.at(span, format!("`{second}` contradicts `{first}`: remove one"));
        }
        (Some((key, span)), None) if container.is_union => {
            errors.at(span, format!("`{key}` cannot be on a member of a union: wrap the member in a struct"));
        }
        _ => return true,
    }
    false
}

fn proxy_can_be_checked(container: &Container<'_>, field: &Field<'_>, proxy: &Attr<Box<Type>>, errors: &mut Errors) {
    let generics = &container.input.generics;
    if mentions_value_param(field.ty(), generics) || mentions_value_param(&proxy.value, generics) {
        errors.at(
            proxy.span,
            "the size of a type that depends on a parameter cannot be checked: wrap it in a newtype, and write \
             `unsafe impl NativeType` for that",
        );
    }
}

fn cstr_is_on_chars(container: &Container<'_>, field: &Field<'_>, span: Span, errors: &mut Errors) {
    let is_chars = matches!(field.shape, Spelled::Array { element }
        if matches!(Spelled::of(element), Spelled::Integer { bits: Some(8) } | Spelled::Other));
    if !is_chars {
        let message = "`cstr` goes on a field written as `[c_char; N]`; for a pointer to a string, use `CStrPtr<'a>`";
        errors.at(span, message);
    } else if field.access() == Access::Skip || field.name.is_padding() || !container.has_accessors() {
        errors.at(span, "`cstr` only changes accessors, and this field has none: remove it");
    }
}

fn count_is_on_elements(container: &Container<'_>, field: &Field<'_>, count: &Attr<Count>, errors: &mut Errors) {
    let key = count.value.unit.key();
    let message = match field.shape {
        Spelled::Array { .. } if container.is_packed() && field.attrs.tail.is_none() => {
            format!("a packed struct cannot lend out a slice of its array: remove `{key}`, and use the `_at` accessors")
        }
        Spelled::Array { .. } | Spelled::Borrow(_) => return,
        _ => format!("`{key}` goes on a field written as `Ptr<'a, T>`, `PtrMut<'a, T>` or `[T; N]`"),
    };
    errors.at(count.span, message);
}

pub(super) fn count_names_an_integer(container: &Container<'_>, field: &Field<'_>, count: &Count, errors: &mut Errors) {
    let name = &count.field;
    let mut others = container.fields.iter().filter(|other| other.ident != field.ident).map(|other| &*other.name.text);
    let message = match container.field(name) {
        None if container.fields.len() == 1 => format!("there is no field `{name}`: add one to hold the count"),
        None => format!("there is no field `{name}`: {}", suggest(&name.to_string(), &mut others)),
        Some(target) if !target.is_inline() || target.attrs.declared_as.is_some() => {
            format!("the other side does not get `{name}` as it is: name a field such as `count: u32`")
        }
        Some(target) if target.attrs.bits.is_some() => {
            format!("`{name}` holds bitfields: name a field that is a whole integer")
        }
        Some(target) if container.attrs.encode.is_some() && target.name.is_padding() => {
            format!("`encode` skips `{name}`, so the GPU would not get the count: take the `_` off its name")
        }
        Some(target) if !may_be_integer(target.shape) => {
            format!("`{name}` is not an integer of up to 64 bits: name a field such as `count: u32`")
        }
        Some(target) if mentions_value_param(target.ty(), &container.input.generics) => {
            format!("the type of `{name}` depends on a parameter: give it a type such as `u32`")
        }
        Some(_) => return,
    };
    errors.on(name, message);
}

fn bits_fit(container: &Container<'_>, field: &Field<'_>, bits: &Attr<Vec<BitField>>, errors: &mut Errors) {
    if !may_be_integer(field.shape) || mentions_value_param(field.ty(), &container.input.generics) {
        return errors.at(bits.span, "`bits` goes on an integer of up to 64 bits, such as `u32`");
    }
    for empty in bits.value.iter().filter(|bits| bits.width == 0) {
        errors.at(empty.width_span, "a bitfield needs at least one bit: to start a new integer, add a field");
    }
    let total = bits.value.last().map_or(0, BitField::end);
    if let Spelled::Integer { bits: Some(capacity) } = field.shape
        && let Some(first_over) = bits.value.iter().find(|bits| bits.end() > capacity)
    {
        let message = format!(
            "the bitfields of `{}` need {total} bits, but it has {capacity}: use a wider integer, or move some to \
             another field",
            field.name.text
        );
        errors.at(first_over.width_span, message);
    }
}

fn may_be_integer(shape: Spelled<'_>) -> bool {
    matches!(shape, Spelled::Integer { bits: None | Some(..=64) } | Spelled::Other)
}

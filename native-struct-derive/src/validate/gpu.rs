//! The rules for the attributes that say what a GPU reads: shaders, `encode`, `vertex`, tails and hints.

use proc_macro2::Span;
use syn::Type;

use crate::attrs::{Attr, Encode, ShaderHint};
use crate::errors::Errors;
use crate::model::{Container, Field};
use crate::shape::{Spelled, literal_len};

pub(super) fn check(container: &Container<'_>, errors: &mut Errors) {
    let attrs = &container.attrs;
    if container.is_union {
        const NO_UNIONS: &str = "shaders have no unions: declare a struct with the member that the shader reads";
        for shader in &attrs.shaders {
            errors.at(shader.span, NO_UNIONS);
        }
        if let Some(span) = attrs.encode.as_ref().map(|attr| attr.span).or(attrs.vertex) {
            errors.at(span, NO_UNIONS);
        }
    } else if let Some(encode) = &attrs.encode {
        encoding_has_a_source(container, encode, errors);
        nothing_speaks_of_rusts_bytes(container, errors);
    }
    for field in container.inline_fields() {
        if field.may_be_data() && attrs.skips_padding() && attrs.shaders.is_empty() && !container.is_union {
            let name = &field.name.text;
            let message = format!(
                "`{name}` starts with `_`, but its name does not say that it is padding: drop the `_` if the shader \
                 reads it, or name it `_unused{name}` to skip it"
            );
            errors.on(field.ident, message);
        }
        if let Some(hint) = &field.attrs.hint {
            hint_is_on_array(field, hint, errors);
        }
        if let Some(span) = field.attrs.declared {
            declared_is_on_padding(field, span, errors);
        }
        if let Some(span) = field.attrs.tail {
            tail_ends_the_struct(container, field, span, errors);
        }
        if let Some(location) = &field.attrs.location {
            is_on_vertex_attribute(container, field, "location", location.span, errors);
        }
        if let Some(span) = field.attrs.normalized {
            is_on_vertex_attribute(container, field, "normalized", span, errors);
        }
        if let Some(format) = &field.attrs.format {
            is_on_vertex_attribute(container, field, "format", format.span, errors);
            if let Some(span) = field.attrs.normalized {
                errors.at(span, "`format` says how the numbers are read: remove `normalized`");
            }
        }
        if let Some(id) = &field.attrs.id
            && !container.attrs.shaders.iter().any(|shader| shader.has_overrides)
        {
            errors.at(
                id.span,
                "`id` is for an override: add `overrides` to the shader, as in `spirv(\"a.spv\", overrides)`",
            );
        }
    }
}

fn encoding_has_a_source(container: &Container<'_>, encode: &Attr<Encode>, errors: &mut Errors) {
    if matches!(encode.value, Encode::ByShader) && container.attrs.shaders.is_empty() {
        let message = "nothing says where the fields go: name a rule, as in `encode(std140)`, or add the shader, as in \
            `wgsl(\"shaders/scene.wgsl\")`";
        errors.at(encode.span, message);
    }
}

fn nothing_speaks_of_rusts_bytes(container: &Container<'_>, errors: &mut Errors) {
    let attrs = &container.attrs;
    let mut refuse = |key: &str, span: Option<Span>, advice: &str| {
        if let Some(span) = span {
            errors.at(span, format!("`{key}` speaks of Rust's bytes, which `encode` does not upload: {advice}"));
        }
    };
    refuse("layout", attrs.layout.as_ref().map(|attr| attr.span).or(attrs.c_layout), "remove one of them");
    refuse("size", attrs.size.as_ref().map(|attr| attr.span), "remove it, and assert `GPU_SIZE` in a constant");
    refuse("align", attrs.align.as_ref().map(|attr| attr.span), "remove it");
    for field in &container.fields {
        let advice = "remove it, and name the shader with `wgsl(…)` or `spirv(…)` to check the offsets";
        refuse("offset", field.attrs.offset.as_ref().map(|attr| attr.span), advice);
    }
}

fn hint_is_on_array(field: &Field<'_>, hint: &Attr<ShaderHint>, errors: &mut Errors) {
    let ty = field.shown_ty();
    let message = match hint.value {
        ShaderHint::Array if !may_be_array(ty) => "`array` goes on an array such as `[f32; 3]`: remove it",
        ShaderHint::Matrix if !may_be_columns(ty) => {
            "`matrix` goes on an array of columns such as `[[f32; 2]; 2]`, or on `[f32; 16]`: remove it"
        }
        ShaderHint::Vector if !may_be_vectors(ty) => {
            "`vector` goes on an array of 2, 3, 4, 8 or 16 numbers, such as `[f32; 8]`: remove it"
        }
        ShaderHint::Array | ShaderHint::Matrix | ShaderHint::Vector => return,
    };
    errors.at(hint.span, message);
}

fn may_be_array(ty: &Type) -> bool {
    matches!(Spelled::of(ty), Spelled::Array { .. } | Spelled::Other)
}

fn may_be_columns(ty: &Type) -> bool {
    match Spelled::of(ty) {
        Spelled::Array { element } => may_be_array(element) || matches!(literal_len(ty), None | Some(16)),
        _ => may_be_array(ty),
    }
}

/// Whether the innermost arrays can be vectors.
fn may_be_vectors(ty: &Type) -> bool {
    match Spelled::of(ty) {
        Spelled::Array { element } if may_be_array(element) => may_be_vectors(element),
        Spelled::Array { .. } => matches!(literal_len(ty), None | Some(2 | 3 | 4 | 8 | 16)),
        _ => may_be_array(ty),
    }
}

fn declared_is_on_padding(field: &Field<'_>, span: Span, errors: &mut Errors) {
    if !is_padding(field) {
        errors.at(span, "`declared` is for padding, and the shader must declare this field anyway: remove it");
    }
}

fn is_padding(field: &Field<'_>) -> bool {
    field.name.is_padding() && field.attrs.bits.is_none()
}

fn tail_ends_the_struct(container: &Container<'_>, field: &Field<'_>, span: Span, errors: &mut Errors) {
    let message = if container.is_union {
        "a union cannot end in a run-time array: declare a struct"
    } else if container.attrs.vertex.is_some() {
        "every vertex has one size, so it cannot end in a run-time array: remove `tail` or `vertex`"
    } else if !container.tail().is_some_and(|tail| std::ptr::eq(tail, field)) {
        "only the last field can be a run-time array: move it to the end"
    } else if literal_len(field.ty()) != Some(0) {
        "`tail` goes on a field written as `[Element; 0]`: the elements follow the struct"
    } else if field.name.is_padding() {
        "a field whose name starts with `_` is padding, not an array: rename the field"
    } else if field.attrs.declared_as.is_some() {
        "an empty array does not show the size of its elements: wrap the element in a struct, and put `as` there"
    } else if field.attrs.proxy.is_some() {
        "an empty array does not show the size of its elements, so `unsafe(as = …)` cannot be checked: wrap the \
         element in a struct, and put the attribute there"
    } else {
        return;
    };
    errors.at(span, message);
}

fn is_on_vertex_attribute(container: &Container<'_>, field: &Field<'_>, key: &str, span: Span, errors: &mut Errors) {
    if container.attrs.vertex.is_none() {
        errors.at(span, format!("`{key}` is for the fields of a vertex: add `#[native(vertex)]` to the struct"));
    } else if is_padding(field) && !field.may_be_data() && field.attrs.declared.is_none() {
        errors.at(span, format!("a field whose name starts with `_` is padding: rename it, or remove `{key}`"));
    }
}

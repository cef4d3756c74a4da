//! The rules for a struct whose fields are a kernel's arguments.

use crate::attrs::{Attr, Encode};
use crate::errors::Errors;
use crate::model::Container;
use crate::shape::Spelled;
use crate::tokens::has_value_params;

pub(super) fn check(container: &Container<'_>, errors: &mut Errors) {
    let attrs = &container.attrs;
    let Some(span) = attrs.kernel else { return };
    if container.is_union {
        return errors.at(span, "a kernel's arguments do not share their bytes: declare a struct");
    }
    if has_value_params(&container.input.generics) {
        errors.at(
            span,
            "a `kernel` struct stands for one instance of a template: declare one for each, with its `c_name`",
        );
    }
    if attrs.vertex.is_some() || !attrs.shaders.is_empty() {
        errors.at(span, "a kernel is checked against its source by `CHeader`: remove `vertex`, `wgsl` and `spirv`");
    }
    if let Some(Attr { value: Encode::ByRule(rule), .. }) = &attrs.encode
        && rule != "cuda"
        && rule != "opencl"
    {
        errors.on(rule, "a kernel's arguments are encoded by `cuda` or by `opencl`");
    }
    if let Some(field) = container.tail().or(container.items().map(|(field, _)| field)) {
        errors.on(field.ident, "an argument has one size: pass the elements in a buffer");
    }
    for field in container.inline_fields().filter(|field| !matches!(Spelled::of(field.ty()), Spelled::Phantom)) {
        if field.attrs.bits.is_some() {
            errors.on(field.ident, "a parameter is no bitfield: give each one a field");
        } else if field.name.is_padding() && !(field.may_be_data() && attrs.skips_padding()) {
            let message = "each field of a `kernel` struct is an argument, and none is padding: remove it, or drop \
                the `_` and give the parameter's name with `c_name`";
            errors.on(field.ident, message);
        }
    }
}

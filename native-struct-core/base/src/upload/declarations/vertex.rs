//! Writes a vertex as a shader's inputs, one for each location.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::target::{Line, Target};
use crate::model::layout::{Scalar, StructLayout};
use crate::model::placement::scalars::RustScalar;
use crate::model::vertex::attributes::Attributes;
use crate::model::vertex::format::Component;

/// A struct in WGSL, and loose inputs in GLSL; or each field's problem. A matrix's columns are numbered inputs.
#[inline]
pub(super) fn declare(target: Target, layout: &'static StructLayout) -> Result<String, Vec<String>> {
    let attributes = Attributes::of(layout).map_err(|_| [format!("`{}` is no valid vertex", layout.name)])?;
    let attributes = attributes.as_slice();
    let (mut lines, mut problems) = (Vec::<Line>::new(), Vec::new());
    for attribute in attributes {
        let field = attribute.field;
        let has_columns = attributes.iter().any(|other| other.field.name == field.name && other.column > 0);
        let name = if has_columns { format!("{}_{}", field.c_name, attribute.column) } else { field.c_name.into() };
        let kind = match attribute.format.component {
            Component::Uint => Scalar::Unsigned,
            Component::Sint => Scalar::Signed,
            Component::Unorm | Component::Snorm | Component::Float => Scalar::Float,
        };
        // A narrower number is widened on its way in.
        let number = RustScalar { kind, size: attribute.format.component_size.max(4) };
        let subject = format!("`{}::{}`", layout.name, field.name);
        if number.size > 4 && (matches!(target, Target::Wgsl) || kind != Scalar::Float) {
            problems.push(format!("{subject} has 64-bit numbers, which are no input of the language: use 32 bits"));
        } else if !target.allows_member(&name) || lines.iter().any(|line| line.name == name) {
            problems.push(format!("{subject} cannot be named {name:?}: give it a `c_name`"));
        }
        let location = attribute.location;
        let qualifier = match target {
            Target::Wgsl => format!("@location({location})"),
            Target::Glsl(_) => format!("layout(location = {location}) in"),
        };
        lines.push(Line { name, ty: target.vector(number, attribute.format.len).into(), attribute: Some(qualifier) });
    }
    match target {
        _ if !problems.is_empty() => Err(problems),
        Target::Wgsl => Ok(target.structure(layout.c_name, &lines)),
        Target::Glsl(_) => Ok(lines.iter().map(|line| target.member(line) + "\n").collect()),
    }
}

//! The checks of what a shader has beside its buffers: vertex inputs, constants and overrides.

use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

use native_struct_reflect::shader::{self as reflect, Options, OverrideField, Source, Value};

use super::check::{failure, sentences};
use super::convert::{self, ShaderMembers};
use crate::__private::internals::feed_inputs;
use crate::__private::{NamedValues, override_mismatch, variant_mismatch};
use crate::verify::Report;
use crate::{NativeType, NoPadding, Scalar, StructLayout, TypeKind, TypeLayout, VertexInputs};

pub(super) fn vertex_inputs<const N: usize>(
    offered: &[VertexInputs; N],
    read: &reflect::Block,
    is_webgpu: bool,
) -> Result<[VertexInputs; N], Report> {
    let members = ShaderMembers::of(&read.types);
    let types = members.types(&read.types);
    let (block, mut fed) = (convert::block(read, &types), *offered);
    let mismatches = sentences(|findings| fed = feed_inputs(offered, &block, is_webgpu, findings));
    let title = format!("the vertex structs do not match the inputs of `{}`", read.types.name(read.ty));
    Report::from_mismatches(title, mismatches).map(|()| fed)
}

pub(super) fn check_enum<E: NamedValues>(source: &Source, options: &Options, prefix: &str) -> Result<(), Report> {
    let (owner, names) = (E::__TYPE.to_string(), Vec::from_iter(E::NAMED_VALUES.iter().map(|(name, _)| *name)));
    let answer = source.variants(options, &owner, prefix, &names).map_err(failure)?;
    let mut mismatches: Vec<_> = answer.problems.into_iter().map(|problem| problem.message).collect();
    for ((name, value), constant) in E::NAMED_VALUES.iter().zip(answer.constants) {
        let Some((constant, number)) = constant else { continue };
        let mismatch = variant_mismatch(&format!("{owner}::{name}"), value.number(), &constant, number);
        mismatches.extend(mismatch.map(|line| line.as_str().into()));
    }
    Report::from_mismatches(format!("`{owner}` does not match the shader's constants"), mismatches)
}

/// `fields` has the index of each override's field, the id that the user gave it, and its key.
pub(super) fn check_overrides(
    source: &Source,
    options: &Options,
    owner: &StructLayout,
    fields: &[(usize, Option<u32>, &str)],
) -> Result<(), Report> {
    let request = |&(index, id, _): &(usize, Option<u32>, &str)| {
        let field = &owner.fields[index];
        OverrideField { label: format!("`{}::{}`", owner.name, field.name), c_name: field.c_name.into(), id }
    };
    let requests: Vec<_> = fields.iter().map(request).collect();
    let answer = source.pair_overrides(options, &requests).map_err(failure)?;
    let mut mismatches: Vec<_> = answer.problems.into_iter().map(|problem| problem.message).collect();
    for (((index, _, key), request), found) in fields.iter().zip(&requests).zip(answer.paired) {
        let Some(found) = found else { continue };
        if found.key() != *key {
            mismatches
                .push(format!("{} is set as `{key}`, but the shader has {found}: give both one id", request.label));
        }
        let mismatch = override_mismatch(owner, *index, &found.to_string(), found.number.map(convert::number));
        mismatches.extend(mismatch.map(|line| line.as_str().into()));
    }
    Report::from_mismatches(format!("`{}` does not match the shader's overrides", owner.name), mismatches)
}

pub(super) fn check_constant<T: NativeType + NoPadding>(name: &str, constant: &Value, value: &T) -> Result<(), Report> {
    let (ty, len) = match (T::__TYPE.kind, constant) {
        (TypeKind::Array { element, len, .. }, Value::Vector(_)) => (element, len),
        _ => (T::__TYPE, 1),
    };
    // SAFETY: `NoPadding` promises that every byte of the value is initialised.
    let bytes = unsafe { core::slice::from_raw_parts(core::ptr::from_ref(value).cast::<u8>(), size_of::<T>()) };
    let expected: Option<Vec<_>> = constant.scalars().iter().map(|scalar| bytes_as(*scalar, ty)).collect();
    let shader_type = constant.scalars()[0].type_name().unwrap_or_else(|| "an abstract number".into());
    let mismatch = match expected.filter(|expected| expected.len() == len) {
        None => format!("it is {constant}, as {shader_type}, which a `{}` cannot hold: change the type", T::__TYPE),
        Some(expected) if expected.concat() != bytes => format!("it is {constant}: change the value"),
        Some(_) => return Ok(()),
    };
    Report::from_mismatches(format!("the value does not match the shader's `{name}`"), std::vec![mismatch])
}

/// The bytes of a shader's number as a `ty`, if it has that type or is abstract and fits.
fn bytes_as(value: reflect::Scalar, ty: &TypeLayout) -> Option<Vec<u8>> {
    let (TypeKind::Scalar(kind), bits) = (ty.kind, 8 * ty.size) else { return None };
    let name = match kind {
        Scalar::Signed => format!("i{bits}"),
        Scalar::Unsigned => format!("u{bits}"),
        Scalar::Float => format!("f{bits}"),
        Scalar::Bool | Scalar::Bool32 => String::from("bool"),
        _ => String::new(),
    };
    value.type_name().is_none_or(|own| own == name).then_some(())?;
    let word = match (value, kind, bits) {
        (reflect::Scalar::Bool(value), ..) => value.into(),
        (reflect::Scalar::Half(half, _), ..) => half.into(),
        (reflect::Scalar::Float(value, _), Scalar::Float, 32) => (value as f32).to_bits().into(),
        (reflect::Scalar::Float(value, _), Scalar::Float, 64) => value.to_bits().into(),
        (reflect::Scalar::Integer(value, None), Scalar::Float, _) => {
            return bytes_as(reflect::Scalar::Float(value as f64, None), ty);
        }
        (reflect::Scalar::Integer(value, _), Scalar::Signed | Scalar::Isize, ..=64)
            if matches!(value >> (bits - 1), -1 | 0) =>
        {
            value
        }
        (reflect::Scalar::Integer(value, _), Scalar::Unsigned | Scalar::Usize, ..=64) if value >> bits == 0 => value,
        _ => return None,
    };
    let unused = if cfg!(target_endian = "big") { size_of::<i128>() - ty.size } else { 0 };
    Some(word.to_ne_bytes()[unused..][..ty.size].to_vec())
}

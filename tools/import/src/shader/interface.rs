//! Chooses the types of a shader's constants, and the fields of each of its groups.

use std::collections::HashMap;
use std::ops::BitOr;

use native_struct_names::Stages;
use native_struct_names::resource::{Resource, Samples};
use native_struct_reflect::shader::{self, Buffer, Constant, Length, Struct, TypeId, Types, Value, Variable};

use super::input::Input;
use super::math;
use super::roots::is_made_up;
use crate::model::{
    ArrayLength, Group, GroupBinding, Held, Key, Module, Scalar, ShaderConstant, Sign, Skipped, Type, Unwritable,
};
use crate::options::{BindingsApi, Math};

/// Those that are a number, a `bool` or a vector.
pub(super) fn constants(input: &Input) -> Vec<ShaderConstant> {
    let declare = |Constant { name, value }| {
        let ty = value.map_err(|error| error.message).transpose()?;
        Some(ShaderConstant { name, ty: ty.map(|value| constant_type(&value)) })
    };
    // What would hide a constant also hides a buffer, and has been reported for that.
    input.constants().unwrap_or_default().into_iter().filter_map(declare).collect()
}

/// An abstract number gets the type that WGSL would give it, or a wider one if it needs that.
fn constant_type(value: &Value) -> Type {
    let scalar_of = |scalar: &shader::Scalar| match *scalar {
        shader::Scalar::Bool(_) => Scalar::Bool,
        shader::Scalar::Half(..) => Scalar::F16,
        shader::Scalar::Integer(_, Some(number)) | shader::Scalar::Float(_, Some(number)) => {
            math::scalar(number).expect("Rust has each of WGSL's numbers")
        }
        shader::Scalar::Integer(number, None) => {
            Scalar::Fixed(Sign::Signed, if i32::try_from(number).is_ok() { 4 } else { 8 })
        }
        shader::Scalar::Float(number, None) if (number as f32).is_finite() => Scalar::F32,
        shader::Scalar::Float(_, None) => Scalar::F64,
    };
    let scalars: Vec<_> = value.scalars().iter().map(scalar_of).collect();
    let wide = scalars.iter().find(|scalar| matches!(scalar, Scalar::F64 | Scalar::Fixed(_, 8)));
    let scalar = Type::from(*wide.unwrap_or(&scalars[0]));
    if let Value::Vector(_) = value { scalar.array(scalars.len()) } else { scalar }
}

pub(super) fn buffer_of(variable: &Variable) -> Option<&Buffer> {
    Some(&variable.contents.as_ref()?.matches[0].holders.first()?.buffer)
}

/// `keys` has the struct within each buffer. A group that cannot be written is added to what the module skips.
pub(super) fn groups(
    variables: &[Variable],
    api: BindingsApi,
    math: Math,
    keys: &HashMap<Buffer, Key>,
    module: &mut Module,
) -> Vec<Group> {
    let in_use = variables.iter().map(|variable| variable.reach.possible).fold(Stages::NONE, Stages::bitor);
    let mut groups = Vec::new();
    for group in variables.chunk_by(|first, second| first.group == second.group) {
        let key_of = |variable: &Variable| {
            keys.get(buffer_of(variable)?).filter(|key| module.items.iter().any(|item| item.key == **key)).cloned()
        };
        let fields = group.chunk_by(|first, second| first.binding == second.binding).map(|sharers| {
            let held =
                sharers[0].contents.as_ref().map(|it| held(&it.types, it.matches[0].ty, key_of(&sharers[0]), math));
            let held = held.map(|held| held.ok_or_else(|| format!("what {} holds cannot be written", sharers[0])));
            Ok(GroupBinding { held: held.transpose()?, ..binding(sharers, group, api, in_use)? })
        });
        let number = group[0].group;
        match fields.collect::<Result<_, String>>() {
            Ok(bindings) => groups.push(Group { number, api, bindings }),
            Err(reason) => {
                module.skipped.push(Skipped { key: Key(format!("group {number}")), reason: Unwritable(reason) })
            }
        }
    }
    groups
}

/// `sharers` have one binding of `group`. `in_use` are the stages that use any binding.
fn binding(sharers: &[Variable], group: &[Variable], api: BindingsApi, in_use: Stages) -> Result<GroupBinding, String> {
    let first = &sharers[0];
    let resource = first.resource.clone().map_err(|kind| format!("{first} is {kind}"))?;
    let is_vulkans = matches!(
        resource,
        Resource::CombinedImageSampler
            | Resource::UniformTexelBuffer
            | Resource::StorageTexelBuffer
            | Resource::InputAttachment
    );
    if if api == BindingsApi::Ash { resource == Resource::ExternalTexture } else { is_vulkans } {
        return Err(format!("{first} is {}, which this API lacks", resource.noun()));
    }
    let possible = sharers.iter().map(|variable| variable.reach.possible).fold(Stages::NONE, Stages::bitor);
    let is_known =
        possible != Stages::NONE && sharers.iter().all(|it| it.is_known() || it.reach.possible == Stages::NONE);
    let has_namesake = group.iter().any(|other| other.name == first.name && other.binding != first.binding);
    let is_of_integers = |it: &&Variable| {
        matches!(it.resource, Ok(Resource::Texture { samples: Samples::Signed | Samples::Unsigned, .. }))
    };
    Ok(GroupBinding {
        name: first.name.clone(),
        number: (first.name.is_empty() || has_namesake || sharers.len() > 1).then_some(first.binding),
        resource,
        held: None,
        array: first.count.map(|len| if let Length::Fixed(_) = len { ArrayLength::Shader } else { ArrayLength::User }),
        visibility: (!is_known)
            .then(|| if possible == Stages::NONE { stages_of_unused(resource, in_use) } else { possible }),
        is_non_filtering: group.iter().filter(is_of_integers).any(|texture| texture.samplers.contains(&first.binding)),
    })
}

/// No stage of this shader needs it, so any would do. A writable one needs a feature to be visible to vertices.
fn stages_of_unused(resource: Resource, in_use: Stages) -> Stages {
    let [vertex, fragment, compute] =
        ["vertex", "fragment", "compute"].map(|name| Stages::named(name).unwrap_or_default());
    let is_writable =
        matches!(resource, Resource::StorageBuffer { is_read_only: false } | Resource::StorageTexture { .. });
    let choices =
        [in_use, vertex | fragment | compute].map(|stages| if is_writable { stages.without(vertex) } else { stages });
    if choices[0] == Stages::NONE { choices[1] } else { choices[0] }
}

/// `key` is the struct within the buffer's arrays, if it has one.
fn held(types: &Types, ty: TypeId, key: Option<Key>, math: Math) -> Option<Held> {
    match types.get(ty) {
        shader::Type::Struct(Struct { members, .. }) if matches!(&members[..], [only] if is_made_up(only)) => {
            held(types, members[0].ty, key, math)
        }
        shader::Type::Array(array) if array.len == Length::Runtime => {
            Some(Held { ty: bare_type(types, array.element, Some(array.stride), key, math)?, is_slice: true })
        }
        _ => Some(Held { ty: bare_type(types, ty, None, key, math)?, is_slice: false }),
    }
}

/// No `encode` places what no struct holds, so a vector has as many numbers as its stride has room for.
fn bare_type(types: &Types, ty: TypeId, stride: Option<usize>, key: Option<Key>, math: Math) -> Option<Type> {
    let vector = |number: shader::Number, len: usize, stride: Option<usize>| {
        let len = if len == 3 && stride == Some(number.bits / 2) { 4 } else { len };
        Some(math::vector(if len == 3 { Math::Arrays } else { math }, math::scalar(number)?, len))
    };
    match types.get(ty) {
        shader::Type::Scalar(number) => math::scalar(*number).map(Type::from),
        shader::Type::Vector(number, len) => vector(*number, *len, stride),
        shader::Type::Matrix(matrix) if !matrix.is_row_major => {
            let whole = math::matrix(math, math::scalar(matrix.number)?, 4, 4).filter(|_| matrix.vectors() == (4, 4));
            whole.or_else(|| Some(vector(matrix.number, matrix.rows, Some(matrix.stride))?.array(matrix.columns)))
        }
        shader::Type::Array(shader::Array { element, len: Length::Fixed(len), stride, .. }) => {
            Some(bare_type(types, *element, Some(*stride), key, math)?.array(*len))
        }
        shader::Type::Struct(_) => key.map(Type::Named),
        _ => None,
    }
}

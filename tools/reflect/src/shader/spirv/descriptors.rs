//! Reads the variables that have a binding, as their types and decorations describe them.

use std::collections::HashMap;

use native_struct_names::resource::{Access, Dimension, Resource, SamplerKind, Samples, TexelFormat};
use spirv::{Decoration, Dim, Op, Word};

use super::annotations::Target;
use super::layouts::Layouts;
use crate::shader::selection::AddressSpace;
use crate::shader::types::{Length, Number, NumberKind, Type};

/// A variable with a binding.
#[derive(Debug)]
pub(super) struct Descriptor {
    pub(super) id: Word,
    /// A buffer's name is with its `Variable`.
    pub(super) name: Option<String>,
    pub(super) set: u32,
    pub(super) binding: u32,
    /// What its type says, or the name of a kind that we lack. Its uses may say more.
    pub(super) resource: Result<Resource, String>,
    pub(super) count: Option<Length>,
}

/// The instructions that declare structs and the types of handles, by id.
#[derive(Default)]
pub(super) struct DeclaredTypes<'a>(HashMap<Word, (Op, &'a [Word])>);

impl<'a> DeclaredTypes<'a> {
    pub(super) fn note(&mut self, op: Op, operands: &'a [Word]) {
        if let (
            Op::TypeImage | Op::TypeSampler | Op::TypeSampledImage | Op::TypeAccelerationStructureKHR | Op::TypeStruct,
            [id, rest @ ..],
        ) = (op, operands)
        {
            self.0.insert(*id, (op, rest));
        }
    }

    /// The variable `id`, if it has a binding. `space` is its address space, if it is a buffer.
    pub(super) fn descriptor(
        &self,
        layouts: &mut Layouts,
        (id, pointer): (Word, Word),
        space: Option<AddressSpace>,
    ) -> Option<Descriptor> {
        let decoration = |decoration| layouts.annotations.decoration(Target::Id(id), decoration);
        let (set, binding) = (decoration(Decoration::DescriptorSet).unwrap_or(0), decoration(Decoration::Binding)?);
        let (ty, lens) = layouts.descriptor(pointer);
        let resource = match (space, self.0.get(&ty)) {
            (Some(AddressSpace::PushConstants), _) => return None,
            (Some(AddressSpace::Uniform), _) => Ok(Resource::UniformBuffer),
            (Some(AddressSpace::Storage), block) => {
                let is_fixed = |target| layouts.annotations.decoration(target, Decoration::NonWritable).is_some();
                let mut members = 0..block.map_or(1, |(_, members)| members.len() as u32);
                let is_read_only = is_fixed(Target::Id(id)) || members.all(|index| is_fixed(Target::Member(ty, index)));
                Ok(Resource::StorageBuffer { is_read_only })
            }
            (None, Some((Op::TypeSampler, _))) => Ok(Resource::Sampler(SamplerKind::Filtering)),
            (None, Some((Op::TypeAccelerationStructureKHR, _))) => {
                Ok(Resource::AccelerationStructure { returns_vertices: false })
            }
            (None, Some((Op::TypeImage, operands))) => image(layouts, id, operands),
            (None, Some((Op::TypeSampledImage, [inner]))) => match self.0.get(inner) {
                Some((_, [_, dim, ..])) if *dim == Dim::DimBuffer as Word => Ok(Resource::UniformTexelBuffer),
                _ => Ok(Resource::CombinedImageSampler),
            },
            (None, _) => Err("an untyped variable, a tensor or another type of an extension".into()),
        };
        let count = lens.into_iter().reduce(|outer, inner| match (outer, inner) {
            (Length::Fixed(outer), Length::Fixed(inner)) => outer
                .checked_mul(inner)
                .filter(|len| u32::try_from(*len).is_ok())
                .map_or(Length::Unknown, Length::Fixed),
            _ => Length::Unknown,
        });
        Some(Descriptor { id, name: layouts.annotations.take_name(Target::Id(id)), set, binding, resource, count })
    }
}

/// The variable `id`, whose type is an image with these operands.
fn image(layouts: &Layouts, id: Word, operands: &[Word]) -> Result<Resource, String> {
    let &[number, dim, depth, arrayed, multisampled, sampled, format, ..] = operands else {
        return Err("an image whose type is damaged".into());
    };
    let (is_storage, is_arrayed) = (sampled == 2, arrayed == 1);
    let dimension = match (Dim::from_u32(dim), is_arrayed) {
        (Some(Dim::DimBuffer), _) if is_storage => return Ok(Resource::StorageTexelBuffer),
        (Some(Dim::DimBuffer), _) => return Ok(Resource::UniformTexelBuffer),
        (Some(Dim::DimSubpassData), _) => return Ok(Resource::InputAttachment),
        (Some(Dim::Dim1D), false) => Dimension::D1,
        (Some(Dim::Dim1D), true) => Dimension::D1Array,
        (Some(Dim::Dim2D), false) => Dimension::D2,
        (Some(Dim::Dim2D), true) => Dimension::D2Array,
        (Some(Dim::DimCube), false) => Dimension::Cube,
        (Some(Dim::DimCube), true) => Dimension::CubeArray,
        (Some(Dim::Dim3D), _) => Dimension::D3,
        (Some(other), _) => return Err(format!("an image of the kind `{other:?}`")),
        (None, _) => return Err("an image of an unknown kind".into()),
    };
    if is_storage {
        let has = |decoration| layouts.annotations.decoration(Target::Id(id), decoration).is_some();
        let access = match (has(Decoration::NonWritable), has(Decoration::NonReadable)) {
            (_, true) => Access::WriteOnly,
            (true, false) => Access::ReadOnly,
            (false, false) => Access::ReadWrite,
        };
        let format = (format as usize).checked_sub(1).and_then(|index| TexelFormat::ALL.get(index));
        let format = format.map(|(_, format)| *format).filter(|format| *format != TexelFormat::Bgra8Unorm);
        return Ok(Resource::StorageTexture { dimension, access, format });
    }
    let samples = match layouts.get(number).map(|number| layouts.types.get(number)) {
        Some(Type::Scalar(Number { kind: NumberKind::Signed, .. })) => Samples::Signed,
        Some(Type::Scalar(Number { kind: NumberKind::Unsigned, .. })) => Samples::Unsigned,
        _ if depth == 1 => Samples::Depth,
        _ => Samples::Float,
    };
    Ok(Resource::Texture { dimension, samples, is_multisampled: multisampled == 1 })
}

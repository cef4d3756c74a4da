//! Checks, in the compiler, that a field's type can be bound to its binding, and that a buffer holds what is read.

use native_struct_names::is_alike;
use native_struct_names::resource::Resource;

use super::binding::Binding;
use super::field::{FieldKind, FieldType};
use crate::__private::internals::{Message, check_held};
use crate::__private::shader_model::Block;

/// What the derive knows of one field, beside its [`Binding`].
pub struct FieldCheck<'a> {
    /// As in "`Step::world` is `world` (set 0, binding 1)".
    pub subject: &'a str,
    /// `None` if the field's type is no resource.
    pub ty: Option<FieldType>,
    /// The same for the field above.
    pub above: Option<FieldType>,
    /// The field has `holds`.
    pub has_holds: bool,
    /// Why wgpu would refuse the binding, if it would.
    pub refusal_by_wgpu: Option<&'a str>,
    /// The layouts that what a buffer holds must match.
    pub blocks: &'a [Block<'a>],
    /// Lines to show below a mismatch with those.
    pub notes: &'a str,
}

/// Panics with the first thing that is wrong with the field.
#[track_caller]
pub const fn check_field(binding: &Binding, field: &FieldCheck<'_>) {
    let Some(ty) = field.ty else {
        let mut message = opening(binding, field);
        message.text(", and its type is no resource: make it ").text(wgpu_type(binding.resource));
        message.text(" with the feature `wgpu-30` or `wgpu-31`, or ").text(ash_type(binding.resource));
        message.text(" with `ash-0_38`").panic()
    };
    let is_wgpu = !matches!(ty.api.as_bytes(), b"ash_0_38");
    if let Some(above) = field.above
        && !is_alike(above.api, ty.api)
    {
        let mut message = opening(binding, field);
        message.text(", and its type is for `").text(ty.api).text("`, but the field above is for `").text(above.api);
        message.text("`: use one API in a struct").panic()
    }
    if !takes(binding.resource, ty.kind) {
        let wanted = if is_wgpu { wgpu_type(binding.resource) } else { ash_type(binding.resource) };
        opening(binding, field).text(", but its type is another kind of resource: make it ").text(wanted).panic()
    }
    if let (Some(refusal), true) = (field.refusal_by_wgpu, is_wgpu) {
        panic!("{}", refusal)
    }
    check_count(binding, field, ty);
    match (binding.resource.is_buffer(), ty.held, field.has_holds, binding.held) {
        (false, _, true, _) => opening(binding, field).text(", and `holds` is for a buffer: remove it").panic(),
        (true, Some(_), ..) if binding.has_dynamic_offset => {
            let mut message = opening(binding, field);
            message.text(
                ", with a dynamic offset, but a `GpuBuffer` holds just one value: make it a `&wgpu::Buffer` that ",
            );
            message.text("`Spaced` filled, with `holds = T`").panic()
        }
        (true, Some(_), true, _) => {
            opening(binding, field).text(", and its `GpuBuffer` says what it holds: remove `holds`").panic()
        }
        (true, _, _, None) => {
            let mut message = opening(binding, field);
            message.text(", and nothing says what the field's buffer holds: add `#[native(holds = T)]`");
            message.text(if is_wgpu { ", or make it a `&GpuBuffer<T>`" } else { "" }).panic()
        }
        (true, _, _, Some(held)) => check_held(held, field.subject, field.blocks, field.notes),
        (false, ..) => {}
    }
}

#[track_caller]
const fn check_count(binding: &Binding, field: &FieldCheck<'_>, ty: FieldType) {
    match (binding.count, ty.depth, ty.len) {
        (Some(0), ..) => {
            let mut message = opening(binding, field);
            message.text(", and its `count` is no positive `u32`: give the most that the array holds").panic()
        }
        (None, 1.., _) => {
            opening(binding, field).text(", and no array, but the field is a list: make it one resource").panic()
        }
        (Some(count), 0 | 2.., _) => {
            let mut message = opening(binding, field);
            message.text(" in an array of ").number(count as usize).text(": make the field one slice of them").panic()
        }
        (Some(count), 1, Some(len)) if len != count as usize => {
            let mut message = opening(binding, field);
            message.text(" in an array of ").number(count as usize).text(", but the field has ").number(len);
            message.text(": change its length, or make it a slice").panic()
        }
        _ => {}
    }
}

/// How each error starts. The compiler's interpreter is slow at text, so only a wrong field gets this far.
const fn opening(binding: &Binding, field: &FieldCheck<'_>) -> Message {
    let mut message = Message::new();
    message.text(field.subject).text(", ").text(binding.resource.noun());
    message
}

const fn takes(resource: Resource, kind: FieldKind) -> bool {
    let is_texture = matches!(resource, Resource::Texture { .. } | Resource::StorageTexture { .. });
    match kind {
        FieldKind::Buffer => resource.is_buffer(),
        FieldKind::TextureView => is_texture || matches!(resource, Resource::ExternalTexture),
        FieldKind::ExternalTexture => matches!(resource, Resource::ExternalTexture),
        FieldKind::Sampler => matches!(resource, Resource::Sampler(_)),
        FieldKind::AccelerationStructure => matches!(resource, Resource::AccelerationStructure { .. }),
        FieldKind::ImageInfo => {
            is_texture
                || matches!(resource, Resource::Sampler(_) | Resource::CombinedImageSampler | Resource::InputAttachment)
        }
        FieldKind::BufferView => matches!(resource, Resource::UniformTexelBuffer | Resource::StorageTexelBuffer),
    }
}

const fn wgpu_type(resource: Resource) -> &'static str {
    match resource {
        Resource::UniformBuffer | Resource::StorageBuffer { .. } => "a `&GpuBuffer<T>` of a derived `T`",
        Resource::Sampler(_) => "a `&wgpu::Sampler`",
        Resource::Texture { .. } | Resource::StorageTexture { .. } => "a `&wgpu::TextureView`",
        Resource::ExternalTexture => "a `&wgpu::ExternalTexture`",
        Resource::AccelerationStructure { .. } => "a `&wgpu::Tlas`",
        Resource::CombinedImageSampler => "a texture and a sampler in the shader, since wgpu cannot combine them",
        Resource::UniformTexelBuffer | Resource::StorageTexelBuffer | Resource::InputAttachment => {
            "a buffer or a texture in the shader, since wgpu lacks this kind"
        }
    }
}

const fn ash_type(resource: Resource) -> &'static str {
    match resource {
        Resource::UniformBuffer | Resource::StorageBuffer { .. } => "a `vk::DescriptorBufferInfo`",
        Resource::UniformTexelBuffer | Resource::StorageTexelBuffer => "a `vk::BufferView`",
        Resource::AccelerationStructure { .. } => "a `vk::AccelerationStructureKHR`",
        Resource::ExternalTexture => "a texture in the shader, since Vulkan lacks this kind",
        _ => "a `vk::DescriptorImageInfo`",
    }
}

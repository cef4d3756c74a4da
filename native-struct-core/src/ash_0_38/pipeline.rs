//! What a pipeline is made with, beside the layouts of its sets.

use alloc::vec::Vec;

use ::ash_0_38::vk;

use crate::{PushConstants, Specialization, Specialized, VertexInputs};

/// The range of a struct that is its shaders' push constants, for the stages that use them.
///
/// Its `stage_flags` and its `offset` are also those for `cmd_push_constants`.
pub fn push_constant_range<T: PushConstants>() -> vk::PushConstantRange {
    let (stage_flags, size) = (vk::ShaderStageFlags::from_raw(T::__STAGES), T::GPU_SIZE.next_multiple_of(4) as u32);
    vk::PushConstantRange { stage_flags, offset: T::__OFFSET, size }
}

/// The `map_entries` of a `SpecializationInfo` whose `data` is the `gpu_bytes()` of a `T`.
pub fn specialization_entries<T: Specialized>() -> Vec<vk::SpecializationMapEntry> {
    let entry =
        |it: &Specialization| vk::SpecializationMapEntry { constant_id: it.id(), offset: it.offset(), size: it.size() };
    T::SPECIALIZATION.iter().map(entry).collect()
}

/// The bindings of what [`vertex_inputs!`](crate::vertex_inputs) gave. Each struct has the binding of its index.
pub fn vertex_bindings<const N: usize>(
    inputs: &[VertexInputs; N],
    rates: [vk::VertexInputRate; N],
) -> [vk::VertexInputBindingDescription; N] {
    core::array::from_fn(|index| vk::VertexInputBindingDescription {
        binding: index as u32,
        stride: inputs[index].stride() as u32,
        input_rate: rates[index],
    })
}

/// The attributes that go with [`vertex_bindings`].
pub fn vertex_attributes(inputs: &[VertexInputs]) -> Vec<vk::VertexInputAttributeDescription> {
    let mut descriptions = Vec::new();
    for (binding, vertex) in (0..).zip(inputs) {
        descriptions.extend(vertex.attributes().iter().map(|attribute| vk::VertexInputAttributeDescription {
            location: attribute.location(),
            binding,
            format: vk::Format::from_raw(attribute.format().vulkan()),
            offset: attribute.offset() as u32,
        }));
    }
    descriptions
}

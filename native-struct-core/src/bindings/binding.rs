//! One group of bindings, as its shaders declare it.

use native_struct_names::Stages;
use native_struct_names::resource::Resource;

use crate::__private::internals::Held;

/// A struct with one field for each binding of a group, which `#[derive(Bindings)]` has compared with its shaders.
///
/// `wgpu_31::BindingsLayout` and `ash_0_38::layout_bindings` make an API's layout of it.
///
#[cfg_attr(all(feature = "build-wgsl", feature = "ash-0_38"), doc = "```")]
#[cfg_attr(not(all(feature = "build-wgsl", feature = "ash-0_38")), doc = "```ignore")]
/// # use ::ash_0_38::vk;
/// # use native_struct_core::prelude::*;
/// # #[derive(NativeStruct)]
/// # #[native(wgsl("shaders/light.wgsl"), encode)]
/// # struct Light { position: [f32; 3], color: [f32; 3], casts_shadow: bool }
/// // @group(0) @binding(0) var<storage> lights: array<Light>;
/// #[derive(Bindings)]
/// #[native(wgsl("shaders/light.wgsl"))]
/// struct Scene {
///     #[native(holds = [Light])]
///     lights: vk::Buffer,
/// }
///
/// let bindings = native_struct_core::ash_0_38::layout_bindings::<Scene>();
/// assert!(bindings[0].stage_flags == vk::ShaderStageFlags::FRAGMENT);
/// ```
#[diagnostic::on_unimplemented(message = "`{Self}` is no group of bindings", label = "add `#[derive(Bindings)]` to it")]
pub trait Bindings {
    /// The number of the group, or of the descriptor set.
    const GROUP: u32;
    /// Its bindings, in the order of the fields.
    const BINDINGS: &'static [Binding];
}

/// One entry of a layout.
#[derive(Clone, Copy, Debug)]
pub struct Binding {
    #[doc(hidden)]
    pub name: &'static str,
    #[doc(hidden)]
    pub binding: u32,
    #[doc(hidden)]
    pub resource: Resource,
    /// `None` if it is no array.
    #[doc(hidden)]
    pub count: Option<u32>,
    #[doc(hidden)]
    pub stages: Stages,
    #[doc(hidden)]
    pub min_size: u64,
    /// The least size as WebGPU counts, whatever the shader's language.
    #[doc(hidden)]
    pub webgpu_size: u64,
    #[doc(hidden)]
    pub has_dynamic_offset: bool,
    /// What the field's buffer holds.
    #[doc(hidden)]
    pub held: Option<Held>,
    #[doc(hidden)]
    pub pairing: Pairing,
}

/// How a field found its binding, so that a test can pair it with another shader in the same way.
#[derive(Clone, Copy, Debug)]
pub struct Pairing {
    /// As in "`Step::world`".
    pub label: &'static str,
    /// The name of the variable that it asks for.
    pub c_name: &'static str,
    /// It has `binding`.
    pub is_by_number: bool,
    /// It also has `c_name`.
    pub chooses_variable: bool,
    /// It has `non_filtering`.
    pub is_non_filtering: bool,
}

impl Binding {
    /// The name of its variable. For SPIR-V without names, it is the field's.
    #[inline]
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// Its number within the group.
    #[inline]
    pub const fn binding(&self) -> u32 {
        self.binding
    }

    /// How many resources it takes, which is 1 unless it is an array.
    #[inline]
    pub const fn count(&self) -> u32 {
        if let Some(count) = self.count { count } else { 1 }
    }

    /// The fewest bytes that a buffer may have, or 0 for another resource.
    ///
    /// A run-time array counts with one element in WGSL, and with none in SPIR-V.
    #[inline]
    pub const fn min_size(&self) -> u64 {
        self.min_size
    }

    /// The `VkDescriptorType`.
    #[inline]
    pub const fn vulkan_type(&self) -> i32 {
        self.resource.vulkan_type(self.has_dynamic_offset)
    }

    /// The `VkShaderStageFlags` of the stages that can see it.
    #[inline]
    pub const fn vulkan_stages(&self) -> u32 {
        self.stages.0
    }

    /// The bytes of one value behind a dynamic offset. `least` is what the API needs.
    #[cfg(any(feature = "ash-0_38", feature = "wgpu-30", feature = "wgpu-31"))]
    pub(crate) fn size_of_one(&self, least: u64) -> u64 {
        match self.held {
            Some(held) if held.has_elements() => self.webgpu_size,
            Some(held) => least.max(held.start().next_multiple_of(4) as u64),
            None => least,
        }
    }
}

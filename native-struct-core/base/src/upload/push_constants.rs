//! What the shaders say of a struct that is their push constants.

use super::element::GpuElement;

/// A struct whose shaders have it as their push constants, all at one offset.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not the push constants of a shader",
    label = "name each shader that has it, as in `spirv(\"a.spv\", push_constants)`, all with the same `base`"
)]
pub trait PushConstants: GpuElement {
    /// The stages that use it, as Vulkan's bits.
    #[doc(hidden)]
    const __STAGES: u32;
    /// Its `base`.
    #[doc(hidden)]
    const __OFFSET: u32;
}

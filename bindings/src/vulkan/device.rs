//! What a physical device supports.

use native_struct_core::{Bool32, NativeStruct, PtrMut};

use super::chain::{Next, header_methods};
use super::{VkGpaPerfBlockPropertiesAMD, VkStructureType};
use crate::macros::native_flags;

/// The parts of the extension that a device has, or that a program enables.
///
/// It extends `VkPhysicalDeviceFeatures2` and `VkDeviceCreateInfo`.
///
/// ```
/// use native_struct_bindings::vulkan::{VkPhysicalDeviceGpaFeaturesAMD, VkStructureType};
///
/// let features = VkPhysicalDeviceGpaFeaturesAMD::default().with_perf_counters(true.into());
/// assert_eq!(features.s_type(), VkStructureType::PHYSICAL_DEVICE_GPA_FEATURES);
/// ```
#[derive(NativeStruct, Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
#[native(layout(c), rename_all = "camelCase", set_all)]
pub struct VkPhysicalDeviceGpaFeaturesAMD {
    /// The struct's tag.
    #[native(readonly, default = VkStructureType::PHYSICAL_DEVICE_GPA_FEATURES)]
    pub(crate) s_type: VkStructureType,
    #[native(next, skip)]
    pub(crate) p_next: Next,
    /// Whether cumulative samples can be taken.
    #[doc(alias = "perfCounters")]
    pub perf_counters: Bool32,
    /// Whether a trace can stream counters.
    #[doc(alias = "streamingPerfCounters")]
    pub streaming_perf_counters: Bool32,
    /// Whether a trace can follow shader threads.
    #[doc(alias = "sqThreadTracing")]
    pub sq_thread_tracing: Bool32,
    /// Whether the clock mode can be set.
    #[doc(alias = "clockModes")]
    pub clock_modes: Bool32,
}

/// The limits and the performance blocks of a device. It extends `VkPhysicalDeviceProperties2`.
///
/// The blocks take two calls, which `GpaPerfBlocks::query` makes.
#[derive(NativeStruct, Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
#[native(layout(c), rename_all = "camelCase", set_all)]
pub struct VkPhysicalDeviceGpaPropertiesAMD<'a> {
    /// The struct's tag.
    #[native(readonly, default = VkStructureType::PHYSICAL_DEVICE_GPA_PROPERTIES)]
    pub(crate) s_type: VkStructureType,
    #[native(next, skip)]
    pub(crate) p_next: Next,
    /// Reserved: empty.
    pub flags: VkPhysicalDeviceGpaPropertiesFlagsAMD,
    /// The largest thread-trace buffer of one shader engine, in bytes.
    #[doc(alias = "maxSqttSeBufferSize")]
    pub max_sqtt_se_buffer_size: u64,
    /// How many shader engines the device has.
    #[doc(alias = "shaderEngineCount")]
    pub shader_engine_count: u32,
    /// How many blocks `p_perf_blocks` has room for. If that is null, the driver writes how many it has.
    #[doc(alias = "perfBlockCount")]
    pub perf_block_count: u32,
    /// Where the driver writes the blocks.
    #[doc(alias = "pPerfBlocks")]
    #[native(name = perf_blocks, len = perf_block_count)]
    pub p_perf_blocks: PtrMut<'a, VkGpaPerfBlockPropertiesAMD>,
}

/// Later additions to [`VkPhysicalDeviceGpaPropertiesAMD`]. It extends `VkPhysicalDeviceProperties2`.
#[derive(NativeStruct, Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
#[native(layout(c), rename_all = "camelCase", set_all)]
pub struct VkPhysicalDeviceGpaProperties2AMD {
    /// The struct's tag.
    #[native(readonly, default = VkStructureType::PHYSICAL_DEVICE_GPA_PROPERTIES_2)]
    pub(crate) s_type: VkStructureType,
    #[native(next, skip)]
    pub(crate) p_next: Next,
    /// The GPU's product identifier.
    #[doc(alias = "revisionId")]
    pub revision_id: u32,
}

header_methods!(
    VkPhysicalDeviceGpaFeaturesAMD,
    VkPhysicalDeviceGpaPropertiesAMD<'_>,
    VkPhysicalDeviceGpaProperties2AMD
);

native_flags! {
    /// Reserved: Vulkan defines no bit yet.
    pub struct VkPhysicalDeviceGpaPropertiesFlagsAMD: u32 {}
}

//! Sessions, and the samples that they record.

use native_struct_core::{Bool32, NativeStruct, NativeType, Ptr, native_enum};

use super::chain::{Next, header_methods};
use super::{VkGpaPerfCounterAMD, VkStructureType};
use crate::macros::native_flags;

/// The handle of a session, which holds the results of its samples.
#[derive(NativeType, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct VkGpaSessionAMD(pub u64);

impl VkGpaSessionAMD {
    /// No session.
    #[doc(alias = "VK_NULL_HANDLE")]
    pub const NULL: Self = Self(0);

    /// The `VkObjectType` of a session.
    #[doc(alias = "VK_OBJECT_TYPE_GPA_SESSION_AMD")]
    pub const OBJECT_TYPE: i32 = 1_000_133_000;
}

/// The argument of `vkCreateGpaSessionAMD`.
#[derive(NativeStruct, Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
#[native(layout(c), rename_all = "camelCase", set_all)]
pub struct VkGpaSessionCreateInfoAMD {
    /// The struct's tag.
    #[native(readonly, default = VkStructureType::GPA_SESSION_CREATE_INFO)]
    pub(crate) s_type: VkStructureType,
    #[native(next, skip)]
    pub(crate) p_next: Next,
    /// The session whose results `vkCmdCopyGpaSessionResultsAMD` copies into the new one, or `NULL`.
    #[doc(alias = "secondaryCopySource")]
    pub secondary_copy_source: VkGpaSessionAMD,
}

/// The argument of `vkCmdBeginGpaSampleAMD`: what a sample records.
///
/// ```
/// use native_struct_bindings::vulkan::*;
///
/// let counters = [VkGpaPerfCounterAMD { block_type: VkGpaPerfBlockAMD::SQ, block_instance: 0, event_id: 4 }];
/// let sample = VkGpaSampleBeginInfoAMD::default()
///     .with_sample_type(VkGpaSampleTypeAMD::CUMULATIVE)
///     .with_perf_counters(&counters);
/// assert_eq!(sample.perf_counter_count, 1);
/// ```
#[derive(NativeStruct, Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
#[native(layout(c), rename_all = "camelCase")]
pub struct VkGpaSampleBeginInfoAMD<'a> {
    /// The struct's tag.
    #[native(readonly, default = VkStructureType::GPA_SAMPLE_BEGIN_INFO)]
    pub(crate) s_type: VkStructureType,
    #[native(next, skip)]
    pub(crate) p_next: Next,
    /// The kind of sample, which decides the fields that count.
    #[doc(alias = "sampleType")]
    pub sample_type: VkGpaSampleTypeAMD,
    /// Whether the driver's own work shows in the results.
    #[doc(alias = "sampleInternalOperations")]
    pub sample_internal_operations: Bool32,
    /// Whether caches are flushed and invalidated at both ends of the sample.
    #[doc(alias = "cacheFlushOnCounterCollection")]
    pub cache_flush_on_counter_collection: Bool32,
    /// Whether `sq_shader_mask` applies. Otherwise every stage is sampled.
    #[doc(alias = "sqShaderMaskEnable")]
    pub sq_shader_mask_enable: Bool32,
    /// The shader stages to sample.
    #[doc(alias = "sqShaderMask")]
    pub sq_shader_mask: VkGpaSqShaderStageFlagsAMD,
    /// How many counters `p_perf_counters` points to.
    #[doc(alias = "perfCounterCount")]
    pub perf_counter_count: u32,
    /// The counters that a cumulative sample totals, or that a trace streams.
    #[doc(alias = "pPerfCounters")]
    #[native(name = perf_counters, len = perf_counter_count)]
    pub p_perf_counters: Ptr<'a, VkGpaPerfCounterAMD>,
    /// In a trace: the time between two readings of the counters, in clock cycles.
    #[doc(alias = "streamingPerfTraceSampleInterval")]
    pub streaming_perf_trace_sample_interval: u32,
    /// In a trace: the most device memory for streamed counters, in bytes.
    #[doc(alias = "perfCounterDeviceMemoryLimit")]
    pub perf_counter_device_memory_limit: u64,
    /// In a trace: whether shader threads are followed.
    #[doc(alias = "sqThreadTraceEnable")]
    pub sq_thread_trace_enable: Bool32,
    /// In a trace: whether the record of single instructions is left out.
    #[doc(alias = "sqThreadTraceSuppressInstructionTokens")]
    pub sq_thread_trace_suppress_instruction_tokens: Bool32,
    /// In a trace: the most device memory for the thread trace, in bytes. Zero takes the largest buffer.
    #[doc(alias = "sqThreadTraceDeviceMemoryLimit")]
    pub sq_thread_trace_device_memory_limit: u64,
    /// In a timing sample: the stage at which the first timestamp is taken.
    #[doc(alias = "timingPreSample")]
    pub timing_pre_sample: VkPipelineStageFlags,
    /// In a timing sample: the stage at which the second timestamp is taken.
    #[doc(alias = "timingPostSample")]
    pub timing_post_sample: VkPipelineStageFlags,
}

header_methods!(VkGpaSessionCreateInfoAMD, VkGpaSampleBeginInfoAMD<'_>);

native_enum! {
    /// What a sample yields.
    pub struct VkGpaSampleTypeAMD(i32) {
        /// For each counter, a `u64`: how much it rose during the sample.
        CUMULATIVE = 0,
        /// Streamed counters, a thread trace or both, in the file format of AMD's profiler.
        TRACE = 1,
        /// Two `u64` timestamps.
        TIMING = 2,
    }
}

native_flags! {
    /// The hardware's shader stages. A device ignores those that it lacks.
    #[doc(alias = "VkGpaSqShaderStageFlagBitsAMD")]
    pub struct VkGpaSqShaderStageFlagsAMD: u32 {
        /// Pixel shaders.
        const PS = 1 << 0;
        /// Vertex shaders.
        const VS = 1 << 1;
        /// Geometry shaders.
        const GS = 1 << 2;
        /// Export shaders, which feed geometry shaders.
        const ES = 1 << 3;
        /// Hull shaders.
        const HS = 1 << 4;
        /// Local shaders, which feed hull shaders.
        const LS = 1 << 5;
        /// Compute shaders.
        const CS = 1 << 6;
    }

    /// Pipeline stages. Those of Vulkan 1.0 have names here. With `ash-0_38`, ash's type converts to it and from it.
    pub struct VkPipelineStageFlags: u32 {
        /// Before any work of a command.
        const TOP_OF_PIPE = 1 << 0;
        /// Reading the arguments of indirect commands.
        const DRAW_INDIRECT = 1 << 1;
        /// Reading vertices and indices.
        const VERTEX_INPUT = 1 << 2;
        /// The vertex shader.
        const VERTEX_SHADER = 1 << 3;
        /// The tessellation control shader.
        const TESSELLATION_CONTROL_SHADER = 1 << 4;
        /// The tessellation evaluation shader.
        const TESSELLATION_EVALUATION_SHADER = 1 << 5;
        /// The geometry shader.
        const GEOMETRY_SHADER = 1 << 6;
        /// The fragment shader.
        const FRAGMENT_SHADER = 1 << 7;
        /// Depth and stencil tests before the fragment shader.
        const EARLY_FRAGMENT_TESTS = 1 << 8;
        /// Depth and stencil tests after the fragment shader.
        const LATE_FRAGMENT_TESTS = 1 << 9;
        /// Blending and writing colors.
        const COLOR_ATTACHMENT_OUTPUT = 1 << 10;
        /// The compute shader.
        const COMPUTE_SHADER = 1 << 11;
        /// Copies, blits and clears.
        const TRANSFER = 1 << 12;
        /// After all work of a command.
        const BOTTOM_OF_PIPE = 1 << 13;
        /// The host's access to device memory.
        const HOST = 1 << 14;
        /// Every graphics stage.
        const ALL_GRAPHICS = 1 << 15;
        /// Every stage.
        const ALL_COMMANDS = 1 << 16;
    }
}

//! Sets and reads a device's clocks, which must be steady for samples to be comparable.

use native_struct_core::{NativeStruct, native_enum};

use super::VkStructureType;
use super::chain::{Next, header_methods};

/// The argument of `vkSetGpaDeviceClockModeAMD`.
#[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
#[repr(C)]
#[native(layout(c), rename_all = "camelCase", set_all)]
pub struct VkGpaDeviceClockModeInfoAMD {
    /// The struct's tag.
    #[native(readonly, default = VkStructureType::GPA_DEVICE_CLOCK_MODE_INFO)]
    pub(crate) s_type: VkStructureType,
    #[native(next, skip)]
    pub(crate) p_next: Next,
    /// The mode to enter, or `QUERY`.
    #[doc(alias = "clockMode")]
    pub clock_mode: VkGpaDeviceClockModeAMD,
    /// The memory clock as a fraction of its peak. The driver writes it for `QUERY` only.
    #[doc(alias = "memoryClockRatioToPeak")]
    pub memory_clock_ratio_to_peak: f32,
    /// The engine clock as a fraction of its peak. The driver writes it for `QUERY` only.
    #[doc(alias = "engineClockRatioToPeak")]
    pub engine_clock_ratio_to_peak: f32,
}

/// The present clocks, as `vkGetGpaDeviceClockInfoAMD` writes them.
#[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
#[repr(C)]
#[native(layout(c), rename_all = "camelCase", set_all)]
pub struct VkGpaDeviceGetClockInfoAMD {
    /// The struct's tag.
    #[native(readonly, default = VkStructureType::GPA_DEVICE_GET_CLOCK_INFO)]
    pub(crate) s_type: VkStructureType,
    #[native(next, skip)]
    pub(crate) p_next: Next,
    /// The memory clock as a fraction of its peak.
    #[doc(alias = "memoryClockRatioToPeak")]
    pub memory_clock_ratio_to_peak: f32,
    /// The engine clock as a fraction of its peak.
    #[doc(alias = "engineClockRatioToPeak")]
    pub engine_clock_ratio_to_peak: f32,
    /// The memory clock, in MHz.
    #[doc(alias = "memoryClockFrequency")]
    pub memory_clock_frequency: u32,
    /// The engine clock, in MHz.
    #[doc(alias = "engineClockFrequency")]
    pub engine_clock_frequency: u32,
}

header_methods!(VkGpaDeviceClockModeInfoAMD, VkGpaDeviceGetClockInfoAMD);

native_enum! {
    /// How a device runs its memory and engine clocks.
    pub struct VkGpaDeviceClockModeAMD(i32) {
        /// The driver's usual power management.
        DEFAULT = 0,
        /// Changes nothing, and reports the present clocks.
        QUERY = 1,
        /// Both fixed, at speeds that the device can sustain.
        PROFILING = 2,
        /// The slowest memory clock, with a sustainable engine clock.
        MIN_MEMORY = 3,
        /// The slowest engine clock, with a sustainable memory clock.
        MIN_ENGINE = 4,
        /// Both as fast as power and heat allow.
        PEAK = 5,
    }
}

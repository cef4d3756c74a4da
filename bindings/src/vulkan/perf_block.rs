//! The parts of a GPU that have performance counters.

use native_struct_core::{NativeStruct, native_enum};

use crate::macros::native_flags;

/// What one kind of block offers. `GpaPerfBlocks::query` gets these from a driver.
///
/// ```
/// use native_struct_bindings::vulkan::{VkGpaPerfBlockAMD, VkGpaPerfBlockPropertiesAMD};
/// use native_struct_core::prelude::*;
///
/// let block = VkGpaPerfBlockPropertiesAMD::DEFAULT.with_block_type(VkGpaPerfBlockAMD::SQ).with_instance_count(4);
/// assert_eq!(block.instance_count(), 4);
/// assert_eq!(VkGpaPerfBlockPropertiesAMD::OFFSET_MAX_EVENT_ID, 12);
/// ```
#[derive(NativeStruct, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
#[native(layout(c), rename_all = "camelCase", default, set_all)]
pub struct VkGpaPerfBlockPropertiesAMD {
    /// Which block this describes.
    #[doc(alias = "blockType")]
    pub block_type: VkGpaPerfBlockAMD,
    /// Reserved: empty.
    pub flags: VkGpaPerfBlockPropertiesFlagsAMD,
    /// How many copies of the block the device has.
    #[doc(alias = "instanceCount")]
    pub instance_count: u32,
    /// The highest event that the block's counters can count.
    #[doc(alias = "maxEventID")]
    #[native(c_name = "maxEventID")]
    pub max_event_id: u32,
    /// How many counters serve cumulative samples only.
    #[doc(alias = "maxGlobalOnlyCounters")]
    pub max_global_only_counters: u32,
    /// How many counters a cumulative sample can have, with those that streaming also uses.
    #[doc(alias = "maxGlobalSharedCounters")]
    pub max_global_shared_counters: u32,
    /// How many counters a trace can stream.
    #[doc(alias = "maxStreamingCounters")]
    pub max_streaming_counters: u32,
}

/// One counter to sample.
#[derive(NativeStruct, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
#[native(layout(c), rename_all = "camelCase", default, set_all)]
pub struct VkGpaPerfCounterAMD {
    /// The block that has the counter.
    #[doc(alias = "blockType")]
    pub block_type: VkGpaPerfBlockAMD,
    /// Which copy of the block, from 0 and below its `instance_count`.
    #[doc(alias = "blockInstance")]
    pub block_instance: u32,
    /// What to count, up to the block's `max_event_id`. The numbers differ between GPUs.
    #[doc(alias = "eventID")]
    #[native(c_name = "eventID")]
    pub event_id: u32,
}

native_flags! {
    /// Reserved: Vulkan defines no bit yet.
    pub struct VkGpaPerfBlockPropertiesFlagsAMD: u32 {}
}

native_enum! {
    /// A kind of hardware block. Which ones a GPU has depends on its generation.
    pub struct VkGpaPerfBlockAMD(i32) {
        /// The command processor's fetcher.
        CPF = 0,
        /// The input assembler.
        IA = 1,
        /// The vertex grouper and tessellator.
        VGT = 2,
        /// The primitive assembler.
        PA = 3,
        /// The scan converter.
        SC = 4,
        /// The shader processor input.
        SPI = 5,
        /// The shader sequencer.
        SQ = 6,
        /// Shader export.
        SX = 7,
        /// The texture addresser.
        TA = 8,
        /// The texture data unit.
        TD = 9,
        /// The first-level texture cache.
        TCP = 10,
        /// The second-level texture cache.
        TCC = 11,
        /// The texture cache arbiter.
        TCA = 12,
        /// The depth block.
        DB = 13,
        /// The color block.
        CB = 14,
        /// The global data share.
        GDS = 15,
        /// The system register bus manager.
        SRBM = 16,
        /// The graphics register bus manager.
        GRBM = 17,
        /// The graphics register bus manager of a shader engine.
        GRBM_SE = 18,
        /// The run list controller.
        RLC = 19,
        /// The DMA engine.
        DMA = 20,
        /// The memory controller.
        MC = 21,
        /// The command processor for graphics.
        CPG = 22,
        /// The command processor for compute.
        CPC = 23,
        /// The work distributor.
        WD = 24,
        /// The block that AMD calls TCS.
        TCS = 25,
        /// The address translation cache.
        ATC = 26,
        /// The second-level address translation cache.
        ATC_L2 = 27,
        /// The memory controller's second-level page table cache.
        MC_VM_L2 = 28,
        /// The efficiency arbiter.
        EA = 29,
        /// The block that AMD calls RPB.
        RPB = 30,
        /// The render backend's memory interface.
        RMI = 31,
        /// A channel of the unified memory controller.
        UMCCH = 32,
        /// The geometry engine.
        GE = 33,
        /// The first-level graphics cache's arbiter.
        GL1A = 34,
        /// The first-level graphics cache.
        GL1C = 35,
        /// The block that AMD calls GL1CG.
        GL1CG = 36,
        /// The second-level graphics cache's arbiter.
        GL2A = 37,
        /// The second-level graphics cache.
        GL2C = 38,
        /// The block that AMD calls CHA.
        CHA = 39,
        /// The block that AMD calls CHC.
        CHC = 40,
        /// The block that AMD calls CHCG.
        CHCG = 41,
        /// The block that AMD calls GUS.
        GUS = 42,
        /// The block that AMD calls GCR.
        GCR = 43,
        /// The block that AMD calls PH.
        PH = 44,
        /// The first-level unified translation cache.
        UTCL1 = 45,
        /// The geometry engine's distributor.
        GE_DIST = 46,
        /// The geometry engine within a shader engine.
        GE_SE = 47,
        /// The data fabric's last-level cache.
        DF_MALL = 48,
        /// The sequencer of a workgroup processor.
        SQ_WGP = 49,
        /// The parameter cache.
        PC = 50,
        /// The block that AMD calls GL1XA.
        GL1XA = 51,
        /// The block that AMD calls GL1XC.
        GL1XC = 52,
        /// The block that AMD calls WGS.
        WGS = 53,
        /// The block that AMD calls EACPWD.
        EACPWD = 54,
        /// The block that AMD calls EASE.
        EASE = 55,
        /// The block that AMD calls RLCUSER.
        RLCUSER = 56,
        /// Another name for [`GE`](Self::GE).
        GE1 = 33,
        /// Another name for [`RLCUSER`](Self::RLCUSER).
        RLCLOCAL = 56,
    }
}

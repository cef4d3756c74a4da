//! The traits through which ash 0.38 takes this extension's types.

use ash::vk;
use native_struct_core::NativeStruct;

use super::*;

macro_rules! ash_traits {
    ($($ty:ty $(: $($extends:ident),+)?;)+) => {$(
        native_struct_core::assert_layout!($ty, fields {
            s_type = core::mem::offset_of!(vk::BaseOutStructure<'_>, s_type),
            p_next = core::mem::offset_of!(vk::BaseOutStructure<'_>, p_next),
        });

        // SAFETY: by the assertion above the struct starts as `BaseOutStructure` does, and a new one has this tag.
        unsafe impl vk::TaggedStructure for $ty {
            const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(Self::DEFAULT.s_type.0);
        }
        $($(
            // SAFETY: as above, and the registry lists this parent in the struct's `structextends`.
            unsafe impl vk::$extends for $ty {}
        )+)?
    )+};
}

ash_traits! {
    VkPhysicalDeviceGpaFeaturesAMD: ExtendsPhysicalDeviceFeatures2, ExtendsDeviceCreateInfo;
    VkPhysicalDeviceGpaPropertiesAMD<'_>: ExtendsPhysicalDeviceProperties2;
    VkPhysicalDeviceGpaProperties2AMD: ExtendsPhysicalDeviceProperties2;
    VkGpaSessionCreateInfoAMD;
    VkGpaSampleBeginInfoAMD<'_>;
    VkGpaDeviceClockModeInfoAMD;
    VkGpaDeviceGetClockInfoAMD;
}

impl vk::Handle for VkGpaSessionAMD {
    const TYPE: vk::ObjectType = vk::ObjectType::from_raw(Self::OBJECT_TYPE);

    fn as_raw(self) -> u64 {
        self.0
    }

    fn from_raw(raw: u64) -> Self {
        Self(raw)
    }
}

impl From<vk::PipelineStageFlags> for VkPipelineStageFlags {
    fn from(stages: vk::PipelineStageFlags) -> Self {
        Self::from_bits_retain(stages.as_raw())
    }
}

impl From<VkPipelineStageFlags> for vk::PipelineStageFlags {
    fn from(stages: VkPipelineStageFlags) -> Self {
        Self::from_raw(stages.bits())
    }
}

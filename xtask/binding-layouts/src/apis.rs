//! What is checked against each header.

use bitflags::Flags;
use native_struct_core::{NativeStruct, StructLayout};

use crate::bindings::cuda::*;
use crate::bindings::opencl::*;
use crate::bindings::vulkan::*;
use crate::values::Values;

pub(crate) struct Api {
    /// The bindings' module, and the name of its file of assertions.
    pub(crate) module: &'static str,
    pub(crate) header: &'static str,
    pub(crate) defines: &'static [(&'static str, &'static str)],
    pub(crate) structs: Vec<&'static StructLayout>,
    /// Whether a struct of the header that `structs` lacks is an error.
    pub(crate) binds_every_struct: bool,
    pub(crate) values: Vec<Values>,
}

macro_rules! enum_values {
    ($ty:ty, $pattern:literal) => {
        Values::new($pattern, <$ty>::named_values().iter().map(|&(name, value)| (name, value.0.into())))
    };
}

/// The tag that each struct starts with.
macro_rules! tags {
    ($($ty:ident),+ $(,)?) => {
        Values::new("S_TYPE_OF_*", [$((stringify!($ty), $ty::DEFAULT.s_type().0.into())),+])
    };
}

fn flag_values<F: Flags<Bits = u32>>(pattern: &str) -> Values {
    let named = F::FLAGS.iter().filter(|flag| flag.is_named());
    Values::new(pattern, named.map(|flag| (flag.name(), flag.value().bits().into())))
}

pub(crate) fn all() -> [Api; 3] {
    [vulkan(), opencl(), cuda()]
}

fn vulkan() -> Api {
    let name = format!("{VK_AMD_GPA_INTERFACE_EXTENSION_NAME:?}");
    Api {
        module: "vulkan",
        header: "VK_AMD_gpa_interface.h",
        defines: &[],
        structs: vec![
            VkGpaDeviceClockModeInfoAMD::LAYOUT,
            VkGpaDeviceGetClockInfoAMD::LAYOUT,
            VkGpaPerfBlockPropertiesAMD::LAYOUT,
            VkGpaPerfCounterAMD::LAYOUT,
            VkGpaSampleBeginInfoAMD::LAYOUT,
            VkGpaSessionCreateInfoAMD::LAYOUT,
            VkPhysicalDeviceGpaFeaturesAMD::LAYOUT,
            VkPhysicalDeviceGpaProperties2AMD::LAYOUT,
            VkPhysicalDeviceGpaPropertiesAMD::LAYOUT,
        ],
        binds_every_struct: true,
        values: vec![
            enum_values!(VkGpaDeviceClockModeAMD, "VK_GPA_DEVICE_CLOCK_MODE_*_AMD").all_of("VkGpaDeviceClockModeAMD"),
            enum_values!(VkGpaPerfBlockAMD, "VK_GPA_PERF_BLOCK_*_AMD").all_of("VkGpaPerfBlockAMD"),
            enum_values!(VkGpaSampleTypeAMD, "VK_GPA_SAMPLE_TYPE_*_AMD").all_of("VkGpaSampleTypeAMD"),
            enum_values!(VkStructureType, "VK_STRUCTURE_TYPE_*_AMD"),
            flag_values::<VkGpaPerfBlockPropertiesFlagsAMD>("VK_GPA_PERF_BLOCK_PROPERTIES_*_BIT_AMD"),
            flag_values::<VkGpaSqShaderStageFlagsAMD>("VK_GPA_SQ_SHADER_STAGE_*_BIT_AMD")
                .all_of("VkGpaSqShaderStageFlagBitsAMD"),
            flag_values::<VkPhysicalDeviceGpaPropertiesFlagsAMD>("VK_PHYSICAL_DEVICE_GPA_PROPERTIES_*_BIT_AMD"),
            flag_values::<VkPipelineStageFlags>("VK_PIPELINE_STAGE_*_BIT"),
            tags!(
                VkGpaDeviceClockModeInfoAMD,
                VkGpaDeviceGetClockInfoAMD,
                VkGpaSampleBeginInfoAMD,
                VkGpaSessionCreateInfoAMD,
                VkPhysicalDeviceGpaFeaturesAMD,
                VkPhysicalDeviceGpaProperties2AMD,
                VkPhysicalDeviceGpaPropertiesAMD,
            ),
            Values::new("VK_OBJECT_TYPE_*_AMD", [("GPA_SESSION", VkGpaSessionAMD::OBJECT_TYPE.into())]),
            Values::new("VK_AMD_GPA_INTERFACE_*", [("SPEC_VERSION", VK_AMD_GPA_INTERFACE_SPEC_VERSION.into())]),
            Values::new("__builtin_strcmp(VK_AMD_GPA_INTERFACE_EXTENSION_NAME, *)", [(&*name, 0)]),
        ],
    }
}

fn opencl() -> Api {
    let orders = ["CL_Rx", "CL_RGx", "CL_RGBx", "CL_sRGB", "CL_sRGBx", "CL_sRGBA", "CL_sBGRA"];
    Api {
        module: "opencl",
        header: "CL/cl.h",
        defines: &[("CL_TARGET_OPENCL_VERSION", "300")],
        structs: vec![ClBufferRegion::LAYOUT, ClImageDesc::LAYOUT, ClImageFormat::LAYOUT],
        binds_every_struct: false,
        values: vec![
            enum_values!(ClBufferCreateType, "CL_BUFFER_CREATE_TYPE_*"),
            enum_values!(ClChannelOrder, "CL_*").spelled(&orders),
            enum_values!(ClChannelType, "CL_*"),
            enum_values!(ClMemObjectType, "CL_MEM_OBJECT_*"),
        ],
    }
}

fn cuda() -> Api {
    Api {
        module: "cuda",
        header: "cuda.h",
        defines: &[],
        structs: vec![
            CudaArray3DDescriptor::LAYOUT,
            CudaMemcpy2D::LAYOUT,
            CudaResourceDesc::LAYOUT,
            CudaResourceViewDesc::LAYOUT,
            CudaTextureDesc::LAYOUT,
        ],
        binds_every_struct: false,
        values: vec![
            enum_values!(CudaAddressMode, "CU_TR_ADDRESS_MODE_*").all_of("CUaddress_mode"),
            enum_values!(CudaArrayFormat, "CU_AD_FORMAT_*")
                .spelled(&["CU_AD_FORMAT_YUV444_8bit_SemiPlanar", "CU_AD_FORMAT_YUV444_16bit_SemiPlanar"])
                .with_sentinel("CU_AD_FORMAT_MAX")
                .all_of("CUarray_format"),
            enum_values!(CudaFilterMode, "CU_TR_FILTER_MODE_*").all_of("CUfilter_mode"),
            enum_values!(CudaMemoryType, "CU_MEMORYTYPE_*").all_of("CUmemorytype"),
            enum_values!(CudaResourceType, "CU_RESOURCE_TYPE_*").all_of("CUresourcetype"),
            enum_values!(CudaResourceViewFormat, "CU_RES_VIEW_FORMAT_*").all_of("CUresourceViewFormat"),
            flag_values::<CudaArray3DFlags>("CUDA_ARRAY3D_*"),
            flag_values::<CudaTextureFlags>("CU_TRSF_*"),
        ],
    }
}

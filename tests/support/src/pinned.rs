//! The releases that more than one test uses. Each function fetches what it needs, and panics if it cannot.

use std::path::PathBuf;

use crate::package::Package;

/// WESL with imports, `@if` and constants, under `src`.
pub const BEVY_RENDER: Package = Package::Crate("bevy_render", "0.20.1");
/// More of Bevy's WESL, under `src`.
pub const BEVY_CORE_PIPELINE: Package = Package::Crate("bevy_core_pipeline", "0.20.1");
/// WGSL with its own `#import` and `#ifdef`, under `shader`.
pub const VELLO_SHADERS: Package = Package::Crate("vello_shaders", "0.12.1");

pub(crate) const SLANG: Package = Package::Wheel("slangtorch", "1.3.22");

/// NVIDIA's wheel of `cuda.h`.
pub const CUDA_RUNTIME: Package = Package::Wheel("nvidia-cuda-runtime", "13.5.76");
const CUDA_CRT: Package = Package::Wheel("nvidia-cuda-crt", "13.5.79");
const CUDA_CCCL: Package = Package::Wheel("nvidia-cuda-cccl", "13.3.5.0.6");
const CUDA_INCLUDE: &str = "nvidia/cu13/include";

/// LunarG's wheel of the Vulkan registry.
pub const VULKAN_OBJECT: Package = Package::Wheel("vulkan-object", "1.4.366");
/// A glslang that has descriptor heaps, which the system's lacks.
pub const NEW_GLSLANG: Package = Package::Conda("glslang", "16.6.0");

/// The folder of NVIDIA's `cuda.h`.
pub fn cuda_include() -> PathBuf {
    CUDA_RUNTIME.path().join(CUDA_INCLUDE)
}

/// The folders that NVIDIA's `vector_types.h` and `cuda_fp16.h` need, the first of which has them.
pub fn cuda_toolkit_includes() -> [PathBuf; 3] {
    [CUDA_RUNTIME, CUDA_CRT, CUDA_CCCL].map(|package| package.path().join(CUDA_INCLUDE))
}

/// The folder of NVIDIA's `cublas_v2.h`.
pub fn cublas_include() -> PathBuf {
    Package::CondaFiles("libcublas-dev", "13.3.0.5").path().join("targets/x86_64-linux/include")
}

/// A recent `vk.xml`, with `video.xml` beside it.
pub fn vk_xml() -> PathBuf {
    VULKAN_OBJECT.path().join("vulkan_object/vk.xml")
}

//! What the build proves about the bindings. `cargo xtask layouts` writes the files in `generated`.

mod traits;

// On a target that the files do not list, nothing uses these.
#[allow(unused_imports)]
use crate::{cuda::*, opencl::*, vulkan::*};

include!("generated/cuda.rs");
include!("generated/opencl.rs");
include!("generated/vulkan.rs");

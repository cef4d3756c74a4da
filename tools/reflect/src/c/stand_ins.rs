//! The headers that stand for a C library, a system or a toolkit which is not on this machine.
//!
//! They declare types and macros only. Functions are not needed, since the bodies that call them can be skipped.

use std::fs;
use std::path::{Path, PathBuf};

use super::error::Error;

/// A directory of headers.
pub(super) struct StandIns {
    pub(super) folder: &'static str,
    /// Each text, after the names that it goes by.
    files: &'static [(&'static [&'static str], &'static str)],
}

const BASICS: &str = "#include <stddef.h>\n#include <stdint.h>\n";

/// The commonest headers of the C library. They come before every include directory.
pub(super) const LIBC: StandIns = StandIns {
    folder: "libc",
    files: &[
        (&["errno.h", "inttypes.h", "stdlib.h", "string.h"], BASICS),
        (&["assert.h"], include_str!("include/libc/assert.h")),
        (&["features.h"], include_str!("include/libc/features.h")),
        (&["math.h"], include_str!("include/libc/math.h")),
        (&["stdio.h"], include_str!("include/libc/stdio.h")),
    ],
};

/// The headers for which an include directory may hold the real thing. They come before the host's only.
pub(super) const SYSTEM: StandIns = StandIns {
    folder: "system",
    files: &[
        (&["ctype.h", "malloc.h", "memory.h", "strings.h", "time.h", "wchar.h"], BASICS),
        (&["sys/types.h"], include_str!("include/system/sys/types.h")),
        (&["asm/bitsperlong.h"], include_str!("include/system/asm/bitsperlong.h")),
        (&["asm/byteorder.h"], include_str!("include/system/asm/byteorder.h")),
        (&["asm/ioctl.h"], include_str!("include/system/asm/ioctl.h")),
        (&["asm/posix_types.h"], include_str!("include/system/asm/posix_types.h")),
        (&["asm/swab.h"], ""),
        (&["asm/types.h"], "#include <asm-generic/int-ll64.h>\n"),
        (&["windows.h", "Windows.h", "windef.h", "basetsd.h", "guiddef.h"], include_str!("include/system/windows.h")),
        (&["intrin.h"], "#if defined(__i386__) || defined(__x86_64__)\n#include <immintrin.h>\n#endif\n"),
        (
            &["cassert", "cfloat", "climits", "cmath", "cstddef", "cstdint", "cstdio", "cstdlib", "cstring"],
            include_str!("include/system/cstddef.hpp"),
        ),
        (&["array"], include_str!("include/system/array.hpp")),
    ],
};

/// What stands before each CUDA source.
pub(super) const CUDA_COMPILER: StandIns = StandIns {
    folder: "cuda-compiler",
    files: &[(&["native_struct_cuda.h"], include_str!("include/cuda/native_struct_cuda.h"))],
};

/// CUDA's runtime headers, where there is no whole toolkit. They come before every include directory.
pub(super) const CUDA_RUNTIME: StandIns = StandIns {
    folder: "cuda-runtime",
    files: &[
        (&["cuda_runtime.h"], include_str!("include/cuda/cuda_runtime.h")),
        (&["vector_types.h"], include_str!("include/cuda/vector_types.h")),
        (&["cuda_fp16.h"], include_str!("include/cuda/cuda_fp16.h")),
        (&["cuda_bf16.h"], include_str!("include/cuda/cuda_bf16.h")),
        (&["cuda_fp8.h"], include_str!("include/cuda/cuda_fp8.h")),
        (&["curand_kernel.h"], include_str!("include/cuda/curand_kernel.h")),
        (&["cuComplex.h"], "typedef float2 cuFloatComplex, cuComplex;\ntypedef double2 cuDoubleComplex;\n"),
        (&["cooperative_groups.h"], include_str!("include/cuda/cooperative_groups.h")),
        (&["cooperative_groups/reduce.h"], "#include <cooperative_groups.h>\n"),
        (&["mma.h"], "#include <cuda_bf16.h>\n#include <cuda_fp16.h>\nnamespace nvcuda { namespace wmma {} }\n"),
        (&["cuda_runtime_api.h", "device_functions.h", "device_launch_parameters.h", "vector_functions.h"], ""),
    ],
};

/// The toolkit's headers that any compiler can read. They come after every include directory.
pub(super) const CUDA_DRIVER: StandIns = StandIns {
    folder: "cuda-driver",
    files: &[(&["cuda.h"], "typedef unsigned long long CUdeviceptr, CUtexObject;\n"), (&["math_constants.h"], "")],
};

impl StandIns {
    /// Writes the headers into a new directory under `scratch`, and returns it.
    pub(super) fn write(&self, scratch: &Path) -> Result<PathBuf, Error> {
        let folder = scratch.join(self.folder);
        for (names, text) in self.files {
            names.iter().try_for_each(|name| write_file(&folder.join(name), text))?;
        }
        Ok(folder)
    }
}

pub(super) fn write_file(path: &Path, text: &str) -> Result<(), Error> {
    path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, text)).map_err(Error::scratch)
}

//! Finds NVIDIA's toolkit, and tells which headers, macros and names are its own or its libraries'.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::syntax::is_word_character;

/// The variables that may name the toolkit's folder.
pub(super) const VARIABLES: [&str; 2] = ["CUDA_PATH", "CUDA_HOME"];

pub(super) const ADVICE: &str = "give CUDA's toolkit and that library, with `CUDA_PATH` or as include folders";

/// NVIDIA's headers, without their `.h`. A prefix would not do, since users have their own `cuda_utils.h`.
const HEADERS: &str = "builtin_types channel_descriptor cublas cublas_api cublas_v2 cublasLt cublasXt cuda_awbarrier \
    cuda_awbarrier_primitives cuda_d3d11_interop cuda_device_runtime_api cuda_egl_interop cuda_fp4 cuda_fp6 cuda_gl_interop \
    cuda_occupancy cuda_pipeline cuda_pipeline_primitives cuda_profiler_api cudaGL cudaProfiler cudaTypedefs cudnn \
    cudnn_backend cudnn_version cufft cufftw cufftXt cupti curand curand_normal curand_philox4x32_x curand_uniform \
    cusolver_common cusolverDn cusolverSp cusparse cusparse_v2 cusparseLt cutensor device_atomic_functions device_types \
    driver_functions driver_types library_types nccl npp nppi npps nvml nvrtc nvToolsExt nvToolsExtCuda nvToolsExtCudaRt \
    surface_types texture_fetch_functions texture_types";

const FOLDERS: [&str; 5] = ["cooperative_groups/", "crt/", "cub/", "nvtx3/", "thrust/"];

/// How the macros and the other names of each library start, in capitals.
const LIBRARIES: &str =
    "CCCL_ CUB_ CUBLAS CUDART_ CUDNN CUFFT CUPTI CURAND CUSOLVER CUSPARSE CUTENSOR NCCL NPP_ NVML NVRTC NVTX THRUST_";
const OTHER_MACROS: [&str; 5] = ["__CUDACC_VER", "__NVCC__", "_LIBCUDACXX_", "CUDA_IPC_", "CUDA_VERSION"];

/// A version later than any.
const LATEST: u64 = 99_999_999;

/// The folders to search before all others, if a whole toolkit is among `include_dirs` or the environment names one.
pub(super) fn find(include_dirs: &[PathBuf]) -> Option<Vec<PathBuf>> {
    let headers = ["cuda_runtime.h", "crt/host_config.h"];
    let is_whole = |dirs: &[PathBuf]| headers.iter().all(|header| dirs.iter().any(|dir| dir.join(header).is_file()));
    let roots = VARIABLES.into_iter().filter_map(env::var_os).map(PathBuf::from);
    let named = roots.flat_map(|root| ["include", "targets/x86_64-linux/include"].map(|dir| vec![root.join(dir)]));
    let mut dirs = [include_dirs.to_vec()].into_iter().chain(named).find(|dirs| is_whole(dirs))?;
    dirs.retain(|dir| headers.iter().chain(&["nv/target", "cccl"]).any(|entry| dir.join(entry).exists()));
    // Since CUDA 13, Thrust, CUB and libcu++ have a folder of their own.
    dirs.extend(Vec::from_iter(dirs.iter().map(|dir| dir.join("cccl")).filter(|dir| dir.is_dir())));
    Some(dirs)
}

pub(super) fn is_header(name: &str) -> bool {
    let is_of_libcudacxx = (name.starts_with("cuda/") || name.starts_with("nv/")) && !name.contains('.');
    let is_in_folder = FOLDERS.iter().any(|folder| name.starts_with(folder)) && !name.contains("..");
    is_of_libcudacxx || is_in_folder || HEADERS.split(' ').any(|stem| name.strip_suffix(".h") == Some(stem))
}

/// Whether a compiler's error quotes a name that is spelled like one of NVIDIA's.
pub(super) fn is_named_in(error: &str) -> bool {
    let is_nvidias = |name: &str| {
        ["cuda", "CU", "nvcuda", "__"].iter().any(|prefix| name.starts_with(prefix)) || is_macro(&name.to_uppercase())
    };
    error.split('\'').skip(1).step_by(2).any(is_nvidias)
}

/// What the conditions of some files ask about the toolkit.
#[derive(Default, PartialEq)]
pub(super) struct Questions {
    pub(super) macros: BTreeSet<String>,
    /// The headers that `__has_include` looks for.
    pub(super) headers: BTreeSet<String>,
    /// A value on each side of each number that a macro is compared with.
    pub(super) values: BTreeSet<u64>,
}

impl Questions {
    /// Leaves out what the `toolkit` itself asks, and each macro that one of the files defines, or that is `given`.
    pub(super) fn of(files: &BTreeSet<PathBuf>, toolkit: &[PathBuf], given: &[(String, String)]) -> Self {
        let read = |file: &PathBuf| (toolkit.iter().any(|dir| file.starts_with(dir)), directives(file));
        let files = Vec::from_iter(files.iter().map(read));
        let lines = files.iter().flat_map(|(_, lines)| lines);
        let defined = lines.filter_map(|line| words(line.strip_prefix("define")?).next());
        let defined = BTreeSet::from_iter(defined.chain(given.iter().map(|(name, _)| &**name)));

        let mut this = Self::default();
        for line in files.iter().filter(|(is_in_toolkit, _)| !is_in_toolkit).flat_map(|(_, lines)| lines) {
            let searched = line.split("__has_include").skip(1).filter_map(|rest| rest.split(['<', '>', '"']).nth(1));
            this.headers.extend(searched.filter(|name| is_header(name)).map(String::from));
            let macros = Vec::from_iter(words(line).filter(|word| is_macro(word) && !defined.contains(word)));
            let numbers = words(line).filter_map(|word| word.parse::<u64>().ok()).filter(|_| !macros.is_empty());
            // Under `>=` and `<`, a number is on the same side as the next.
            let is_exact = line.replace(">=", "").contains(['=', '>']);
            this.values.extend(numbers.flat_map(|number| [number, number.saturating_add(is_exact.into())]));
            this.macros.extend(macros.into_iter().map(String::from));
        }
        this.values.extend((!this.macros.is_empty() || !this.headers.is_empty()).then_some(LATEST));
        this
    }
}

/// The conditions and the definitions of a file, without their `#`.
fn directives(file: &Path) -> Vec<String> {
    let text = String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).replace("\\\r\n", "").replace("\\\n", "");
    let lines = text.lines().filter_map(|line| line.trim_start_matches([' ', '\t', '\u{FEFF}']).strip_prefix('#'));
    let lines = lines.map(|line| line.split("//").next().unwrap_or(line).trim_start());
    lines.filter(|line| ["if", "elif", "define"].iter().any(|word| line.starts_with(word))).map(String::from).collect()
}

fn is_macro(name: &str) -> bool {
    LIBRARIES.split(' ').chain(OTHER_MACROS).any(|prefix| name.starts_with(prefix)) || name.ends_with("_TYPES_EXIST__")
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|character| !is_word_character(character)).filter(|word| !word.is_empty())
}

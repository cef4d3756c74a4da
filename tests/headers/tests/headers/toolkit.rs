//! CUDA sources that include NVIDIA's libraries, with the toolkit and without it.

use native_struct_core::verify::{CHeader, Report};
use native_struct_test_support::pinned;

use crate::support::{Header, assert_fails, native, with_env};

native! {
    #[native(c_name = "sim::Pair")] struct Pair { first: f32, second: f32 }
}

const PAIR: &str = "namespace sim { struct Pair { float first, second; }; }";

fn check(source: &str) -> Result<(), Report> {
    CHeader::cuda(Header::named("a.cu", source).path("a.cu")).check::<Pair>()
}

#[test]
#[ignore = "needs clang"]
fn what_needs_no_missing_library_is_read() {
    let headers = "cooperative_groups.h cooperative_groups/reduce.h mma.h cuda_fp8.h cuda_bf16.h curand_kernel.h cublas_v2.h \
        cudnn.h nvtx3/nvToolsExt.h thrust/device_vector.h cub/cub.cuh cuda/std/array cuda_pipeline.h";
    let mut includes = Vec::from_iter(headers.split_whitespace().map(|name| format!("#include <{name}>\n")));
    let others =
        "half scale; using namespace cub; struct Context { cublasHandle_t handle; }; void run(Context &context);
        #if CUDART_VERSION < 11000
        #error too old
        #endif\n";
    for _ in 0..2 {
        check(&format!("{}{others}{PAIR}", includes.concat())).unwrap();
        includes.reverse();
    }
    check(&format!("#include <mma.h>\nhalf scale; cudaGraph_t graph; {PAIR}")).unwrap();
    check(&format!("__device__ auto fast(float x) {{ return rsqrtf(x); }} {PAIR}")).unwrap();
    assert_fails(check(&format!("#include \"cuda_utils.h\"\n{PAIR}")), "'cuda_utils.h' file not found");
    assert_fails(check(&format!("flaot typo; {PAIR}")), "cannot compile");
}

#[test]
#[ignore = "needs clang"]
fn a_missing_header_never_changes_a_layout() {
    let with_member = |condition: &str| {
        format!("namespace sim {{ struct Pair {{ float first, second;\n#{condition}\nint more;\n#endif\n}}; }}")
    };
    for source in [
        with_member("if CUDART_VERSION >= 12000"),
        with_member("if CUDA_VERSION < 12000"),
        with_member("if CUDA_VERSION > 11000 && CUDA_VERSION < 12000"),
        format!("#if CUDA_VERSION >= 12000\n#include \"packing.h\"\n#endif\n{PAIR}"),
        with_member("ifdef CUBLAS_VER_MAJOR"),
        with_member("if CUTENSOR_MAJOR >= 2"),
        "#include <cudnn.h>\nenum { LEN = 1 }; namespace sim { enum { LEN = CUDNN_DIM_MAX }; struct Pair { float first[LEN], second; }; }".into(),
        with_member("if __has_include(<cub/version.cuh>)"),
        format!("#define VERSION CUDNN_MAJOR\n{}", with_member("if VERSION")),
        format!("#if __CUDACC_VER_MAJOR__ < 12\n#pragma pack(1)\n#endif\n{PAIR}"),
        // Without its own `Real`, or the specialisation, the struct would take another one.
        "#include <cublas_v2.h>\ntypedef float Real; namespace sim { typedef cublasStatus_t Real; struct Pair { Real first, second; }; }".into(),
        "#include <cublas_v2.h>\ntemplate <int> struct Of { typedef float Real; }; template <> struct Of<1> { typedef cublasStatus_t Real; };
         namespace sim { struct Pair { Of<1>::Real first, second; }; }".into(),
    ] {
        assert_fails(check(&source), "give CUDA's toolkit");
    }
    let source = Header::named("a.cu", &with_member("if CUDA_VERSION < 12000"));
    CHeader::cuda(source.path("a.cu")).define("CUDA_VERSION", 12080).check::<Pair>().unwrap();
}

#[test]
#[ignore = "needs clang, and a network"]
fn a_toolkit_that_is_given_is_read() {
    let source = "#include <cublas_v2.h>\n#include <cuda_fp16.h>\n#include <cuda/std/array>
        namespace sim { struct Pair { cuda::std::array<float, 1>::value_type first;
        #if CUDART_VERSION >= 13000 && CUBLAS_VER_MAJOR >= 13
        decltype(float2::x) second;
        #endif
        }; }";
    let header = Header::named("a.cu", source);
    let dirs = pinned::cuda_toolkit_includes().into_iter().chain([pinned::cublas_include()]);
    dirs.fold(CHeader::cuda(header.path("a.cu")), CHeader::include_dir).check::<Pair>().unwrap();
}

#[test]
#[ignore = "needs clang"]
fn a_toolkit_that_the_environment_names_is_read() {
    let root = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(root.path().join("include/crt")).unwrap();
    for (file, text) in [("cuda_runtime.h", PAIR), ("crt/host_config.h", ""), ("device_launch_parameters.h", "")] {
        std::fs::write(root.path().join("include").join(file), text).unwrap();
    }
    with_env(&[("CUDA_HOME", root.path().as_os_str())], || check("").unwrap());
}

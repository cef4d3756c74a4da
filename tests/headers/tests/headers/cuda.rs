//! CUDA, without a toolkit, and our stand-ins beside NVIDIA's headers.

use native_struct_core::verify::{CHeader, Report};
use native_struct_core::{DeviceAddress, F16};
use native_struct_reflect::c::{Found, Language, Source, TypeId, Unit};
use native_struct_test_support::pinned;

use crate::support::{Header, assert_fails, assert_mismatches, native};

const PROGRAM: &str = r#"
    #include <cooperative_groups.h>
    #include <cstdio>
    #include <cuda.h>
    #include <cuda_fp16.h>
    #include <cuda_runtime.h>

    namespace sim {
    constexpr int lanes() { return 2; }

    struct __align__(16) Body {
        float2 uv;
        float3 position;
        float4 color = make_float4(0, 0, 0, 1);
        __half scale;
        half2 range;
        bool is_on;
        const float *weights;
        int ids[lanes()];

        __host__ __device__ Body() : is_on{true}, weights(nullptr) { position.x = sinf(1.0f); }
        __device__ __forceinline__ float weight() const { return __ldg(weights); }
    };

    __constant__ Body prototype;

    template <int N> __global__ void __launch_bounds__(256) step(Body *__restrict__ bodies) {
        extern __shared__ float sums[];
        auto tile = cooperative_groups::tiled_partition<32>(cooperative_groups::this_thread_block());
        #pragma unroll
        for (int i = 0; i < N; i++) atomicAdd(&sums[threadIdx.x], __shfl_down_sync(~0u, bodies[i].weight(), 1));
        asm volatile("{ membar.gl; }");
    }
    }

    int main() {
        sim::Body *bodies;
        if (cudaMalloc(&bodies, 64) != cudaSuccess) printf("}");
        sim::step<4><<<1, 256>>>(bodies);
    }"#;

native! {
    #[native(c_name = "sim::Body", encode(cuda))]
    struct Body {
        uv: [f32; 2],
        position: [f32; 3],
        color: [f32; 4],
        scale: F16,
        range: [F16; 2],
        is_on: bool,
        weights: DeviceAddress<f32>,
        #[native(array)]
        ids: [i32; 2],
    }
}

fn check(program: &str, configure: impl FnOnce(CHeader) -> CHeader) -> Result<(), Report> {
    let source = Header::named("step.cu", program);
    configure(CHeader::cuda(source.path("step.cu")).strict()).check::<Body>()
}

#[test]
#[ignore = "needs clang"]
fn program_with_kernels_and_host_code_is_read() {
    check(PROGRAM, |header| header).unwrap();
    check(&PROGRAM.replace('\n', "\r\n"), |header| header.target("x86_64-pc-windows-msvc")).unwrap();
}

#[test]
#[ignore = "needs clang and a network"]
fn toolkits_include_directory_does_no_harm() {
    check(PROGRAM, |header| header.include_dir(pinned::cuda_include())).unwrap();
}

#[test]
#[ignore = "needs clang"]
fn change_to_the_struct_is_caught() {
    let changed = |from, to| check(&PROGRAM.replace(from, to), |header| header);
    assert_mismatches(changed("float2 uv", "int2 uv"), &["`Body::uv` is `[f32; 2]`, but C's `uv` is `struct int2`"]);
    assert_mismatches(changed("__half scale", "short scale"), &["a float, not a signed integer"]);
    assert_mismatches(changed("const float *weights", "const int *weights"), &["the target: a float"]);
    assert_fails(changed("float3 position", "float4 position"), "`Body::position` is at offset 8");
}

#[test]
#[ignore = "needs clang"]
fn source_is_read_as_the_device_reads_it() {
    let program = PROGRAM.replace("float2 uv;", "\n#if __CUDA_ARCH__ >= 530\nfloat2 uv;\n#else\nint2 uv;\n#endif\n");
    check(&program, |header| header).unwrap();
    assert_fails(check(&program, |header| header.define("__CUDA_ARCH__", 500)), "`struct int2`");
}

#[test]
#[ignore = "needs clang"]
fn error_keeps_its_file_and_line() {
    let error = format!("step.cu:{}:1: error: unknown type name", PROGRAM.lines().count() + 1);
    assert_fails(check(&format!("{PROGRAM}\nflaot2 last;"), |header| header), &error);
}

/// A type's size, alignment and members, to any depth.
fn describe(unit: &Unit, id: TypeId) -> String {
    let members = unit.record(id).into_iter().flat_map(|record| &record.members);
    let members = members.map(|member| format!("{:?} {:?} {}", member.name, member.bits, describe(unit, member.ty)));
    let (ty, members) = (&unit[unit.resolve(id)], members.collect::<Vec<_>>());
    format!("{:?} size {} align {} {members:?}", ty.name, ty.size, unit[id].align)
}

#[test]
#[ignore = "needs clang and a network"]
fn stand_ins_have_the_layouts_of_nvidias_headers() {
    let numbers = "char uchar short ushort int uint long ulong longlong ulonglong float double".split(' ');
    let mut names: Vec<_> = numbers.flat_map(|number| (1..=4).map(move |len| format!("{number}{len}"))).collect();
    for number in ["long", "ulong", "longlong", "ulonglong", "double"] {
        names.extend([format!("{number}4_16a"), format!("{number}4_32a")]);
    }
    let others = "dim3 __half half __half2 half2 __nv_bfloat16 __nv_bfloat162 nv_bfloat16 cuFloatComplex cuDoubleComplex \
        cudaExtent cudaPos cudaPitchedPtr cudaTextureObject_t cudaSurfaceObject_t cudaStream_t cudaEvent_t cudaArray_t \
        cudaError_t CUdeviceptr CUtexObject __nv_fp8_e4m3 __nv_fp8x2_e5m2 __nv_fp8x4_e8m0";
    names.extend(others.split_whitespace().map(String::from));
    let names: Vec<_> = names.iter().map(String::as_str).collect();

    let includes = ["cuda_runtime_api", "cuda", "cuda_fp16", "cuda_bf16", "cuda_fp8", "cuComplex"];
    let file = Header::named("all.h", &includes.map(|name| format!("#include <{name}.h>\n")).concat());
    let ours = Source::new(file.path("all.h"), Language::Cuda);
    let nvidias = Source {
        language: Language::Cpp,
        compiler: Some("clang".into()),
        include_dirs: pinned::cuda_toolkit_includes().into(),
        ..ours.clone()
    };
    let [ours, nvidias] = [ours, nvidias].map(|source| {
        let Found { unit, types } = source.find(None, &names).unwrap();
        types.into_iter().map(|id| describe(&unit, id.unwrap())).collect::<Vec<_>>()
    });
    for (ours, nvidias) in ours.iter().zip(&nvidias) {
        assert_eq!(ours, nvidias);
    }
}

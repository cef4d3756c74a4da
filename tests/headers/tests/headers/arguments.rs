//! `kernel` structs, beside the parameters of CUDA's and OpenCL's kernels.

use std::ffi::c_void;

use native_struct_core::verify::CHeader;
use native_struct_core::{DeviceAddress, F16, LocalMemory, MemObject, NativeStruct};

use crate::support::{Header, assert_fails, assert_mismatches, native};

macro_rules! kernels {
    ($rule:ident: $($name:ident = $c_name:literal $fields:tt)+) => {$(
        #[derive(NativeStruct)]
        #[native(kernel, encode($rule), c_name = $c_name)]
        #[allow(dead_code)]
        struct $name $fields
    )+};
}

native! {
    struct Range { near: f32, bounds: [f32; 4] }
}

const CUDA: &str = r#"
    #include <cuda_fp16.h>
    struct Range { float near; float4 bounds; };
    #define SCALE(name, T) extern "C" __global__ void name(T factor) {}
    SCALE(scale_half, half)
    __global__ void __launch_bounds__(64) step(long long n, Range range, const float *__restrict__ x, cudaTextureObject_t map) {
        other<<<1, 1>>>();
    }
    namespace sim { template <class T, int N> static __global__ void fill(T *out, T) {} }
    __global__ void either(int n) {}
    __global__ void either(float n) {}
    __device__ void helper(int n) {}"#;

fn cuda<T: native_struct_core::Described>(from: &str, to: &str) -> Result<(), native_struct_core::verify::Report> {
    assert!(CUDA.contains(from), "{from}");
    CHeader::cuda(Header::named("a.cu", &CUDA.replace(from, to)).path("a.cu")).check::<T>()
}

kernels! { cuda:
    Step = "step" { n: i64, range: Range, x: DeviceAddress<f32>, map: u64 }
    ScaleHalf = "scale_half" { factor: F16 }
    Fill = "sim::fill<double,4>" { out: DeviceAddress<f64>, value: f64 }
    AnyFill = "sim::fill" { out: DeviceAddress<f64>, value: f64 }
    Either = "either" { n: f32 }
    EitherFloat = "_Z6eitherf" { n: f32 }
    Helper = "helper" { n: i32 }
    Stpe = "stpe" { n: i32 }
    FromOpenCl = "scale_half" { factor: MemObject<F16> }
}

#[test]
#[ignore = "needs clang"]
fn a_cuda_kernel_is_found_by_any_of_its_names() {
    let header = Header::named("a.cu", CUDA);
    let header = CHeader::cuda(header.path("a.cu")).strict();
    header.check_all(&[Step::LAYOUT, ScaleHalf::LAYOUT, Fill::LAYOUT, EitherFloat::LAYOUT]).unwrap();
    assert_mismatches(
        header.check_all(&[AnyFill::LAYOUT, Either::LAYOUT, Helper::LAYOUT, Stpe::LAYOUT, FromOpenCl::LAYOUT]),
        &[
            "it is a template: name one instance",
            "`_Z6eitheri` for `either(int)` or `_Z6eitherf` for `either(float)`",
            "no kernel of that name",
            "`step`",
            "is for a pointer in OpenCL",
        ],
    );
    assert_fails(header.assertions(&[Step::LAYOUT], &["x86_64-unknown-linux-gnu"]), "no layout to assert");
    assert_fails(CHeader::new("stdint.h").check::<Step>(), "which has no kernels");
}

#[test]
#[ignore = "needs clang"]
fn each_change_to_a_parameter_is_reported_with_its_position() {
    for (from, to, expected) in [
        ("long long n", "int n", &["parameter 1: `Step::n` is `i64`, but C's `n` is `int` (size 8, not 4)"][..]),
        ("long long n", "double n", &["parameter 1: `Step::n` is `i64`, but C's `n` is `double`"]),
        ("long long n", "long long len", &["parameter 1: `Step::n` is named `len` in the kernel"]),
        (
            "const float *",
            "const int *",
            &["parameter 3: `Step::x` is `DeviceAddress<f32>`, but C's `x` is `const int*`"],
        ),
        ("float near;", "int near;", &["parameter 2: `Step::range.near` is `f32`"]),
        (", cudaTextureObject_t map", "", &["`Step::map` is no parameter"]),
        ("long long n,", "long long n, bool is_on,", &["parameter 2: `Step` lacks `is_on` (`bool`)"]),
        (
            "long long n, Range range",
            "Range range, long long n",
            &["parameter 2: `Step::n` is in another place", "parameter 1: `Step::range` is in another place"],
        ),
    ] {
        assert_mismatches(cuda::<Step>(from, to), expected);
    }
    assert_mismatches(cuda::<Fill>("T *out, T)", "T *out, T *)"), &["parameter 2: `Fill::value` is `f64`"]);
}

const OPENCL: &str = "
    __kernel void blur(
        __global const float4 *restrict from, __constant int *taps, __local float *sums, float3 tint,
        read_only image2d_t map, sampler_t sampler
    ) {
        vendors_own_function(sums);
    }";

kernels! { opencl:
    Blur = "blur" {
        from: MemObject<[f32; 4]>,
        taps: MemObject<i32>,
        sums: LocalMemory<f32>,
        tint: [f32; 3],
        map: MemObject<c_void>,
        sampler: MemObject<c_void>,
    }
}

#[test]
#[ignore = "needs clang"]
fn opencls_address_spaces_and_handles_are_compared() {
    let check = |from: &str, to: &str| {
        assert!(OPENCL.contains(from), "{from}");
        CHeader::opencl(Header::named("a.cl", &OPENCL.replace(from, to)).path("a.cl")).check::<Blur>()
    };
    check("", "").unwrap();
    for (from, to, expected) in [
        (
            "__constant int",
            "__local int",
            "parameter 2: `Blur::taps` is `MemObject<i32>`, but the kernel's `taps` is `__local int*`",
        ),
        ("__local float", "__global float", "use `MemObject<T>`"),
        ("__local float", "__local int", "parameter 3: `Blur::sums`"),
        ("__constant int *", "long ", "is for a pointer in OpenCL"),
        ("const float4", "const float2", "parameter 1: `Blur::from`"),
        ("float3 tint", "read_only image3d_t tint", "`image3d_ro_t`: use `MemObject<c_void>`"),
    ] {
        assert_mismatches(check(from, to), &[expected]);
    }
}

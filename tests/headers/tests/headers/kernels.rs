//! OpenCL C, and encoded structs beside a kernel.

use native_struct_core::verify::{CHeader, Report};
use native_struct_core::{F16, NativeStruct};

use crate::support::{Header, assert_fails, assert_mismatches, native};

const KERNEL: &str = "
    #pragma OPENCL EXTENSION cl_khr_fp16 : enable
    typedef struct { uchar tag; float3 position; float8 weights; half scale; bool is_on; long total; } Body;

    kernel void step(global Body *bodies, read_only image2d_t field) {
        global Body *body = &bodies[get_global_id(0)];
        body->position = normalize(body->position) * body->weights.s7;
        barrier(CLK_GLOBAL_MEM_FENCE);
    }";

native! {
    #[native(encode(opencl))]
    struct Body {
        tag: u8,
        position: [f32; 3],
        #[native(vector)]
        weights: [f32; 8],
        scale: F16,
        is_on: bool,
        total: i64,
    }
}

fn check<T: NativeStruct>(kernel: &str) -> Result<(), Report> {
    let source = Header::named("step.cl", kernel);
    CHeader::opencl(source.path("step.cl")).check::<T>()
}

#[test]
#[ignore = "needs clang"]
fn encoded_struct_is_compared_by_its_gpu_bytes() {
    native! {
        #[native(c_name = "Body")]
        struct Plain { tag: u8, position: [f32; 3], weights: [f32; 8], scale: F16, is_on: bool, total: i64 }
    }
    check::<Body>(KERNEL).unwrap();
    assert_fails(check::<Plain>(KERNEL), "`Plain::position` is at offset 4, but C's `position` is at 16");
}

#[test]
#[ignore = "needs clang"]
fn change_to_the_kernel_is_caught() {
    let changed = |from, to| check::<Body>(&KERNEL.replace(from, to));
    assert_mismatches(changed("float3 position", "float4 position"), &["a dimension is 3, not 4"]);
    assert_mismatches(changed("half scale", "ushort scale"), &["a float, not an unsigned integer"]);
    assert_mismatches(changed("long total", "int hidden; long total"), &["lacks C's member `hidden`"]);
}

#[test]
#[ignore = "needs clang"]
fn an_error_counts_only_outside_the_bodies() {
    check::<Body>(&KERNEL.replace("normalize(body", "vendors_normalize(body")).unwrap();
    assert_fails(check::<Body>(&KERNEL.replace("long total", "lnog total")), "unknown type name 'lnog'");
}

#[test]
#[ignore = "needs clang"]
fn older_standard_may_be_chosen() {
    let source = Header::named("step.cl", KERNEL);
    CHeader::opencl(source.path("step.cl")).flag("-cl-std=CL1.2").check::<Body>().unwrap();
}

#[test]
#[ignore = "needs the OpenCL headers"]
fn encoded_struct_agrees_with_the_hosts_types() {
    native! {
        #[native(encode(opencl))]
        struct Ray { id: u32, origin: [f32; 3] }
    }
    let header = Header::new("#include <CL/cl_platform.h>\ntypedef struct { cl_uint id; cl_float3 origin; } Ray;");
    header.open().check::<Ray>().unwrap();
}

#[test]
#[ignore = "needs clang"]
fn a_long_vector_of_opencl_has_its_own_alignment_on_every_host() {
    native! {
        #[native(c_name = "S", encode(opencl))]
        struct Right { a: f32, #[native(vector)] w: [f32; 8] }
        #[native(c_name = "S")]
        struct Early { a: f32, _pad: [f32; 3], w: [f32; 8] }
    }
    let source = "typedef struct { float a; float8 w; } S; kernel void run(global S *s) { s->a = vendor_built_in(); }";
    let header = Header::named("test.cl", source);
    for target in ["aarch64-unknown-linux-gnu", "x86_64-apple-darwin", "armv7-unknown-linux-gnueabihf"] {
        let kernel = CHeader::opencl(header.path("test.cl")).target(target);
        kernel.check::<Right>().unwrap();
        let report = kernel.check::<Early>().unwrap_err();
        assert!(report.mismatches().any(|line| line.starts_with("`Early::w`") && line.contains("32")), "{report}");
    }
}

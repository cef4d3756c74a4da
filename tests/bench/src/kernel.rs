//! Twelve arguments for a launch, beside an array of pointers that is written by hand.

use std::ffi::c_void;
use std::hint::black_box;
use std::ptr;

use native_struct_core::DeviceAddress;
use native_struct_core::prelude::*;

use crate::work::Work;

const SIZES: [usize; 12] = [8, 8, 8, 4, 4, 4, 8, 8, 8, 4, 4, 1];

#[derive(NativeStruct)]
#[native(kernel, encode(cuda))]
struct Multiply {
    a: DeviceAddress<f32>,
    b: DeviceAddress<f32>,
    c: DeviceAddress<f32>,
    m: i32,
    n: i32,
    k: i32,
    stride_a: i64,
    stride_b: i64,
    stride_c: i64,
    alpha: f32,
    beta: f32,
    is_transposed: bool,
}

/// Stands for the driver. It copies the arguments only into an output that is blank, so a repeat costs just the packing.
#[inline(never)]
fn launch(params: &mut [*mut c_void], output: &mut [u8]) {
    if black_box(&mut *params).len() == SIZES.len() && output[0] == 0 {
        for ((param, size), slot) in params.iter().zip(SIZES).zip(output.chunks_mut(8)) {
            // SAFETY: both callers pass pointers to arguments of these sizes.
            slot[..size].copy_from_slice(unsafe { std::slice::from_raw_parts(param.cast(), size) });
        }
    }
}

/// Both variants start from the same twelve values, which the compiler cannot know.
pub(crate) fn work(_len: usize) -> Work {
    let values = &(0x1111_u64, 0x2222_u64, 0x3333_u64, 4, 5, 6, 7_i64, 8_i64, 9_i64, 1_f32, 0.5_f32, true);
    Work::new(8 * SIZES.len())
        .variant("native-struct", move |output| {
            let &(a, b, c, m, n, k, stride_a, stride_b, stride_c, alpha, beta, is_transposed) = black_box(values);
            let [a, b, c] = [a, b, c].map(DeviceAddress::new);
            let multiply = Multiply { a, b, c, m, n, k, stride_a, stride_b, stride_c, alpha, beta, is_transposed };
            launch(multiply.kernel_args().params(), output);
        })
        .variant("by hand", move |output| {
            let &(a, b, c, m, n, k, stride_a, stride_b, stride_c, alpha, beta, is_transposed) = black_box(values);
            macro_rules! pointers {
                ($($argument:ident)+) => { [$(ptr::from_ref(&$argument).cast_mut().cast()),+] };
            }
            launch(&mut pointers!(a b c m n k stride_a stride_b stride_c alpha beta is_transposed), output);
        })
}

//! Random kernels get the arguments that were sent.

use std::ptr;

use native_struct_core::prelude::*;
use native_struct_core::verify::CHeader;
use native_struct_core::{Kernel, KernelArgs, LocalMemory, MemObject, StructLayout};
use opencl3::memory::{Buffer, ClMem};
use opencl3::program::Program;

use super::pocl::Pocl;
use crate::launcher::{Launcher, MAX_FLOATS};

include!(concat!(env!("OUT_DIR"), "/random_cl.rs"));
const SOURCE: &str = concat!(env!("OUT_DIR"), "/random.cl");

struct OnPocl<'a> {
    pocl: &'a Pocl,
    program: Program,
    out: Buffer<u8>,
}

impl Launcher for OnPocl<'_> {
    fn launch<K: Kernel>(&mut self, layout: &'static StructLayout, arguments: KernelArgs<K>, sent: &[f32]) {
        let kernel = opencl3::kernel::Kernel::create(&self.program, layout.c_name()).unwrap();
        // SAFETY: the struct has been checked against the kernel, which writes at most `MAX_FLOATS`.
        unsafe {
            for (index, argument) in (0..).zip(arguments.iter()) {
                opencl3::kernel::set_kernel_arg(kernel.get(), index, argument.size(), argument.as_ptr()).unwrap();
            }
            self.pocl.queue.enqueue_nd_range_kernel(kernel.get(), 1, ptr::null(), &1, &1, &[]).unwrap();
        }
        let read = Vec::from_iter(self.pocl.read(&self.out).as_chunks().0.iter().copied().map(f32::from_ne_bytes));
        assert_eq!(&read[..sent.len()], sent, "{}", layout.c_name());
    }
}

#[test]
#[ignore = "needs clang and PoCL"]
fn random_kernels_copy_every_argument() {
    let mut layouts = Vec::new();
    launch_each(MemObject::default(), &mut layouts);
    CHeader::opencl(SOURCE).strict().check_all(&layouts).unwrap();

    let pocl = Pocl::lock();
    let source = std::fs::read_to_string(SOURCE).unwrap();
    let program = Program::create_and_build_from_source(&pocl.context, &source, "").unwrap();
    let mut launcher = OnPocl { pocl: &pocl, program, out: pocl.buffer(&[0; 4 * MAX_FLOATS]) };
    launch_each(MemObject::new(launcher.out.get()), &mut launcher);
}

//! PoCL's device, and the calls that the tests make on it.

use std::ptr;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use native_struct_bindings::opencl::{ClImageDesc, ClImageFormat};
use native_struct_core::NativeStruct;
use opencl3::command_queue::CommandQueue;
use opencl3::context::Context;
use opencl3::device::{CL_DEVICE_TYPE_ALL, Device};
use opencl3::kernel::{ExecuteKernel, Kernel};
use opencl3::memory::{Buffer, CL_MEM_COPY_HOST_PTR, CL_MEM_READ_ONLY, CL_MEM_READ_WRITE, Image};
use opencl3::platform::get_platforms;
use opencl3::program::Program;
use opencl3::types::CL_BLOCKING;

pub(super) struct Pocl {
    pub(super) device: Device,
    pub(super) context: Context,
    pub(super) queue: CommandQueue,
    program: Program,
}

impl Pocl {
    /// The tests take turns with one context, so that the kernels are built once.
    pub(super) fn lock() -> MutexGuard<'static, Self> {
        static POCL: LazyLock<Mutex<Pocl>> = LazyLock::new(|| Mutex::new(Pocl::new()));
        POCL.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn new() -> Self {
        let mut platforms = get_platforms().expect("there is no OpenCL driver").into_iter();
        let platform = platforms.find(|platform| platform.name().unwrap() == "Portable Computing Language");
        let device = Device::new(platform.expect("PoCL is not installed").get_devices(CL_DEVICE_TYPE_ALL).unwrap()[0]);
        let context = Context::from_device(&device).unwrap();
        let queue = CommandQueue::create_default(&context, 0).unwrap();
        let program = Program::create_and_build_from_source(&context, include_str!("read.cl"), "").unwrap();
        Self { device, context, queue, program }
    }

    pub(super) fn buffer(&self, bytes: &[u8]) -> Buffer<u8> {
        let (flags, data) = (CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, bytes.as_ptr().cast_mut().cast());
        // SAFETY: the driver only copies from `bytes`, and no more than its length.
        unsafe { Buffer::create(&self.context, flags, bytes.len(), data).unwrap() }
    }

    /// Validates the descriptor, and gives it to `clCreateImage`.
    ///
    /// # Safety
    ///
    /// Its `buffer` must be null, or a live buffer that holds the image.
    pub(super) unsafe fn image(
        &self,
        format: ClImageFormat,
        desc: &ClImageDesc,
        data: Option<&[u8]>,
    ) -> opencl3::Result<Image> {
        desc.validate(format, data).unwrap();
        let flags = CL_MEM_READ_ONLY | data.map_or(0, |_| CL_MEM_COPY_HOST_PTR);
        let data = data.map_or(ptr::null(), <[u8]>::as_ptr).cast_mut().cast();
        // SAFETY: `validate` found that the data covers the image, the driver only copies from it, and the caller
        // vouches for the buffer.
        unsafe { Image::create(&self.context, flags, format.as_ptr().cast(), desc.as_ptr().cast(), data) }
    }

    /// The four-byte pixels of an image with this width, height and number of slices, as a kernel reads them.
    pub(super) fn read_pixels(&self, image: &Image, desc: &ClImageDesc, extents: [usize; 3]) -> Vec<u8> {
        let kernel = Kernel::create(&self.program, desc.image_type.name().unwrap()).unwrap();
        let out = self.buffer(&vec![0; 4 * extents.iter().product::<usize>()]);
        let mut launch = ExecuteKernel::new(&kernel);
        // SAFETY: the kernel takes an image of this kind, and writes one pixel of `out` for each work item.
        unsafe { launch.set_arg(image).set_arg(&out).set_global_work_sizes(&extents).enqueue_nd_range(&self.queue) }
            .unwrap();
        self.read(&out)
    }

    /// Runs the kernel `copy` of `source` for each of `items`, and returns what it wrote.
    ///
    /// # Safety
    ///
    /// The kernel must take a buffer of `input` and one of that many `floats`, and stay inside both.
    pub(super) unsafe fn copy(&self, source: &str, input: &[u8], items: usize, floats: usize) -> Vec<f32> {
        let program = Program::create_and_build_from_source(&self.context, source, "").unwrap();
        let kernel = Kernel::create(&program, "copy").unwrap();
        let (input, output) = (self.buffer(input), self.buffer(&vec![0xFF; floats * size_of::<f32>()]));
        let mut launch = ExecuteKernel::new(&kernel);
        // SAFETY: the caller vouches for the kernel.
        unsafe { launch.set_arg(&input).set_arg(&output).set_global_work_size(items).enqueue_nd_range(&self.queue) }
            .unwrap();
        self.read(&output).as_chunks().0.iter().copied().map(f32::from_ne_bytes).collect()
    }

    pub(super) fn read(&self, buffer: &Buffer<u8>) -> Vec<u8> {
        let mut bytes = vec![0; opencl3::memory::ClMem::size(buffer).unwrap()];
        // SAFETY: the read is blocking, and of the buffer's own size.
        unsafe { self.queue.enqueue_read_buffer(buffer, CL_BLOCKING, 0, &mut bytes, &[]) }.unwrap();
        bytes
    }
}

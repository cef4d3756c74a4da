//! Where GPU bytes can be written.

use core::marker::PhantomData;
use core::mem::MaybeUninit;
use core::ptr;

/// What [`GpuSink`] is written over. It cannot be named outside this crate, which seals that trait.
///
/// # Safety
///
/// Until `self` is used again, the room must be valid for writes that leave it initialised, and overlap nothing that
/// is borrowed elsewhere. It need not be readable.
pub unsafe trait Room {
    #[doc(hidden)]
    fn __room(&mut self) -> *mut [u8];
}

/// Memory that [`write_gpu`](crate::GpuData::write_gpu) can fill. It is never read, since reading mapped memory is slow.
///
/// | Sink | For |
/// |---|---|
/// | `&mut [u8]`, `&mut [u8; N]` | bytes that you own |
/// | `&mut [MaybeUninit<u8>]` | the spare capacity of a `Vec`, or another library's mapping |
/// | wgpu's `WriteOnly<[u8]>` | a mapped buffer or `write_buffer_with`, with the feature `wgpu-30` or `wgpu-31` |
/// | [`RawSink`] | a pointer, as from `vkMapMemory` |
///
/// ```
/// use native_struct_core::prelude::*;
///
/// let mut mapped = [0; 8];
/// 7_u32.write_gpu(&mut mapped[4..])?;
/// assert_eq!(mapped[4..], 7_u32.to_ne_bytes());
/// # Ok::<(), native_struct_core::BytesError>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "GPU bytes cannot be written to `{Self}`",
    label = "not a sink",
    note = "pass a `Vec<u8>` as a slice, `&mut bytes[..]`, or get new bytes from `gpu_bytes`",
    note = "pass wgpu's mapped view as `view.slice(..)`, with the feature `wgpu-30` or `wgpu-31`",
    note = "wrap a pointer in `RawSink::new(ptr, len)`"
)]
pub trait GpuSink: Room {}

macro_rules! sinks {
    ($($(#[$attr:meta])* [$($generics:tt)*] $ty:ty: |$sink:ident| $room:expr;)+) => {$(
        $(#[$attr])*
        // SAFETY: each of these types is the only way to its bytes while it lives, and lets initialised ones be written.
        unsafe impl<$($generics)*> Room for $ty {
            #[inline(always)]
            fn __room(&mut self) -> *mut [u8] {
                let $sink = self;
                $room
            }
        }

        $(#[$attr])*
        impl<$($generics)*> GpuSink for $ty {}
    )+};
}

sinks! {
    [] &mut [u8]: |sink| &raw mut **sink;
    [const N: usize] &mut [u8; N]: |sink| &raw mut **sink;
    [] &mut [MaybeUninit<u8>]: |sink| &raw mut **sink as *mut [u8];
    [] RawSink<'_>: |sink| sink.room;
    #[cfg(feature = "wgpu-30")]
    [] wgpu_types_30::WriteOnly<'_, [u8]>: |sink| sink.as_raw_ptr().as_ptr();
    #[cfg(feature = "wgpu-31")]
    [] wgpu_types_31::WriteOnly<'_, [u8]>: |sink| sink.as_raw_ptr().as_ptr();
}

/// A [`GpuSink`] for memory that only a pointer reaches.
///
/// ```
/// use native_struct_core::{RawSink, prelude::*};
///
/// let mut memory = [0_u32; 2];
/// let mapped: *mut core::ffi::c_void = memory.as_mut_ptr().cast();
/// // SAFETY: the pointer has 8 bytes, which nothing else uses while the sink lives.
/// let sink = unsafe { RawSink::new(mapped.cast(), 8) };
/// [7_u32, 9].write_gpu(sink)?;
/// assert_eq!(memory, [7, 9]);
/// # Ok::<(), native_struct_core::BytesError>(())
/// ```
#[derive(Debug)]
pub struct RawSink<'a> {
    room: *mut [u8],
    memory: PhantomData<&'a mut [MaybeUninit<u8>]>,
}

impl RawSink<'_> {
    /// Takes the `len` bytes at `ptr`. They need not be initialised or aligned, and `ptr` may be null if `len` is zero.
    ///
    /// # Safety
    ///
    /// They must be valid for writes for as long as the sink lives, and nothing else may access them meanwhile.
    #[inline]
    pub const unsafe fn new(ptr: *mut u8, len: usize) -> Self {
        let start = if len == 0 { ptr::dangling_mut() } else { ptr };
        Self { room: ptr::slice_from_raw_parts_mut(start, len), memory: PhantomData }
    }
}

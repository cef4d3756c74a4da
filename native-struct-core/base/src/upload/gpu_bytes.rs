//! Bytes that are borrowed, inline or on the heap, whichever is cheapest.

use alloc::vec::Vec;
use core::mem::MaybeUninit;
use core::ops::Deref;
use core::{fmt, slice};

/// The offset alignment of dynamic uniforms on most devices, and so the usual bound on a small upload.
const INLINE_CAPACITY: usize = 256;

/// What [`gpu_bytes`](crate::GpuData::gpu_bytes) returns. It derefs to `[u8]`.
#[derive(Clone)]
pub struct GpuBytes<'a>(Storage<'a>);

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "the large variant is there to avoid the heap")]
enum Storage<'a> {
    Borrowed(&'a [u8]),
    /// The first `len` bytes are initialised.
    Inline {
        bytes: [MaybeUninit<u8>; INLINE_CAPACITY],
        len: usize,
    },
    Heap(Vec<u8>),
}

impl<'a> GpuBytes<'a> {
    #[inline(always)]
    pub(super) const fn borrowed(bytes: &'a [u8]) -> Self {
        Self(Storage::Borrowed(bytes))
    }

    /// Calls `write` with the room for `len` bytes.
    ///
    /// # Safety
    ///
    /// `write` must initialise them all.
    #[inline(always)]
    pub(super) unsafe fn written(len: usize, write: impl FnOnce(*mut u8)) -> Self {
        if len <= INLINE_CAPACITY {
            let mut bytes = [MaybeUninit::<u8>::uninit(); INLINE_CAPACITY];
            write(bytes.as_mut_ptr().cast());
            return Self(Storage::Inline { bytes, len });
        }
        let mut bytes = Vec::with_capacity(len);
        write(bytes.as_mut_ptr());
        // SAFETY: the vector has the room, and the caller vouches that `write` filled it.
        unsafe { bytes.set_len(len) };
        Self(Storage::Heap(bytes))
    }
}

impl Deref for GpuBytes<'_> {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        match &self.0 {
            Storage::Borrowed(bytes) => bytes,
            // SAFETY: that many are initialised.
            Storage::Inline { bytes, len } => unsafe { slice::from_raw_parts(bytes.as_ptr().cast(), *len) },
            Storage::Heap(bytes) => bytes,
        }
    }
}

impl AsRef<[u8]> for GpuBytes<'_> {
    #[inline]
    fn as_ref(&self) -> &[u8] {
        self
    }
}

impl fmt::Debug for GpuBytes<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        <[u8]>::fmt(self, f)
    }
}

impl<Other: AsRef<[u8]> + ?Sized> PartialEq<Other> for GpuBytes<'_> {
    fn eq(&self, other: &Other) -> bool {
        **self == *other.as_ref()
    }
}

impl Eq for GpuBytes<'_> {}

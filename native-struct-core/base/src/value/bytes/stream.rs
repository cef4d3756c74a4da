//! Uploads that are larger than the caches, written past them as `memcpy` does.
//!
//! An ordinary store first reads its cache line from memory, which is a third of the traffic of such a copy.

use core::arch::x86_64::{__m128i, _mm_sfence, _mm_stream_si128};
use core::mem::MaybeUninit;

/// With its source, an upload of this size overflows the last cache of most processors.
const MIN_UPLOAD: usize = 16 << 20;
/// Each value passes through the stack.
const MAX_VALUE: usize = 1024;
const LANE: usize = size_of::<__m128i>();

/// Whether [`write_each`] can write `len` values of `size` bytes to `to`, and is the faster way.
#[inline(always)]
pub(super) fn suits(len: usize, size: usize, to: *mut u8) -> bool {
    size <= MAX_VALUE && size.is_multiple_of(LANE) && size * len >= MIN_UPLOAD && to.cast::<__m128i>().is_aligned()
}

/// Has `write` put each value on the stack, from where it is streamed to its place.
///
/// # Safety
///
/// [`suits`] must hold, `to` must be writable for the values, and `write` must initialise the `size` bytes that it gets.
#[inline(always)]
pub(super) unsafe fn write_each(len: usize, size: usize, to: *mut u8, write: impl Fn(usize, *mut u8)) {
    let lanes = size / LANE;
    let mut staged = MaybeUninit::<[__m128i; MAX_VALUE / LANE]>::uninit();
    let (staged, to) = (staged.as_mut_ptr().cast::<__m128i>(), to.cast::<__m128i>());
    for index in 0..len {
        write(index, staged.cast());
        for lane in 0..lanes {
            // SAFETY: by `suits`, a value is whole lanes that fit on the stack, and `to` is aligned for them. `write`
            // initialised the lane, the caller vouches for its place, and nothing accesses that place before the fence.
            unsafe { _mm_stream_si128(to.add(index * lanes + lane), staged.add(lane).read()) };
        }
    }
    // SAFETY: this module is compiled only where SSE2 is enabled.
    unsafe { _mm_sfence() };
}

#[cfg(all(test, feature = "std"))]
#[expect(dead_code, reason = "in this crate the accessors come from a local macro, which lints see into")]
mod tests {
    use std::vec;
    use std::vec::Vec;

    use native_struct_derive::NativeStruct;

    use super::{LANE, MIN_UPLOAD, suits};
    use crate::{Buffer, NativeStruct, Strided};

    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    #[native(crate = crate, size = 256)]
    struct Holey {
        tag: u8,
        words: [u32; 63],
    }

    #[test]
    fn a_huge_upload_zeroes_the_padding_and_stays_in_bounds_at_any_alignment() {
        let (len, stride) = (MIN_UPLOAD / Holey::SIZEOF, Holey::SIZEOF + 3);
        let source: Vec<u8> = (1..=251).collect::<Vec<_>>().repeat(len * stride / 251 + 1);
        let source = &source[..len * stride];
        let mut expected = Vec::new();
        for value in source.chunks(stride) {
            expected.extend_from_slice(&[value[0], 0, 0, 0]);
            expected.extend_from_slice(&value[4..Holey::SIZEOF]);
        }
        for misalignment in [0, 1] {
            let mut bytes = vec![0xff; MIN_UPLOAD + 3 * LANE];
            let start = bytes.as_ptr().align_offset(LANE) + LANE + misalignment;
            assert_eq!(suits(len, Holey::SIZEOF, bytes[start..].as_mut_ptr()), misalignment == 0);
            Strided::<Holey>::new(source, stride).unwrap().copy_to(&mut bytes[start..]).unwrap();
            assert!(bytes[start..][..MIN_UPLOAD] == expected);
            assert!(bytes[..start].iter().chain(&bytes[start + MIN_UPLOAD..]).all(|&byte| byte == 0xff));
        }
    }
}

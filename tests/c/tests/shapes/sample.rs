//! A value that the C compiler laid out.

use std::slice;

use native_struct_core::{AnyBits, NativeStruct, WriteBytes};

/// C's `struct sample`.
#[repr(C)]
pub(crate) struct Sample {
    value: *const u8,
    size: usize,
    align: usize,
}

// SAFETY: it points to a constant.
unsafe impl Sync for Sample {}

/// Declares samples of `shapes.c`.
macro_rules! samples {
    ($($name:ident),+) => {
        unsafe extern "C" {
            $(safe static $name: $crate::sample::Sample;)+
        }
    };
}
pub(crate) use samples;

impl Sample {
    pub(crate) fn bytes(&self) -> &'static [u8] {
        // SAFETY: only C makes samples, each of a constant of this size whose padding is zeros.
        unsafe { slice::from_raw_parts(self.value, self.size) }
    }

    /// Asserts that `value` has the size, the alignment and the bytes of this sample.
    #[track_caller]
    pub(crate) fn assert_is<T: NativeStruct + WriteBytes>(&self, mut value: T) {
        self.assert_layout::<T>();
        // Padding that happens to be zero would hide a `write_to` that copies it.
        for hole in T::LAYOUT.holes() {
            // SAFETY: a hole lies inside the value, and no field covers it.
            unsafe { value.as_mut_ptr().cast::<u8>().add(hole.offset()).write_bytes(0xFF, hole.size()) }
        }
        let mut bytes = vec![0xAA; T::SIZEOF];
        value.write_to(&mut bytes).unwrap();
        assert_eq!(bytes, self.bytes(), "\n{}", T::LAYOUT);
    }

    /// The value, in C's own memory.
    #[track_caller]
    pub(crate) fn view<T: NativeStruct + AnyBits>(&self) -> &'static T {
        // SAFETY: any bits are a `T`.
        unsafe { self.assume() }
    }

    /// The value, in C's own memory.
    ///
    /// # Safety
    ///
    /// If the sample has the layout of a `T`, it must be a valid one.
    #[track_caller]
    pub(crate) unsafe fn assume<T: NativeStruct>(&self) -> &'static T {
        self.assert_layout::<T>();
        // SAFETY: it is a constant with the layout of a `T`, and the caller vouches for its value.
        unsafe { T::from_ptr(self.value.cast()) }.unwrap()
    }

    #[track_caller]
    fn assert_layout<T: NativeStruct>(&self) {
        assert_eq!((T::SIZEOF, T::ALIGNOF), (self.size, self.align), "\n{}", T::LAYOUT);
    }
}

//! Declares structs, and compares their GPU bytes with words at known offsets.

use std::mem::MaybeUninit;

use native_struct_core::GpuData;

/// Declares `repr(C)` structs that derive `NativeStruct`.
macro_rules! structs {
    ($($(#[$attr:meta])* struct $name:ident { $($fields:tt)* })+) => {$(
        #[derive(native_struct_core::NativeStruct, Clone, Copy, Debug, PartialEq)]
        #[repr(C)]
        $(#[$attr])*
        struct $name { $($fields)* }
    )+};
}
pub(crate) use structs;

/// `size` zeros, with each run of words at its offset.
pub(crate) fn words_at(size: usize, runs: &[(usize, &[u32])]) -> Vec<u8> {
    let mut bytes = vec![0; size];
    for (offset, words) in runs {
        let run: Vec<_> = words.iter().flat_map(|word| word.to_ne_bytes()).collect();
        bytes[*offset..][..run.len()].copy_from_slice(&run);
    }
    bytes
}

/// The bytes of `data`, checked to be the same by each way of getting them.
///
/// The sanitizers and Miri report the comparisons here if a byte is uninitialised.
#[track_caller]
pub(crate) fn uploaded(data: &(impl GpuData + ?Sized)) -> Vec<u8> {
    let (bytes, size) = (data.gpu_bytes().to_vec(), data.gpu_size());
    assert_eq!(bytes.len(), size);

    let mut dirty = vec![0xEE; size + 2];
    data.write_gpu(&mut dirty[1..]).unwrap();
    assert!(dirty == [&[0xEE], &bytes[..], &[0xEE]].concat(), "`write_gpu` differs from `gpu_bytes`");

    let mut spare = Vec::<u8>::with_capacity(size);
    let room: &mut [MaybeUninit<u8>] = &mut spare.spare_capacity_mut()[..size];
    data.write_gpu(room).unwrap();
    // SAFETY: `write_gpu` initialises every byte, which is what this tests.
    unsafe { spare.set_len(size) };
    assert!(spare == bytes);
    bytes
}

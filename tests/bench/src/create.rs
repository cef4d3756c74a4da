//! A huge buffer of new structs, of which little is used.

use std::ffi::c_void;
use std::hint::black_box;

use native_struct_core::prelude::*;

use crate::work::Work;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(size = 64)]
struct Cell {
    words: [u32; 16],
}

unsafe extern "C" {
    safe fn calloc(count: usize, size: usize) -> *mut c_void;
    fn free(ptr: *mut c_void);
}

/// Writes down the length and the last cell.
fn record(cells: &[Cell], output: &mut [u8]) {
    let (last, len) = output.split_at_mut(Cell::SIZEOF);
    last.copy_from_slice(black_box(cells).last().expect("there are cells").as_bytes());
    len.copy_from_slice(&cells.len().to_ne_bytes());
}

pub(crate) fn work(len: usize) -> Work {
    Work::new(Cell::SIZEOF + size_of::<usize>())
        .variant("native-struct", move |output| record(&CellBuffer::create(len), output))
        .variant("`calloc`", move |output| {
            let block = calloc(len, Cell::SIZEOF);
            // SAFETY: unless it is null, the block holds `len` cells of zeros. It is freed after their last use.
            unsafe {
                record(Cell::slice_from_ptr(block.cast(), len).expect("there is memory"), output);
                free(block);
            }
        })
}

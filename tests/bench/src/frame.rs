//! The arguments of one C call, in a frame and in the peers' memory.

use std::hint::black_box;

use native_struct_core::prelude::*;

use crate::work::Work;

/// Laid out as `CUDA_TEXTURE_DESC`.
#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(size = 104)]
struct Texture {
    address_mode: [u32; 3],
    filter_mode: u32,
    flags: u32,
    max_anisotropy: u32,
    mipmap_filter_mode: u32,
    mipmap_levels: [f32; 3],
    border_color: [f32; 4],
    reserved: [i32; 12],
}

/// Laid out as `VkGpaPerfBlockPropertiesAMD`.
#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(size = 28)]
struct Block {
    kind: u32,
    flags: u32,
    instance_count: u32,
    max_event_id: u32,
    max_counters: [u32; 3],
}

/// The most blocks that the variant with locals has room for.
const MAX_BLOCKS: usize = 8;

unsafe extern "C" {
    fn submit(texture: *const Texture, blocks: *const Block, count: usize, record: *mut u8);
}

/// Inlined, so that each variant's initial zeros may merge with these stores.
#[inline(always)]
fn fill_and_submit(texture: &mut Texture, blocks: &mut [Block], record: &mut [u8]) {
    texture.set_address_mode([1; 3]).set_filter_mode(1).set_max_anisotropy(16).set_border_color_at(3, 1.0);
    for (kind, block) in (0..).zip(&mut *blocks) {
        block.set_kind(kind).set_instance_count(4).set_max_event_id(255);
    }
    assert!(record.len() == Texture::SIZEOF + size_of_val(blocks));
    // SAFETY: C reads the structs, which have no padding, and writes as many bytes to the record.
    unsafe { submit(texture, blocks.as_ptr(), blocks.len(), record.as_mut_ptr()) }
}

pub(crate) fn work(count: usize) -> Work {
    let (mut bump, mut scope) = (bumpalo::Bump::new(), <bump_scope::Bump>::new());
    Work::new(Texture::SIZEOF + count * Block::SIZEOF)
        .variant("native-struct", move |record| {
            let frame = MemoryStack::push();
            fill_and_submit(frame.create(), frame.create_slice(black_box(count)), record);
        })
        .variant("native-struct, with a `StructBuffer`", move |record| {
            let frame = MemoryStack::push();
            fill_and_submit(frame.create(), &mut BlockBuffer::create_in(black_box(count), &frame), record);
        })
        .variant("bumpalo", move |record| {
            let texture = bump.alloc(Texture::ZEROED);
            fill_and_submit(texture, bump.alloc_slice_fill_copy(black_box(count), Block::ZEROED), record);
            bump.reset();
        })
        .variant("bump-scope", move |record| {
            scope.scoped(|scope| {
                let mut texture = scope.alloc(Texture::ZEROED);
                fill_and_submit(&mut texture, &mut scope.alloc_slice_fill(black_box(count), Block::ZEROED), record);
            });
        })
        .variant("`Box` and `Vec`", move |record| {
            fill_and_submit(&mut Box::new(Texture::ZEROED), &mut vec![Block::ZEROED; black_box(count)], record);
        })
        .variant("locals", move |record| {
            let (mut texture, mut blocks) = (Texture::ZEROED, [Block::ZEROED; MAX_BLOCKS]);
            fill_and_submit(&mut texture, &mut blocks[..black_box(count)], record);
        })
}

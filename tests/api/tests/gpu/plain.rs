//! The GPU bytes of plain structs, numbers, arrays and slices, and views of bytes.

use native_struct_core::{Bool32, BytesError, GpuData, Padded, ReadGpu, prelude::*, views};
use static_assertions::{assert_impl_all, assert_not_impl_any};

use crate::helpers::{structs, uploaded, words_at};
use crate::support::heap::on_watched_thread;
use crate::support::{Aligned, Info};

structs! { #[native(layout(c))] struct Flagged { on: bool } }

assert_impl_all!([[f32; 3]]: GpuData);
assert_impl_all!(Bool32: GpuData, ReadGpu);
assert_impl_all!(Flagged: GpuData);
assert_not_impl_any!(Flagged: ReadGpu);
assert_not_impl_any!(bool: GpuData);
assert_not_impl_any!([bool]: GpuData);
assert_not_impl_any!(Padded<bool>: GpuData);
assert_not_impl_any!(usize: GpuData);

#[test]
fn holes_are_zeros() {
    let dirty = Info::read_from(&[0xFF; 8]).unwrap();
    assert_eq!(uploaded(&dirty), dirty.bytes());
    let infos = vec![dirty; 100];
    assert_eq!(uploaded(&infos[..]), dirty.bytes().repeat(100));
    assert_eq!(Info::read_gpu_vec(&infos.gpu_bytes()), Ok(infos.clone()));
    assert_eq!(uploaded(&[Padded(1_u32), Padded(2)]), words_at(32, &[(0, &[1]), (16, &[2])]));
}

#[test]
fn numbers_and_their_arrays_are_copied_as_they_are() {
    assert_eq!(uploaded(&7_u32), 7_u32.to_ne_bytes());
    assert_eq!(uploaded(&[[1_u32, 2], [3, 4], [5, 6]][..]), words_at(24, &[(0, &[1, 2, 3, 4, 5, 6])]));
    assert_eq!(uploaded(&[0_u32; 0][..]), []);
    assert_eq!(u16::read_gpu_vec(&[0, 1, 1, 2, 2][1..]), Ok(vec![0x101, 0x202]));
    assert!(matches!(u16::read_gpu_vec(&[0; 5]), Err(BytesError::LeftOver { used: 4, available: 5, .. })));
    assert!(matches!(<[u8; 0]>::read_gpu_vec(&[0]), Err(BytesError::LeftOver { used: 0, available: 1, .. })));
}

#[test]
fn a_slice_without_holes_is_not_copied() {
    structs! { #[native(vertex)] struct Vertex { at: [f32; 3], id: u32 } }
    let vertices = vec![Vertex::DEFAULT; 1000];
    assert!(std::ptr::eq(vertices.gpu_bytes().as_ptr(), vertices.as_ptr().cast()));
    assert_eq!(VertexBuffer::create(3).gpu_bytes().len(), 48);
}

#[test]
fn up_to_256_bytes_cost_no_heap_call() {
    structs! {
        #[native(encode(std140))]
        struct Fits { values: [u32; 16] }
        #[native(encode(std140))]
        struct Over { values: [u32; 17] }
    }
    on_watched_thread(|usage| {
        let before = usage.calls();
        assert_eq!((Fits::DEFAULT.gpu_bytes().len(), Info::DEFAULT.gpu_bytes().len()), (256, 8));
        assert_eq!(usage.calls(), before);
        assert_eq!(Over::DEFAULT.gpu_bytes().len(), 272);
        assert_eq!(usage.calls(), before + 2);
    });
}

#[test]
fn a_field_cannot_hide_the_free_views() {
    structs! { struct Camera { view: u32, view_slice: u32 } }
    let mut bytes = Aligned([0; 20]);
    views::view_slice_mut::<u32>(&mut bytes.0).unwrap().copy_from_slice(&[1, 2, 3, 4, 5]);
    views::view_mut::<Camera>(&mut bytes.0).unwrap().set_view(9);
    assert_eq!(views::view::<[u32; 2]>(&bytes.0), Ok(&[9, 2]));
    assert_eq!(views::view_slice::<Camera>(&bytes.0).unwrap()[1], Camera { view: 3, view_slice: 4 });
    assert!(matches!(views::view::<u32>(&bytes.0[1..]), Err(BytesError::Misaligned { align: 4, .. })));
    assert!(matches!(views::view::<u64>(&bytes.0[16..]), Err(BytesError::TooShort { needed: 8, available: 4, .. })));
}

#[test]
fn layout_c_uploads_generic_structs_and_unions() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    #[native(layout(c))]
    struct Pair<T> {
        small: u8,
        large: T,
    }
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    #[native(layout(c))]
    union Word {
        whole: u32,
        halves: [u16; 2],
    }
    assert_eq!(*Pair { small: 1, large: u16::MAX }.gpu_bytes(), [1, 0, 0xFF, 0xFF]);
    assert_eq!(*[Word { whole: 7 }].gpu_bytes(), 7_u32.to_ne_bytes());
}

#[test]
fn a_native_enum_uploads_as_its_integer() {
    native_struct_core::native_enum! { struct Kind(u32) { SPOT = 1, POINT = 2 } }
    let kinds = vec![Kind::POINT, Kind::SPOT];
    assert_eq!(*kinds.gpu_bytes(), *[2_u32, 1].gpu_bytes());
    assert_eq!(Kind::read_gpu_vec(&kinds.gpu_bytes()), Ok(kinds));
}

#[test]
fn triples_upload_flat_or_padded() {
    let points = [[1_u32, 2, 3], [4, 5, 6]];
    assert_eq!(*points.as_flattened().gpu_bytes(), *[1_u32, 2, 3, 4, 5, 6].gpu_bytes());
    assert_eq!(*points.map(native_struct_core::Padded).gpu_bytes(), *[1_u32, 2, 3, 0, 4, 5, 6, 0].gpu_bytes());
    assert_eq!(points[0].gpu_size(), 12);
}

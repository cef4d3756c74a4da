//! `gpu_field!`. The tests of the rules try it on random structs.

use std::panic::catch_unwind;

use native_struct_core::prelude::*;
use native_struct_core::{BytesError, GpuField, Padded, gpu_field};

use crate::helpers::{structs, uploaded, words_at};

#[derive(NativeStruct, Debug, PartialEq)]
#[native(encode(std140))]
struct Light {
    is_on: bool,
    #[native(host)]
    name: String,
    color: [u32; 3],
}

#[derive(NativeStruct)]
#[native(encode(std140))]
struct Scene {
    r#type: u32,
    suns: [Light; 2],
    weights: [u32; 5],
    lights: Vec<Light>,
}

fn light() -> Light {
    Light { is_on: true, name: String::new(), color: [1, 2, 3] }
}

fn span<R: ?Sized, F>(field: GpuField<R, F>) -> (u64, u64) {
    (field.offset(), field.size())
}

#[test]
fn a_path_gives_the_gpus_offset_and_stops_at_the_last_number() {
    const COLOR: GpuField<Scene, [u32; 3]> = gpu_field!(Scene, suns[1].color);
    let index = std::hint::black_box(3);
    assert_eq!(span(gpu_field!(Scene, r#type)), (0, 4));
    assert_eq!(span(COLOR), (64, 12));
    assert_eq!(span(gpu_field!(Scene, suns)), (16, 60));
    assert_eq!(span(gpu_field!(Scene, weights[index + 1])), (144, 4));
    assert_eq!(span(gpu_field!(Scene, lights[200].is_on)), (160 + 200 * 32, 4));
    assert_eq!(span(gpu_field!([Light], [index].color[2])), (120, 4));
    assert_eq!(span(gpu_field!([[Light; 2]; 2], [1][1])), (96, 28));
}

#[test]
fn a_part_is_written_and_read_alone() {
    let (field, mut bytes) = (gpu_field!([Light], [1]), [0xFF; 64]);
    field.write(&mut bytes, &light()).unwrap();
    assert_eq!(bytes[32..60], uploaded(&light())[..28]);
    assert!(bytes[..32].iter().chain(&bytes[60..]).all(|byte| *byte == 0xFF));
    assert_eq!((&*field.gpu_bytes(&light()), field.read(&bytes)), (&bytes[32..60], Ok(light())));
}

#[test]
fn bytes_that_end_early_are_an_error_and_stay_as_they_were() {
    let (field, mut bytes) = (gpu_field!([Light], [1].color), [7; 59]);
    let error = field.read(&bytes).unwrap_err();
    assert!(matches!(error, BytesError::TooShort { needed: 60, available: 59, .. }));
    assert_eq!((field.write(&mut bytes, &[0; 3]), field.read(&bytes), bytes), (Err(error), Err(error), [7; 59]));
    assert!(gpu_field!([Light], [u32::MAX as usize].color).write(&mut bytes, &[0; 3]).is_err());
}

#[test]
fn an_index_past_an_array_panics_and_no_offset_wraps() {
    let two = std::hint::black_box(2);
    let panic = catch_unwind(|| gpu_field!(Scene, suns[two])).unwrap_err();
    assert!(panic.downcast_ref::<String>().unwrap().contains("the len is 2 but the index is 2"));
    let far = catch_unwind(|| gpu_field!(Scene, lights[usize::MAX].color).offset()).ok();
    assert_eq!(far, (usize::BITS == 32).then(|| 176 + u64::from(u32::MAX) * 32));
}

#[test]
fn a_part_of_a_plain_struct_has_its_rust_bytes() {
    structs! {
        struct Inner { flag: bool, _time: u32 }
        #[native(layout(c))]
        struct Plain { id: u8, inner: Inner, cells: [Padded<u32>; 2], #[native(tail)] items: [u16; 0] }
    }
    let inner = gpu_field!(Plain, inner);
    assert_eq!(
        *inner.gpu_bytes(&Inner { flag: true, _time: 5 }),
        [&[1, 0, 0, 0], &words_at(4, &[(0, &[5])])[..]].concat()
    );
    assert_eq!(
        [span(inner), span(gpu_field!(Plain, cells[1].0)), span(gpu_field!(Plain, items[9]))],
        [(4, 8), (32, 4), (66, 2)]
    );
}

#[test]
#[should_panic = "the len is 0 but the index is 1"]
fn an_empty_array_that_ends_no_struct_has_a_bound() {
    structs! { #[native(layout(c))] struct Gap { none: [u32; 0], first: u32, second: u32 } }
    let _ = gpu_field!(Gap, none[std::hint::black_box(1)]);
}

#[test]
fn a_root_may_be_generic() {
    #[derive(NativeStruct)]
    #[native(encode(std430))]
    struct Pair<T: NativeType> {
        id: u32,
        value: T,
    }
    impl<T: NativeType> Pair<T> {
        const VALUE: GpuField<Self, T> = gpu_field!(Self, value);
    }
    assert_eq!([span(Pair::<u32>::VALUE), span(Pair::<[f32; 4]>::VALUE)], [(4, 4), (16, 16)]);
}

//! Encoded structs as people write them: with no `repr(C)` or `Copy`, with a `Vec`, and with `host` fields.

use std::cell::Cell;
use std::panic::catch_unwind;
use std::rc::Rc;

use native_struct_core::prelude::*;
use native_struct_core::{BytesError, F16, Spaced, WithTail};

use crate::helpers::{uploaded, words_at};

thread_local! {
    /// How many values of `Counted` there are, and how many more may be made.
    static ALIVE: Cell<usize> = const { Cell::new(0) };
    static ALLOWED: Cell<usize> = const { Cell::new(usize::MAX) };
}

/// Has no bytes, so only its constructor tells that it was made.
#[derive(Debug, PartialEq)]
struct Counted(());

impl Default for Counted {
    fn default() -> Self {
        ALLOWED.set(ALLOWED.get().checked_sub(1).expect("no more may be made"));
        ALIVE.set(ALIVE.get() + 1);
        Self(())
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        ALIVE.set(ALIVE.get() - 1);
    }
}

#[derive(NativeType, Clone, Copy, Debug, PartialEq)]
#[repr(u32)]
enum Kind {
    Spot,
    Point,
}

#[derive(NativeStruct, Debug, PartialEq)]
#[native(encode(std430))]
struct Light {
    #[native(host)]
    name: String,
    is_on: bool,
    kind: Kind,
    #[native(host)]
    _counted: Counted,
    color: [u32; 3],
}

#[derive(NativeStruct, Debug, PartialEq)]
#[native(encode(std430))]
struct Scene {
    count: u32,
    suns: [Light; 2],
    #[native(len = count)]
    lights: Vec<Light>,
    #[native(host)]
    shared: Rc<u8>,
}

fn light(name: &str, color: u32) -> Light {
    Light { name: name.into(), is_on: true, kind: Kind::Point, _counted: Counted::default(), color: [color; 3] }
}

fn scene(name: &str, count: u32) -> Scene {
    let lights = vec![light(name, 4), light(name, 5), light(name, 6)];
    Scene { count, suns: [light(name, 2), light(name, 3)], lights, shared: Rc::default() }
}

#[test]
fn host_fields_stay_behind_and_come_back_as_their_defaults() {
    let bytes = uploaded(&light("lamp", 7));
    assert_eq!(bytes, words_at(32, &[(0, &[1, 1]), (16, &[7, 7, 7])]));
    assert_eq!(Light::read_gpu(&bytes), Ok(light("", 7)));
    let lights = [light("a", 1), light("b", 2)];
    assert_eq!(Light::read_gpu_vec(&uploaded(&lights[..])), Ok(vec![light("", 1), light("", 2)]));
    assert_eq!(uploaded(&Spaced::new(&lights, 64).unwrap())[64..], uploaded(&lights[1]));
}

#[test]
fn a_vec_is_the_runtime_array_and_its_count_is_filled_in() {
    let bytes = uploaded(&scene("lamp", 99));
    assert_eq!((Scene::GPU_SIZE, bytes.len(), &bytes[..4]), (80, 80 + 3 * 32, &3_u32.to_ne_bytes()[..]));
    assert_eq!(bytes[80..112], uploaded(&light("", 4)));
    assert_eq!(Scene::read_gpu(&[&bytes[..], &[0xFF; 40]].concat()), Ok(scene("", 3)));
    assert_eq!(ALIVE.get(), 0);
}

#[test]
fn a_short_sink_and_a_count_past_the_bytes_are_errors() {
    let mut bytes = uploaded(&scene("", 0));
    let mut sink = [7; 175];
    assert!(matches!(scene("", 0).write_gpu(&mut sink), Err(BytesError::TooShort { needed: 176, available: 175, .. })));
    assert_eq!(sink, [7; 175]);
    bytes[..4].copy_from_slice(&1_000_000_u32.to_ne_bytes());
    assert!(matches!(Scene::read_gpu(&bytes), Err(BytesError::TooShort { needed: 32_000_080, .. })));
}

#[test]
fn a_read_that_fails_anywhere_leaves_nothing_alive() {
    let bytes = uploaded(&scene("", 0));
    for kind in (20..bytes.len()).step_by(32) {
        let mut wrong = bytes.clone();
        wrong[kind] = 9;
        assert!(matches!(Scene::read_gpu(&wrong), Err(BytesError::UnknownValue { .. })));
        assert_eq!(<[Light; 5]>::read_gpu(&wrong[16..]).ok(), None);
        assert_eq!(ALIVE.get(), 0, "after a wrong value at {kind}");
    }
    for allowed in 0..5 {
        ALLOWED.set(allowed);
        assert!(catch_unwind(|| Scene::read_gpu(&bytes).is_ok()).is_err());
        assert_eq!(ALIVE.get(), 0, "after {allowed} defaults");
    }
}

#[test]
fn a_struct_that_is_copy_keeps_all_that_it_had_without_repr_c() {
    #[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
    #[native(encode(std430))]
    struct Small {
        is_on: bool,
        #[native(default = 4)]
        id: u32,
        half: F16,
    }
    const SMALL: Small = Small::DEFAULT.with_is_on(true).with_half(F16::from_bits(0));
    assert_eq!(uploaded(&SMALL), words_at(12, &[(0, &[1, 4])]));
    assert_eq!((SmallBuffer::create(2)[1], Small::default()), (Small::DEFAULT, Small::DEFAULT));
    let hidden: usize = Small::LAYOUT.holes().map(|hole| hole.size()).sum();
    assert_eq!(hidden, size_of::<Small>() - 7);
}

#[test]
fn a_struct_that_is_not_copy_has_accessors_defaults_and_a_tail() {
    #[derive(NativeStruct, Debug, PartialEq)]
    #[repr(C)]
    #[native(encode(std430))]
    struct Head {
        #[native(default = Kind::Point)]
        kind: Kind,
        #[native(host, default = "head")]
        label: &'static str,
        sun: Light,
        count: u32,
        #[native(tail, len = count)]
        lights: [Light; 0],
    }
    let mut head = Head::default();
    assert_eq!((head.kind(), head.label), (Kind::Point, "head"));
    head.set_kind(Kind::Spot).set_count(1);
    let lights = [light("", 1)];
    let bytes = uploaded(&WithTail::new(&head, &lights).unwrap());
    assert_eq!(WithTail::<Head>::read(&bytes), Ok((head, Vec::from(lights))));
}

#[test]
fn a_generic_struct_has_a_vec_and_any_host_type() {
    #[derive(NativeStruct, Debug, PartialEq)]
    #[native(encode(std140))]
    struct List<'a, T: NativeType, Tag> {
        #[native(host)]
        tag: Option<&'a Tag>,
        items: Vec<T>,
    }
    let bytes = uploaded(&List { tag: Some(&String::new()), items: vec![1_u32, 2] });
    assert_eq!(bytes, words_at(32, &[(0, &[1]), (16, &[2])]));
    assert_eq!(List::<u32, String>::read_gpu(&bytes), Ok(List { tag: None, items: vec![1, 2] }));
    assert_eq!(uploaded(&List::<u32, u8> { tag: None, items: Vec::new() }), []);
}

#[test]
fn as_places_the_same_bytes_as_another_type() {
    #[derive(NativeStruct, Debug, PartialEq)]
    #[native(encode(wgsl_storage))]
    struct Packed {
        #[native(as = u32)]
        color: [u8; 4],
        #[native(as = [u32; 2])]
        address: u64,
        #[native(as = [u32; 3])]
        halves: [u16; 6],
    }
    let packed = Packed { color: [1; 4], address: u64::MAX, halves: [2; 6] };
    let bytes = uploaded(&packed);
    assert_eq!(bytes, words_at(32, &[(0, &[0x0101_0101]), (8, &[u32::MAX; 2]), (16, &[0x0002_0002; 3])]));
    assert_eq!(Packed::read_gpu(&bytes), Ok(packed));
}

#[test]
fn a_length_may_be_a_parameter() {
    #[derive(NativeStruct, Debug, PartialEq)]
    #[native(encode(std430))]
    struct Lights<const N: usize> {
        all: [Light; N],
    }
    let lights = Lights { all: [light("", 1), light("", 2)] };
    assert_eq!(Lights::read_gpu(&uploaded(&lights)), Ok(lights));
}

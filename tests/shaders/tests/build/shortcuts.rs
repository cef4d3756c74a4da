//! No shortcut passes what the full check refuses. A `PhantomData` field changes no verdict, and leaves a struct no shortcut.

use std::panic::catch_unwind;

use glam::{IVec3, Mat2, Mat3, Mat3A, Mat4, Quat, UVec2, Vec2, Vec3, Vec3A, Vec4};
use native_struct_core::__private::{
    Encoding, check_encoding, check_rule, fits_members, fits_rule, follows_rule, matches_members, rule_named,
};
use native_struct_core::{Bool32, Described, DeviceAddress, F16, NativeStruct, Padded, StructLayout};
use native_struct_names::Offsets;
use native_struct_reflect::shader::{NamedField, Options, Request, Selector, Source, Subject};
use native_struct_test_support::UserCrate;

use crate::cargo::{BUILD, check};

const RULES: [&str; 8] =
    ["std140", "std430", "scalar", "wgsl_uniform", "wgsl_storage", "opencl", "cuda", "hlsl_cbuffer"];

macro_rules! nested_structs {
    ($($item:item)+) => {
        $(#[derive(NativeStruct, Clone, Copy)] #[repr(C)] $item)+
        const NESTED_STRUCTS: &str = stringify!($(#[derive(NativeStruct, Clone, Copy)] #[repr(C)] $item)+);
    };
}

nested_structs! {
    struct Light { color: [f32; 3], power: f32 }
    struct Swapped { power: f32, color: [f32; 3] }
    struct Misnamed { colour: [f32; 3], power: f32 }
    struct Renamed { #[native(c_name = "color")] colour: [f32; 3], power: f32 }
    struct Short { color: [f32; 3] }
    struct Filled { color: [f32; 3], _pad0: u32 }
    struct Muted { color: [f32; 3], _power: f32 }
    struct Hinted { #[native(array)] color: [f32; 3], power: f32 }
    #[native(encode(scalar))] struct Packed { power: f32, color: [f32; 3] }
}

/// Calls a macro with each Rust type.
macro_rules! rust_types {
    ($apply:ident) => {
        $apply!(
            u8,
            u16,
            u32,
            i32,
            u64,
            usize,
            f32,
            f64,
            F16,
            bool,
            Bool32,
            DeviceAddress<f32>,
            *const u8,
            [u32; 0],
            [u32; 1],
            [f32; 2],
            [f32; 3],
            [f32; 4],
            [f32; 5],
            [f32; 8],
            [f32; 16],
            [i32; 3],
            [u32; 2],
            [F16; 2],
            [f64; 4],
            [bool; 2],
            [Bool32; 2],
            [DeviceAddress<f32>; 2],
            Vec2,
            Vec3,
            Vec3A,
            Vec4,
            Quat,
            IVec3,
            UVec2,
            Mat2,
            Mat3,
            Mat3A,
            Mat4,
            [[f32; 2]; 2],
            [[f32; 3]; 3],
            [[f32; 4]; 3],
            [[f32; 4]; 4],
            [[u32; 4]; 1],
            [Vec3; 1],
            [Vec3; 5],
            [Mat4; 2],
            Padded<f32>,
            [Padded<f32>; 5],
            [Padded<Vec3>; 3],
            Light,
            Swapped,
            Misnamed,
            Renamed,
            Short,
            Filled,
            Muted,
            Hinted,
            Packed,
            [Light; 2],
            [Short; 2],
            [Filled; 2]
        )
    };
}

#[rustfmt::skip]
const WGSL_TYPES: &[&str] = &[
    "u32", "i32", "u64", "f32", "f64", "f16", "atomic<u32>", "vec2f", "vec3f", "vec4f", "vec3i", "vec2u", "vec2h", "vec2<u64>",
    "mat2x2f", "mat3x3f", "mat3x4f", "mat4x3f", "mat4x4f", "array<u32, 1>", "array<f32, 2>", "array<f32, 4>", "array<f32, 5>",
    "array<f32, 16>", "array<u64, 2>", "array<vec2f, 2>", "array<vec3f, 3>", "array<vec3f, 5>", "array<vec4f, 4>",
    "array<vec4u, 1>", "array<mat4x4f, 2>", "Lamp", "Dark", "Gap", "array<Lamp, 2>", "array<Dark, 2>",
];

const WGSL_STRUCTS: &str = "enable f16; struct Lamp { color: vec3f, power: f32 } struct Dark { color: vec3f }
    struct Gap { color: vec3f, _pad0: u32 }";

/// The lines of `src/main.rs` after the first, each with its errors.
fn errors_by_line(name: &str, wgsl: &str, lines: &[String]) -> Vec<Vec<String>> {
    let header =
        "#![allow(unused)] use native_struct_core::{prelude::*, *}; use glam::*; use std::marker::PhantomData;";
    let source = format!("{header} {} fn main() {{}}\n{}", NESTED_STRUCTS.replace('\n', " "), lines.join("\n"));
    let user = UserCrate::with_manifest(name, &[BUILD, &["glam-0_34"]].concat(), "glam = \"0.34\"");
    let errors = check(user.write("a.wgsl", wgsl).write("src/main.rs", source));
    assert!(errors.iter().all(|error| error.line > 1), "{errors:?}");
    let of_line = |line| errors.iter().filter(|error| error.line == line).map(|error| error.message.clone()).collect();
    (2..lines.len() + 2).map(of_line).collect()
}

fn module(index: usize, attribute: &str, fields: &str) -> String {
    let derive = "#[derive(NativeStruct, Clone, Copy)] #[repr(C)]";
    format!(
        "mod case{index} {{ use super::*; {derive} #[native(no_accessors, {attribute})] struct Root {{ {fields} }} }}"
    )
}

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn types_with_equal_fingerprints_pass_the_full_comparison() {
    let declare = |(index, ty)| format!("struct Holder{index} {{ value: {ty} }}\n");
    let wgsl = WGSL_STRUCTS.to_owned() + &String::from_iter(WGSL_TYPES.iter().enumerate().map(declare));
    let (source, options) = (Source::wgsl(&wgsl).unwrap(), Options::default());
    macro_rules! summaries {
        ($($ty:ty),+) => { [$((stringify!($ty), <$ty as Described>::__SUMMARY)),+] };
    }
    let mut lines = Vec::new();
    for name in (0..WGSL_TYPES.len()).map(|index| format!("Holder{index}")) {
        let request = Request { selector: Selector::Name(&name), subject: Subject::Unwritten, options: &options };
        let block = source.answer(request).unwrap().blocks.remove(0);
        for offsets in [Offsets::Compared, Offsets::Taken] {
            let fields = [NamedField { c_name: "value".into(), is_padding: false }];
            let Some(shader) = block.shortcut(&fields, offsets).map(|it| it.fingerprint.0) else { continue };
            for (ty, summary) in rust_types!(summaries) {
                // The padding meets the size, which is no part of a fingerprint.
                let (is_equal, encode, padding) = match offsets {
                    Offsets::Compared => (matches_members([summary], [0], shader), "", "_pad0: [u8; 16],"),
                    Offsets::Taken => (fits_members([summary], shader), "encode", ""),
                };
                let fields = format!("value: {ty}, {padding} marker: PhantomData<()>");
                let attribute = format!("wgsl(\"a.wgsl\", name = \"{name}\"), {encode}");
                lines.extend(is_equal.then(|| module(lines.len(), &attribute, &fields)));
            }
        }
    }
    assert!(lines.len() > 90, "only {} pairs have a shortcut", lines.len());
    for (line, errors) in lines.iter().zip(errors_by_line("shortcut-types", &wgsl, &lines)) {
        assert!(errors.is_empty(), "{line}\n{errors:?}");
    }
}

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn names_padding_and_sizes_get_one_verdict_either_way() {
    const NAMES: [&str; 9] = ["a", "b", "A", "_pad0", "_pad_0", "_pad1", "_p", "_time", "time"];
    const TYPES: [(&str, &str); 4] = [("u32", "u32"), ("f32", "f32"), ("vec2f", "[f32; 2]"), ("vec3f", "Vec3")];
    let (mut rng, mut wgsl, mut lines) = (fastrand::Rng::with_seed(1), String::new(), Vec::new());
    for index in 0..400 {
        let mut names = NAMES;
        rng.shuffle(&mut names);
        let theirs = Vec::from_iter(names[..rng.usize(1..=3)].iter().map(|name| (*name, rng.choice(TYPES).unwrap())));
        let (mut ours, at) = (theirs.clone(), rng.usize(..theirs.len()));
        match rng.u8(..7) {
            0 => ours[at].0 = names[3],
            1 => ours[at].1 = rng.choice(TYPES).unwrap(),
            2 => ours.insert(at + rng.usize(..2), (names[3], TYPES[0])),
            3 => ours.reverse(),
            4 if ours.len() > 1 => _ = ours.remove(at),
            _ => {}
        }
        let members = String::from_iter(theirs.iter().map(|(name, (ty, _))| format!("{name}: {ty}, ")));
        let holder = if rng.bool() { format!("array<S{index}>") } else { format!("S{index}") };
        wgsl +=
            &format!("struct S{index} {{ {members} }} @group(0) @binding({index}) var<storage> v{index}: {holder};\n");
        let shader = format!("wgsl(\"a.wgsl\", name = \"S{index}\")");
        let encoded = format!("{shader}, encode");
        let attribute = rng.choice([&shader, &shader, &encoded, &encoded, "layout(std430)", "encode(std140)"]).unwrap();
        let fields = String::from_iter(ours.iter().map(|(name, (_, ty))| format!("{name}: {ty}, ")));
        for marker in ["", "marker: PhantomData<()>"] {
            lines.push(module(lines.len(), attribute, &format!("{fields} {marker}")));
        }
    }
    let errors = errors_by_line("shortcut-names", &wgsl, &lines);
    for (line, pair) in lines.iter().step_by(2).zip(errors.chunks(2)) {
        assert_eq!(pair[0].is_empty(), pair[1].is_empty(), "{line}\n{pair:?}");
    }
    let passed = errors.iter().filter(|errors| errors.is_empty()).count();
    assert!((200..600).contains(&passed), "{passed} of 800 passed");
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(no_accessors)]
struct Between<A, B> {
    first: A,
    second: B,
    third: A,
}

#[test]
fn what_a_rules_shortcut_passes_its_review_passes() {
    macro_rules! beside {
        ($second:ty: $($first:ty),+) => {
            [$((Between::<$first, $second>::LAYOUT, [<$first>::__SUMMARY, <$second>::__SUMMARY, <$first>::__SUMMARY])),+]
        };
    }
    macro_rules! cases {
        ($($ty:ty),+) => { [$(beside!($ty: f32, Vec3, [f32; 4], $ty)),+] };
    }
    let (mut followed, mut fitted) = (0, 0);
    for (layout, summaries) in rust_types!(cases).into_iter().flatten() {
        for rule in RULES {
            if follows_rule(rule, summaries, [0, 1, 2].map(|index| layout.fields()[index].offset()), layout.size()) {
                assert!(catch_unwind(|| check_rule(layout, rule)).is_ok(), "{rule}: {layout}");
                followed += 1;
            }
            if fits_rule(rule, summaries) {
                let encoded = Box::new(StructLayout { encoding: Some(Encoding::Rule(rule_named(rule))), ..*layout });
                assert!(catch_unwind(|| check_encoding(Box::leak(encoded))).is_ok(), "{rule}: {layout}");
                fitted += 1;
            }
        }
    }
    assert!(followed > 250 && fitted > 800, "only {followed} and {fitted} have a shortcut");
}

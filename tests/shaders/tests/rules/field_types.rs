//! `Padded`, `F16` and glam's types as fields.

use glam::{Affine3A, Mat3, Mat3A, Mat4, Quat, UVec2, Vec3, Vec3A};
use native_struct_core::{AnyBits, F16, NoPadding, Padded, WriteBytes, prelude::*};
use native_struct_tests_shaders::structs;
use static_assertions::{assert_impl_all, assert_not_impl_any};

assert_impl_all!(Padded<f32>: AnyBits, WriteBytes);
assert_not_impl_any!(Padded<f32>: NoPadding);
assert_not_impl_any!(Padded<bool>: AnyBits);
assert_impl_all!(F16: AnyBits, NoPadding, WriteBytes);

fn floats(bytes: &[u8]) -> Vec<f32> {
    bytes.as_chunks().0.iter().copied().map(f32::from_ne_bytes).collect()
}

#[test]
fn the_padding_of_padded_is_written_as_zeros() {
    structs! { struct Weights { values: [Padded<[f32; 2]>; 2] } }
    let dirty = Weights::read_from(&[0xFF; 32]).unwrap();
    let mut bytes = [0xAA; 32];
    dirty.write_to(&mut bytes).unwrap();
    assert_eq!(bytes.as_chunks::<8>().0, [[0xFF; 8], [0; 8], [0xFF; 8], [0; 8]]);
}

#[test]
fn padded_keeps_the_defaults_of_what_it_holds() {
    structs! {
        struct Scale { #[native(default = 1.5)] factor: f32 }
        struct Scales { all: [Padded<Scale>; 2] }
    }
    assert_eq!(Scales::DEFAULT.all[1].factor, 1.5);
    assert_eq!(MemoryStack::push().create::<Scales>().all[1].factor, 1.5);
}

#[test]
fn the_layout_table_names_the_types_as_they_are_written() {
    structs! { struct Mixed { weights: [Padded<F16>; 2], basis: Mat3 } }
    let names: Vec<_> = Mixed::LAYOUT.fields().iter().map(|field| field.ty().to_string()).collect();
    assert_eq!(names, ["[Padded<F16>; 2]", "Mat3"]);
}

#[test]
fn glam_types_become_bytes_column_by_column() {
    structs! { struct Pose { turn: Quat, basis: Mat3A, at: Vec3A, view: Mat4, frame: Affine3A, size: UVec2, _pad0: u64 } }
    let pose = Pose::ZEROED
        .with_turn(Quat::from_xyzw(1.0, 2.0, 3.0, 4.0))
        .with_basis(Mat3::from_cols(Vec3::splat(5.0), Vec3::splat(6.0), Vec3::splat(7.0)).into())
        .with_at(Vec3A::new(8.0, 9.0, 10.0));
    let values = floats(pose.as_bytes());
    assert_eq!(values[..4], [1.0, 2.0, 3.0, 4.0]);
    assert_eq!([&values[4..7], &values[8..11], &values[12..15]], [[5.0; 3], [6.0; 3], [7.0; 3]]);
    assert_eq!(values[16..19], [8.0, 9.0, 10.0]);
    assert_eq!(Pose::read_from(pose.as_bytes()).unwrap().basis, pose.basis);
}

#[test]
fn another_crates_half_float_can_stand_as_f16() {
    #[derive(Clone, Copy)]
    #[repr(transparent)]
    struct Half(u16);
    structs! {
        #[native(layout(wgsl_storage))]
        struct Normal {
            // SAFETY: `Half` is a transparent `u16`, as `F16` is.
            #[native(unsafe(as = [F16; 2]))]
            xy: [Half; 2],
        }
    }
    assert_eq!(Normal { xy: [Half(0x3C00); 2] }.as_bytes()[..2], 0x3C00_u16.to_ne_bytes());
    assert_eq!(format!("{:?}", F16::from_bits(0x3C00)), "F16(0x3c00)");
}

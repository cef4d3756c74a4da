//! Structs that are not `Copy`, with a `Vec` and `host` fields, beside their shaders.

use glam::{Mat3, Vec3};
use native_struct_core::prelude::*;
use native_struct_core::verify::Shader;
use native_struct_core::{F16, ShaderDeclarations, gpu_field};
use native_struct_tests_shaders::{mismatches, structs, wgsl};

#[derive(NativeStruct, Debug, PartialEq)]
#[native(wgsl("shaders/scene.wgsl"), encode)]
struct Particle {
    age: f32,
    #[native(host)]
    name: String,
    position: Vec3,
}

#[derive(NativeStruct, Debug, PartialEq)]
#[native(wgsl("shaders/scene.wgsl"), encode)]
struct Particles {
    count: u32,
    #[native(len = count)]
    items: Vec<Particle>,
}

#[derive(NativeStruct)]
#[native(encode(wgsl_storage))]
struct Lamps {
    #[native(host)]
    label: String,
    basis: Mat3,
    powers: Vec<f32>,
}

#[test]
fn a_shader_places_a_vec_and_its_elements() {
    let particle = |age| Particle { age, name: String::new(), position: Vec3::ONE };
    let particles = Particles { count: 2, items: vec![particle(5.0), particle(6.0)] };
    let bytes = particles.gpu_bytes();
    assert_eq!((bytes.len(), &bytes[44..]), (48, &6.0_f32.to_ne_bytes()[..]));
    assert_eq!(gpu_field!(Particles, items[1].age).read(&bytes), Ok(6.0));
    assert_eq!(Particles::read_gpu(&bytes).unwrap(), particles);
}

#[test]
fn a_test_compares_a_vec_and_passes_over_host_fields() {
    let scene = Shader::wgsl_file("shaders/scene.wgsl").unwrap();
    scene.check::<Particles>("Particles").unwrap();
    scene.check_element::<Particle>("previous").unwrap();

    let check = |members: &str| wgsl(&format!("struct Lamps {{ {members} }}")).check::<Lamps>("Lamps");
    check("basis: mat3x3f, powers: array<f32>").unwrap();
    for (members, named) in [
        ("basis: mat3x3f, powers: array<u32>", "`Lamps::powers`"),
        ("basis: mat3x3f, powers: array<f32, 4>", "`Lamps::powers`"),
        ("basis: mat3x3f, label: u32, powers: array<f32>", "`label`"),
    ] {
        assert!(mismatches(check(members)).iter().any(|line| line.contains(named)), "{members}");
    }
}

#[test]
fn its_declaration_has_the_array_and_no_host_field() {
    let text = ShaderDeclarations::wgsl().add::<Lamps>().finish().unwrap();
    assert!(text.contains("powers: array<f32>") && !text.contains("label"), "{text}");
    wgsl(&text).check::<Lamps>("Lamps").unwrap();
    assert_eq!(Lamps { label: "x".into(), basis: Mat3::ZERO, powers: vec![1.0] }.label, "x");
}

#[test]
fn a_vertex_need_not_be_copy() {
    #[derive(NativeStruct)]
    #[native(vertex, encode(wgsl_storage))]
    struct Corner {
        #[native(host)]
        _name: String,
        size: f32,
        position: Vec3,
    }
    let places = Corner::VERTEX_ATTRIBUTES.iter().map(|attribute| (attribute.location(), attribute.offset()));
    assert_eq!(Vec::from_iter(places), [(0, 0), (1, 16)]);
}

#[test]
fn as_works_in_a_plain_struct() {
    structs! { struct Packed { #[native(as = [u32; 3])] halves: [F16; 6], #[native(as = u32)] color: [u8; 4] } }
    wgsl("struct Packed { halves: vec3u, color: u32 }").check::<Packed>("Packed").unwrap();
    assert_eq!(mismatches(wgsl("struct Packed { halves: vec3u, color: f32 }").check::<Packed>("Packed")).len(), 1);
}

//! Structs against other projects' shaders, as those are published.

use native_struct_test_support::pinned::{BEVY_RENDER, VELLO_SHADERS};
use native_struct_test_support::{Package, UserCrate};

use crate::cargo::{BUILD, check, run};

const PROGRAM: &str = r#"
#![allow(warnings)]
use native_struct_core::prelude::*;
macro_rules! structs {
    ($($(#[$attr:meta])* struct $name:ident $fields:tt)+) => {
        $(#[derive(NativeStruct, Clone, Copy)] #[repr(C)] $(#[$attr])* struct $name $fields)+
    };
}
type Vec3 = [f32; 3];
type Vec4 = [f32; 4];
type Mat4 = [Vec4; 4];
structs! {
    struct ColorGrading {
        balance: [Vec3; 3], saturation: Vec3, contrast: Vec3, gamma: Vec3, gain: Vec3, lift: Vec3,
        midtone_range: [f32; 2], exposure: f32, hue: f32, post_saturation: f32,
    }
    #[native(wgsl("BEVY/src/view.wesl"), encode)]
    struct View {
        clip_from_world: Mat4, unjittered_clip_from_world: Mat4, world_from_clip: Mat4, world_from_view: Mat4,
        view_from_world: Mat4, clip_from_view: Mat4, view_from_clip: Mat4, world_position: Vec3, exposure: f32,
        viewport: Vec4, main_pass_viewport: Vec4, frustum: [Vec4; 6], lod_view_world_position: Vec3,
        color_grading: ColorGrading, mip_bias: f32, frame_count: u32,
    }
    #[native(wgsl("BEVY/src/globals.wesl", defines(SIXTEEN_BYTE_ALIGNMENT), webgl2), encode)]
    struct Globals { time: f32, delta_time: f32, frame_count: u32 }
    #[native(wgsl("VELLO/shader/fine.wgsl", imports("VELLO/shader/shared"), binding(0, 1)))]
    struct PathSegment { point0: [f32; 2], point1: [f32; 2], y_edge: f32, _padding: u32 }
}
fn main() {
    println!("{} {} {}", View::GPU_SIZE, Globals::GPU_SIZE, PathSegment::GPU_SIZE);
}"#;

#[test]
#[ignore = "needs a network"]
fn bevys_and_vellos_structs_are_checked_against_their_shaders() {
    let folder = |package: Package| package.path().to_str().unwrap().replace('\\', "/");
    let program = PROGRAM.replace("BEVY", &folder(BEVY_RENDER)).replace("VELLO", &folder(VELLO_SHADERS));
    let user = UserCrate::new("published", BUILD);
    assert_eq!(run(user.write("src/main.rs", &program)), ["784 16 24"]);

    let mistakes = [("hue: f32", "hue: u32"), ("ALIGNMENT)", "ALIGNMENT = false)"), (", _padding: u32", "")];
    let program = mistakes.iter().fold(program, |program, (right, wrong)| program.replace(right, wrong));
    let errors = check(user.write("src/main.rs", program));
    let [view, globals, segment] = &errors[..] else { panic!("{errors:#?}") };
    assert!(view.message.contains("`ColorGrading::hue` (`u32`) is `f32` in the shader"), "{view:?}");
    assert!(globals.message.contains("has size 12, and WebGL 2 needs"), "{globals:?}");
    assert!(segment.message.contains("has size 20, but the shader's array of it has stride 24"), "{segment:?}");
}

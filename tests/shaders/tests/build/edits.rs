//! Cargo checks again when a file that was read changes.

use native_struct_test_support::UserCrate;

use crate::cargo::{BUILD, check};

const PROGRAM: &str = r#"
use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Fog { near: f32, far: f32 }

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(wgsl("my shaders/scene.wgsl", imports("my shaders/shared parts")))]
struct Scene { fog: Fog, time: f32 }

fn main() {}
"#;

const SCENE: (&str, &str) =
    ("my shaders/scene.wgsl", "\u{FEFF}#import fog\r\nstruct Scene { fog: Fog, time: f32 }\r\n");
const FOG: (&str, &str) =
    ("my shaders/shared parts/fog.wgsl", "\u{FEFF}struct Fog {\r\n near: f32,\r\n far: f32,\r\n}");

#[track_caller]
fn only_error(user: &UserCrate) -> String {
    let errors = check(user);
    let [error] = &errors[..] else { panic!("{errors:#?}") };
    assert!(error.token.starts_with("\"my shaders/scene.wgsl\""), "{error:?}");
    error.message.clone()
}

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn an_edit_to_a_shader_or_to_its_import_fails_the_next_check() {
    let user = UserCrate::new("edits", BUILD);
    user.write("src/main.rs", PROGRAM).write(SCENE.0, SCENE.1).write(FOG.0, FOG.1);
    assert!(check(&user).is_empty());

    user.write(SCENE.0, SCENE.1.replace("time: f32", "frame: u32"));
    assert_eq!(
        only_error(&user),
        "`Scene` does not match the shader's `Scene` (my shaders/scene.wgsl):\n\
         - `Scene::time` is named `frame` in the shader: rename it, or mark it `#[native(c_name = \"frame\")]`\n\
         - `Scene::time` (`f32`) is `u32` in the shader: change its type to `u32`"
    );
    assert!(check(user.write(SCENE.0, SCENE.1)).is_empty());

    user.write(FOG.0, FOG.1.replace("far: f32", "far: i32"));
    assert!(only_error(&user).ends_with("- `Fog::far` (`f32`) is `i32` in the shader: change its type to `i32`"));
    assert!(check(user.write(FOG.0, FOG.1)).is_empty());
}

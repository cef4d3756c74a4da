//! What is imported from WGSL, and with which attributes.

use crate::folder::{Folder, layouts};

const SCENE: &str = "#import light
    struct Scene { _pad0: u32, lights: array<Light, #{COUNT}>, @if(FOG) fog: mat3x2f }
    struct Hit { is_inside: bool }
    @group(0) @binding(0) var<uniform> scene: Scene;
    struct Vertex { @location(2) uv: vec2f, @location(0) position: vec3f }
    struct Varyings { @builtin(position) clip: vec4f, @location(2) uv: vec2f }
    @vertex fn vs_main(vertex: Vertex, @location(3) scale: f32) -> Varyings {}";

fn package() -> Folder {
    let folder = Folder::with_header("");
    folder.write("app/Cargo.toml", "");
    folder.write("app/src/lib.rs", "");
    folder.write("app/shaders/scene.wgsl", SCENE);
    folder.write("shared/light.wgsl", "struct Light { baseColor: vec3f, _Gain: f32 }");
    folder
}

#[test]
fn buffers_and_vertex_inputs_are_imported_with_paths_from_their_package() {
    let folder = package();
    folder.output("import app/shaders/scene.wgsl -I shared -D COUNT=2 -D FOG --math glam -o app/src/scene.rs");
    let module = folder.read("app/src/scene.rs");
    assert_eq!(layouts(&module), ["Scene", "Light", "Vertex"]);
    let text: String = module.split_whitespace().collect();
    for part in [
        r#"wgsl("shaders/scene.wgsl",imports("../shared"),defines(FOG,COUNT=2)),encode"#,
        "pubstructScene{publights:[Light;2],#[native(matrix)]pubfog:[[f32;2];3],}",
        r#"pubbase_color:glam::Vec3,#[native(c_name="_Gain")]pubgain:f32"#,
        "pubstructVertex{pubposition:glam::Vec3,#[native(location=2)]pubuv:glam::Vec2,}",
        r#"entry="vs_main""#,
        "pubstructVsMainInput{#[native(location=3)]pubscale:f32,}",
    ] {
        assert!(text.contains(part), "{part} in\n{module}");
    }
}

#[test]
fn what_cannot_be_read_is_named_and_the_rest_is_written() {
    let outcome = package().run("import app/shaders/scene.wgsl -I shared -D COUNT=2");
    assert!(outcome.status != 0 && outcome.stderr.contains("cannot write `scene`"), "{outcome:#?}");
    assert!(outcome.stderr.contains("line 2") && outcome.stderr.contains("the flag `FOG`"), "{outcome:#?}");
    assert_eq!(layouts(&outcome.stdout), ["Vertex"]);
}

#[test]
fn a_filter_chooses_among_all_structs() {
    let folder = package();
    assert_eq!(layouts(&folder.output("import app/shaders/scene.wgsl -I shared --type L.*")), ["Light"]);
    folder.fails("import app/shaders/scene.wgsl --type Scnee", "`Scene`");
    folder.fails("import app/shaders/scene.wgsl --type Hit", "`is_inside` has a type that no buffer holds");
}

#[test]
fn a_file_without_buffers_gives_all_its_structs() {
    assert_eq!(layouts(&package().output("import shared/light.wgsl")), ["Light"]);
}

#[test]
fn a_define_cannot_add_code() {
    let folder = package();
    folder.fails("import shared/light.wgsl -D A),b(c", "cannot be the name of a define");
    folder.fails("import shared/light.wgsl -D A=1),b(c", "is an integer, `true` or `false`");
}

#[test]
fn show_gives_the_shaders_offsets_and_strides() {
    assert_eq!(
        package().output("show app/shaders/scene.wgsl -I shared -D COUNT=2 -D FOG=false --type Scene"),
        "\
struct Scene: size 48
  offset  size  member     type
       0     4  _pad0      u32
       4    12  (padding)
      16    32  lights     array<Light, 2>, stride 16
"
    );
}

#[test]
fn member_that_only_looks_like_padding_is_a_field() {
    let folder = package();
    folder.write("game.wgsl", "struct Game { _keypad: u32, _Paddle: f32, _webgl2_padding_8b: u32 }");
    let module = folder.output("import game.wgsl");
    let fields: Vec<_> = module.lines().filter_map(|line| line.strip_prefix("    pub ")).collect();
    assert_eq!(fields, ["keypad: u32,", "paddle: f32,"]);
}

#[test]
#[cfg(unix)]
fn shader_that_is_a_link_is_named_by_the_link_beside_which_its_imports_lie() {
    let folder = package();
    folder.write("shared/sky.wgsl", "#import sun\nstruct Sky { sun: Sun }");
    folder.write("app/shaders/sun.wgsl", "struct Sun { size: f32 }");
    std::os::unix::fs::symlink("../../shared/sky.wgsl", folder.path("app/shaders/sky.wgsl")).unwrap();
    folder.output("import app/shaders/sky.wgsl -o app/src/sky.rs");
    assert!(folder.read("app/src/sky.rs").contains(r#"wgsl("shaders/sky.wgsl")"#));
}

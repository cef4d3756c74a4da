//! `vertex_inputs!`: each mistake is one error of `cargo check`.

use native_struct_test_support::UserCrate;

use crate::cargo::{BUILD, assert_one_error_each};

const SHADER: &str = "@vertex fn main(@location(0) position: vec4f, @location(1) color: vec4f) {}";

const SHARED: &str = "
    use native_struct_core::{VertexInputs, prelude::*, vertex_inputs};
    macro_rules! vertices { ($($name:ident $fields:tt)+) => {$(
        #[derive(NativeStruct, Clone, Copy)] #[repr(C)] #[native(vertex)] struct $name $fields
    )+} }
    vertices! {
        Mesh { position: [f32; 3], color: [f32; 4] }
        Swapped { color: [f32; 4], pos: [f32; 3] }
        Bare { position: [f32; 3] }
        Instance { color: [f32; 4] }
        Whole { position: [u32; 3], color: [f32; 4] }
        Bytes { position: [f32; 3], #[native(normalized)] color: [u8; 3], _pad0: u8 }
    }";

/// The structs, the token of the error, and a part of its message.
const MISTAKES: &[(&str, &str, &str)] = &[
    ("Bare", "\"a.wgsl", "`color`"),
    ("Swapped", "\"a.wgsl", "If `Swapped::pos` is meant for it, write `Swapped { pos: 0 }`"),
    ("Mesh, Instance", "\"a.wgsl", "`Instance::color`"),
    ("Whole", "\"a.wgsl", "`Whole::position`"),
    ("Bytes", "\"a.wgsl", "add a fourth"),
    ("Mesh, Instance { color: colour }", "colour", "`color`"),
    ("Mesh, Instance { tint: color }", "tint", "`Instance::tint` is no attribute"),
    ("Mesh, Instance { color: 5 }", "\"a.wgsl", "location 5"),
    ("Mesh { color: color, color: position }", "color: position", "given twice"),
    ("u32", "u32", "vertex"),
];

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn each_mistake_is_one_error_at_its_token() {
    let user = UserCrate::new("vertex-inputs", BUILD);
    let call = |structs| format!("fn inputs() {{ vertex_inputs!(wgsl(\"a.wgsl\", entry = \"main\"), {structs}); }}");
    let calls = Vec::from_iter(MISTAKES.iter().map(|(structs, ..)| call(*structs)));
    let mistakes = calls.iter().zip(MISTAKES).map(|(call, (_, token, message))| (&**call, *token, *message));
    let shared = format!("{SHARED} {}", call("Mesh, Instance { color: color }"));
    assert_one_error_each(user.write("a.wgsl", SHADER), &shared, &Vec::from_iter(mistakes));
}

//! A module that lacks a type, and the file that it would replace.

use native_struct_import::Import;

use crate::folder::{Folder, POINT, layouts};

const ODD: &str = "struct __attribute__((packed, aligned(4))) odd { char a; int b; };";
const BITS: &str = "union bits { unsigned low : 3; char all; };";

#[test]
fn type_that_is_newly_left_out_keeps_the_old_module() {
    let folder = Folder::with_header(&format!("{POINT} struct odd {{ char a; int b; }};"));
    folder.output("import api.h -o api.rs");
    let old = folder.read("api.rs");
    folder.write("api.h", &format!("{POINT}{ODD}"));
    for line in ["import api.h -o api.rs", "import api.h -o api.rs --force"] {
        folder.fails(line, "cannot write `struct odd`");
        folder.fails(line, "`api.rs` is left as it is");
    }
    let generated = Import::new(folder.path("api.h")).generate().unwrap();
    assert!(generated.write(folder.path("api.rs")).unwrap_err().to_string().contains("`struct odd`"));
    assert_eq!(folder.read("api.rs"), old);
}

#[test]
fn module_that_already_lacks_a_type_is_kept_current() {
    let folder = Folder::with_header(&format!("{POINT}{ODD}"));
    assert_eq!(folder.run("import api.h -o api.rs").status, 3);
    folder.write("api.h", &format!("{POINT}{ODD} struct more {{ int a; }};"));
    assert_eq!(folder.run("import api.h -o api.rs").status, 3);
    assert!(layouts(&folder.read("api.rs")).contains(&"More"));
    folder.write("api.h", &format!("{POINT}{ODD}{BITS}"));
    folder.fails("import api.h -o api.rs", "would newly lack `union bits`");
}

#[cfg(feature = "shaders")]
mod shaders {
    use super::*;

    const SHADER: &str = "struct Light { color: vec3f }
        struct Scene { light: Light, time: f32 }
        struct Fog { depth: f32 }
        @group(0) @binding(0) var<uniform> scene: Scene;
        @group(0) @binding(1) var<uniform> fog: Fog;
        struct Vertex { @location(0) position: vec3f }
        @vertex fn main(vertex: Vertex) {}";

    const MISTAKES: [(&str, &str); 8] = [
        ("color: vec3f", "color vec3f"),
        ("Light, time", "Light time"),
        ("depth: f32", "depth: f23"),
        ("depth: f32 }", "depth: f32"),
        ("struct Fog", "strct Fog"),
        ("fog: Fog", "fog Fog"),
        ("position: vec3f", "position:"),
        ("vertex: Vertex", "vertex Vertex"),
    ];

    #[test]
    fn mistake_in_a_shader_keeps_the_old_module() {
        let folder = Folder::with_header("");
        folder.write("scene.wgsl", SHADER);
        folder.output("import scene.wgsl -o scene.rs");
        let old = folder.read("scene.rs");
        for (right, wrong) in MISTAKES {
            folder.write("scene.wgsl", &SHADER.replace(right, wrong));
            let outcome = folder.run("import scene.wgsl -o scene.rs");
            assert_eq!((outcome.status, &folder.read("scene.rs")), (1, &old), "with `{wrong}`: {outcome:#?}");
        }
    }

    #[test]
    fn misspelled_address_space_hides_no_buffer() {
        let folder = Folder::with_header("");
        folder.write("scene.wgsl", &SHADER.replace("var<uniform> fog", "var<unifrom> fog"));
        assert!(folder.output("import scene.wgsl").contains("pub struct Fog"));
    }
}

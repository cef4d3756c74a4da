//! `show`.

use crate::folder::Folder;

#[test]
fn table_has_each_member_and_all_padding() {
    let folder = Folder::with_header(
        "typedef struct { char kind; union { int id; char tag[2]; } as; unsigned on : 1, mode : 3; } desc_v1;
        typedef desc_v1 desc;",
    );
    let expected = "\
desc: size 12, alignment 4
  offset     size  member     type
       0        1  kind       char
       1        3  (padding)
       4        4  as         union {…}
       4        4    id       int
       4        2    tag      char[2]
     8:0    1 bit  on         unsigned int
     8:1   3 bits  mode       unsigned int
     8:4  28 bits  (padding)
";
    assert_eq!(folder.output("show api.h --type desc.*"), expected);
}

#[test]
fn registry_points_to_its_header() {
    Folder::with_header("").fails("show vk.xml", "vulkan_core.h");
}

#[test]
fn a_shaders_bindings_constants_and_inputs_are_listed() {
    let folder = Folder::with_header("");
    folder.write(
        "a.wgsl",
        "const UP = vec2f(0, 1); @id(3) override gain: f32;
        @group(1) @binding(2) var<storage> cells: array<u32>;
        @vertex fn main(@location(4) uv: vec2f) { _ = cells[0]; }",
    );
    let shown = folder.output("show a.wgsl");
    let lines = Vec::from_iter(shown.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" ")));
    for line in
        ["1 2 cells a read-only storage buffer of array<u32> vertex", "UP vec2<f32> (0.0, 1.0)", "4 uv vec2<f32>"]
    {
        assert!(lines.contains(&line.into()), "{line} in\n{shown}");
    }
    assert!(lines.iter().any(|line| line.starts_with("gain 3 f32")), "{shown}");
}

use native_struct_core::{assert_layout, assert_same_layout};

#[repr(C)]
struct Ours {
    kind: u16,
    width: u32,
    height: u32,
}

#[repr(C)]
struct Theirs {
    kind: u32,
    tall: u32,
    width: u32,
}

assert_layout!(Ours, size = 8, align = 2, fields { kind = 0, width = 2 }, field_sizes { kind = 4 });
assert_same_layout!(Ours, Theirs, fields { kind, width, height = tall });
assert_layout!(Ours, sise = 12);

fn main() {}

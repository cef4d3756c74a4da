//! `LAYOUT`, its table, and the assertions that pass.

use std::ffi::c_void;

use native_struct_core::prelude::*;
use native_struct_core::{Scalar, TypeKind, assert_layout, assert_same_layout};

use crate::support::Info;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C, align(16))]
#[native(c_name = "struct event_desc", rename_all = "camelCase", size = 48, align = 16)]
struct EventDesc {
    r#type: u8,
    #[native(c_name = "maxEventID", offset = 4)]
    max_event_id: u32,
    border_color: [[f32; 2]; 2],
    _pad_a: [u8; 4],
    info: Info,
}

#[repr(C, packed(4))]
struct Foreign {
    kind: u16,
    number: u32,
}

assert_layout!(EventDesc);
assert_layout!(EventDesc, fields { r#type = 0, info.value = 32, }, align = 16, field_sizes { info.s_type = 2 }, size = 48,);
assert_layout!(Foreign, size = 8, field_sizes { number = 4 });
assert_same_layout!(Info, Info, fields { value });
assert_same_layout!(Info, Foreign, fields { s_type = kind, value = number },);
assert_same_layout!(u32, f32);

#[test]
fn table_shows_offsets_sizes_types_and_padding() {
    assert_eq!(
        EventDesc::LAYOUT.to_string(),
        "\
struct EventDesc (struct event_desc): size 48, align 16
offset  size  field         type
     0     1  type          u8
     1     3  (padding)
     4     4  max_event_id  u32
     8    16  border_color  [[f32; 2]; 2]
    24     4  _pad_a        [u8; 4] (padding)
    28     8  info          Info
    36    12  (padding)"
    );
    assert!(EventDesc::LAYOUT.holes().map(|hole| (hole.offset(), hole.size())).eq([(1, 3), (36, 12)]));
}

#[test]
fn other_sides_names_follow_rename_all_unless_given() {
    let names: Vec<_> = EventDesc::LAYOUT.fields().iter().map(|field| field.c_name()).collect();
    assert_eq!(names, ["type", "maxEventID", "borderColor", "_pad_a", "info"]);
    assert_eq!((Info::LAYOUT.c_name(), Info::LAYOUT.fields()[0].c_name()), ("Info", "s_type"));

    macro_rules! renamed {
        ($($rule:literal)+) => {[$({
            #[derive(NativeStruct, Clone, Copy)]
            #[repr(C)]
            #[native(rename_all = $rule)]
            struct Renamed { max_image_2d: u8 }
            Renamed::LAYOUT.fields()[0].c_name()
        }),+]};
    }
    assert_eq!(
        renamed!("camelCase" "PascalCase" "snake_case" "SCREAMING_SNAKE_CASE" "lowercase" "UPPERCASE"),
        ["maxImage2d", "MaxImage2d", "max_image_2d", "MAX_IMAGE_2D", "maximage2d", "MAXIMAGE2D"]
    );
}

#[test]
fn descriptor_reaches_through_arrays_and_structs() {
    let fields = EventDesc::LAYOUT.fields();
    let TypeKind::Array { element, len: 2, .. } = fields[2].ty().kind() else { panic!("not an array") };
    let TypeKind::Array { element, .. } = element.kind() else { panic!("not an array") };
    assert!(matches!(element.kind(), TypeKind::Scalar(Scalar::Float)));
    assert!(matches!(fields[4].ty().kind(), TypeKind::Struct(info) if info.fields()[1].offset() == 4));
}

#[test]
fn pointers_and_hand_written_impls_are_named_without_paths() {
    #[derive(Clone, Copy)]
    #[repr(C)]
    struct ByHand(u16);
    // SAFETY: zero is a valid `u16`.
    unsafe impl NativeType for ByHand {}

    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Named {
        data: *mut c_void,
        by_hand: ByHand,
    }
    let types: Vec<_> = Named::LAYOUT.fields().iter().map(|field| field.ty().to_string()).collect();
    assert_eq!((&types[0][..], &types[1][..], Named::DEFAULT.by_hand.0), ("*mut c_void", "ByHand", 0));
}

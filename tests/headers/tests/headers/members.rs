//! Sizes, offsets, kinds and dimensions.

use std::ffi::{c_char, c_long, c_void};
use std::marker::PhantomData;

use native_struct_core::{Bool32, NativeStruct, NativeType, Ptr};

use crate::support::{Header, POINT, Point, assert_agrees, assert_differs, assert_mismatches, native};

native! {
    struct One<T: NativeType> { value: T }
}

/// Whether a Rust field of type `T` may stand for the C member that `declaration` declares as `value`.
fn stands_for<T: NativeType>(declaration: &str) -> bool {
    let result = Header::new(&format!("typedef struct {{ {declaration}; }} One;")).open().check::<One<T>>();
    result.inspect_err(|report| assert!(report.mismatches().any(|it| it.contains("`One::value")), "{report}")).is_ok()
}

#[test]
fn every_kind_of_member_agrees() {
    native! {
        #[native(c_name = "struct node", rename_all = "camelCase")]
        struct Node<'a> {
            next_node: Ptr<'a, Node<'a>>,
            r#type: u8,
            #[native(c_name = "on")]
            enabled: bool,
            name: [c_char; 5],
            count: c_long,
            bytes: usize,
            weight: f64,
            corners: [[Point; 2]; 3],
            callback: Option<unsafe extern "C" fn(*mut c_void)>,
            marker: PhantomData<u8>,
            tail: [u16; 0],
        }
    }
    assert_agrees::<Node<'_>>(&format!(
        "{POINT} typedef Point Edge[2];
        struct node {{
            const struct node *restrict nextNode; volatile uint8_t type; _Bool on; char name[5]; long count;
            size_t bytes; const double weight; Edge corners[3]; void (*callback)(void *); uint16_t tail[];
        }};"
    ));
}

#[test]
fn swapped_fields_of_one_size_are_both_named() {
    assert_differs::<Point>(
        "typedef struct { int y, x; } Point;",
        &["`Point::x` is at offset 0, but C's `x` is at 4", "`Point::y` is at offset 4, but C's `y` is at 0"],
    );
}

#[test]
fn float_for_integer_is_caught() {
    assert_differs::<One<f32>>(
        "typedef struct { uint32_t value; } One;",
        &["`One::value` is `f32`, but C's `value` is `uint32_t` (a float, not an unsigned integer)"],
    );
}

#[test]
fn transposed_array_is_caught() {
    let source = "typedef struct { float value[3][4]; } One;";
    assert_agrees::<One<[[f32; 4]; 3]>>(source);
    assert_differs::<One<[[f32; 3]; 4]>>(
        source,
        &["`One::value` is `[[f32; 3]; 4]`, but C's `value` is `float[3][4]` (a dimension is 4, not 3)"],
    );
    assert!(!stands_for::<[f32; 12]>("float value[3][4]"));
    assert!(!stands_for::<[f32; 1]>("float value"));
    assert!(!stands_for::<[u32; 2]>("float value[2]"));
}

#[test]
fn signedness_counts() {
    assert!(!stands_for::<u32>("int value"));
    assert!(!stands_for::<i32>("unsigned value"));
    assert!(!stands_for::<u8>("signed char value"));
    assert!(!stands_for::<isize>("size_t value"));
}

#[test]
fn enum_and_plain_char_may_have_either_sign() {
    assert!(stands_for::<u8>("char value") && stands_for::<i8>("char value"));
    assert!(stands_for::<u32>("enum { A = -1 } value") && stands_for::<i32>("enum { A } value"));
    assert!(!stands_for::<f32>("enum { A } value"));
}

#[test]
fn bool_needs_a_member_that_holds_only_zero_or_one() {
    assert!(!stands_for::<bool>("uint8_t value"));
    assert!(stands_for::<u8>("_Bool value"));
    assert!(stands_for::<Bool32>("uint32_t value") && stands_for::<Bool32>("int value"));
}

#[test]
fn pointer_and_integer_differ_except_in_a_handle_newtype() {
    #[derive(NativeType, Clone, Copy)]
    #[repr(transparent)]
    struct Handle(usize);

    assert!(stands_for::<Handle>("struct Buffer_T *value") && stands_for::<Handle>("uintptr_t value"));
    assert!(stands_for::<*mut c_void>("struct Buffer_T *value"));
    assert!(!stands_for::<Handle>("void *value"));
    assert!(!stands_for::<usize>("struct Buffer_T *value"));
    assert!(!stands_for::<*mut c_void>("uintptr_t value"));
}

#[test]
fn array_may_stand_for_a_vector_type() {
    assert!(stands_for::<[f32; 3]>("struct { float x, y, z; } value"));
    assert!(stands_for::<[f32; 2]>("union { struct { float x, y; }; float s[2]; } value"));
    assert!(stands_for::<[f32; 2]>("float _Complex value"));
    assert!(!stands_for::<[f32; 3]>("struct { float x, y; int z; } value"));
    assert!(!stands_for::<[f32; 2]>("union { int s[2]; } value"));
    assert!(!stands_for::<u32>("struct { uint32_t x; } value"));
}

#[test]
fn nested_structs_are_compared_through_the_member() {
    assert_differs::<One<[Point; 2]>>(
        "typedef struct { struct { int x; float y; } value[2]; } One;",
        &["`One::value[_].y` is `i32`, but C's `y` is `float`"],
    );
}

#[test]
fn member_that_hides_in_padding_is_caught() {
    native! {
        #[native(c_name = "S")]
        struct WithHoles { a: u8, b: u32, c: u16 }
        #[native(c_name = "S")]
        struct WithPaddingFields { a: u8, _pad: [u8; 3], b: u32, c: u16, _tail: u16 }
    }
    let source = "typedef struct { uint8_t a, inner; uint32_t b; uint16_t c, last; } S;";
    let expected = ["lacks C's member `inner` (`uint8_t`, size 1, at offset 1)", "lacks C's member `last`"];
    assert_differs::<WithHoles>(source, &expected);
    assert_differs::<WithPaddingFields>(source, &expected);
    assert_agrees::<WithPaddingFields>("typedef struct { uint8_t a; uint32_t b; uint16_t c; } S;");
}

#[test]
fn padding_field_may_name_a_reserved_member() {
    native! {
        #[native(rename_all = "camelCase")]
        struct S { _pad: u32, #[native(c_name = "reserved")] _reserved: [u8; 8] }
    }
    assert_agrees::<S>("typedef struct { float _pad; int reserved[2]; } S;");
    assert_differs::<S>("typedef struct { float _pad; char reserved[7]; } S;", &["(size 8, not 7)"]);
}

#[test]
fn field_that_grew_into_padding_is_caught() {
    assert_differs::<Point>("typedef struct { short x; int y; } Point;", &["`x` is `short"]);
}

#[test]
fn packing_and_alignment_count() {
    native! {
        #[repr(packed(2))]
        #[native(c_name = "S")]
        struct Packed { a: u8, b: u32 }
        #[repr(align(32))]
        #[native(c_name = "S")]
        struct Aligned { a: u8, b: u32 }
    }
    let plain = "typedef struct { uint8_t a; uint32_t b; } S;";
    assert_agrees::<Packed>(&format!("#pragma pack(2)\n{plain}"));
    assert_agrees::<Aligned>("typedef struct { _Alignas(32) uint8_t a; uint32_t b; } S;");
    assert_differs::<Packed>(plain, &["size 6, but C has 8", "alignment 2, but C has 4", "`Packed::b` is at offset 2"]);
    assert_differs::<Point>(
        "typedef struct { int x, y; } Point __attribute__((aligned(8)));",
        &["`Point` has alignment 4, but C has 8"],
    );
}

#[test]
fn type_name_may_be_a_macro() {
    assert_agrees::<Point>("#define Point Point_v2\ntypedef struct { int x, y; } Point;");
}

#[test]
fn batch_reports_every_type_that_is_wrong_or_missing() {
    native! {
        struct Absent { a: u8 }
    }
    let header = Header::new(&format!("{POINT} typedef struct {{ int value; }} One;"));
    let result = header.open().check_all(&[Absent::LAYOUT, Point::LAYOUT, One::<f32>::LAYOUT, One::<i32>::LAYOUT]);
    assert_mismatches(result, &["has no type `Absent`", "`One::value` is `f32`"]);
}

#[test]
fn report_draws_both_layouts_side_by_side() {
    native! {
        #[native(c_name = "struct sampler")]
        struct Sampler { filter: u8, bias: f32 }
    }
    let header = Header::new("struct sampler { uint8_t filter, wrap; uint32_t bias; };");
    let report = header.open().check::<Sampler>().unwrap_err();
    assert_eq!(format!("{report:?}"), report.to_string());
    assert_eq!(
        report.to_string(),
        "\
`Sampler` differs from C's `struct sampler`
  - `Sampler` lacks C's member `wrap` (`uint8_t`, size 1, at offset 1): add a field for it
  - `Sampler::bias` is `f32`, but C's `bias` is `uint32_t` (a float, not an unsigned integer): change its type

Rust: size 8, align 4    | C: size 8, align 4
offset  size  field      | offset  size  member
     0     1  filter: u8 |      0     1  filter: uint8_t
     1     3  (padding)  |      1     1  wrap: uint8_t
     4     4  bias: f32  |      4     4  bias: uint32_t"
    );
}

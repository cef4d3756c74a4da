//! Unions, and anonymous unions and structs.

use crate::support::{assert_agrees, assert_differs, native};

native! {
    #[native(c_name = "union value")]
    union Value { integer: u32, real: f32 }
    struct Tagged { tag: u32, value: Value }
}

#[test]
fn union_has_its_members_in_any_order() {
    assert_agrees::<Value>("union value { float real; uint32_t integer; };");
    assert_differs::<Value>("union value { uint32_t integer, real; };", &["`Value::real` is `f32`"]);
}

#[test]
fn union_may_leave_out_members_if_its_size_and_alignment_are_right() {
    native! {
        union Wide { integer: u32, _size: [u32; 2] }
        struct Holder { wide: Wide }
    }
    assert_agrees::<Value>("union value { uint32_t integer; float real; char c; struct { short a, b; }; };");
    assert_differs::<Value>(
        "union value { uint32_t integer; float real; char c[8]; };",
        &["size 4, but C has 8", "lacks C's member `c`"],
    );
    assert_agrees::<Holder>("typedef struct { union { uint32_t integer; float pair[2]; } wide; } Holder;");
    assert_differs::<Wide>(
        "typedef union { uint32_t integer; _Alignas(8) char bytes[8]; } Wide;",
        &["alignment 4, but C has 8", "lacks C's member `bytes`"],
    );
}

#[test]
fn member_of_a_union_that_is_used_must_be_whole() {
    native! {
        struct Low { low: u16, _rest: u16 }
        union Word { parts: Low, whole: u32 }
    }
    assert_differs::<Word>(
        "typedef union { struct { uint16_t low, high; }; uint32_t whole; } Word;",
        &["lacks C's member `high`"],
    );
}

#[test]
fn struct_does_not_pass_for_a_union_of_its_fields() {
    native! {
        struct S { a: u32, b: u32 }
    }
    assert_differs::<S>("typedef union { uint32_t a, b; } S;", &["size 8, but C has 4", "`S::b` is at offset 4"]);
}

#[test]
fn union_field_stands_for_an_anonymous_union() {
    let tagged = |members| format!("typedef struct {{ uint32_t tag; union {{ {members} }}; }} Tagged;");
    assert_agrees::<Tagged>(&tagged("uint32_t integer; float real;"));
    assert_differs::<Tagged>(&tagged("uint32_t integer; int real;"), &["`Tagged::value.real` is `f32`"]);
    assert_differs::<Tagged>(&tagged("uint32_t integer;"), &["`Tagged::value.real` is not in C"]);
    assert_agrees::<Tagged>(&tagged("uint32_t integer, value; float real;"));
}

#[test]
fn misplaced_anonymous_union_is_caught() {
    assert_differs::<Tagged>(
        "typedef struct { union { uint32_t integer; float real; }; uint32_t tag; } Tagged;",
        &[
            "`Tagged::tag` is at offset 0",
            "`Tagged::value` is at offset 4",
            "value.integer` is at",
            "value.real` is at",
        ],
    );
}

#[test]
fn plain_field_stands_for_an_anonymous_union_that_it_fills() {
    native! {
        struct S { small: u16, next: u32 }
    }
    assert_agrees::<S>("typedef struct { union { int16_t other; uint16_t small; char c; }; uint32_t next; } S;");
    assert_differs::<S>(
        "typedef struct { union { uint16_t small; uint32_t large; }; uint32_t next; } S;",
        &["`S` lacks C's member `large`"],
    );
    assert_differs::<S>(
        "typedef struct { uint16_t small; union { char a, b; }; uint32_t next; } S;",
        &["lacks C's member `a`", "lacks C's member `b`"],
    );
}

#[test]
fn anonymous_records_nest() {
    native! {
        struct Parts { low: u16, high: u16 }
        union Word { parts: Parts, whole: u32 }
        #[native(c_name = "S")]
        struct Nested { id: u32, word: Word }
        #[native(c_name = "S")]
        struct Flat { id: u32, low: u16, high: u16 }
        #[native(c_name = "S")]
        struct Skipping { id: u32, parts: Parts }
    }
    let source = "typedef struct { uint32_t id; union { struct { uint16_t low, high; }; uint32_t whole; }; } S;";
    assert_agrees::<Nested>(source);
    assert_agrees::<Flat>(source);
    assert_agrees::<Skipping>(source);
    assert_differs::<Nested>(
        &source.replace("low, high", "high, low"),
        &["`Nested::word.parts.low` is at offset 4, but C's `low` is at 6", "`Nested::word.parts.high` is at offset 6"],
    );
}

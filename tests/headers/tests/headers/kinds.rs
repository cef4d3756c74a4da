//! The types that have a number's size and another meaning, and the many spellings of a vector.

use native_struct_core::verify::{CHeader, Report};
use native_struct_core::{F16, NativeType, Padded};

use crate::support::{Header, assert_agrees, assert_differs, assert_fails, assert_mismatches, native};

native! {
    struct One<T: NativeType> { value: T }
    #[repr(align(16))]
    struct Aligned<T: NativeType> { value: T }
}

fn check<T: NativeType>(compiler: &str, members: &str) -> Result<(), Report> {
    let header = Header::new(&format!(
        "typedef float float3 __attribute__((ext_vector_type(3))), float4 __attribute__((ext_vector_type(4)));
        typedef struct {{ _Alignas(16) {members}; }} Aligned;"
    ));
    header.open().compiler(compiler).check::<Aligned<T>>()
}

#[test]
#[ignore = "needs clang"]
fn half_is_not_bfloat16() {
    let on_arm = |ty| (Header::new(&format!("typedef struct {{ {ty} value; }} One;")), "aarch64-unknown-linux-gnu");
    let open =
        |(header, target): &(Header, &str)| -> CHeader { header.open().target(*target).flag("-march=armv8.6-a+bf16") };
    open(&on_arm("_Float16")).check::<One<F16>>().unwrap();
    open(&on_arm("__bf16")).check::<One<u16>>().unwrap();
    assert_mismatches(open(&on_arm("__bf16")).check::<One<F16>>(), &["(a float, not a `bfloat16`)"]);
}

#[test]
#[cfg(target_endian = "little")]
#[ignore = "needs gcc"]
fn number_in_the_other_byte_order_is_only_bytes() {
    native! {
        #[native(c_name = "One")]
        struct Bits { #[native(bits(value: 8))] packed: u8 }
        #[native(c_name = "One")]
        struct WithEnum { value: [u8; 4], mode: u32 }
    }
    let in_order = |order, members| {
        Header::new(&format!(
            "typedef struct __attribute__((packed, scalar_storage_order(\"{order}\"))) {{ {members}; }} One;"
        ))
    };
    let big = |members| in_order("big-endian", members);
    let refusal = "not a number in the other byte order";
    assert_fails(big("uint32_t value").open().compiler("gcc").check::<One<u32>>(), refusal);
    assert_fails(big("float value[2]").open().compiler("gcc").check::<One<[f32; 2]>>(), refusal);
    assert_fails(big("uint8_t value : 4").open().compiler("gcc").check::<Bits>(), refusal);
    assert_fails(big("uint32_t value; enum { A } mode").open().compiler("gcc").check::<WithEnum>(), refusal);
    big("uint32_t value").open().compiler("gcc").check::<One<[u8; 4]>>().unwrap();
    big("uint8_t value").open().compiler("gcc").check::<One<u8>>().unwrap();
    in_order("little-endian", "uint8_t value[2]").open().compiler("gcc").check::<One<[u8; 2]>>().unwrap();
}

#[test]
fn array_stands_for_a_struct_that_only_wraps_it() {
    let matrix = |columns| format!("typedef struct {{ struct {{ {columns}; }} value; }} One;");
    assert_agrees::<One<[[f32; 4]; 4]>>(&matrix("struct { float x, y, z, w; } columns[4]"));
    assert_differs::<One<[[f32; 4]; 4]>>(&matrix("int columns[4][4]"), &["an array, not a struct"]);
    assert_differs::<One<[[f32; 4]; 4]>>(&matrix("float columns[2][8]"), &["an array, not a struct"]);
    assert_differs::<One<[[f32; 4]; 4]>>(&matrix("float columns[3][4], hidden[4][1]"), &["an array, not a struct"]);
}

#[test]
#[ignore = "needs clang"]
fn vector_has_many_rust_twins() {
    native! {
        struct Xyzw { x: f32, y: f32, z: f32, w: f32 }
        struct Xyz { x: f32, y: f32, z: f32, _w: f32 }
    }
    check::<[[f32; 4]; 4]>("clang", "struct { float4 columns[4]; } value").unwrap();
    check::<[[f32; 4]; 3]>("clang", "struct { float3 columns[3]; } value").unwrap();
    check::<Xyzw>("clang", "float4 value").unwrap();
    check::<Xyz>("clang", "float3 value").unwrap();
    check::<Padded<[f32; 3]>>("clang", "float3 value").unwrap();
    assert_fails(check::<Xyz>("clang", "float4 value"), "a struct, not an array");
    assert_fails(check::<Padded<[f32; 3]>>("clang", "float4 value"), "a dimension is 3, not 4");
    assert_fails(check::<[f32; 3]>("clang", "float3 value"), "size 12, not 16");
}

#[test]
#[ignore = "needs gcc"]
fn vector_that_gcc_ignores_asks_for_clang() {
    assert_mismatches(check::<[f32; 4]>("gcc", "struct { float3 rows[1]; } value"), &["check it with clang"]);
    check::<[f32; 4]>("gcc", "float value[4]").unwrap();
}

#[test]
fn underscore_and_a_capital_start_a_real_name() {
    native! {
        #[allow(non_snake_case)]
        struct S { _Gain: f32, _Reserved: f32 }
    }
    assert_agrees::<S>("typedef struct { float _Gain; int _Reserved; } S;");
    assert_differs::<S>("typedef struct { int _Gain, _Reserved; } S;", &["`S::_Gain` is `f32`"]);
}

#[test]
fn a_math_type_does_not_match_components_in_another_order() {
    native! { struct Pose { turn: glam::DQuat } }
    assert_agrees::<Pose>("typedef struct { struct { double x, y, z, w; } turn; } Pose;");
    assert_differs::<Pose>("typedef struct { struct { double w, x, y, z; } turn; } Pose;", &["as w, x, y, z"]);
}

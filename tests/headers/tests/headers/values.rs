//! The values of enums, and of defaults.

use native_struct_core::verify::CHeader;
use native_struct_core::{NativeStruct, NativeType, native_enum};

use crate::support::{Header, assert_fails, assert_mismatches, native};

native_enum! {
    struct Mode(i32) { POINT = 0, LINEAR = 1, _2D = -2 }
}

#[test]
fn enumerators_macros_and_constants_all_serve() {
    for source in [
        "enum { MODE_POINT, MODE_LINEAR, MODE_2D = -2, MODE_MORE };",
        "#define MODE_POINT 0\n#define MODE_LINEAR (1u << 0)\n#define MODE_2D 0xFFFFFFFEu",
        "static const int MODE_POINT = 0, MODE_LINEAR = 1, MODE_2D = -2;",
        "enum { modePoint, modeLinear, mode2D = -2 };",
    ] {
        Header::new(source).open().check_enum::<Mode>("MODE_").unwrap();
    }
}

#[test]
fn wrong_and_unknown_values_are_named() {
    assert_mismatches(
        Header::new("enum { MODE_POINT = 1, MODE_LINEARLY, MODE_2D = -2 };").open().check_enum::<Mode>("MODE_"),
        &["`Mode::POINT` is 0, but C's `MODE_POINT` is 1", "`MODE_LINEARLY`"],
    );
}

#[test]
fn value_that_does_not_fit_is_not_cut() {
    let header = Header::new("#define WIDE 0x100000001ULL\n#define HALF 1.5\n#define TEXT \"1\"\nint variable;");
    header.open().check_constant("WIDE", 0x1_0000_0001_u64).unwrap();
    header.open().check_constant("HALF", 1.5_f32).unwrap();
    assert_mismatches(header.open().check_constant("WIDE", 1_u32), &["is 4294967297"]);
    assert_mismatches(header.open().check_constant("HALF", 1_u32), &["is 1.5"]);
    assert_mismatches(header.open().check_constant("TEXT", 1_u32), &["no constant number `TEXT`"]);
    assert_mismatches(header.open().check_constant("variable", 0_i32), &["no constant number `variable`"]);
}

#[test]
fn rust_enum_is_compared_by_its_variants() {
    #[derive(NativeType, Clone, Copy)]
    #[repr(u32)]
    enum Filter {
        Nearest,
        BiLinear,
    }
    let with = |values| Header::new(&format!("enum {{ {values} }};")).open().check_enum::<Filter>("FILTER_");
    with("FILTER_NEAREST, FILTER_BI_LINEAR").unwrap();
    assert_mismatches(with("FILTER_NEAREST, FILTER_BI_LINEAR = 2"), &["`Filter::BiLinear` is 1"]);
}

#[test]
fn default_is_compared_with_a_constant() {
    native! {
        struct Info { #[native(default = Mode::LINEAR)] s_type: Mode }
    }
    let header = Header::new("enum { TYPE_OTHER, TYPE_INFO };");
    header.open().check_constant("TYPE_INFO", Info::DEFAULT.s_type).unwrap();
    assert_mismatches(header.open().check_constant("TYPE_OTHER", Info::DEFAULT.s_type), &["is 1, but C's"]);
}

#[test]
fn name_cannot_add_code() {
    for name in ["1", "A + 1", "A); int x = (1", "", "A\nB"] {
        assert_fails(CHeader::new("stddef.h").check_constant(name, 1), "cannot be the name of a C constant");
    }
    assert_fails(CHeader::new("stddef.h").check_enum::<Mode>("0*"), "cannot be the name of a C constant");
    assert_fails(CHeader::new("stddef.h").check_constant("NULL", [0_u8; 2]), "`[u8; 2]` cannot be compared");
}

#[test]
#[ignore = "needs clang"]
fn values_are_read_from_every_object_format() {
    let header = Header::new("enum { MODE_POINT, MODE_LINEAR, MODE_2D = -2 };");
    for target in
        ["powerpc64-unknown-linux-gnu", "i686-pc-windows-msvc", "wasm32-unknown-unknown", "aarch64-apple-darwin"]
    {
        header.open().target(target).check_enum::<Mode>("MODE_").unwrap();
    }
}

#[test]
#[ignore = "needs clang and the Vulkan headers"]
fn vulkans_flags_of_64_bits_are_read() {
    native_enum! { struct Access(u64) { NONE = 0, SHADER_STORAGE_READ_BIT = 0x2_0000_0000 } }
    for compiler in ["cc", "clang"] {
        CHeader::new("vulkan/vulkan_core.h").compiler(compiler).check_enum::<Access>("VK_ACCESS_2_").unwrap();
    }
}

//! Whatever is missing or malformed gives a report that names it.

use std::fs;

use native_struct_core::verify::CHeader;

use crate::support::{Header, POINT, Point, assert_differs, assert_fails, native};

#[test]
fn missing_compiler_is_named() {
    let result = Header::new(POINT).open().compiler("no-such-cc").check::<Point>();
    assert_fails(result, "cannot run the C compiler `no-such-cc`");
}

#[test]
#[cfg(unix)]
fn program_that_is_no_compiler_does_not_pass() {
    assert_fails(Header::new(POINT).open().compiler("true").check::<Point>(), "`true` wrote no object file");
}

#[test]
fn object_without_debug_information_does_not_pass() {
    assert_fails(
        Header::new(POINT).open().flag("-E").check::<Point>(),
        "cannot read the C compiler's debug information",
    );
}

#[test]
fn missing_header_or_directory_is_named() {
    assert_fails(CHeader::new("no/such.h").check::<Point>(), "cannot compile `no/such.h`");
    assert_fails(Header::new(POINT).open().include_dir("no/dir").check::<Point>(), "`no/dir` does not exist");
}

#[test]
fn broken_header_shows_the_compilers_message() {
    assert_fails(Header::new("#error define API_VERSION first").open().check::<Point>(), "define API_VERSION first");
}

#[test]
fn name_that_is_no_defined_struct_is_named() {
    assert_differs::<Point>("", &["has no type `Point`"]);
    assert_differs::<Point>("struct Point { int x, y; };", &["a tag is written \"struct Point\""]);
    assert_differs::<Point>("extern struct { int x, y; } Point;", &["has no type `Point`"]);
    assert_differs::<Point>("typedef struct opaque Point;", &["does not define `Point`"]);
    assert_differs::<Point>("typedef struct { int x, y; } *Point;", &["`Point` is not a struct or a union"]);
    assert_differs::<Point>("typedef int Point;", &["`Point` is not a struct or a union"]);
}

#[test]
fn missing_tag_is_named() {
    native! {
        #[native(c_name = "struct absent")]
        struct Absent { a: u8 }
    }
    assert_differs::<Absent>("", &["does not define `struct absent`"]);
}

#[test]
fn missing_member_is_named() {
    assert_differs::<Point>(
        "typedef struct { int x, z; } Point;",
        &["`Point::y` is not in C, which has no member `y`", "`Point` lacks C's member `z`"],
    );
}

#[test]
fn empty_list_does_not_pass() {
    assert_fails(Header::new(POINT).open().check_all(&[]), "the list of types is empty");
}

#[test]
fn path_may_have_spaces_and_accents() {
    let scratch = Header::new("");
    let dir = scratch.path("-mes en-têtes $HOME");
    fs::create_dir(&dir).unwrap();
    fs::write(dir.join("géométrie 2.h"), POINT).unwrap();
    CHeader::new(dir.join("géométrie 2.h")).check::<Point>().unwrap();
    CHeader::new("géométrie 2.h").include_dir(&dir).check::<Point>().unwrap();
}

#[test]
fn header_name_cannot_add_code() {
    for name in [format!("stddef.h\"\n{POINT}\n#include \"stddef.h"), String::new()] {
        assert_fails(CHeader::new(name).check::<Point>(), "cannot be the name of a header");
    }
}

#[test]
fn type_name_cannot_add_code() {
    native! {
        #[native(c_name = "struct { int x; }")]
        struct Inline { x: i32 }
    }
    assert_fails(Header::new("").open().check::<Inline>(), "cannot be the name of a C type");
}

#[test]
fn define_reaches_the_header() {
    let header = Header::new("typedef struct { API TYPE x, y; } Point; static const char *url = URL;");
    let with_type = |ty| header.open().define("API", "").define("URL", r#""a://b;\"{""#).define("TYPE", ty);
    with_type("signed int").check::<Point>().unwrap();
    assert_fails(with_type("float").check::<Point>(), "C's `x` is `float`");
}

#[test]
fn define_cannot_add_code_or_a_flag() {
    let header = Header::new(POINT);
    for name in ["", "A B", "A=1 -DB", "F(x)", "-include", "1A", "A\nB"] {
        assert_fails(header.open().define(name, 1).check::<Point>(), "is not a C identifier");
    }
    for value in ["1; int x", "1\nint x", "} Point", "%> Point", "1 /*", "1 \\", "\"open", "_Pragma(\"pack(1)\")"] {
        assert_fails(header.open().define("A", value).check::<Point>(), "cannot define `A`");
    }
    for value in ["1'0; int x = 1'0", r#"R"x(")x"; int x = R"x(")x""#, r#"1'a"'; int x; ""#] {
        assert_fails(header.open().define("A", value).check::<Point>(), "cannot define `A`");
    }
    header.open().define("A", "1'000").define("B", "L';'").check::<Point>().unwrap();
    header.open().define("A", "1 -Dx=z").check::<Point>().unwrap();
}

#[test]
fn flag_reaches_the_compiler() {
    assert_fails(Header::new(POINT).open().flag("-fpack-struct=2").check::<Point>(), "alignment 4, but C has 2");
}

#[test]
fn unknown_type_lists_the_nearest_names() {
    let source = "typedef struct { int x, y; } Pointt; struct Poinx { int x; }; typedef struct { int a; } Sampler;";
    assert_fails(Header::new(source).open().check::<Point>(), "`Pointt`");
}

#[test]
fn every_unknown_type_of_a_batch_is_named() {
    use native_struct_core::NativeStruct;

    let report = Header::new("").open().check_all(&[Point::LAYOUT; 50]).unwrap_err();
    assert_eq!(report.mismatches().filter(|line| line.contains("has no type `Point`")).count(), 50);
}

#[test]
fn unclosed_source_is_blamed_and_not_the_type() {
    assert_fails(Header::new(&format!("{POINT} struct open {{")).open().check::<Point>(), "cannot compile");
}

#[test]
fn source_saved_on_windows_is_read() {
    let header = Header::named("point.h", &format!("\u{feff}#pragma once\r\n\r\n{POINT}\r\n"));
    CHeader::new(header.path("point.h")).check::<Point>().unwrap();
}

#[test]
fn source_of_another_language_points_to_its_constructor() {
    for (name, constructor) in [("a.hpp", "cpp"), ("a.cu", "cuda"), ("a.cuh", "cuda"), ("a.cl", "opencl")] {
        let header = Header::named(name, "namespace sim { float4 v; }");
        assert_fails(CHeader::new(header.path(name)).check::<Point>(), &format!("use `CHeader::{constructor}`"));
    }
}

#[test]
fn flag_that_contradicts_the_language_is_refused() {
    let path = "stddef.h";
    assert_fails(CHeader::cpp(path).flag("-x").flag("c").check::<Point>(), "`-x c` chooses C, but");
    assert_fails(CHeader::opencl(path).flag("-std=c++17").check::<Point>(), "`-std=c++17` chooses C++, but");
    assert_fails(CHeader::new(path).flag("-xc++").flag("-std=c11").check::<Point>(), "`-std=c11` chooses C, but");
    assert_fails(CHeader::new(path).flag("-xobjective-c").check::<Point>(), "a language that cannot be read");
}

#[test]
#[ignore = "needs gcc and clang"]
fn a_header_in_utf_16_is_named_as_that() {
    let header = Header::new("#include \"wide.h\"");
    for encode in [u16::to_le_bytes, u16::to_be_bytes] {
        let text = format!("\u{FEFF}{POINT}");
        std::fs::write(header.path("wide.h"), Vec::from_iter(text.encode_utf16().flat_map(encode))).unwrap();
        for compiler in ["gcc", "clang"] {
            let report = header.open().compiler(compiler).check::<Point>().unwrap_err().to_string();
            assert!(report.contains("wide.h` is UTF-16") && report.contains("save it as UTF-8"), "{report}");
        }
    }
}

//! Generated assertions, and the files that hold them.

use std::fs;

use native_struct_core::NativeStruct;
use native_struct_core::verify::CHeader;
use native_struct_tests_headers::LAYOUTS;

use crate::bit_fields::{Instance, instance};
use crate::support::{Header, POINT, Point, assert_fails, assert_mismatches};
use crate::targets::TARGETS;

const LINUX: &[&str] = &["x86_64-unknown-linux-gnu"];

fn portable() -> CHeader {
    CHeader::new("include/portable.h")
}

#[test]
fn portable_types_agree_with_their_header_here() {
    portable().check_all(LAYOUTS).unwrap();
}

#[test]
#[ignore = "needs clang"]
fn committed_file_is_current() {
    portable().check_assertions("src/format_1.rs", LAYOUTS, &TARGETS.map(|(target, _)| target)).unwrap();
}

#[test]
#[ignore = "needs clang"]
fn sizes_follow_the_abi_and_not_the_pointer_width() {
    for (target, sizes) in TARGETS {
        let text = portable().assertions(&LAYOUTS[..2], &[target]).unwrap();
        let found =
            text.lines().filter_map(|line| line.trim().strip_prefix("size = ")?.strip_suffix(',')?.parse().ok());
        assert_eq!(found.collect::<Vec<usize>>(), sizes, "{target}");
    }
}

#[test]
#[ignore = "needs clang"]
fn each_abi_has_a_cfg_of_its_own() {
    let targets = ["gnu", "gnux32", "musl"].map(|env| format!("x86_64-unknown-linux-{env}"));
    let text = portable().assertions(LAYOUTS, &targets.each_ref().map(String::as_str)).unwrap();
    let mut predicates: Vec<_> = text.lines().filter(|line| line.contains("target_arch")).collect();
    predicates.sort_unstable();
    predicates.dedup();
    assert_eq!(predicates.len(), 3);
    assert_eq!(text.matches("const _").count(), 2, "gnu and musl share their numbers");
}

#[test]
#[ignore = "needs clang"]
fn what_numbers_cannot_pin_is_reported_at_once() {
    let generate = |source: &str, layout| Header::new(source).open().assertions(&[layout], LINUX);
    assert_fails(generate("", Point::LAYOUT), "`Point` has no C definition on x86_64-unknown-linux-gnu");
    assert_mismatches(
        generate("typedef struct { int x, z; } Point;", Point::LAYOUT),
        &["`Point::y` is not in C", "lacks C's member `z`"],
    );
    assert_mismatches(generate(&instance("uint32_t customIndex : 24, mask : 7"), Instance::LAYOUT), &["8 bits wide"]);
    assert_mismatches(
        generate(&instance("uint32_t mask : 8, customIndex : 24"), Instance::LAYOUT),
        &["`Instance::packed.mask` starts at bit 24 of its integer"],
    );
}

#[test]
fn bad_lists_are_refused() {
    assert_fails(portable().assertions(LAYOUTS, &[]), "the list of targets is empty");
    assert_fails(portable().assertions(&[], LINUX), "the list of types is empty");
    assert_fails(portable().assertions(&[Point::LAYOUT; 2], LINUX), "two of the types are named `Point`");
    assert_fails(portable().assertions(LAYOUTS, &["z80-pc-cpm"]), "rustc does not know the target `z80-pc-cpm`");
    assert_fails(portable().assertions(LAYOUTS, &["--help"]), "\"--help\" is not a target triple");
}

#[test]
#[ignore = "needs clang"]
fn file_is_current_until_the_header_changes() {
    let (header, layouts) = (Header::new(POINT), &[Point::LAYOUT]);
    let path = header.path("new folder/layouts.rs");
    assert_fails(header.open().check_assertions(&path, layouts, LINUX), "layouts.rs` does not exist");
    header.open().write_assertions(&path, layouts, LINUX).unwrap();
    header.open().check_assertions(&path, layouts, LINUX).unwrap();

    let changed = Header::new("typedef struct { int x; long y; } Point;");
    assert_fails(changed.open().check_assertions(&path, layouts, LINUX), "found: size = 8,\nexpected: size = 16,");
    changed.open().write_assertions(&path, layouts, LINUX).unwrap();
    changed.open().check_assertions(&path, layouts, LINUX).unwrap();
}

#[test]
#[ignore = "needs clang"]
fn file_saved_on_windows_is_current_and_a_cut_one_is_not() {
    let (header, layouts) = (Header::new(POINT), &[Point::LAYOUT]);
    let (path, text) = (header.path("layouts.rs"), header.open().assertions(layouts, LINUX).unwrap());
    fs::write(&path, format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
    header.open().check_assertions(&path, layouts, LINUX).unwrap();
    fs::write(&path, text.split("#[cfg").next().unwrap()).unwrap();
    assert_fails(header.open().check_assertions(&path, layouts, LINUX), "is stale");
}

#[test]
#[ignore = "needs clang"]
fn file_from_a_person_or_a_later_version_is_not_overwritten() {
    let (header, layouts) = (Header::new(POINT), &[Point::LAYOUT]);
    let later = header.open().assertions(layouts, LINUX).unwrap().replace("format 1", "format 2");
    for (text, problem) in [("fn main() {}", "is not a file of generated assertions"), (&later, "has format 2")] {
        let path = header.path("lib.rs");
        fs::write(&path, text).unwrap();
        assert_fails(header.open().write_assertions(&path, layouts, LINUX), problem);
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
#[ignore = "needs clang"]
fn white_space_does_not_make_a_file_stale() {
    let (header, layouts) = (Header::new(POINT), &[Point::LAYOUT]);
    let (path, text) = (header.path("layouts.rs"), header.open().assertions(layouts, LINUX).unwrap());
    fs::write(&path, format!("\n{}\n\n", text.replace('\n', " \t\n\n").replace("    ", "\t"))).unwrap();
    header.open().check_assertions(&path, layouts, LINUX).unwrap();
}

#[test]
#[ignore = "needs clang"]
fn file_of_format_1_is_compared_as_such_and_may_be_replaced() {
    let scratch = Header::new("");
    let (path, targets) = (scratch.path("layouts.rs"), TARGETS.map(|(target, _)| target));
    let old = fs::read_to_string("src/format_1.rs").unwrap();
    fs::write(&path, old.replace("large = 8", "large = 9")).unwrap();
    assert_fails(portable().check_assertions(&path, LAYOUTS, &targets), "found: large = 9,");
    portable().write_assertions(&path, LAYOUTS, LINUX).unwrap();
    assert!(fs::read_to_string(&path).unwrap().contains("format 1.1."));
}

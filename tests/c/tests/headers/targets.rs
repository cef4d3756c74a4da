//! Other targets and their object formats, through clang.

use native_struct_core::NativeStruct;

use crate::bit_fields::{Instance, STRADDLING, Straddling, instance};
use crate::support::{Header, POINT, Point, assert_fails, assert_mismatches, native};

/// Each target with the size of `{ uint32_t; uint64_t }` and of `{ int32_t; long; size_t }`.
pub(crate) const TARGETS: [(&str, [usize; 2]); 8] = [
    ("x86_64-unknown-linux-gnu", [16, 24]),
    ("i686-unknown-linux-gnu", [12, 12]),
    ("aarch64-unknown-linux-gnu", [16, 24]),
    ("armv7-unknown-linux-gnueabihf", [16, 12]),
    ("x86_64-pc-windows-msvc", [16, 16]),
    ("i686-pc-windows-msvc", [16, 12]),
    ("wasm32-unknown-unknown", [16, 12]),
    ("powerpc64-unknown-linux-gnu", [16, 24]),
];

const MORE_TARGETS: [&str; 9] = [
    "aarch64-apple-darwin",
    "aarch64-apple-ios-sim",
    "aarch64-linux-android",
    "riscv64gc-unknown-linux-gnu",
    "s390x-unknown-linux-gnu",
    "thumbv7em-none-eabihf",
    "wasm32-wasip1",
    "x86_64-pc-windows-gnu",
    "x86_64-unknown-uefi",
];

#[test]
#[ignore = "needs clang"]
fn members_and_bit_fields_are_read_from_every_object_format() {
    let right = Header::new(&format!("{POINT} {}", instance("uint32_t customIndex : 24, mask : 8")));
    let wrong = Header::new(&instance("uint32_t mask : 8, customIndex : 24"));
    for target in TARGETS.map(|(target, _)| target).into_iter().chain(MORE_TARGETS) {
        right.open().target(target).check_all(&[Point::LAYOUT, Instance::LAYOUT]).unwrap();
        assert_mismatches(wrong.open().target(target).check::<Instance>(), &["at bit 40", "at bit 32"]);
    }
}

#[test]
#[ignore = "needs clang"]
fn packed_bit_fields_are_read_in_both_byte_orders() {
    for target in ["aarch64-unknown-linux-gnu", "powerpc64-unknown-linux-gnu"] {
        Header::new(STRADDLING).open().target(target).check::<Straddling>().unwrap();
    }
}

#[test]
#[ignore = "needs clang"]
fn u64_for_long_fails_on_windows_alone_of_the_64_bit_targets() {
    native! {
        #[repr(align(8))]
        struct Timer { ticks: u64, deadline: u64 }
    }
    let header = Header::new("typedef struct { unsigned long ticks; uint64_t deadline; } Timer;");
    for (target, _) in TARGETS.into_iter().filter(|(target, _)| target.contains("64")) {
        let result = header.open().target(target).check::<Timer>();
        if target.contains("windows") {
            assert_mismatches(result, &["`Timer::ticks` is `u64`, but C's `ticks` is `unsigned long` (size 8, not 4)"]);
        } else {
            result.unwrap();
        }
    }
}

#[test]
#[ignore = "needs clang"]
fn host_c_library_is_never_used_for_another_target() {
    let source = Header::new(&format!("#include <unistd.h>\n{POINT}"));
    let header = source.open().target("aarch64-unknown-linux-gnu");
    assert_fails(header.check::<Point>(), "'unistd.h' file not found");
    assert_fails(header.include_dir("/usr/include").check::<Point>(), "belongs to the host's C library");
}

#[test]
#[ignore = "needs gcc"]
fn gcc_is_refused_for_another_target() {
    let result = Header::new(POINT).open().compiler("gcc").target("wasm32-unknown-unknown").check::<Point>();
    assert_fails(result, "Another target needs clang");
}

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

const MORE_TARGETS: [&str; 11] = [
    "aarch64-apple-darwin",
    "aarch64-apple-ios-sim",
    "aarch64-linux-android",
    "amdgcn-amd-amdhsa",
    "nvptx64-nvidia-cuda",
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

const AARCH64: &str = "aarch64-unknown-linux-gnu";

native! {
    #[native(c_name = "struct req")]
    struct Request { op: i32, len: usize, buf: *mut std::ffi::c_char }
}

const REQUEST: &str = "#include <linux/types.h>\nstruct req { int op; __kernel_size_t len; char *buf; };";

#[test]
#[ignore = "needs clang and the kernel's headers"]
fn kernel_types_are_those_of_the_target() {
    let source = Header::new(REQUEST);
    for (target, _) in TARGETS.into_iter().filter(|(target, _)| target.contains("linux")) {
        let text = source.open().include_dir("/usr/include").assertions(&[Request::LAYOUT], &[target]).unwrap();
        assert!(text.contains(if target.contains("64") { "size = 24," } else { "size = 12," }), "{text}");
    }
}

#[test]
#[ignore = "needs clang, and the kernel's headers for this machine and for arm64"]
fn other_headers_of_the_hosts_architecture_need_a_sysroot() {
    let foreign = if cfg!(target_arch = "aarch64") { "x86_64-unknown-linux-gnu" } else { AARCH64 };
    let source = Header::new(&format!("#include <asm/stat.h>\n{POINT}"));
    let multiarch = format!("/usr/include/{}-linux-gnu", std::env::consts::ARCH);
    let header = source.open().include_dir("/usr/include").include_dir(multiarch);
    assert_fails(header.clone().target(foreign).check::<Point>(), "stat.h` belongs to the host's architecture");
    header.sysroot(AARCH64, "/usr/aarch64-linux-gnu").target(AARCH64).check::<Point>().unwrap();
}

#[test]
#[ignore = "needs clang, and the kernel's headers for this machine and for arm64"]
fn stand_ins_have_the_kernel_types_of_a_real_sysroot() {
    let types = "long_t ino_t mode_t pid_t ipc_pid_t uid_t gid_t old_uid_t old_dev_t size_t ssize_t off_t clock_t";
    for ty in types.split(' ') {
        let source = Header::new(&format!("#include <linux/types.h>\ntypedef struct {{ __kernel_{ty} x, y; }} Point;"));
        let [real, ours] =
            [source.open().sysroot(AARCH64, "/usr/aarch64-linux-gnu"), source.open().include_dir("/usr/include")]
                .map(|header| header.assertions(&[Point::LAYOUT], &[AARCH64]).unwrap());
        assert_eq!(real, ours, "{ty}");
    }
}

#[test]
#[ignore = "needs clang"]
fn sysroot_serves_its_own_target_alone() {
    let root = Header::new("#include <stdlib.h>\ntypedef struct { word x, y; } Point;");
    std::fs::create_dir_all(root.path("usr/include")).unwrap();
    std::fs::write(root.path("usr/include/stdlib.h"), "typedef int word;").unwrap();
    for target in [AARCH64, "x86_64-pc-windows-msvc", "wasm32-unknown-unknown"] {
        let header = root.open().sysroot(target, root.path(""));
        header.clone().target(target).check::<Point>().unwrap();
        assert_fails(header.target("i686-unknown-linux-gnu").check::<Point>(), "unknown type name 'word'");
    }
    assert_fails(root.open().sysroot(AARCH64, "no/root").target(AARCH64).check::<Point>(), "`no/root` does not exist");
    assert_fails(root.open().sysroot(AARCH64, "tests").target(AARCH64).check::<Point>(), "has no headers");
}

#[test]
#[ignore = "needs clang"]
fn header_may_use_the_c_library_on_another_target() {
    let source = Header::new(&format!(
        "#include <assert.h>\n#include <errno.h>\n#include <inttypes.h>\n#include <stdio.h>\n#include <string.h>
        {POINT}
        static_assert(sizeof(Point) == 8, \"two ints\");
        struct log {{ FILE *file; }};
        static inline void clear(Point *p) {{
            assert(p); memset(p, 0, sizeof *p); errno = EINVAL; fprintf(stderr, \"%\" PRIu64, (uint64_t)1);
        }}"
    ));
    for target in [AARCH64, "i686-pc-windows-msvc", "wasm32-unknown-unknown"] {
        source.open().target(target).check::<Point>().unwrap();
    }
}

#[test]
#[ignore = "needs clang"]
fn windows_types_have_their_sizes() {
    native! {
        struct Luid { #[native(c_name = "LowPart")] low: u32, #[native(c_name = "HighPart")] high: i32 }
        struct Shared { handle: *mut std::ffi::c_void, access: u32, adapter: Luid, name: [u16; 2] }
    }
    let source =
        "#include <windows.h>\ntypedef struct { HANDLE handle; DWORD access; LUID adapter; WCHAR name[2]; } Shared;";
    let arch = if cfg!(target_pointer_width = "64") { "x86_64" } else { "i686" };
    for system in ["msvc", "gnu"] {
        Header::new(source).open().target(format!("{arch}-pc-windows-{system}")).check::<Shared>().unwrap();
    }
}

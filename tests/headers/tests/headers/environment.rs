//! `CC`, temporary files, threads, and the number of compiler runs.

use std::{env, fs, thread};

use native_struct_core::NativeStruct;
use tempfile::TempDir;

use crate::support::{Header, POINT, Point, assert_agrees, assert_differs, assert_fails, native, with_env};

#[test]
fn cc_may_hold_arguments() {
    with_env(&[("CC", " cc  -DFROM_CC=int ".as_ref())], || {
        Header::new("typedef struct { FROM_CC x, y; } Point;").open().check::<Point>().unwrap();
    });
}

#[test]
fn compiler_overrides_cc() {
    with_env(&[("CC", "no-such-cc".as_ref())], || {
        assert_fails(Header::new(POINT).open().check::<Point>(), "`no-such-cc`");
        Header::new(POINT).open().compiler("cc").check::<Point>().unwrap();
    });
}

#[test]
#[ignore = "needs clang"]
fn another_target_uses_clang_when_cc_is_gcc() {
    with_env(&[("CC", "gcc".as_ref())], || {
        Header::new(POINT).open().target("wasm32-unknown-unknown").check::<Point>().unwrap();
    });
}

#[test]
#[ignore = "needs clang"]
fn clang_gives_the_same_answers() {
    let mut command = std::process::Command::new(env::current_exe().unwrap());
    let output = command.args(["members::", "unions::", "bit_fields::", "bad_input::"]).env("CC", "clang").output();
    let output = output.unwrap();
    let text = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && !text.contains(" 0 passed"), "{text}");
}

#[test]
#[cfg(unix)]
fn compiler_runs_do_not_grow_with_the_types() {
    let scratch = Header::new(POINT);
    let (script, log) = (scratch.path("counting-cc"), scratch.path("runs"));
    fs::write(&script, "echo run >> \"$RUNS\"\nexec cc \"$@\"\n").unwrap();
    with_env(&[("CC", format!("sh {}", script.display()).as_ref()), ("RUNS", log.as_ref())], || {
        scratch.open().check_all(&[Point::LAYOUT; 1500]).unwrap();
        assert_eq!(fs::read_to_string(env::var_os("RUNS").unwrap()).unwrap(), "run\nrun\n");
    });
}

#[test]
#[cfg(unix)]
fn parallel_checks_do_not_collide_and_leave_no_file() {
    let temp = TempDir::with_prefix("temporary files é").unwrap();
    with_env(&[("TMPDIR", temp.path().as_ref())], || {
        let sources = [(POINT, true), ("typedef struct { int y, x; } Point;", false), ("#error", false)];
        thread::scope(|scope| {
            for (source, passes) in sources.repeat(3) {
                scope.spawn(move || assert_eq!(Header::new(source).open().check::<Point>().is_ok(), passes));
            }
        });
        let left: Vec<_> = fs::read_dir(env::temp_dir()).unwrap().map(|entry| entry.unwrap().path()).collect();
        assert_eq!(left, [temp.path()]);
    });
}

native! {
    #[native(c_name = "S")]
    struct ShortEnum { mode: u8 }
    #[native(c_name = "S")]
    struct IntEnum { mode: u32 }
}

const ENUM: &str = "typedef struct { enum { A, B } mode; } S;";

/// Runs `body` with `value` in each spelling of the variable that names the running target.
fn with_target_variable(name: &str, value: &str, body: impl FnOnce()) {
    let vendors = ["unknown-linux-gnu", "unknown-linux-musl", "apple-darwin", "pc-windows-gnu"];
    let arch = if cfg!(target_arch = "x86") { "i686" } else { env::consts::ARCH };
    let names = vendors.map(|system| format!("{name}_{arch}_{}", system.replace('-', "_")));
    with_env(&names.each_ref().map(|name| (name.as_str(), value.as_ref())), body);
}

fn enums_are_short() {
    assert_agrees::<ShortEnum>(ENUM);
    assert_differs::<IntEnum>(ENUM, &["size 4, but C has 1", "alignment 4", "size 4, not 1"]);
}

#[test]
fn cflags_are_honoured() {
    with_env(&[("CFLAGS", "-O2 -g0 -gsplit-dwarf -flto -Wall -Werror -fshort-enums".as_ref())], enums_are_short);
}

#[test]
fn cflags_of_the_running_target_are_honoured() {
    with_target_variable("CFLAGS", "-fshort-enums", enums_are_short);
}

#[test]
fn cc_of_the_running_target_is_honoured() {
    with_target_variable("CC", "cc -fshort-enums", enums_are_short);
}

#[test]
fn cflags_may_be_quoted() {
    with_env(&[("CC_SHELL_ESCAPED_FLAGS", "1".as_ref()), ("CFLAGS", "'-DTYPE=signed int'".as_ref())], || {
        assert_agrees::<Point>("typedef struct { TYPE x, y; } Point;");
    });
}

#[test]
fn cflags_that_choose_another_language_are_refused() {
    with_env(&[("CFLAGS", "-x c++".as_ref())], || {
        assert_fails(Header::new(POINT).open().check::<Point>(), "`-x c++` chooses C++");
    });
}

#[test]
#[ignore = "needs clang"]
fn another_target_ignores_cflags() {
    with_env(&[("CFLAGS", "-fshort-enums".as_ref())], || {
        let (header, target) = (Header::new(ENUM), "x86_64-unknown-linux-gnu");
        header.open().target(target).check::<IntEnum>().unwrap();
        assert!(header.open().assertions(&[IntEnum::LAYOUT], &[target]).unwrap().contains("size = 4,"));
    });
}

#[test]
#[cfg(target_os = "linux")]
fn compressed_debug_sections_are_read() {
    // An assembler leaves a section alone unless that makes it smaller.
    let header = Header::new(POINT);
    header.open().flag("-gz").check_all(&[Point::LAYOUT; 100]).unwrap();
}

#[test]
#[cfg(unix)]
#[ignore = "needs clang"]
fn cc_may_be_clang_cl() {
    let folder = TempDir::new().unwrap();
    let found = env::split_paths(&env::var_os("PATH").unwrap()).map(|dir| dir.join("clang")).find(|it| it.exists());
    let clang_cl = folder.path().join("clang-cl");
    std::os::unix::fs::symlink(found.unwrap(), &clang_cl).unwrap();
    with_env(&[("CC", clang_cl.as_ref())], || {
        let header = Header::new("typedef struct { long x; TYPE y; } Point;");
        let on = |target| header.open().define("TYPE", "int").target(target).check::<Point>();
        on("x86_64-pc-windows-msvc").unwrap();
        assert_fails(on("x86_64-unknown-linux-gnu"), "(size 4, not 8)");
    });
}

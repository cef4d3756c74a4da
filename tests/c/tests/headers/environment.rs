//! `CC`, temporary files, threads, and the number of compiler runs.

use std::{env, fs, thread};

use native_struct_core::NativeStruct;
use tempfile::TempDir;

use crate::support::{Header, POINT, Point, assert_fails, with_env};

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

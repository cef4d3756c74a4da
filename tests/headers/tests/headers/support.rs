//! Temporary headers, and assertions on reports.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, thread};

use native_struct_core::NativeStruct;
use native_struct_core::verify::{CHeader, Report};
use tempfile::TempDir;

/// Declares `repr(C)` structs and unions with the derive.
macro_rules! native {
    ($($item:item)+) => {$(
        #[derive(native_struct_core::NativeStruct, Clone, Copy)]
        #[repr(C)]
        $item
    )+};
}
pub(crate) use native;

native! {
    pub(crate) struct Point { x: i32, y: i32 }
}

pub(crate) const POINT: &str = "typedef struct { int x, y; } Point;";

/// A header in a directory of its own.
pub(crate) struct Header(TempDir);

impl Header {
    pub(crate) fn new(source: &str) -> Self {
        let header = Self(TempDir::new().unwrap());
        fs::write(header.path("test.h"), format!("#include <stddef.h>\n#include <stdint.h>\n{source}")).unwrap();
        header
    }

    /// A source of another language, which includes nothing.
    pub(crate) fn named(name: &str, source: &str) -> Self {
        let header = Self(TempDir::new().unwrap());
        fs::write(header.path(name), source).unwrap();
        header
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn open(&self) -> CHeader {
        CHeader::new(self.path("test.h"))
    }
}

#[track_caller]
pub(crate) fn assert_agrees<T: NativeStruct>(source: &str) {
    Header::new(source).open().check::<T>().unwrap();
}

/// Asserts that the mismatches are these and no others. Each is given by a part of its line.
#[track_caller]
pub(crate) fn assert_differs<T: NativeStruct>(source: &str, expected: &[&str]) {
    assert_mismatches(Header::new(source).open().check::<T>(), expected);
}

#[track_caller]
pub(crate) fn assert_mismatches<T: std::fmt::Debug>(result: Result<T, Report>, expected: &[&str]) {
    let report = result.unwrap_err();
    assert_eq!(report.mismatches().count(), expected.len(), "{report}");
    for (line, part) in report.mismatches().zip(expected) {
        assert!(line.contains(part), "no {part:?} in its line of:\n{report}");
    }
}

#[track_caller]
pub(crate) fn assert_fails<T: std::fmt::Debug>(result: Result<T, Report>, part: &str) {
    let report = result.unwrap_err().to_string();
    assert!(report.contains(part), "no {part:?} in:\n{report}");
}

/// Runs `body` in a new process with these variables, by running the calling test again.
pub(crate) fn with_env(variables: &[(&str, &OsStr)], body: impl FnOnce()) {
    const IN_CHILD: &str = "NATIVE_STRUCT_TEST_CHILD";
    if env::var_os(IN_CHILD).is_some() {
        return body();
    }
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--include-ignored", "--exact", thread::current().name().unwrap()]);
    let output = command.env(IN_CHILD, "1").envs(variables.iter().copied()).output().unwrap();
    let text = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && text.contains(" 1 passed"), "{text}");
}

//! What the build script told Cargo.

use std::fs;
use std::path::Path;

fn output() -> String {
    fs::read_to_string(Path::new(env!("OUT_DIR")).with_file_name("output")).unwrap()
}

#[test]
fn cargo_is_told_of_each_file_that_was_read() {
    let output = output();
    let files: Vec<_> = output.lines().filter_map(|line| line.strip_prefix("cargo:rerun-if-changed=")).collect();
    for name in ["fixtures/shapes.h", "stdint.h", "fixtures/registry.xml"] {
        assert!(files.iter().any(|file| Path::new(file).ends_with(name)), "{name} is not in {files:#?}");
    }
    assert!(files.iter().all(|file| Path::new(file).exists()), "a missing file would rebuild every time: {files:#?}");
}

#[test]
fn cargo_is_told_of_each_spelling_of_the_compilers_variables() {
    let output = output();
    // The `cc` crate, which the script also uses, names those for C.
    for name in ["CXX", "HOST_CXX", "CXXFLAGS", "HOST_CXXFLAGS"] {
        assert!(output.contains(&format!("cargo:rerun-if-env-changed={name}\n")), "{name}");
    }
}

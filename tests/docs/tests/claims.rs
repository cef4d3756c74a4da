//! What the manual says outside its examples.

use std::fs;
use std::path::{Path, PathBuf};

fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(relative)
}

fn read(relative: &str) -> String {
    fs::read_to_string(path(relative)).unwrap().replace("\r\n", "\n")
}

/// The contents of each fenced block in this language.
fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    fenced.filter(|(label, _)| *label == language).map(|(_, body)| body).collect()
}

/// `tests/shaders` has the build of that example fail, with the README's error.
#[test]
fn the_readmes_example_is_run_with_the_readmes_shader() {
    assert_eq!(blocks(&read("README.md"), "wgsl"), [read("tests/docs/shaders/light.wgsl")]);
}

#[test]
fn every_page_is_in_the_readme_and_has_its_examples_run() {
    let (readme, doctests) = (read("README.md"), include_str!("../src/lib.rs"));
    for entry in fs::read_dir(path("docs")).unwrap() {
        let page = format!("docs/{}", entry.unwrap().file_name().display());
        assert!(readme.contains(&format!("]({page})")), "the README does not list {page}");
        let is_run = doctests.contains(&page) || read("xtask/src/ci/guides.rs").contains(&page);
        assert!(is_run || !read(&page).contains("```rust"), "the examples in {page} are not run");
    }
}

#[test]
fn each_rust_form_of_a_java_method_is_run() {
    let page = read("docs/from-lwjgl.md");
    let programs = blocks(&page, "rust").concat();
    let cells = page.lines().filter(|line| line.starts_with("| ")).filter_map(|row| row.split(" | ").nth(1));
    let forms: Vec<_> = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    assert!(forms.len() > 50);
    for form in forms {
        assert!(programs.contains(form), "no example runs `{form}`");
    }
}

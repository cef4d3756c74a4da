//! What the manual says outside its examples.

use std::collections::BTreeSet;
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

/// The path of each page in `docs`.
fn pages() -> Vec<String> {
    let entries = fs::read_dir(path("docs")).unwrap();
    entries.map(|entry| format!("docs/{}", entry.unwrap().file_name().display())).collect()
}

/// The page without its fenced blocks.
fn prose(page: &str) -> String {
    page.split("```").step_by(2).collect()
}

/// The anchor that GitHub gives each heading.
fn anchors(page: &str) -> Vec<String> {
    let is_kept = |c: &char| c.is_alphanumeric() || matches!(c, ' ' | '-' | '_');
    let anchor = |title: &str| title.chars().filter(is_kept).collect::<String>().to_lowercase().replace(' ', "-");
    let prose = prose(page);
    let headings = prose.lines().filter(|line| line.starts_with('#'));
    headings.map(|heading| anchor(heading.trim_start_matches('#').trim())).collect()
}

#[test]
fn every_relative_link_leads_to_a_file_and_a_heading() {
    let front_pages = ["README.md", "ARCHITECTURE.md", "CONTRIBUTING.md", "CHANGELOG.md"].map(String::from);
    for page in pages().into_iter().chain(front_pages) {
        let prose = prose(&read(&page));
        let links = prose.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path(&page) } else { path(&page).with_file_name(file) };
            assert!(target.exists(), "{page} links to {link}, which does not exist");
            let has_heading = || anchors(&fs::read_to_string(&target).unwrap()).iter().any(|known| known == anchor);
            assert!(anchor.is_empty() || has_heading(), "{page} links to {link}, which is no heading");
        }
    }
}

#[test]
fn the_overview_lists_exactly_the_features_of_core() {
    let (manifest, overview) = (read("native-struct-core/Cargo.toml"), read("docs/overview.md"));
    let table = manifest.split_once("[features]\n").unwrap().1.split_once("\n[").unwrap().0;
    let names = table.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" = "));
    let features: BTreeSet<_> = names.map(|(name, _)| name).filter(|name| *name != "default").collect();

    let section = overview.split_once("\n## Features\n").unwrap().1.split_once("\n## ").unwrap().0;
    let first_cells = section.lines().filter_map(|row| row.split('|').nth(1));
    let listed: BTreeSet<_> = first_cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    assert_eq!(listed, features);
}

/// CI runs the copy in `tests/wgpu`, and `tests/shaders` has the build fail with the README's error.
#[test]
fn the_readmes_example_is_the_one_that_runs_and_the_crates_front_page() {
    let readme = read("README.md");
    for package in ["tests/wgpu", "native-struct-core"] {
        assert_eq!(blocks(&readme, "wgsl"), [read(&format!("{package}/shaders/light.wgsl"))]);
    }
    // rustfmt gives each field a line, and a comma.
    let code = |text: &str| text.replace("//!", "").replace([' ', '\n', ','], "");
    assert!(code(&read("tests/wgpu/examples/readme.rs")).contains(&code(blocks(&readme, "rust")[0])));
    let front_page = code(&read("native-struct-core/src/lib.rs"));
    for language in ["wgsl", "rust", "text"] {
        assert!(front_page.contains(&code(blocks(&readme, language)[0])), "{language}");
    }
}

#[test]
fn each_example_is_run_with_the_shader_on_its_page() {
    let pages = [("constants", "blur"), ("vertices", "mesh")];
    for (page, shader) in pages {
        assert_eq!(
            blocks(&read(&format!("docs/{page}.md")), "wgsl"),
            [read(&format!("tests/docs/shaders/{shader}.wgsl"))]
        );
    }
}

#[test]
fn every_page_is_in_the_readme_and_has_its_examples_run() {
    let (readme, doctests) = (read("README.md"), include_str!("../src/lib.rs"));
    for page in pages() {
        assert!(readme.contains(&format!("]({page})")), "the README does not list {page}");
        let is_run = doctests.contains(&page) || page.starts_with("docs/guide-");
        assert!(is_run || !read(&page).contains("```rust"), "the examples in {page} are not run");
    }
}

#[test]
fn each_rust_form_of_a_java_method_is_run() {
    let page = read("docs/from-lwjgl.md");
    let programs = include_str!("lwjgl.rs");
    let cells = page.lines().filter(|line| line.starts_with("| ")).filter_map(|row| row.split(" | ").nth(1));
    let forms: Vec<_> = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    assert!(forms.len() > 50);
    for form in forms {
        assert!(programs.contains(form), "no example runs `{form}`");
    }
}

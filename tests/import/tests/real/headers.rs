//! Vendors' headers, whole.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use native_struct_import::Import;
use native_struct_test_support::pinned;

use crate::scratch::Scratch;

/// How many structs and unions a header names, counted in its text, where each starts a line.
fn definitions(header: &Path) -> usize {
    let text = fs::read_to_string(header).unwrap();
    let lines: Vec<_> = text.lines().collect();
    let is_definition = |pair: &&[&str]| {
        let line = pair[0].strip_prefix("typedef ").unwrap_or(pair[0]);
        (line.starts_with("struct") || line.starts_with("union")) && (line.contains('{') || pair[1].starts_with('{'))
    };
    // One under `#if` may be written twice.
    lines.windows(2).filter(is_definition).map(|pair| pair[0]).collect::<HashSet<_>>().len()
}

#[test]
#[ignore = "needs a network, and the headers that `cargo xtask setup` installs"]
fn every_struct_of_five_vendors_headers_builds_and_passes_the_strict_check() {
    let headers: [(&str, PathBuf); 5] = [
        ("cuda", pinned::cuda_include().join("cuda.h")),
        ("nvenc", "/usr/include/ffnvcodec/nvEncodeAPI.h".into()),
        ("amdgpu", "/usr/include/libdrm/amdgpu_drm.h".into()),
        ("openxr", "/usr/include/openxr/openxr.h".into()),
        ("vulkan", "/usr/include/vulkan/vulkan_core.h".into()),
    ];
    let scratch = Scratch::new("headers", &["verify-c"], "");
    let (mut modules, mut checks) = (String::new(), String::new());
    for (module, header) in &headers {
        scratch.import(module, &Import::new(header));
        modules += &format!("mod {module};\n");
        checks += &format!("CHeader::new({header:?}).strict().check_all({module}::LAYOUTS).unwrap();\n");
        checks += &format!("println!(\"{{}}\", {module}::LAYOUTS.len());\n");
    }
    let start = "#![deny(warnings)]\n#![forbid(unsafe_code)]\nuse native_struct_core::verify::CHeader;";
    scratch.write("main", &format!("{start}\n{modules}fn main() {{\n{checks}}}\n"));

    let counts: Vec<usize> = scratch.expect(&["run"]).lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(counts.len(), headers.len());
    for ((module, header), checked) in headers.iter().zip(counts) {
        let defined = definitions(header);
        println!("{module}: {checked} checked, of which the header defines {defined}");
        assert!(defined > 40 && checked >= defined, "{module}: {checked} of {defined}");
    }
}

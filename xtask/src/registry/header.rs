//! What `vulkan_core.h` says that it holds. The list of structs comes from here, so the generator cannot skip one.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// The header, as a program includes it.
pub(super) const INCLUDE: &str = "vulkan/vulkan_core.h";

pub(super) struct Header {
    /// `VK_HEADER_VERSION`, the last number of the release.
    pub(super) version: u32,
    /// The names of its structs and unions.
    pub(super) records: Vec<String>,
}

impl Header {
    pub(super) fn read(include_dir: &Path) -> Result<Self> {
        let path = include_dir.join(INCLUDE);
        let text = fs::read_to_string(&path).with_context(|| {
            format!("cannot read {}: run `cargo xtask setup`, or give another `--include`", path.display())
        })?;
        Self::parse(&text).with_context(|| format!("{} is not a Vulkan header", path.display()))
    }

    fn parse(text: &str) -> Result<Self> {
        let (mut version, mut records) = (None, Vec::new());
        for line in text.lines() {
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["#define", "VK_HEADER_VERSION", number] => version = number.parse().ok(),
                ["typedef", "struct" | "union", name, "{"] => records.push(name.to_owned()),
                ["typedef", "struct" | "union", ..] => {
                    ensure!(line.ends_with(';'), "cannot tell whether `{line}` defines a struct");
                }
                _ => {}
            }
        }
        ensure!(!records.is_empty(), "it defines no struct");
        Ok(Self { version: version.context("it has no `VK_HEADER_VERSION`")?, records })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "#define VK_HEADER_VERSION 7\ntypedef struct A {\n} A;\ntypedef union B {\n} B;\n";

    #[test]
    fn definitions_are_listed_and_forward_declarations_are_not() {
        let header = Header::parse(&format!("{TEXT}typedef struct Opaque Opaque;\n")).unwrap();
        assert_eq!((header.version, header.records), (7, vec!["A".to_owned(), "B".to_owned()]));
    }

    #[test]
    fn definition_in_another_style_is_refused_rather_than_missed() {
        let error = Header::parse(&format!("{TEXT}typedef struct C\n{{\n}} C;\n")).err().unwrap();
        assert_eq!(error.to_string(), "cannot tell whether `typedef struct C` defines a struct");
    }
}

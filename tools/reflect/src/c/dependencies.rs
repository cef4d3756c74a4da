//! The files that the compiler read, and whether another target may use them.

use std::mem;
use std::path::{self, Path, PathBuf};

use super::error::Error;
use super::target;

/// The prerequisites of the makefile rule that `-MD` writes, as absolute paths.
pub(super) fn parse(rule: &str) -> Vec<PathBuf> {
    let prerequisites = rule.split_once(": ").map_or("", |(_, rest)| rest);
    let (mut words, mut word) = (Vec::new(), String::new());
    let mut characters = prerequisites.chars().chain([' ']).peekable();
    while let Some(character) = characters.next() {
        match (character, characters.peek()) {
            ('\\', Some(' ' | '#')) | ('$', Some('$')) => word.extend(characters.next()),
            (' ' | '\r' | '\n', _) | ('\\', Some('\r' | '\n')) => words.push(mem::take(&mut word)),
            _ => word.push(character),
        }
    }
    words.iter().filter_map(|word| path::absolute(word).ok()).filter(|file| file.is_file()).collect()
}

/// Refuses the headers that describe this machine's architecture, unless `triple` has it too.
pub(super) fn refuse_host_headers(files: &[PathBuf], triple: &str) -> Result<(), Error> {
    let is_foreign = |file: &&PathBuf| architecture(file).is_some_and(|owner| !target::is_same_linux(&owner, triple));
    files.iter().find(is_foreign).map_or(Ok(()), |file| {
        Err(Error::new(
            format!("`{}` belongs to the host's architecture, which does not describe {triple}", file.display()),
            "Give the target a sysroot, such as Debian's `linux-libc-dev-arm64-cross` has in `/usr/aarch64-linux-gnu`.",
        ))
    })
}

/// The target that a system header is written for, if it is for one alone.
fn architecture(file: &Path) -> Option<String> {
    let file = file.canonicalize().ok()?;
    let mut folders = file.strip_prefix("/usr/include").ok()?.iter().map(|folder| folder.to_string_lossy());
    let is_specific = |folder: &str| matches!(folder, "asm" | "bits" | "gnu");
    match (folders.next()?, folders.next()?) {
        (first, _) if is_specific(&first) => Some(target::HOST.into()),
        (multiarch, second) if multiarch.contains("-linux-") && is_specific(&second) => Some(multiarch.into()),
        _ => None,
    }
}

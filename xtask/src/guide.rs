//! Follows each guide word for word, in a new folder outside the checkout.
//!
//! An `sh` block is run. A `text` block is a part of what the commands before it print, and if it starts with `error`
//! they must fail. Any other block is the file that its first line names.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::markdown;

/// The crates that the guides add from git, with their folders. A path also reaches what is not committed yet.
const CRATES: [(&str, &str); 2] =
    [("native-struct-core", "native-struct-core"), ("native-struct-import", "tools/import")];
/// This lock file has the versions that CI has built already.
const WGPU_LOCK: &str = "tests/wgpu/Cargo.lock";

/// Whether a command that a guide shows failing must print the guide's words.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ErrorWords {
    AsShown,
    Any,
}

/// Follows each `guide-….md` of the folder `docs`, with the crates of the checkout where `shell` is.
pub(crate) fn follow_all(shell: &Shell, docs: &Path, words: ErrorWords) -> Result<()> {
    let checkout = shell.current_dir();
    let _target = shell.push_env("CARGO_TARGET_DIR", checkout.join("target"));
    let mut guides = shell.read_dir(docs)?;
    guides.retain(|page| page.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"guide-")));
    ensure!(!guides.is_empty(), "{} has no guide", docs.display());
    for guide in guides {
        let mut page = shell.read_file(&guide)?;
        for (name, folder) in CRATES {
            let path = checkout.join(folder).display().to_string().replace('\'', r"'\''");
            page = page.replace(&format!("{name} --git URL"), &format!("{name} --path '{path}'"));
        }
        let outside = tempfile::tempdir()?;
        let _outside = shell.push_dir(outside.path());
        follow(shell, &page, &checkout, words).with_context(|| format!("{} does not work", guide.display()))?;
        eprintln!("{} works.", guide.display());
    }
    Ok(())
}

fn follow(shell: &Shell, page: &str, checkout: &Path, words: ErrorWords) -> Result<()> {
    let mut blocks = markdown::blocks(page).peekable();
    let (_, first) = blocks.next().context("it has no commands")?;
    run(shell, first, "", words)?;
    let name = first.split_whitespace().skip_while(|word| *word != "cd").nth(1).context("it enters no crate")?;
    let _inside = shell.push_dir(name);
    shell.copy_file(checkout.join(WGPU_LOCK), "Cargo.lock")?;

    while let Some((language, body)) = blocks.next() {
        if language == "sh" {
            let shown = blocks.next_if(|(language, _)| *language == "text");
            run(shell, body, shown.map_or("", |(_, text)| text.trim_end()), words)?;
        } else {
            let path = body.lines().next().and_then(|line| line.strip_prefix("// "));
            shell.write_file(path.with_context(|| format!("this block names no file:\n{body}"))?, body)?;
        }
    }
    Ok(())
}

fn run(shell: &Shell, commands: &str, shown: &str, words: ErrorWords) -> Result<()> {
    // `sh -e` goes on after a `!` command whatever its status.
    let stop_if_it_passes = |line: &str| format!("{line}{}\n", if line.starts_with("! ") { " || exit" } else { "" });
    let script: String = commands.lines().map(stop_if_it_passes).collect();
    let output = cmd!(shell, "sh -ec {script}").quiet().ignore_status().output()?;
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    let must_fail = shown.starts_with("error");
    let shows_an_error = must_fail || commands.contains("\n! ");
    let has_the_words = printed.contains(shown) || shows_an_error && words == ErrorWords::Any;
    ensure!(
        output.status.success() != must_fail && has_the_words,
        "these commands:\n{commands}\nshould print:\n{shown}\n\nbut print:\n{printed}"
    );
    Ok(())
}

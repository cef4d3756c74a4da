//! Follows each guide word for word, in a new folder outside the checkout.
//!
//! An `sh` block is run. A `text` block is a part of what the commands before it print, and if it starts with `error`
//! they must fail. Any other block is the file that its first line names.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

const GUIDES: [&str; 3] = ["docs/guide-c.md", "docs/guide-vulkan.md", "docs/guide-wgpu.md"];
/// Its versions are those that CI has built already.
const WGPU_LOCK: &str = "tests/wgpu/Cargo.lock";

pub(super) fn check(shell: &Shell) -> Result<()> {
    let checkout = shell.current_dir();
    let _target = shell.push_env("CARGO_TARGET_DIR", checkout.join("target"));
    for guide in GUIDES {
        // This takes the last commit, without any uncommitted change.
        let page = shell.read_file(guide)?.replace("--git URL", &format!("--git 'file://{}'", checkout.display()));
        let outside = tempfile::tempdir()?;
        let _outside = shell.push_dir(outside.path());
        follow(shell, &page, &checkout).with_context(|| format!("{guide} does not work"))?;
        eprintln!("{guide} works.");
    }
    Ok(())
}

fn follow(shell: &Shell, page: &str, checkout: &Path) -> Result<()> {
    let mut blocks = page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')).peekable();
    let (_, first) = blocks.next().context("it has no commands")?;
    run(shell, first, None)?;
    let name = first.split_whitespace().skip_while(|word| *word != "cd").nth(1).context("it enters no crate")?;
    let _inside = shell.push_dir(name);
    shell.copy_file(checkout.join(WGPU_LOCK), "Cargo.lock")?;

    while let Some((language, body)) = blocks.next() {
        if language == "sh" {
            run(shell, body, blocks.next_if(|(language, _)| *language == "text").map(|(_, text)| text.trim_end()))?;
        } else {
            let path = body.lines().next().and_then(|line| line.strip_prefix("// "));
            shell.write_file(path.with_context(|| format!("this block names no file:\n{body}"))?, body)?;
        }
    }
    Ok(())
}

fn run(shell: &Shell, commands: &str, expected: Option<&str>) -> Result<()> {
    let output = cmd!(shell, "sh -ec {commands}").quiet().ignore_status().output()?;
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    let expected = expected.unwrap_or_default();
    let is_as_told = output.status.success() != expected.starts_with("error") && printed.contains(expected);
    ensure!(is_as_told, "these commands:\n{commands}\nshould print:\n{expected}\n\nbut print:\n{printed}");
    Ok(())
}

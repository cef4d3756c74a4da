//! Tries each upgrade step on a program: it works with the release, fails today, and works again after the step.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::steps::sides;
use crate::markdown;

const PROGRAMS: &str = "tests/stored/upgrades.md";
const FOLDER: &str = "target/compat-upgrades";
/// The changelog says this of a step whose program goes on running.
const SILENT: &str = "Nothing points at this one";

/// One row of the changelog, with the body of `main` before and after it.
struct Step<'a> {
    row: &'a str,
    old: String,
    new: String,
}

pub(super) fn try_each(shell: &Shell, release: &str) -> Result<()> {
    let (changelog, page) = (shell.read_file("CHANGELOG.md")?, shell.read_file(PROGRAMS)?);
    let steps = steps(&changelog, &page)?;
    let shared = markdown::code(&page, "rust").next().context("the programs have no shared code")?;

    let released = shell.create_dir(Path::new(FOLDER).join("release"))?;
    let archive = cmd!(shell, "git archive {release}").quiet().output()?;
    cmd!(shell, "tar --extract --directory {released}").stdin(archive.stdout).quiet().run()?;

    let (old, new) = (Vec::from_iter(steps.iter().map(|it| &*it.old)), Vec::from_iter(steps.iter().map(|it| &*it.new)));
    let today = shell.current_dir();
    let before = run(shell, "before", &released, shared, &old)?;
    let (broken, after) = (run(shell, "broken", &today, shared, &old)?, run(shell, "after", &today, shared, &new)?);
    let mut problems = String::new();
    for (index, Step { row, .. }) in steps.iter().enumerate() {
        match (&before[index], broken[index].is_ok() == row.contains(SILENT), &after[index]) {
            (Err(error), ..) => problems += &format!("{row}\nits program fails with the release:\n{error}\n"),
            (_, false, _) => problems += &format!("{row}\nits program does not break as the changelog says\n"),
            (.., Err(error)) => problems += &format!("{row}\nthe step does not mend its program:\n{error}\n"),
            (Ok(()), true, Ok(())) => {}
        }
    }
    ensure!(problems.is_empty(), "{problems}");
    Ok(())
}

fn steps<'a>(changelog: &'a str, page: &str) -> Result<Vec<Step<'a>>> {
    let (_, section) = changelog.split_once("### Upgrade steps").context("the changelog has no upgrade steps")?;
    let lines = section.lines().take_while(|line| !line.starts_with('#'));
    let step = |row: &'a str| {
        let heading = format!("## If you {}\n", row[2..].split(" | ").next().unwrap_or_default());
        let diff = page.split_once(&heading).and_then(|(_, rest)| markdown::code(rest, "diff").next());
        let (old, new) = sides(diff.with_context(|| format!("{PROGRAMS} lacks a program under:\n{heading}"))?)?;
        Ok(Step { row, old, new })
    };
    lines.filter(|line| line.starts_with("| ") && !line.starts_with("| If you |")).map(step).collect()
}

/// Builds and runs each program with the crates of `checkout`. One that fails gives what was printed.
fn run(shell: &Shell, name: &str, checkout: &Path, shared: &str, bodies: &[&str]) -> Result<Vec<Result<(), String>>> {
    let (target, folder) = (shell.current_dir().join("target"), Path::new(FOLDER).join(name));
    shell.remove_path(&folder)?;
    shell.copy_file("Cargo.lock", shell.create_dir(&folder)?)?;
    let _inside = shell.push_dir(folder);
    let core = checkout.join("native-struct-core");
    let manifest = format!(
        r#"package = {{ name = "{name}", edition = "2024" }}
        workspace = {{}}

        [dependencies]
        bytemuck = {{ version = "1", features = ["derive"] }}
        native-struct-core = {{ path = {core:?}, features = ["bytemuck", "verify-c", "verify-spirv", "verify-wgsl"] }}"#
    );
    shell.write_file("Cargo.toml", manifest)?;
    let run_one = |(index, body)| {
        let program = format!("{name}{index}");
        let main = format!("fn main() -> Result<(), Box<dyn std::error::Error>> {{\n{body}\nOk(())\n}}\n");
        shell.write_file(format!("src/bin/{program}.rs"), format!("#![allow(unused)]\n{shared}\n{main}"))?;
        let output = cmd!(shell, "cargo run --quiet --bin {program} --target-dir {target}").ignore_status().output()?;
        Ok(if output.status.success() { Ok(()) } else { Err(String::from_utf8_lossy(&output.stderr).into_owned()) })
    };
    bodies.iter().enumerate().map(run_one).collect()
}

//! Uses the crates as a stranger would: in a new crate outside the checkout, from their packages and from git.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::project::PUBLISHED;

const DEPENDENCIES: [&str; 2] = ["native-struct-core", "native-struct-bindings"];

pub(super) fn check(shell: &Shell) -> Result<()> {
    let outside = tempfile::tempdir()?;
    let patches = unpack(shell, outside.path())?;
    run_examples(shell, outside.path(), "from-packages", "version = \"*\"", &patches)?;
    // This takes the last commit, without any uncommitted change.
    let git = format!("git = {:?}", format!("file://{}", shell.current_dir().display()));
    run_examples(shell, outside.path(), "from-git", &git, "")
}

/// Packages the crates, unpacks them in `folder`, and returns the table that puts them in the registry's place.
fn unpack(shell: &Shell, folder: &Path) -> Result<String> {
    // Building the new crate is the verification.
    cmd!(shell, "cargo package --quiet --allow-dirty --no-verify --target-dir {folder}").run()?;
    let mut patches = "[patch.crates-io]\n".to_owned();
    for (_, package) in PUBLISHED {
        let (archives, unpacked) = (shell.read_dir(folder.join("package"))?, shell.create_dir(folder.join(package))?);
        let is_archive = |name: &str| name.starts_with(package) && name.ends_with(".crate");
        let archive =
            archives.iter().find(|path| path.file_name().and_then(|name| name.to_str()).is_some_and(is_archive));
        let archive = archive.with_context(|| format!("cargo made no package of {package}"))?;
        cmd!(shell, "tar --extract --strip-components=1 --file {archive} --directory {unpacked}").run()?;
        for file in ["README.md", "LICENSE-MIT", "LICENSE-APACHE"] {
            let packaged = shell.read_file(unpacked.join(file)).ok();
            ensure!(packaged == Some(shell.read_file(file)?), "the package of {package} lacks {file}");
        }
        patches += &format!("{package} = {{ path = {unpacked:?} }}\n");
    }
    Ok(patches)
}

/// Makes a crate that gets its dependencies from `source`, and runs the README's example and the bindings' in it.
fn run_examples(shell: &Shell, folder: &Path, name: &str, source: &str, patches: &str) -> Result<()> {
    let readme = shell.read_file("README.md")?;
    let example = readme.split("```").find_map(|block| block.strip_prefix("rust\n"));
    let examples = [
        ("readme", example.context("the README has no example")?.to_owned(), "struct SamplerDesc: size 24"),
        ("layouts", shell.read_file("bindings/examples/layouts.rs")?, "struct CudaTextureDesc"),
    ];
    let dependencies: String = DEPENDENCIES.map(|package| format!("{package} = {{ {source} }}\n")).concat();
    let (home, target) = (folder.join(name), folder.join("target"));
    let manifest =
        format!("[package]\nname = \"{name}\"\nedition = \"2024\"\n\n[dependencies]\n{dependencies}\n{patches}");
    shell.write_file(home.join("Cargo.toml"), manifest)?;

    let _outside = shell.push_dir(&home);
    for (program, code, expected) in examples {
        shell.write_file(format!("src/bin/{program}.rs"), code)?;
        let output = cmd!(shell, "cargo run --quiet --bin {program} --target-dir {target}").read()?;
        ensure!(output.contains(expected), "`{program}` in {name} did not print `{expected}`:\n{output}");
    }
    eprintln!("The examples run in a new crate, {name}.");
    Ok(())
}

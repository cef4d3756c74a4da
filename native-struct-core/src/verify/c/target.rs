//! What clang and `#[cfg]` call a Rust target.

use std::process::Command;
use std::string::String;
use std::vec::Vec;
use std::{env, format};

use crate::verify::Report;

/// Together these fix the C ABI. Fewer would not: x32 differs from x86_64 in `target_abi` and the pointer width alone.
const ABI_KEYS: [&str; 6] =
    ["target_arch", "target_os", "target_env", "target_abi", "target_pointer_width", "target_endian"];

/// The triple as clang spells it.
pub(super) fn clang_triple(triple: &str) -> Result<String, Report> {
    let (arch, system) = split(triple)?;
    // Rust adds the instruction set to these names.
    let arch = ["riscv32", "riscv64", "wasm32"].into_iter().find(|stem| arch.starts_with(stem)).unwrap_or(arch);
    let system = match system {
        "none" => "unknown-unknown".into(),
        "unknown-uefi" => "unknown-windows-msvc".into(),
        "pc-windows-gnullvm" => "pc-windows-gnu".into(),
        _ if system.starts_with("wasip") => "unknown-wasi".into(),
        _ => system.strip_suffix("-sim").map_or_else(|| system.into(), |device| format!("{device}-simulator")),
    };
    Ok(format!("{arch}-{system}"))
}

/// The `cfg` predicate that holds on this target, and on no target with another ABI.
pub(super) fn predicate(triple: &str) -> Result<String, Report> {
    split(triple)?;
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let output = Command::new(&rustc).args(["--print", "cfg", "--target", triple]).output().map_err(|error| {
        let fix = "It gives each target's `cfg`. Put it on `PATH`, or name it with `RUSTC`.";
        Report::failure(format!("cannot run `{}`: {error}", rustc.display()), fix.into())
    })?;
    let cfg = String::from_utf8_lossy(&output.stdout);
    let term = |key| {
        let value = cfg.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('='))?;
        Some(format!("{key} = {value}"))
    };
    match ABI_KEYS.into_iter().map(term).collect::<Option<Vec<_>>>() {
        Some(terms) => Ok(format!("all({})", terms.join(", "))),
        None => Err(Report::failure(
            format!("rustc does not know the target `{triple}`"),
            String::from_utf8_lossy(&output.stderr).into_owned(),
        )),
    }
}

fn split(triple: &str) -> Result<(&str, &str), Report> {
    let is_plain = triple.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_' | '.'));
    triple.split_once('-').filter(|(arch, _)| is_plain && !arch.is_empty()).ok_or_else(|| {
        Report::failure(format!("{triple:?} is not a target triple"), "`rustc --print target-list` names them.".into())
    })
}

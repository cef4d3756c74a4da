//! Compiles shaders with the pinned `slangc`.

use std::fs;
use std::process::Command;

use anyhow::Result;

use crate::pinned::SLANG;
use crate::process::run;

/// Compiles Slang or HLSL to SPIR-V, or GLSL if `flags` have `-lang glsl`.
///
/// # Errors
///
/// If slangc cannot be fetched, or refuses the source.
pub fn compile(source: &str, flags: &[&str]) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("shader.slang"), source)?;
    let mut slangc = Command::new(SLANG.fetch()?.join("slangtorch/bin/slangc"));
    // The wheel lacks the optimiser's library.
    slangc.current_dir(&folder).args(["-O0", "-target", "spirv", "-o", "shader.spv"]);
    run(slangc.args(flags).arg("shader.slang"))?;
    Ok(fs::read(folder.path().join("shader.spv"))?)
}

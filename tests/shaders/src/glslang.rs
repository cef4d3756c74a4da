//! Compiles compute shaders with `glslangValidator`.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Compiles GLSL to SPIR-V, or HLSL if `flags` say so.
///
/// # Errors
///
/// If glslang is not installed, or refuses the source.
pub fn compile(source: &str, flags: &[&str]) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("shader.comp"), source)?;
    let output = Command::new("glslangValidator")
        .current_dir(&folder)
        .args(["--target-env", "vulkan1.1", "-o", "shader.spv"])
        .args(flags)
        .arg("shader.comp")
        .output()
        .context("cannot run glslangValidator (Debian's glslang-tools)")?;
    ensure!(output.status.success(), "glslang refused the shader:\n{}", String::from_utf8_lossy(&output.stdout));
    Ok(fs::read(folder.path().join("shader.spv"))?)
}

//! Compiles shaders with `glslangValidator`, from Debian's glslang-tools.

use std::fs;
use std::process::Command;

use anyhow::Result;

use crate::process::run;

/// Compiles GLSL to SPIR-V, or HLSL if `flags` say so. It is a compute shader, unless `-S` names another stage.
///
/// # Errors
///
/// If glslang is not installed, or refuses the source.
pub fn compile(source: &str, flags: &[&str]) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("shader.comp"), source)?;
    let mut glslang = Command::new("glslangValidator");
    glslang.current_dir(&folder).args(["--target-env", "vulkan1.1", "-o", "shader.spv"]);
    run(glslang.args(flags).arg("shader.comp"))?;
    Ok(fs::read(folder.path().join("shader.spv"))?)
}

//! Compiles shaders with `glslangValidator`, from Debian's glslang-tools.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::pinned::NEW_GLSLANG;
use crate::process::run;

/// Compiles GLSL to SPIR-V, or HLSL if `flags` say so. It is a compute shader, unless `-S` names another stage.
///
/// # Errors
///
/// If glslang is not installed, or refuses the source.
pub fn compile(source: &str, flags: &[&str]) -> Result<Vec<u8>> {
    compile_with(Path::new("glslangValidator"), source, flags)
}

/// As [`compile`], with a pinned release that has the newest extensions.
///
/// # Errors
///
/// If it cannot be fetched, or refuses the source.
pub fn compile_with_new_release(source: &str, flags: &[&str]) -> Result<Vec<u8>> {
    compile_with(&NEW_GLSLANG.fetch()?.join("bin/glslang"), source, flags)
}

/// Assembles SPIR-V with `spirv-as`, and has `spirv-val` confirm that it is valid.
///
/// # Errors
///
/// If spirv-tools is not installed, or refuses the text.
pub fn assemble(text: &str) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("shader.txt"), text)?;
    run(Command::new("spirv-as").current_dir(&folder).args(["--target-env", "vulkan1.0", "shader.txt"]))?;
    run(Command::new("spirv-val").current_dir(&folder).args(["--target-env", "vulkan1.0", "out.spv"]))?;
    Ok(fs::read(folder.path().join("out.spv"))?)
}

fn compile_with(program: &Path, source: &str, flags: &[&str]) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("shader.comp"), source)?;
    let mut glslang = Command::new(program);
    glslang.current_dir(&folder).args(["--target-env", "vulkan1.1", "-o", "shader.spv"]);
    run(glslang.args(flags).arg("shader.comp"))?;
    Ok(fs::read(folder.path().join("shader.spv"))?)
}

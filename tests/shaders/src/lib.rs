//! Shorthand for declaring structs, compiling shaders and reading errors.

use naga::back::spv;
use naga::valid::{Capabilities, ValidationFlags, Validator};
use native_struct_core::verify::{Report, Shader};
use native_struct_test_support::glslang;

/// Declares `repr(C)` structs that derive `NativeStruct`.
#[macro_export]
macro_rules! structs {
    ($($(#[$attr:meta])* struct $name:ident { $($fields:tt)* })+) => {$(
        #[derive(native_struct_core::NativeStruct, Clone, Copy)]
        #[repr(C)]
        $(#[$attr])*
        struct $name { $($fields)* }
    )+};
}

/// The mismatches of a check that must fail.
#[track_caller]
pub fn mismatches(result: Result<(), Report>) -> Vec<String> {
    result.expect_err("the check passed").mismatches().map(String::from).collect()
}

/// The text of an error that must occur.
#[track_caller]
pub fn error<T>(result: Result<T, Report>) -> String {
    result.err().expect("there was no error").to_string()
}

/// A compute shader that has these declarations, from glslang.
pub fn glsl(declarations: &str, flags: &[&str]) -> Shader {
    let source = format!("#version 450\n{declarations}\nvoid main() {{}}");
    Shader::spirv(&glslang::compile(&source, flags).unwrap()).unwrap()
}

/// A shader whose entry point is `main`, from glslang.
pub fn hlsl(source: &str) -> Shader {
    Shader::spirv(&glslang::compile(source, &["-D", "-e", "main"]).unwrap()).unwrap()
}

/// The SPIR-V that naga makes of WGSL.
pub fn compile_with_naga(source: &str, has_names: bool) -> Vec<u8> {
    let module = naga::front::wgsl::parse_str(source).unwrap();
    let info = Validator::new(ValidationFlags::all(), Capabilities::all()).validate(&module).unwrap();
    let flags = if has_names { spv::WriterFlags::DEBUG } else { spv::WriterFlags::empty() };
    let words = spv::write_vec(&module, &info, &spv::Options { flags, ..Default::default() }, None).unwrap();
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// A shader that must be readable.
pub fn wgsl(source: &str) -> Shader {
    Shader::wgsl(source).unwrap()
}

//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Parser};
use native_struct_import::{BindingsApi, Import, Language, Math, ShaderSource};

use crate::values::{BINDINGS_APIS, LANGUAGES, MATH_CRATES, SHADER_SOURCES, one_of};

const C_FAMILY: &str = "C, C++, CUDA and OpenCL";

const EXAMPLES: &str = "\
Examples:
  cargo native-struct import nvEncodeAPI.h -I include -D NAME=1 --type 'NV_ENC_.*' -o src/nvenc.rs
  cargo native-struct import api.h --target x86_64-pc-windows-msvc --target aarch64-unknown-linux-gnu
  cargo native-struct import kernels/step.cu --kernels
  cargo native-struct import vk.xml --extension VK_EXT_descriptor_heap --ash
  cargo native-struct import shaders/scene.wgsl --math glam --bindings wgpu
  cargo native-struct show cuda.h --type CUDA_TEXTURE_DESC

The module depends on native-struct-core. One from a shader needs its feature build-wgsl or build-spirv.

Exit status:
  0  done
  1  failed, or the file is stale; no file was changed
  2  the command line is wrong
  3  some types cannot be written: each is named, and the rest were written.
     A file that would newly lack a type is not replaced, and the status is 1";

/// Writes Rust structs from a C, C++, CUDA or OpenCL source, from vk.xml, or from WGSL or SPIR-V
#[derive(Parser)]
#[command(name = "cargo-native-struct", bin_name = "cargo native-struct", version, after_help = EXAMPLES)]
pub(crate) enum Command {
    /// Write a Rust module with the input's structs, and all that they need
    #[command(after_help = EXAMPLES)]
    Import {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        contents: Contents,
        #[command(flatten)]
        output: Output,
    },
    /// Print the layout of the input's structs, with their padding, its kernels, and a shader's bindings, constants and inputs
    Show(Input),
}

#[derive(Args)]
pub(crate) struct Input {
    /// A header (by its path, or as #include names it), a kernel, vk.xml or a shader
    input: PathBuf,
    /// Take the types whose whole name matches this regular expression; may repeat [default: the input's own]
    #[arg(long = "type", short = 't', value_name = "REGEX")]
    types: Vec<String>,
    /// Search here for headers, or for a shader's imports; may repeat
    #[arg(short = 'I', long = "include", value_name = "PATH")]
    include_dirs: Vec<PathBuf>,
    /// Define a macro, or a shader's flag or constant; may repeat
    #[arg(short = 'D', long = "define", value_name = "NAME[=VALUE]")]
    defines: Vec<String>,
    /// What the input is written in [default: by its extension]
    #[arg(long, short = 'x', value_parser = one_of(LANGUAGES))]
    language: Option<Language>,

    /// Take each kernel's arguments, and the types that they need, in place of the input's own types
    #[arg(long, help_heading = C_FAMILY)]
    kernels: bool,
    /// As --kernels, with this instance of a template too, such as 'scale<float, 4>'; may repeat
    #[arg(long = "instance", value_name = "NAME", help_heading = C_FAMILY)]
    instances: Vec<String>,
    /// Read the source for this Rust target, with clang, and assert the layouts there; may repeat [default: this machine]
    #[arg(long = "target", value_name = "TRIPLE", help_heading = C_FAMILY)]
    targets: Vec<String>,
    /// Where a target's system headers are; may repeat
    #[arg(long = "sysroot", value_name = "TRIPLE=DIR", value_parser = sysroot, help_heading = C_FAMILY)]
    sysroots: Vec<(String, PathBuf)>,
    /// The compiler: gcc or clang [default: from CC]
    #[arg(long, value_name = "PROGRAM", help_heading = C_FAMILY)]
    compiler: Option<OsString>,
    /// Pass this to the compiler, such as -fshort-enums; may repeat
    #[arg(long = "flag", value_name = "FLAG", allow_hyphen_values = true, help_heading = C_FAMILY)]
    flags: Vec<OsString>,

    /// What SPIR-V was compiled from, where the module does not say
    #[arg(long, value_name = "LANGUAGE", value_parser = one_of(SHADER_SOURCES), help_heading = "Shaders")]
    source: Option<ShaderSource>,
}

/// The options that `show` has no use for.
#[derive(Args)]
pub(crate) struct Contents {
    /// Take the types of this extension, or of a version such as VK_VERSION_1_2; may repeat
    #[arg(long = "extension", value_name = "NAME", help_heading = "vk.xml")]
    extensions: Vec<String>,
    /// Let the push_next of ash 0.38 take the structs
    #[arg(long, help_heading = "vk.xml")]
    ash: bool,

    /// The types of vectors and matrices [default: arrays]
    #[arg(long, value_parser = one_of(MATH_CRATES), help_heading = "Shaders")]
    math: Option<Math>,
    /// Also write a Bindings struct for each group, with this API's resources; wgpu is wgpu 31
    #[arg(long, value_name = "API", value_parser = one_of(BINDINGS_APIS), help_heading = "Shaders")]
    bindings: Option<BindingsApi>,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub(crate) struct Output {
    /// Write the module to this file [default: standard output]
    #[arg(long = "output", short = 'o', value_name = "FILE")]
    pub(crate) file: Option<PathBuf>,
    /// Write nothing, and fail if the file is stale
    #[arg(long, requires = "file", conflicts_with = "force")]
    pub(crate) check: bool,
    /// Replace the file even if this tool did not write it
    #[arg(long, requires = "file")]
    pub(crate) force: bool,
}

fn sysroot(text: &str) -> Result<(String, PathBuf), &'static str> {
    let (triple, folder) = text.split_once('=').ok_or("write the target, `=` and the folder")?;
    Ok((triple.to_owned(), folder.into()))
}

impl Input {
    pub(crate) fn into_import(self) -> Import {
        let mut import = Import::new(self.input);
        import = self.types.into_iter().fold(import, Import::types);
        import = self.include_dirs.into_iter().fold(import, Import::include_dir);
        import = self.targets.into_iter().fold(import, Import::target);
        import = self.flags.into_iter().fold(import, Import::flag);
        import = self.instances.into_iter().fold(import, Import::instance);
        if self.kernels {
            import = import.kernels();
        }
        for define in self.defines {
            import = match define.split_once('=') {
                Some((name, value)) => import.define(name, value),
                None => import.enable(define),
            };
        }
        for (triple, folder) in self.sysroots {
            import = import.sysroot(triple, folder);
        }
        if let Some(language) = self.language {
            import = import.language(language);
        }
        if let Some(program) = self.compiler {
            import = import.compiler(program);
        }
        if let Some(source) = self.source {
            import = import.shader_source(source);
        }
        import
    }
}

impl Contents {
    pub(crate) fn add_to(self, mut import: Import) -> Import {
        import = self.extensions.into_iter().fold(import, Import::extension);
        if let Some(math) = self.math {
            import = import.math(math);
        }
        if let Some(api) = self.bindings {
            import = import.bindings(api);
        }
        if self.ash { import.ash() } else { import }
    }
}

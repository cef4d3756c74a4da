//! What the user asked for.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use crate::error::{Error, Result};

/// What an input is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Language {
    /// C: .h, .c
    C,
    /// C++: .hpp, .hh, .hxx, .cpp, .cc, .cxx
    Cpp,
    /// CUDA: .cu, .cuh
    Cuda,
    /// OpenCL C: .cl, .clh
    #[cfg_attr(feature = "cli", value(name = "opencl"))]
    OpenCl,
    /// The Vulkan registry: .xml
    VkXml,
    /// WGSL: .wgsl, .wesl
    Wgsl,
    /// SPIR-V: .spv, .spirv
    Spirv,
}

impl Language {
    pub(crate) fn is_c_family(self) -> bool {
        matches!(self, Self::C | Self::Cpp | Self::Cuda | Self::OpenCl)
    }
}

/// Whose types stand for a shader's vectors and matrices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Math {
    /// Plain arrays
    #[default]
    Arrays,
    /// The types of glam
    Glam,
    /// The types of nalgebra
    Nalgebra,
}

/// The language that SPIR-V was compiled from, which tells a matrix's rows from its columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum ShaderSource {
    /// GLSL
    Glsl,
    /// HLSL
    Hlsl,
    /// Slang
    Slang,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    pub(crate) input: PathBuf,
    pub(crate) language: Option<Language>,
    pub(crate) patterns: Vec<String>,
    /// Where headers, or a shader's imports, are found.
    pub(crate) include_dirs: Vec<PathBuf>,
    /// Each name, and its value unless it is a bare flag.
    pub(crate) defines: Vec<(String, Option<String>)>,
    pub(crate) compiler: Option<OsString>,
    pub(crate) flags: Vec<OsString>,
    pub(crate) targets: Vec<String>,
    pub(crate) sysroots: Vec<(String, PathBuf)>,
    pub(crate) extensions: Vec<String>,
    pub(crate) ash: bool,
    pub(crate) math: Option<Math>,
    pub(crate) shader_source: Option<ShaderSource>,
    /// A path inside the package that will hold the module. By default it is the working directory.
    pub(crate) package: Option<PathBuf>,
}

impl Options {
    /// The input's language.
    ///
    /// It fails if an option was given that this language has no use for, which would otherwise be ignored.
    pub(crate) fn language(&self) -> Result<Language> {
        let language = self.language.or_else(|| self.language_of_extension()).ok_or_else(|| {
            Error::new(format!(
                "cannot tell the language of `{}` from its extension: give `--language`. Compile GLSL, HLSL or Slang \
                 to SPIR-V first",
                self.input.display()
            ))
        })?;
        let is_registry = language == Language::VkXml;
        let is_shader = matches!(language, Language::Wgsl | Language::Spirv);
        let is_c = language.is_c_family();
        let c = (is_c, "C-family sources");
        let options = [
            ("-I", !self.include_dirs.is_empty(), (is_c || language == Language::Wgsl, "headers and WGSL")),
            ("-D", !self.defines.is_empty(), (!is_registry, "headers and shaders")),
            ("--compiler", self.compiler.is_some(), c),
            ("--flag", !self.flags.is_empty(), c),
            ("--target", !self.targets.is_empty(), c),
            ("--sysroot", !self.sysroots.is_empty(), c),
            ("--extension", !self.extensions.is_empty(), (is_registry, "vk.xml")),
            ("--ash", self.ash, (is_registry, "vk.xml")),
            ("--math", self.math.is_some(), (is_shader, "shaders")),
            ("--source", self.shader_source.is_some(), (language == Language::Spirv, "SPIR-V")),
        ];
        match options.into_iter().find(|(_, is_given, (applies, _))| *is_given && !applies) {
            Some((option, _, (_, inputs))) => {
                Err(Error::new(format!("`{option}` is for {inputs}, and not for `{}`", self.input.display())))
            }
            None => Ok(language),
        }
    }

    fn language_of_extension(&self) -> Option<Language> {
        match &*self.input.extension().and_then(OsStr::to_str)?.to_ascii_lowercase() {
            "h" | "c" => Some(Language::C),
            "hpp" | "hh" | "hxx" | "cpp" | "cc" | "cxx" => Some(Language::Cpp),
            "cu" | "cuh" => Some(Language::Cuda),
            "cl" | "clh" => Some(Language::OpenCl),
            "xml" => Some(Language::VkXml),
            "wgsl" | "wesl" => Some(Language::Wgsl),
            "spv" | "spirv" => Some(Language::Spirv),
            _ => None,
        }
    }
}

//! What the user asked for.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};

/// What an input is written in, for [`Import::language`](crate::Import::language).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// C, the default for `.h` and `.c`.
    C,
    /// C++, the default for `.hpp`, `.hh`, `.hxx`, `.h++`, `.cpp`, `.cc`, `.cxx` and `.c++`.
    Cpp,
    /// CUDA, the default for `.cu` and `.cuh`.
    Cuda,
    /// OpenCL C, the default for `.cl` and `.clh`.
    OpenCl,
    /// The Vulkan registry, the default for `.xml`.
    VkXml,
    /// WGSL in any dialect, the default for `.wgsl` and `.wesl`.
    Wgsl,
    /// SPIR-V, the default for `.spv` and `.spirv`.
    Spirv,
}

impl Language {
    pub(crate) fn is_c_family(self) -> bool {
        matches!(self, Self::C | Self::Cpp | Self::Cuda | Self::OpenCl)
    }

    fn of_path(path: &Path) -> Option<Self> {
        match &*path.extension()?.to_str()?.to_ascii_lowercase() {
            "h" | "c" => Some(Self::C),
            "hpp" | "hh" | "hxx" | "h++" | "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "cu" | "cuh" => Some(Self::Cuda),
            "cl" | "clh" => Some(Self::OpenCl),
            "xml" => Some(Self::VkXml),
            "wgsl" | "wesl" => Some(Self::Wgsl),
            "spv" | "spirv" => Some(Self::Spirv),
            _ => None,
        }
    }
}

/// Whose types stand for a shader's vectors and matrices, for [`Import::math`](crate::Import::math).
///
/// What a crate has no type for is a plain array.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Math {
    /// Plain arrays, such as `[f32; 3]`.
    #[default]
    Arrays,
    /// The types of glam, such as `glam::Vec3`.
    Glam,
    /// The types of nalgebra, such as `nalgebra::Vector3<f32>`.
    Nalgebra,
}

/// The language that SPIR-V was compiled from, for [`Import::shader_source`](crate::Import::shader_source).
///
/// The language tells a matrix's rows from its columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ShaderSource {
    /// GLSL, whose columns are SPIR-V's.
    Glsl,
    /// HLSL, whose rows are SPIR-V's columns.
    Hlsl,
    /// Slang, which is as HLSL in this.
    Slang,
}

/// Whose resources the fields of a group are, for [`Import::bindings`](crate::Import::bindings).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BindingsApi {
    /// wgpu 30, with core's feature `wgpu-30`.
    Wgpu30,
    /// wgpu 31, with core's feature `wgpu-31`.
    Wgpu31,
    /// ash 0.38, with core's feature `ash-0_38`.
    Ash,
}

/// The languages that are a shader's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShaderFormat {
    Wgsl,
    Spirv,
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
    pub(crate) kernels: bool,
    /// The instances of kernels to write, beside the explicit ones.
    pub(crate) instances: Vec<String>,
    pub(crate) extensions: Vec<String>,
    pub(crate) ash: bool,
    pub(crate) math: Option<Math>,
    pub(crate) bindings: Option<BindingsApi>,
    pub(crate) shader_source: Option<ShaderSource>,
    /// A path inside the package that will hold the module. By default it is the working directory.
    pub(crate) package: Option<PathBuf>,
}

impl Options {
    /// The input's language, or an error if that language has no use for an option that was given.
    pub(crate) fn language(&self) -> Result<Language> {
        let language = self.language.or_else(|| Language::of_path(&self.input)).ok_or_else(|| {
            Error::new(format!(
                "cannot tell the language of `{}` from its extension: give `--language`. Compile GLSL, HLSL or Slang \
                 to SPIR-V first",
                self.input.display()
            ))
        })?;
        self.refuse_unused_options(language)?;
        Ok(language)
    }

    fn refuse_unused_options(&self, language: Language) -> Result<()> {
        let refuse = |option: &str, is_given: bool, inputs: &str| {
            if is_given {
                return Err(Error::new(format!("`{option}` is for {inputs}, and not for `{}`", self.input.display())));
            }
            Ok(())
        };
        if !language.is_c_family() {
            let inputs = "C-family sources";
            refuse("--compiler", self.compiler.is_some(), inputs)?;
            refuse("--kernels", self.kernels, "CUDA and OpenCL")?;
            refuse("--flag", !self.flags.is_empty(), inputs)?;
            refuse("--target", !self.targets.is_empty(), inputs)?;
            refuse("--sysroot", !self.sysroots.is_empty(), inputs)?;
        }
        if matches!(language, Language::VkXml | Language::Spirv) {
            refuse("-I", !self.include_dirs.is_empty(), "headers and WGSL")?;
        }
        if language == Language::VkXml {
            refuse("-D", !self.defines.is_empty(), "headers and shaders")?;
        } else {
            refuse("--extension", !self.extensions.is_empty(), "vk.xml")?;
            refuse("--ash", self.ash, "vk.xml")?;
        }
        if !matches!(language, Language::Wgsl | Language::Spirv) {
            refuse("--math", self.math.is_some(), "shaders")?;
            refuse("--bindings", self.bindings.is_some(), "shaders")?;
        }
        if language != Language::Spirv {
            refuse("--source", self.shader_source.is_some(), "SPIR-V")?;
        }
        Ok(())
    }
}

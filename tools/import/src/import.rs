//! `Import`, the public face of the library.

use std::env;
use std::ffi::OsStr;
use std::fmt::Display;
use std::path::Path;

use crate::error::{Error, Result};
use crate::filter::Filter;
use crate::generated::Generated;
use crate::model::Skipped;
use crate::options::{BindingsApi, Language, Math, Options, ShaderFormat, ShaderSource};
use crate::{vk, write};

/// A file to make Rust structs from. Each method is an option of `cargo native-struct import`.
///
/// ```
/// # #[cfg(feature = "c")] {
/// use native_struct_import::Import;
///
/// let module = Import::new("stdlib.h").types("l?div_t").generate()?;
/// assert!(module.source().contains("pub quot: c_long,"));
/// # }
/// # Ok::<(), native_struct_import::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing is read before `generate` or `build`"]
pub struct Import {
    options: Options,
}

impl Import {
    /// Names the input by its path, or a header as `#include "…"` would. Its extension gives the language.
    pub fn new(input: impl AsRef<Path>) -> Self {
        Self { options: Options { input: input.as_ref().into(), ..Options::default() } }
    }

    /// Says what the input is written in, as for C++ in a `.h` file.
    pub fn language(mut self, language: Language) -> Self {
        self.options.language = Some(language);
        self
    }

    /// Adds the types whose whole name matches a regular expression. Without any, all the input's own are taken.
    pub fn types(mut self, pattern: impl Into<String>) -> Self {
        self.options.patterns.push(pattern.into());
        self
    }

    /// Adds a folder to search for headers, or a file or a folder to search for a shader's imports.
    pub fn include_dir(mut self, path: impl AsRef<Path>) -> Self {
        self.options.include_dirs.push(path.as_ref().into());
        self
    }

    /// Defines a macro, or a shader's constant.
    pub fn define(mut self, name: impl Into<String>, value: impl Display) -> Self {
        self.options.defines.push((name.into(), Some(value.to_string())));
        self
    }

    /// Defines a macro as 1, or turns a shader's flag on.
    pub fn enable(mut self, name: impl Into<String>) -> Self {
        self.options.defines.push((name.into(), None));
        self
    }

    /// Chooses the C compiler, by name or by path. The default is that of `CHeader`.
    pub fn compiler(mut self, program: impl AsRef<OsStr>) -> Self {
        self.options.compiler = Some(program.as_ref().into());
        self
    }

    /// Passes one argument to the C compiler as it is, such as `-fshort-enums`.
    pub fn flag(mut self, flag: impl AsRef<OsStr>) -> Self {
        self.options.flags.push(flag.as_ref().into());
        self
    }

    /// Adds a Rust target to read a header for, with clang. The module then asserts its layouts on that target.
    pub fn target(mut self, triple: impl Into<String>) -> Self {
        self.options.targets.push(triple.into());
        self
    }

    /// Says where the system headers of one of the targets are.
    pub fn sysroot(mut self, triple: impl Into<String>, folder: impl AsRef<Path>) -> Self {
        self.options.sysroots.push((triple.into(), folder.as_ref().into()));
        self
    }

    /// Writes a `kernel` struct for each kernel of a CUDA or OpenCL source, and for each explicit instance of one.
    ///
    /// The module then has the types that these need, and those that [`types`](Self::types) adds.
    pub fn kernels(mut self) -> Self {
        self.options.kernels = true;
        self
    }

    /// As [`kernels`](Self::kernels), with one more instance of a template, such as `scale<float, 4>`.
    pub fn instance(mut self, name: impl Into<String>) -> Self {
        self.options.instances.push(name.into());
        self.kernels()
    }

    /// Adds the types of a Vulkan extension, or of a version such as `VK_VERSION_1_2`.
    pub fn extension(mut self, name: impl Into<String>) -> Self {
        self.options.extensions.push(name.into());
        self
    }

    /// Implements the traits through which ash 0.38's `push_next` takes Vulkan's structs.
    pub fn ash(mut self) -> Self {
        self.options.ash = true;
        self
    }

    /// Chooses the types of a shader's vectors and matrices.
    pub fn math(mut self, math: Math) -> Self {
        self.options.math = Some(math);
        self
    }

    /// Also writes a struct that derives `Bindings` for each of a shader's groups, with this API's resources.
    pub fn bindings(mut self, api: BindingsApi) -> Self {
        self.options.bindings = Some(api);
        self
    }

    /// Says what SPIR-V was compiled from, where the module does not.
    pub fn shader_source(mut self, source: ShaderSource) -> Self {
        self.options.shader_source = Some(source);
        self
    }

    /// Names any path in the package that will hold the module, since a shader's path is written relative to that.
    ///
    /// The default is the working directory, which serves a build script.
    pub fn package(mut self, path: impl AsRef<Path>) -> Self {
        self.options.package = Some(path.as_ref().into());
        self
    }

    /// Reads the input, and makes the module. See [`Generated::skipped`] for the types that it lacks.
    ///
    /// A header is read for this machine, even in a build script, unless a [`target`](Self::target) is given.
    ///
    /// # Errors
    ///
    /// The input cannot be read, an option does not apply to it, a pattern matches nothing, or no type can be written.
    pub fn generate(&self) -> Result<Generated> {
        let (options, filter) = (&self.options, &Filter::new(&self.options.patterns)?);
        let module = match options.language()? {
            Language::VkXml => vk::read(options, filter)?,
            Language::Wgsl => shader::read(options, ShaderFormat::Wgsl, filter)?,
            Language::Spirv => shader::read(options, ShaderFormat::Spirv, filter)?,
            language => c::read(options, language, filter)?,
        };
        if module.is_empty() {
            all_written(&module.skipped)?;
            return Err(Error::new(format!("there is no type to import from `{}`", options.input.display())));
        }
        let source = write::source(&module, &options.input);
        Ok(Generated { source, skipped: module.skipped, files: module.files, variables: module.variables })
    }

    /// All that a build script does: writes the module to this file in `OUT_DIR`, and tells Cargo what was read.
    ///
    /// When Cargo builds for another target, a header is read for that one, unless targets were given.
    ///
    /// # Errors
    ///
    /// As for [`generate`](Self::generate) and [`Generated::write`], and also if any type was left out. No file is
    /// changed then.
    pub fn build(&self, file: impl AsRef<Path>) -> Result<()> {
        let out_dir = env::var_os("OUT_DIR")
            .ok_or_else(|| Error::new("`OUT_DIR` is not set: outside a build script, call `generate` and `write`"))?;
        let generated = self.for_cargo_target()?.generate()?;
        generated.rerun_if_changed();
        all_written(generated.skipped())?;
        generated.write(Path::new(&out_dir).join(file))
    }

    /// A build script runs on the host, whose layouts need not be those of the target.
    fn for_cargo_target(&self) -> Result<Self> {
        let takes_a_target = self.options.language()?.is_c_family() && self.options.targets.is_empty();
        Ok(match (env::var("TARGET"), env::var("HOST")) {
            (Ok(target), Ok(host)) if takes_a_target && target != host => self.clone().target(target),
            _ => self.clone(),
        })
    }

    /// The layout of each chosen struct as a table, with its padding. For a whole shader, also its bindings, constants
    /// and inputs.
    ///
    /// # Errors
    ///
    /// As for [`generate`](Self::generate). `vk.xml` holds no layouts.
    ///
    /// # Examples
    ///
    /// ```
    /// # #[cfg(feature = "c")] {
    /// let table = native_struct_import::Import::new("stdlib.h").types("div_t").show()?;
    /// assert!(table.starts_with("div_t: size 8, alignment 4"));
    /// # }
    /// # Ok::<(), native_struct_import::Error>(())
    /// ```
    pub fn show(&self) -> Result<String> {
        let (options, filter) = (&self.options, &Filter::new(&self.options.patterns)?);
        let tables: Vec<String> = match options.language()? {
            Language::VkXml => {
                return Err(Error::new("the registry has no offsets: show the type in `vulkan/vulkan_core.h`"));
            }
            Language::Wgsl => shader::show(options, ShaderFormat::Wgsl, filter)?,
            Language::Spirv => shader::show(options, ShaderFormat::Spirv, filter)?,
            language => c::show(options, language, filter)?,
        };
        if tables.is_empty() {
            return Err(Error::new(format!("there is no struct to show in `{}`", options.input.display())));
        }
        Ok(tables.iter().map(|table| format!("{table}\n")).collect::<Vec<_>>().join("\n"))
    }
}

fn all_written(skipped: &[Skipped]) -> Result<()> {
    let lines: Vec<_> = skipped.iter().map(Skipped::to_string).collect();
    if lines.is_empty() { Ok(()) } else { Err(Error::new(lines.join("\n"))) }
}

/// Names a source's module, or without its feature, one whose functions name the feature.
macro_rules! source {
    ($module:ident if $feature:literal) => {
        #[cfg(feature = $feature)]
        use crate::$module;

        #[cfg(not(feature = $feature))]
        mod $module {
            use super::{Error, Filter, Options, Result};

            pub(super) fn read<L, T>(_: &Options, _language: L, _: &Filter) -> Result<T> {
                Err(Error::new(concat!("this input needs the feature `", $feature, "` of native-struct-import")))
            }

            pub(super) use read as show;
        }
    };
}

source!(c if "c");
source!(shader if "shaders");

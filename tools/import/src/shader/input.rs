//! Opens the shader, and spells the user's options both for the reader and for the attribute.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::env;
use std::path::{Component, Path, PathBuf};

use native_struct_reflect::shader::{self, Define, Selection, Selector, Source};
use proc_macro2::Ident;

use crate::error::{Error, Result};
use crate::model::ShaderFile;
use crate::options::{Language, Options, ShaderSource};

pub(super) struct Input {
    pub(super) source: Source,
    pub(super) options: shader::Options,
    pub(super) is_wgsl: bool,
    files: RefCell<BTreeSet<PathBuf>>,
}

impl Input {
    pub(super) fn open(options: &Options, language: Language) -> Result<Self> {
        let is_wgsl = language == Language::Wgsl;
        let source = if is_wgsl { Source::wgsl_file(&options.input) } else { Source::spirv_file(&options.input) };
        let defines = options.defines.iter().map(|(name, value)| Ok((name.clone(), define(name, value.as_deref())?)));
        let reading = shader::Options {
            imports: options.include_dirs.clone(),
            defines: defines.collect::<Result<_>>()?,
            language: options.shader_source.map(|source| match source {
                ShaderSource::Glsl => shader::Language::Glsl,
                ShaderSource::Hlsl => shader::Language::Hlsl,
                ShaderSource::Slang => shader::Language::Slang,
            }),
        };
        // A new file in a folder of imports may change what a name means.
        let files = [&options.input].into_iter().chain(&options.include_dirs).cloned().collect();
        Ok(Self { source: source?, options: reading, is_wgsl, files: RefCell::new(files) })
    }

    pub(super) fn select(&self, selector: Selector<'_>) -> std::result::Result<Selection, shader::Error> {
        let selection = self.source.select(&self.options, selector)?;
        self.files.borrow_mut().extend(selection.files.iter().cloned());
        Ok(selection)
    }

    pub(super) fn files_read(&self) -> Vec<PathBuf> {
        self.files.borrow().iter().cloned().collect()
    }

    /// What makes the derive read the shader as it was read here.
    pub(super) fn attribute(&self, options: &Options) -> Result<ShaderFile> {
        let package = package_root(options.package.as_deref().unwrap_or(Path::new(".")))?;
        let imports = options.include_dirs.iter().map(|path| attribute_path(path, &package));
        let mut file = ShaderFile {
            format: if self.is_wgsl { "wgsl" } else { "spirv" },
            path: attribute_path(&options.input, &package)?,
            imports: imports.collect::<Result<_>>()?,
            flags: Vec::new(),
            constants: Vec::new(),
            source: options.shader_source.map(|source| match source {
                ShaderSource::Glsl => "glsl",
                ShaderSource::Hlsl => "hlsl",
                ShaderSource::Slang => "slang",
            }),
        };
        for (name, value) in &self.options.defines {
            let ident = syn::parse_str::<Ident>(name).ok().filter(|ident| ident == name);
            let ident = ident.ok_or_else(|| Error::new(format!("{name:?} cannot be the name of a define")))?;
            match *value {
                Define::Flag(is_on) => file.flags.push((ident, is_on)),
                Define::Number(number) => file.constants.push((ident, number)),
            }
        }
        Ok(file)
    }
}

impl From<shader::Error> for Error {
    fn from(error: shader::Error) -> Self {
        Self::new(format!("{error}\n{}", error.detail).trim_end())
    }
}

fn define(name: &str, value: Option<&str>) -> Result<Define> {
    match value {
        None | Some("true") => Ok(Define::Flag(true)),
        Some("false") => Ok(Define::Flag(false)),
        Some(text) => text.strip_suffix('u').unwrap_or(text).parse().map(Define::Number).map_err(|_| {
            Error::new(format!("a shader's define is an integer, `true` or `false`, and `{name}` is {text:?}"))
        }),
    }
}

/// The nearest folder with a `Cargo.toml` around a path that need not exist, or else the working directory.
fn package_root(within: &Path) -> Result<PathBuf> {
    let within = std::path::absolute(within).map_err(|error| unreadable(within, &error))?;
    let existing = within.ancestors().find_map(|path| path.canonicalize().ok()).unwrap_or_default();
    match existing.ancestors().find(|folder| folder.join("Cargo.toml").is_file()) {
        Some(package) => Ok(package.into()),
        None => resolve(Path::new(".")),
    }
}

/// A path from the package, or from `$OUT_DIR`, with slashes on every system.
fn attribute_path(path: &Path, package: &Path) -> Result<String> {
    let path = resolve(path)?;
    let out_dir = env::var_os("OUT_DIR").and_then(|folder| Path::new(&folder).canonicalize().ok());
    let relative = match out_dir.and_then(|folder| path.strip_prefix(folder).ok()) {
        Some(rest) => Path::new("$OUT_DIR").join(rest),
        None => {
            let shared =
                package.components().zip(path.components()).take_while(|(ours, theirs)| ours == theirs).count();
            // On another drive, nothing is shared, and the path stays whole.
            let ups = package.components().skip(shared).filter(|_| shared > 0).map(|_| Component::ParentDir);
            ups.chain(path.components().skip(shared)).collect()
        }
    };
    let text = relative.to_str().ok_or_else(|| Error::new(format!("`{}` is not UTF-8", path.display())))?;
    Ok(match text {
        "" => ".".into(),
        _ if relative.is_absolute() => text.into(),
        _ => text.replace(std::path::MAIN_SEPARATOR, "/"),
    })
}

fn resolve(path: &Path) -> Result<PathBuf> {
    path.canonicalize().map_err(|error| unreadable(path, &error))
}

fn unreadable(path: &Path, error: &std::io::Error) -> Error {
    Error::new(format!("cannot read `{}`: {error}", path.display()))
}

//! Opens the shader, and spells the user's options both for the reader and for the attribute.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use native_struct_reflect::shader::{
    self, Block, Buffer, Constant, Define, Override, Request, Selector, Source, Subject, Variable,
};
use proc_macro2::Ident;

use super::paths;
use crate::error::{Error, Result};
use crate::model::ShaderFile;
use crate::options::{Options, ShaderFormat, ShaderSource};

pub(super) struct Input {
    pub(super) format: ShaderFormat,
    source: Source,
    options: shader::Options,
    files: RefCell<BTreeSet<PathBuf>>,
}

/// What a shader has, with what it imports.
pub(super) struct Contents {
    pub(super) buffers: Vec<Buffer>,
    pub(super) vertex_entry_points: Vec<String>,
    pub(super) struct_names: Vec<String>,
}

impl Input {
    pub(super) fn open(options: &Options, format: ShaderFormat) -> Result<Self> {
        let source = match format {
            ShaderFormat::Wgsl => Source::wgsl_file(&options.input),
            ShaderFormat::Spirv => Source::spirv_file(&options.input),
        };
        let defines = options.defines.iter().map(|(name, value)| Ok((name.clone(), define(name, value.as_deref())?)));
        let reading = shader::Options {
            imports: options.include_dirs.clone(),
            defines: defines.collect::<Result<_>>()?,
            language: options.shader_source.map(|source| match source {
                ShaderSource::Glsl => shader::Language::Glsl,
                ShaderSource::Hlsl => shader::Language::Hlsl,
                ShaderSource::Slang => shader::Language::Slang,
            }),
            ..shader::Options::default()
        };
        // A new file in a folder of imports may change what a name means.
        let files = [&options.input].into_iter().chain(&options.include_dirs).cloned().collect();
        Ok(Self { format, source: source.map_err(with_detail)?, options: reading, files: RefCell::new(files) })
    }

    pub(super) fn contents(&self) -> Result<Contents> {
        Ok(Contents {
            buffers: self.source.buffers(&self.options).map_err(with_detail)?,
            vertex_entry_points: self.source.vertex_entry_points(&self.options).map_err(with_detail)?,
            struct_names: self.source.struct_names(&self.options).map_err(with_detail)?,
        })
    }

    pub(super) fn parameter_structs(&self, entry: &str) -> std::result::Result<Vec<String>, shader::Error> {
        self.source.parameter_structs(&self.options, entry)
    }

    pub(super) fn blocks(&self, selector: Selector<'_>) -> std::result::Result<Vec<Block>, shader::Error> {
        self.answer(selector, Subject::Unwritten)
    }

    /// What a `vertex` struct of this name would be compared with: a buffer's layout if it has one, and then its inputs.
    pub(super) fn vertex_blocks(&self, name: &str) -> std::result::Result<Vec<Block>, shader::Error> {
        self.answer(Selector::Name(name), Subject::Type { is_vertex: true, is_placed: false, is_namesake: false })
    }

    fn answer(&self, selector: Selector<'_>, subject: Subject) -> std::result::Result<Vec<Block>, shader::Error> {
        let answer = self.source.answer(Request { selector, subject, options: &self.options })?;
        Ok(self.note_files((answer.blocks, answer.files)))
    }

    pub(super) fn bindings(&self) -> std::result::Result<Vec<Variable>, shader::Error> {
        Ok(self.note_files(self.source.bindings(&self.options)?))
    }

    /// SPIR-V has none.
    pub(super) fn constants(&self) -> std::result::Result<Vec<Constant>, shader::Error> {
        match self.format {
            ShaderFormat::Wgsl => Ok(self.note_files(self.source.constants(&self.options, "")?)),
            ShaderFormat::Spirv => Ok(Vec::new()),
        }
    }

    pub(super) fn overrides(&self) -> std::result::Result<Vec<Override>, shader::Error> {
        Ok(self.note_files(self.source.overrides(&self.options)?))
    }

    fn note_files<T>(&self, (answer, files): (T, Vec<PathBuf>)) -> T {
        self.files.borrow_mut().extend(files);
        answer
    }

    pub(super) fn files_read(&self) -> Vec<PathBuf> {
        self.files.borrow().iter().cloned().collect()
    }

    /// What makes the derive read the shader as it was read here.
    pub(super) fn attribute(&self, options: &Options) -> Result<ShaderFile> {
        let package = paths::package_root(options.package.as_deref().unwrap_or(Path::new(".")))?;
        let imports = options.include_dirs.iter().map(|path| paths::for_attribute(path, &package));
        let mut file = ShaderFile {
            format: self.format,
            path: paths::for_attribute(&options.input, &package)?,
            imports: imports.collect::<Result<_>>()?,
            flags: Vec::new(),
            constants: Vec::new(),
            source: options.shader_source,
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

pub(super) fn with_detail(error: shader::Error) -> Error {
    Error::new(error.with_its_detail())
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

//! A shader in either format, and the questions that it answers.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use native_struct_names::Stages;

#[cfg(feature = "spirv")]
use super::disk::Cache;
use super::disk::check_len;
use super::error::{Error, Format};
#[cfg(feature = "wgsl")]
use super::options::OptionKey;
use super::options::Options;
use super::selection::{Buffer, Selection, Selector};
#[cfg(feature = "spirv")]
use super::spirv;
use super::values::{Constant, Override, Value};
use super::variable::{Variables, Wanted};
#[cfg(feature = "wgsl")]
use super::wgsl;

/// A shader that has been indexed. Each question reads only what its answer needs.
#[derive(Clone, Debug)]
pub struct Source {
    pub(super) path: Option<PathBuf>,
    contents: Contents,
}

#[derive(Clone, Debug)]
enum Contents {
    #[cfg(feature = "spirv")]
    Spirv(Arc<spirv::Binary>),
    #[cfg(feature = "wgsl")]
    Wgsl(Arc<wgsl::Index>),
}

/// Asks the reader of the source's format. It gives the answer with the files that were read for it.
macro_rules! ask {
    ($source:ident, $options:ident, |$module:ident| $of_spirv:expr, |$query:ident| $of_wgsl:expr) => {
        match &$source.contents {
            #[cfg(feature = "spirv")]
            Contents::Spirv(binary) => {
                let answer = binary.module($options).and_then(|$module| $of_spirv);
                let answer = answer.map_err(|error| error.in_file($source.path.as_deref()));
                answer.map(|answer| (answer, Vec::from_iter($source.path.clone())))
            }
            #[cfg(feature = "wgsl")]
            Contents::Wgsl(index) => {
                $source.query(index, $options).and_then(|$query| Ok(($of_wgsl?, $query.files_read())))
            }
        }
    };
}

impl Source {
    /// Indexes WGSL, in any dialect.
    ///
    /// # Errors
    ///
    /// If it is too large, or if it has structs and each of them has a syntax error.
    #[cfg(feature = "wgsl")]
    pub fn wgsl(text: &str) -> Result<Self, Error> {
        check_len(Format::Wgsl, text.len() as u64)?;
        let index = Arc::new(wgsl::index(text.as_bytes())?);
        wgsl::Query::new(&index, None, &Options::default()).check_some_struct_parses()?;
        Ok(Self { path: None, contents: Contents::Wgsl(index) })
    }

    /// Indexes a WGSL file, unless it has been indexed with the same contents.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or is too large.
    #[cfg(feature = "wgsl")]
    pub fn wgsl_file(path: &Path) -> Result<Self, Error> {
        Ok(Self { path: Some(path.into()), contents: Contents::Wgsl(wgsl::index_file(path)?) })
    }

    /// Reads a SPIR-V module, at any alignment and in either byte order.
    ///
    /// # Errors
    ///
    /// If the bytes are not a whole module, are too many, or nest types too deep.
    #[cfg(feature = "spirv")]
    pub fn spirv(bytes: &[u8]) -> Result<Self, Error> {
        check_len(Format::Spirv, bytes.len() as u64)?;
        Ok(Self { path: None, contents: Contents::Spirv(Arc::new(spirv::Binary::read(bytes)?)) })
    }

    /// Reads a SPIR-V file, unless it has been read with the same contents.
    ///
    /// # Errors
    ///
    /// As [`spirv`](Self::spirv), and if the file cannot be read.
    #[cfg(feature = "spirv")]
    pub fn spirv_file(path: &Path) -> Result<Self, Error> {
        static CACHE: Cache<spirv::Binary> = Cache::new(Format::Spirv);
        Ok(Self { path: Some(path.into()), contents: Contents::Spirv(CACHE.read(path, spirv::Binary::read)?) })
    }

    /// The layouts that `selector` chooses, before a request says what they are for.
    ///
    /// # Errors
    ///
    /// If it finds nothing, or if something that it needs is missing, ambiguous or not valid.
    pub fn select(&self, options: &Options, selector: Selector<'_>) -> Result<Selection, Error> {
        let (selection, files) =
            ask!(self, options, |module| spirv::select(&module, selector, options.entry.as_deref()), |query| query
                .select(selector))?;
        Ok(Selection { files, ..selection })
    }

    /// Its buffers, with those that it imports. One that rests on a flag that was not given is listed.
    ///
    /// # Errors
    ///
    /// If a path in the options cannot be read, or a limit is passed.
    pub fn buffers(&self, options: &Options) -> Result<Vec<Buffer>, Error> {
        match &self.contents {
            #[cfg(feature = "spirv")]
            Contents::Spirv(binary) => Ok(binary.module(options)?.buffers()),
            #[cfg(feature = "wgsl")]
            Contents::Wgsl(index) => self.query(index, options)?.buffers(),
        }
    }

    /// The names of its structs and blocks, with those that it imports, sorted.
    ///
    /// # Errors
    ///
    /// As [`buffers`](Self::buffers).
    pub fn struct_names(&self, options: &Options) -> Result<Vec<String>, Error> {
        match &self.contents {
            #[cfg(feature = "spirv")]
            Contents::Spirv(binary) => Ok(binary.module(options)?.struct_names()),
            #[cfg(feature = "wgsl")]
            Contents::Wgsl(index) => self.query(index, options)?.struct_names(),
        }
    }

    /// A WGSL struct of locations as vertex inputs, if `select` gives it by its offsets because a buffer holds it.
    #[cfg_attr(not(feature = "wgsl"), expect(unused_variables))]
    pub(super) fn held_vertex_struct(
        &self,
        options: &Options,
        selector: Selector<'_>,
    ) -> Result<Option<Selection>, Error> {
        match (&self.contents, selector) {
            #[cfg(feature = "wgsl")]
            (Contents::Wgsl(index), Selector::Name(name)) => self.query(index, options)?.held_vertex_struct(name),
            _ => Ok(None),
        }
    }

    /// The names of the structs among the parameters of a vertex entry point. SPIR-V has none.
    ///
    /// # Errors
    ///
    /// As [`select`](Self::select).
    #[cfg(feature = "wgsl")]
    pub fn parameter_structs(&self, options: &Options, entry: &str) -> Result<Vec<String>, Error> {
        match &self.contents {
            #[cfg(feature = "spirv")]
            Contents::Spirv(_) => Ok(Vec::new()),
            Contents::Wgsl(index) => self.query(index, options)?.parameter_structs(entry),
        }
    }

    /// The names of its vertex entry points.
    ///
    /// # Errors
    ///
    /// As [`buffers`](Self::buffers).
    pub fn vertex_entry_points(&self, options: &Options) -> Result<Vec<String>, Error> {
        match &self.contents {
            #[cfg(feature = "spirv")]
            Contents::Spirv(binary) => Ok(binary.module(options)?.vertex_entry_points()),
            #[cfg(feature = "wgsl")]
            Contents::Wgsl(index) => self.query(index, options)?.vertex_entry_points(),
        }
    }

    /// Whether it is SPIR-V, and so is for Vulkan's rules. WGSL is for WebGPU's.
    pub fn is_spirv(&self) -> bool {
        match &self.contents {
            #[cfg(feature = "spirv")]
            Contents::Spirv(_) => true,
            #[cfg(feature = "wgsl")]
            Contents::Wgsl(_) => false,
        }
    }

    pub(super) fn variables(&self, options: &Options, wanted: Wanted<'_>) -> Result<Variables, Error> {
        let (variables, files) =
            ask!(self, options, |module| spirv::variables(&module, options.entry.as_deref(), wanted), |query| query
                .variables(wanted))?;
        Ok(Variables { files, ..variables })
    }

    /// The stages that may use its push constants, or all that it has if none does, and the files that were read.
    ///
    /// # Errors
    ///
    /// As [`buffers`](Self::buffers).
    pub fn push_constant_stages(&self, options: &Options, buffers: &[Buffer]) -> Result<(Stages, Vec<PathBuf>), Error> {
        let entry = options.entry.as_deref();
        ask!(self, options, |module| Ok(module.push_constant_stages(entry, buffers)), |query| query
            .push_constant_stages(entry, buffers))
    }

    /// The value of a constant, and the files that were read for it.
    ///
    /// # Errors
    ///
    /// If there is none of that name, if its value cannot be known, or if it is no number, `bool` or vector.
    #[cfg_attr(not(feature = "wgsl"), expect(unused_variables))]
    pub fn constant(&self, options: &Options, name: &str) -> Result<(Value, Vec<PathBuf>), Error> {
        ask!(self, options, |_module| Err(spirv::no_constants()), |query| query.constant(name))
    }

    /// The constants whose names start with `prefix`, with those that it imports, and the files that were read.
    ///
    /// # Errors
    ///
    /// As [`buffers`](Self::buffers), and for SPIR-V.
    #[cfg_attr(not(feature = "wgsl"), expect(unused_variables))]
    pub fn constants(&self, options: &Options, prefix: &str) -> Result<(Vec<Constant>, Vec<PathBuf>), Error> {
        ask!(self, options, |_module| Err(spirv::no_constants()), |query| query.constants(prefix))
    }

    /// Its overrides or specialization constants, and the files that were read.
    ///
    /// # Errors
    ///
    /// If one of them cannot be read.
    pub fn overrides(&self, options: &Options) -> Result<(Vec<Override>, Vec<PathBuf>), Error> {
        ask!(self, options, |module| Ok(module.overrides()), |query| query.overrides())
    }

    /// The size of an entry point's workgroups, and the files that were read for it.
    ///
    /// # Errors
    ///
    /// If there is no such entry point, or the size rests on an override that is not among the defines.
    pub fn workgroup_size(&self, options: &Options, entry: &str) -> Result<([u32; 3], Vec<PathBuf>), Error> {
        ask!(self, options, |module| module.workgroup_size(entry), |query| query.workgroup_size(entry))
    }

    #[cfg(feature = "wgsl")]
    fn query<'a>(&self, index: &Arc<wgsl::Index>, options: &'a Options) -> Result<wgsl::Query<'a>, Error> {
        if options.language.is_some() {
            let message = "`source` says what SPIR-V was compiled from, and this is WGSL: remove `source`";
            return Err(Error::option(OptionKey::Source, message));
        }
        Ok(wgsl::Query::new(index, self.path.as_deref(), options))
    }
}

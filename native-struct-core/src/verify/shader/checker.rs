//! A shader, and the checks that a test runs against it.

use std::collections::HashSet;
use std::format;
#[cfg(feature = "verify-wgsl")]
use std::path::Path;
use std::path::PathBuf;
use std::string::{String, ToString};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::vec::Vec;

use native_struct_reflect::shader::{Buffer, Define, Error, Options, Request, Source, Subject};

use super::check::{Check, RustSide, failure};
use super::choices::{Selector, SourceLanguage};
use super::{bindings, interface};
use crate::__private::NamedValues;
use crate::verify::Report;
use crate::{Bindings, Described, NativeType, NoPadding, Overrides, StructLayout, VertexInputs};

/// A shader, against which a test checks derived structs.
///
/// It compares names, offsets, scalar types, dimensions, array and matrix strides, and the order of matrices. Each
/// check reads only the declarations that it needs.
///
/// ```
/// # #[cfg(feature = "verify-wgsl")] {
/// use native_struct_core::{prelude::*, verify::Shader};
///
/// #[derive(NativeStruct, Clone, Copy)]
/// #[repr(C)]
/// struct Fog {
///     far: f32,
///     near: f32,
/// }
///
/// let shader = Shader::wgsl("struct Fog { near: f32, far: f32 }").unwrap();
/// let report = shader.check::<Fog>("Fog").unwrap_err();
/// assert!(report.to_string().contains("`Fog::far` is at 0, but the shader reads it at 4"));
/// # }
/// ```
#[derive(Clone, Debug)]
pub struct Shader {
    source: Source,
    options: Options,
    row_major_fields: Vec<String>,
    /// The buffers whose structs have passed a check, here or on a clone.
    checked: Arc<Mutex<HashSet<Buffer>>>,
}

impl Shader {
    /// Reads WGSL source, in any dialect.
    ///
    /// # Errors
    ///
    /// If it is over 64 MiB, or if none of its structs parses. A check reports what is wrong with the declarations that
    /// it needs.
    #[cfg(feature = "verify-wgsl")]
    pub fn wgsl(source: &str) -> Result<Self, Report> {
        Self::new(Source::wgsl(source))
    }

    /// Reads a WGSL file. Reports then name it, and imports are also found relative to it.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or is over 64 MiB.
    #[cfg(feature = "verify-wgsl")]
    pub fn wgsl_file(path: impl AsRef<Path>) -> Result<Self, Report> {
        Self::new(Source::wgsl_file(path.as_ref()))
    }

    /// Reads a SPIR-V module, as compiled from GLSL, HLSL or Slang, at any alignment and in either byte order.
    ///
    /// # Errors
    ///
    /// If the bytes are not a whole SPIR-V module, are over 64 MiB, or nest types over 128 deep.
    #[cfg(feature = "verify-spirv")]
    pub fn spirv(bytes: &[u8]) -> Result<Self, Report> {
        Self::new(Source::spirv(bytes))
    }

    fn new(source: Result<Source, Error>) -> Result<Self, Report> {
        let source = source.map_err(failure)?;
        Ok(Self { source, options: Options::default(), row_major_fields: Vec::new(), checked: Arc::default() })
    }

    /// Adds a file or a folder in which to find the WGSL declarations that the shader uses. With SPIR-V, checks
    /// then fail.
    #[must_use]
    pub fn imports(mut self, path: impl Into<PathBuf>) -> Self {
        self.options.imports.push(path.into());
        self
    }

    /// Turns a flag of `#ifdef` or `@if` on or off.
    #[must_use]
    pub fn flag(mut self, name: &str, is_on: bool) -> Self {
        self.options.defines.insert(name.into(), Define::Flag(is_on));
        self
    }

    /// Gives a value to a constant that WGSL leaves to its host, or to a specialization constant by its name or its id.
    #[must_use]
    pub fn constant(mut self, name: &str, value: i64) -> Self {
        self.options.defines.insert(name.into(), Define::Number(value));
        self
    }

    /// States the language that SPIR-V was compiled from, where the module does not tell rows from columns. With
    /// WGSL, checks then fail.
    #[must_use]
    pub fn source(mut self, language: SourceLanguage) -> Self {
        self.options.language = Some(language.for_reader());
        self
    }

    /// Lets a struct have fields that this stage does not declare.
    #[must_use]
    pub fn partial(mut self) -> Self {
        self.options.is_partial = true;
        self
    }

    /// Chooses the buffer that this entry point uses, where several share a binding or there are several push constants.
    #[must_use]
    pub fn entry(mut self, name: &str) -> Self {
        self.options.entry = Some(name.into());
        self
    }

    /// Declares that a struct's bytes start at this offset of the block.
    #[must_use]
    pub fn base(mut self, offset: usize) -> Self {
        self.options.base = Some(offset);
        self
    }

    /// Also refuses a uniform whose size in the shader is not a multiple of 16, as WebGL 2 does.
    #[must_use]
    pub fn webgl2(mut self) -> Self {
        self.options.is_webgl2 = true;
        self
    }

    /// Declares that each Rust field of this name holds a matrix as an array of rows, not of columns.
    #[must_use]
    pub fn row_major(mut self, field: &str) -> Self {
        self.row_major_fields.push(field.into());
        self
    }

    /// Checks that the GPU bytes of `T` are those of a struct or block, which a name or another [`Selector`] chooses.
    ///
    /// If the shader holds the struct in several layouts, `T` must match them all. If it holds an array of the struct,
    /// the size of `T` must be the stride. `T` may leave out a run-time array at the end, or declare it with any length.
    /// Vertex inputs are compared by location.
    ///
    /// # Errors
    ///
    /// With every mismatch, or with the reason why the struct cannot be found or read.
    pub fn check<'a, T: Described>(&self, selector: impl Into<Selector<'a>>) -> Result<(), Report> {
        self.run(RustSide::Type(T::__DESCRIPTOR), selector.into(), &self.options)
    }

    /// Checks that `T` is the element of the run-time array that ends a block, and that its size is the stride.
    ///
    /// # Errors
    ///
    /// As [`check`](Self::check), and if the block has no run-time array.
    pub fn check_element<'a, T: Described>(&self, selector: impl Into<Selector<'a>>) -> Result<(), Report> {
        self.run(
            RustSide::Type(T::__DESCRIPTOR),
            selector.into(),
            &Options { is_element: true, ..self.options.clone() },
        )
    }

    /// Checks that these `vertex` structs together feed every input of an entry point, each location once.
    ///
    /// # Errors
    ///
    /// With every mismatch and every input that is left over, or with the reason why the inputs cannot be read.
    pub fn check_vertex_inputs(&self, entry: &str, layouts: &[&'static StructLayout]) -> Result<(), Report> {
        let mut fields = layouts.iter().flat_map(|layout| layout.fields);
        if let Some(field) = fields.find(|field| self.row_major_fields.iter().any(|name| name == field.name)) {
            let message = format!("vertex inputs are fed as they lie: remove `row_major({:?})`", field.name);
            return Err(Report::failure(message, String::new()));
        }
        self.run(RustSide::Vertices(layouts), Selector::Entry(entry), &self.options)
    }

    /// What `vertex_inputs!` gives for this shader. Each of `offered` is a [`VertexInputs::of`].
    ///
    /// # Errors
    ///
    /// With every input that no field can feed or that two could, or with the reason why the inputs cannot be read.
    pub fn vertex_inputs<const N: usize>(
        &self,
        entry: &str,
        offered: &[VertexInputs; N],
    ) -> Result<[VertexInputs; N], Report> {
        let selector = Selector::Entry(entry).for_reader();
        let answer = self.source.answer(Request { selector, subject: Subject::Vertices, options: &self.options });
        interface::vertex_inputs(offered, &answer.map_err(failure)?.blocks[0], !self.source.is_spirv())
    }

    /// Checks that the layout of `T` serves this shader's group of the same number, and that each buffer holds what it reads.
    ///
    /// The layout may have more stages than this shader needs. With [`partial`](Self::partial) it may have more bindings.
    ///
    /// # Errors
    ///
    /// With every mismatch, or with the reason why the group cannot be read.
    pub fn check_bindings<T: Bindings>(&self) -> Result<(), Report> {
        let shader = [(self.source.clone(), self.options.clone())];
        let covered = bindings::check(&shader, T::GROUP, T::BINDINGS, &self.row_major_fields)?;
        self.checked().extend(covered);
        Ok(())
    }

    /// Checks that each value of an enum is that of its constant, and that each constant with this prefix has a value.
    ///
    /// # Errors
    ///
    /// With every mismatch, or with the reason why the constants cannot be read.
    pub fn check_enum<E: NamedValues>(&self, prefix: &str) -> Result<(), Report> {
        interface::check_enum::<E>(&self.source, &self.options, prefix)
    }

    /// Checks that the fields of `T` are this shader's overrides or specialization constants, with their types and keys.
    ///
    /// # Errors
    ///
    /// With every mismatch, or with the reason why the overrides cannot be read.
    pub fn check_overrides<T: Overrides>(&self) -> Result<(), Report> {
        interface::check_overrides(&self.source, &self.options, T::__STRUCT, T::__FIELDS)
    }

    /// Checks that a constant of the shader has this value: a number, a `bool`, or an array of those for a vector.
    ///
    /// # Errors
    ///
    /// If it has another value or another type, or cannot be read.
    pub fn check_constant<T: NativeType + NoPadding>(&self, name: &str, value: T) -> Result<(), Report> {
        let (constant, _) = self.source.constant(&self.options, name).map_err(failure)?;
        interface::check_constant(name, &constant, &value)
    }

    /// What `workgroup_size!` gives for this shader.
    ///
    /// # Errors
    ///
    /// If there is no such entry point, or the size rests on an override that has no [`constant`](Self::constant).
    pub fn workgroup_size(&self, entry: &str) -> Result<[u32; 3], Report> {
        Ok(self.source.workgroup_size(&self.options, entry).map_err(failure)?.0)
    }

    /// The buffers against which no check has passed yet, on this value or a clone of it.
    ///
    /// Each is written as in ``set 0, binding 1: `light: Light` ``.
    ///
    /// # Errors
    ///
    /// If the imports or the declarations cannot be read, or [`entry`](Self::entry) is given, which does not shorten the list.
    pub fn unchecked_buffers(&self) -> Result<Vec<String>, Report> {
        if self.options.entry.is_some() {
            let message = "`unchecked_buffers` lists those of every entry point: call it without `entry`";
            return Err(Report::failure(message.into(), String::new()));
        }
        let (buffers, checked) = (self.source.buffers(&self.options).map_err(failure)?, self.checked());
        Ok(buffers.iter().filter(|buffer| !checked.contains(buffer)).map(Buffer::to_string).collect())
    }

    fn run(&self, rust: RustSide<'_>, selector: Selector<'_>, options: &Options) -> Result<(), Report> {
        let request = Request { selector: selector.for_reader(), subject: rust.for_reader(), options };
        let answer = self.source.answer(request).map_err(failure)?;
        Check { rust, selector, row_major_fields: &self.row_major_fields }.compare(&answer)?;
        self.checked().extend(answer.blocks.into_iter().flat_map(|block| block.covered));
        Ok(())
    }

    fn checked(&self) -> MutexGuard<'_, HashSet<Buffer>> {
        self.checked.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

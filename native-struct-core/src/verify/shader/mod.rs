//! The check against a shader: a reader for each language fills one model, which is compared with the descriptor.

mod compare;
mod describe;
mod members;
mod model;
mod select;
#[cfg(feature = "verify-spirv")]
mod spirv;
#[cfg(feature = "verify-wgsl")]
mod wgsl;

use std::format;
use std::string::String;
use std::vec::Vec;

use self::compare::{Comparison, Part};
use self::model::Module;
pub use self::select::Selector;
use super::Report;
use super::report::Section;
use crate::layout::TypeLayout;
use crate::{NativeStruct, NativeType};

const MAX_BYTES: usize = 64 << 20;

/// A shader, against which a test checks derived structs.
///
/// It compares names, offsets, scalar types, dimensions, array and matrix strides, and the order of matrices.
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
    module: Module,
    row_major_fields: Vec<String>,
}

impl Shader {
    /// Reads WGSL source.
    ///
    /// # Errors
    ///
    /// If it does not parse, with the line. Also if it is over 64 MiB, nests brackets or types over 128 deep, chains
    /// over 1,024 operators or `else` branches, or has over 16,384 declarations and arrays.
    #[cfg(feature = "verify-wgsl")]
    pub fn wgsl(source: &str) -> Result<Self, Report> {
        Self::read("WGSL", source.len(), || wgsl::read(source))
    }

    /// Reads a SPIR-V module, as compiled from GLSL, HLSL or Slang, at any alignment and in either byte order.
    ///
    /// # Errors
    ///
    /// If the bytes are not a whole SPIR-V module, are over 64 MiB, or nest types over 128 deep.
    #[cfg(feature = "verify-spirv")]
    pub fn spirv(bytes: &[u8]) -> Result<Self, Report> {
        Self::read("SPIR-V", bytes.len(), || spirv::read(bytes))
    }

    fn read(language: &str, len: usize, read: impl FnOnce() -> Result<Module, String>) -> Result<Self, Report> {
        let module = if len > MAX_BYTES { Err(format!("it has {len} bytes, and the limit is 64 MiB")) } else { read() };
        module.map(|module| Self { module, row_major_fields: Vec::new() }).map_err(|reason| {
            let (reason, detail) = reason.split_once('\n').unwrap_or((&reason, ""));
            Report::failure(format!("cannot read the {language}: {reason}"), detail.into())
        })
    }

    /// Declares that each Rust field of this name holds a matrix as an array of rows, not of columns.
    #[must_use]
    pub fn row_major(mut self, field: &str) -> Self {
        self.row_major_fields.push(field.into());
        self
    }

    /// Checks that `T` has the bytes of a struct or block, which a name or another [`Selector`] chooses.
    ///
    /// If the shader holds the struct in several layouts, `T` must match them all. If it holds an array of the struct,
    /// the size of `T` must be the stride. `T` may leave out a run-time array at the end, or declare it with any length.
    ///
    /// # Errors
    ///
    /// With every mismatch, or with the choices that exist if `selector` finds nothing.
    pub fn check<'a, T: NativeStruct>(&self, selector: impl Into<Selector<'a>>) -> Result<(), Report> {
        self.compare(T::__TYPE, selector.into(), Part::Whole)
    }

    /// Checks that `T` is the element of the run-time array that ends a block, and that its size is the stride.
    ///
    /// # Errors
    ///
    /// As [`check`](Self::check), and if the block has no run-time array.
    pub fn check_element<'a, T: NativeType>(&self, selector: impl Into<Selector<'a>>) -> Result<(), Report> {
        self.compare(T::__TYPE, selector.into(), Part::Element)
    }

    fn compare(&self, rust: &'static TypeLayout, selector: Selector<'_>, part: Part) -> Result<(), Report> {
        let found = selector.find(&self.module)?;
        let mut sections: Vec<_> = found
            .iter()
            .filter_map(|found| {
                let mismatches = Comparison::run(&self.module, &self.row_major_fields, rust, found.ty, part);
                (!mismatches.is_empty()).then(|| Section {
                    title: format!("`{rust}` does not match {}", found.title(&self.module, part)),
                    mismatches,
                    detail: describe::tables(&self.module, rust, found.ty, part),
                })
            })
            .collect();
        if let (2.., Some(last)) = (found.len(), sections.last_mut()) {
            last.detail += &format!(
                "\n\nThe shader has {} layouts for {selector}, and `{rust}` must match each. To check just one, choose \
                 its block by name or with `Selector::Binding`.",
                found.len(),
            );
        }
        Report::from_sections(sections)
    }
}

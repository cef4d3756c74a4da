//! `CHeader`, the public face of the check.

use core::fmt::Display;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::string::{String, ToString};

use super::compiler::{Compiler, Options};
use super::{assertions, compare, generated_file, probe};
use crate::verify::Report;
use crate::{NativeStruct, StructLayout};

/// A C header to compare derived structs with.
///
/// It compiles the header with gcc or clang and reads the debug information. Nothing is linked or run, so a cross
/// compiler serves. A struct's `c_name` is a typedef name, `struct tag` or `union tag`.
///
/// ```
/// use core::ffi::c_int;
/// use native_struct_core::prelude::*;
/// use native_struct_core::verify::CHeader;
///
/// #[derive(NativeStruct, Clone, Copy)]
/// #[repr(C)]
/// #[native(c_name = "div_t")]
/// struct Division {
///     quot: c_int,
///     rem: c_int,
/// }
///
/// CHeader::new("stdlib.h").check::<Division>()?;
/// # Ok::<(), native_struct_core::verify::Report>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing is compared before `check`"]
pub struct CHeader {
    header: PathBuf,
    options: Options,
    target: Option<String>,
}

impl CHeader {
    /// Names the header as `#include "…"` would: by a path, or relative to an include directory.
    pub fn new(header: impl AsRef<Path>) -> Self {
        Self { header: header.as_ref().into(), options: Options::default(), target: None }
    }

    /// Adds a directory to search for headers. It must exist.
    pub fn include_dir(mut self, path: impl AsRef<Path>) -> Self {
        self.options.include_dirs.push(path.as_ref().into());
        self
    }

    /// Defines a macro before the header is read.
    ///
    /// The value is one line that holds no `;`, brace, `#` or comment outside quotes. It may be empty.
    pub fn define(mut self, name: impl Into<String>, value: impl Display) -> Self {
        self.options.defines.push((name.into(), value.to_string()));
        self
    }

    /// Passes one argument to the compiler as it is, such as `-fshort-enums`.
    pub fn flag(mut self, flag: impl AsRef<OsStr>) -> Self {
        self.options.flags.push(flag.as_ref().into());
        self
    }

    /// Chooses the compiler, by name or by path.
    ///
    /// The default is the `CC` variable, which may hold arguments, or else `cc`. For another target it is `CC` if that
    /// names a clang, or else `clang`.
    pub fn compiler(mut self, program: impl AsRef<OsStr>) -> Self {
        self.options.program = Some(OsString::from(program.as_ref()));
        self
    }

    /// Has clang lay out the C side for a Rust target, such as `x86_64-pc-windows-msvc`.
    ///
    /// The host's C library would give wrong answers there, so the header sees only clang's own headers (`stdint.h`,
    /// `stddef.h`, …), stand-ins for `stdlib.h` and a few others, and then the include directories.
    ///
    /// The Rust side is still that of the running program. To prove another target from this one, use
    /// [`assertions`](Self::assertions).
    pub fn target(mut self, triple: impl Into<String>) -> Self {
        self.target = Some(triple.into());
        self
    }

    /// Compares `T` with the C type of its `c_name`.
    ///
    /// # Errors
    ///
    /// Lists every difference in size, alignment and members, or says why the header could not be compiled.
    pub fn check<T: NativeStruct>(&self) -> Result<(), Report> {
        self.check_all(&[T::LAYOUT])
    }

    /// Compares many types, with two runs of the compiler however many there are.
    ///
    /// # Errors
    ///
    /// As for [`check`](Self::check). An empty list is an error, since it would prove nothing.
    pub fn check_all(&self, layouts: &[&StructLayout]) -> Result<(), Report> {
        let compiler = Compiler::new(&self.options, self.target.as_deref())?;
        let found = probe::find(&compiler, &self.header, layouts)?;
        let sections = layouts.iter().zip(found).filter_map(|(layout, found)| match found {
            Ok(definition) => compare::section(layout, &definition),
            Err(missing) => Some(missing),
        });
        Report::from_sections(sections.collect())
    }

    /// Returns Rust source that pins the types to clang's numbers on each of these Rust targets.
    ///
    /// `include!` it where the types and their fields are visible by their bare names. Then `cargo check --target T`
    /// fails if a layout is wrong on `T`, and a target that is not listed still builds. The header is compiled as for
    /// [`target`](Self::target), and `rustc` is asked for each target's `cfg`. No target needs to be installed.
    ///
    /// # Errors
    ///
    /// A target is unknown, the header does not compile for one, or a type or a member is missing on either side.
    pub fn assertions(&self, layouts: &[&StructLayout], targets: &[&str]) -> Result<String, Report> {
        let body = assertions::render(&self.options, &self.header, layouts, targets)?;
        Ok(generated_file::preamble(&self.header) + &body)
    }

    /// Writes [`assertions`](Self::assertions) to a file.
    ///
    /// # Errors
    ///
    /// As for `assertions`, or the file cannot be written, or it exists and was not generated.
    pub fn write_assertions(
        &self,
        path: impl AsRef<Path>,
        layouts: &[&StructLayout],
        targets: &[&str],
    ) -> Result<(), Report> {
        generated_file::write(path.as_ref(), &self.assertions(layouts, targets)?)
    }

    /// Checks that a file holds what [`write_assertions`](Self::write_assertions) would write, line endings aside.
    ///
    /// # Errors
    ///
    /// As for `assertions`, or the file is missing or stale.
    pub fn check_assertions(
        &self,
        path: impl AsRef<Path>,
        layouts: &[&StructLayout],
        targets: &[&str],
    ) -> Result<(), Report> {
        generated_file::check(path.as_ref(), &self.assertions(layouts, targets)?)
    }
}

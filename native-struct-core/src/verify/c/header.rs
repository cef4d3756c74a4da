//! `CHeader`, the public face of the check.

use core::fmt::Display;
use std::ffi::{OsStr, OsString};
use std::format;
use std::path::Path;
use std::string::{String, ToString};
use std::vec::Vec;

use native_struct_reflect::c::{Language, Source};

use super::compare::Comparison;
use super::definitions::Definitions;
use super::generated_file::{self, Format};
use super::known_types::KnownTypes;
use super::pointees::PointeeRules;
use super::values::{self, Value};
use super::{kernels, render};
use crate::__private::NamedValues;
use crate::verify::Report;
use crate::{Described, NativeType, NoPadding, StructLayout};

/// A header or a kernel in C, C++, CUDA or OpenCL C, to compare derived structs with.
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
    source: Source,
    target: Option<String>,
    is_strict: bool,
}

impl CHeader {
    /// Names a C header as `#include "…"` would: by a path, or relative to an include directory.
    pub fn new(header: impl AsRef<Path>) -> Self {
        Self::in_language(header.as_ref(), Language::C)
    }

    /// Names a C++ source. A `c_name` has its namespaces and template arguments, as in `sim::Row<float, 4>`.
    ///
    /// The compiler is `CXX`, or else `c++`. A class with virtual functions is refused.
    pub fn cpp(source: impl AsRef<Path>) -> Self {
        Self::in_language(source.as_ref(), Language::Cpp)
    }

    /// Names a CUDA source, which may hold kernels and host code. It needs clang.
    ///
    /// A toolkit that is among the include directories, or that `CUDA_PATH` or `CUDA_HOME` names, is read. Without one,
    /// the vector types, `__half` and `__align__` are built in. The bodies of functions are not compiled.
    pub fn cuda(source: impl AsRef<Path>) -> Self {
        Self::in_language(source.as_ref(), Language::Cuda)
    }

    /// Names an OpenCL C source, which may hold kernels. It needs clang, and no driver. Bodies are not compiled.
    pub fn opencl(source: impl AsRef<Path>) -> Self {
        Self::in_language(source.as_ref(), Language::OpenCl)
    }

    fn in_language(path: &Path, language: Language) -> Self {
        Self { source: Source::new(path, language), target: None, is_strict: false }
    }

    /// Adds a directory to search for headers. It must exist.
    pub fn include_dir(mut self, path: impl AsRef<Path>) -> Self {
        self.source.include_dirs.push(path.as_ref().into());
        self
    }

    /// Defines a macro before the header is read.
    ///
    /// The value is one line that holds no `;`, brace, `#` or comment outside quotes. It may be empty.
    pub fn define(mut self, name: impl Into<String>, value: impl Display) -> Self {
        self.source.defines.push((name.into(), value.to_string()));
        self
    }

    /// Passes one argument to the compiler as it is, such as `-fshort-enums`.
    ///
    /// One that chooses a language, such as `-xc++`, is honoured after [`new`](Self::new). A check refuses it if it
    /// contradicts another constructor.
    pub fn flag(mut self, flag: impl AsRef<OsStr>) -> Self {
        self.source.flags.push(flag.as_ref().into());
        self
    }

    /// Chooses the compiler, by name or by path.
    ///
    /// The default is the one that the `cc` crate takes from `CC` and its kin, or else `cc`. For another target, for
    /// CUDA and for OpenCL it is `CC` if that names a clang, or else `clang`.
    pub fn compiler(mut self, program: impl AsRef<OsStr>) -> Self {
        self.source.compiler = Some(OsString::from(program.as_ref()));
        self
    }

    /// Has clang lay out the C side for a Rust target, such as `x86_64-pc-windows-msvc`.
    ///
    /// The host's C library would give wrong answers there, so the header sees only clang's own headers (`stdint.h`,
    /// `stddef.h`, …), the target's [`sysroot`](Self::sysroot), stand-ins for `stdlib.h`, `windows.h` and others, and the
    /// include directories. `CFLAGS` is ignored.
    ///
    /// The Rust side is still that of the running program. To prove another target from this one, use
    /// [`assertions`](Self::assertions).
    pub fn target(mut self, triple: impl Into<String>) -> Self {
        self.target = Some(triple.into());
        self
    }

    /// Gives a Rust target its own headers: the directory that holds its `include` or `usr/include`.
    ///
    /// It serves [`target`](Self::target) and [`assertions`](Self::assertions) for that target alone.
    pub fn sysroot(mut self, target: impl Into<String>, dir: impl AsRef<Path>) -> Self {
        self.source.sysroots.push((target.into(), dir.as_ref().into()));
        self
    }

    /// Has [`check`](Self::check) also compare whether a pointer's target is `const`, and refuse `void` on one side where
    /// the other has a type.
    pub fn strict(mut self) -> Self {
        self.is_strict = true;
        self
    }

    /// Compares `T` with the C type of its `c_name`. For an encoded struct, that is its GPU bytes. A `kernel`
    /// struct is compared with the parameters of the kernel of that name.
    ///
    /// What pointers point to is compared too, and the signatures of callbacks. A pointee that is not a [`NativeType`] is
    /// compared by its size alone. An encoded struct has its GPU bytes behind a [`DeviceAddress`](crate::DeviceAddress),
    /// and its Rust bytes behind any other pointer.
    ///
    /// # Errors
    ///
    /// Lists every difference in size, alignment and members, or says why the header could not be compiled.
    pub fn check<T: Described>(&self) -> Result<(), Report> {
        self.check_all(&[T::__STRUCT])
    }

    /// Compares many types, with two runs of the compiler however many there are.
    ///
    /// # Errors
    ///
    /// As for [`check`](Self::check). An empty list is an error, since it would prove nothing.
    pub fn check_all(&self, layouts: &[&StructLayout]) -> Result<(), Report> {
        let rules = PointeeRules {
            is_strict: self.is_strict,
            types: KnownTypes::new(layouts),
            is_system_stdcall: match &self.target {
                Some(triple) => triple.starts_with('i') && triple.contains("86-") && triple.contains("-windows"),
                None => cfg!(all(windows, target_arch = "x86")),
            },
        };
        let (source, target) = (&self.source, self.target.as_deref());
        let (kernels, types): (Vec<_>, Vec<_>) = layouts.iter().copied().partition(|layout| layout.is_kernel);
        let mut sections = Vec::new();
        if !types.is_empty() || kernels.is_empty() {
            let definitions = Definitions::find(source, target, &types)?;
            let mut comparison = Comparison::new(&definitions.unit, &rules, definitions.listed(&types));
            sections.extend(types.iter().zip(&definitions.records).filter_map(|(layout, record)| match record {
                Ok(id) => comparison.section(layout, *id),
                Err(missing) => Some(missing.clone()),
            }));
        }
        if !kernels.is_empty() {
            sections.extend(kernels::check(source, target, &kernels, &rules)?);
        }
        Report::from_sections(sections)
    }

    /// Compares each named value of `E` with the C constant that is `prefix` and its name.
    ///
    /// `E` comes from [`native_enum!`](crate::native_enum), or is an enum that derives [`NativeType`]. The constant is
    /// an enumerator, a macro or a `const` variable. An enumerator may differ from that name in case and underscores.
    /// In C++ the prefix may be a scope, such as `"sim::Mode::"`.
    ///
    /// ```
    /// native_struct_core::native_enum! {
    ///     struct Whence(i32) { SET = 0, CUR = 1, END = 2 }
    /// }
    ///
    /// native_struct_core::verify::CHeader::new("stdio.h").check_enum::<Whence>("SEEK_")?;
    /// # Ok::<(), native_struct_core::verify::Report>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Lists every value that differs, or that C lacks. C may have more values than Rust.
    pub fn check_enum<E: NamedValues>(&self, prefix: &str) -> Result<(), Report> {
        let named = E::NAMED_VALUES.iter().map(|(name, value)| {
            let name = name.trim_start_matches("r#");
            // A Rust name cannot start with a digit, so `TYPE_2D` is written `_2D`.
            let suffix = name.strip_prefix('_').filter(|rest| rest.starts_with(char::is_numeric)).unwrap_or(name);
            Value::new(format!("`{}::{name}`", E::__TYPE), format!("{prefix}{suffix}"), value)
        });
        let title = format!("`{}` differs from C's `{prefix}…`", E::__TYPE);
        values::check(&self.source, self.target.as_deref(), title, &named.collect::<Result<Vec<_>, _>>()?)
    }

    /// Compares a value, such as the default of an `sType` field, with an enumerator, a macro or a `const` variable.
    ///
    /// ```
    /// native_struct_core::verify::CHeader::new("stdint.h").check_constant("UINT16_MAX", u16::MAX)?;
    /// # Ok::<(), native_struct_core::verify::Report>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The two differ, C has no such constant, or the value is not a number, a newtype of one or an enum.
    pub fn check_constant<T: NativeType + NoPadding>(&self, c_name: &str, value: T) -> Result<(), Report> {
        let value = Value::new("the value".into(), c_name.into(), &value)?;
        values::check(&self.source, self.target.as_deref(), format!("a value differs from C's `{c_name}`"), &[value])
    }

    /// Returns Rust source that asserts clang's numbers for the types on each of these Rust targets.
    ///
    /// `include!` it where the types and their fields are visible by their bare names. Then `cargo check --target T`
    /// fails if a layout is wrong on `T`, and a target that is not listed still builds. The header is compiled as for
    /// [`target`](Self::target), and `rustc` is asked for each target's `cfg`. No target needs to be installed.
    ///
    /// # Errors
    ///
    /// A target is unknown, the header does not compile for one, or a type or a member is missing on either side.
    pub fn assertions(&self, layouts: &[&StructLayout], targets: &[&str]) -> Result<String, Report> {
        render::file(&self.source, layouts, targets, Format::NEWEST)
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

    /// Checks that a file holds what [`write_assertions`](Self::write_assertions) would write, white space aside.
    ///
    /// A file of an earlier format is compared with what that format holds.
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
        generated_file::check(path.as_ref(), |format| render::file(&self.source, layouts, targets, format))
    }
}

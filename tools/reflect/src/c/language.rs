//! The languages, and the flags that choose one.

use std::ffi::OsString;
use std::fmt;
use std::path::Path;

use super::error::Error;

/// A language of the C family.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// C.
    C,
    /// C++.
    Cpp,
    /// CUDA C++.
    Cuda,
    /// OpenCL C.
    OpenCl,
}

impl Language {
    /// The language that a file's extension stands for. A `.h` file counts as C.
    pub fn of_path(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()? {
            "h" | "c" => Self::C,
            "hpp" | "hh" | "hxx" | "h++" | "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "cu" | "cuh" => Self::Cuda,
            "cl" | "clh" => Self::OpenCl,
            _ => return None,
        })
    }

    /// Whether it has namespaces, classes and templates.
    pub fn is_cpp(self) -> bool {
        matches!(self, Self::Cpp | Self::Cuda)
    }

    /// The language of a source with these flags. C, the default, gives way to one that they choose.
    ///
    /// # Errors
    ///
    /// A flag chooses a language that is unknown, or that contradicts another choice.
    pub fn with_flags(self, flags: &[OsString]) -> Result<Self, Error> {
        let chosen = choices(flags)?.into_iter().map(|(_, language)| language);
        let language = chosen.fold(self, |language, chosen| match (language, chosen) {
            (Self::C, _) | (Self::Cpp, Self::Cuda) => chosen,
            _ => language,
        });
        language.refuse_others(flags)?;
        Ok(language)
    }

    /// Refuses arguments that choose another language, which the `-x` after them would override in silence.
    pub(super) fn refuse_others(self, arguments: &[OsString]) -> Result<(), Error> {
        let agrees = |chosen| chosen == self || (self, chosen) == (Self::Cuda, Self::Cpp);
        match choices(arguments)?.into_iter().find(|(_, chosen)| !agrees(*chosen)) {
            Some((flag, chosen)) => Err(Error::new(
                format!("the flag `{flag}` chooses {chosen}, but the source is read as {self}"),
                "Remove the flag, or read the source in that language.",
            )),
            None => Ok(()),
        }
    }

    /// What follows `-x`. CUDA is read as C++ with stand-ins, as clang's own mode needs the toolkit.
    pub(super) fn compiler_name(self) -> &'static str {
        match self {
            Self::C => "c",
            Self::Cpp | Self::Cuda => "c++",
            Self::OpenCl => "cl",
        }
    }

    /// What follows `-x` once the macros are expanded.
    pub(super) fn preprocessed_name(self) -> &'static str {
        match self {
            Self::C => "cpp-output",
            Self::Cpp | Self::Cuda => "c++-cpp-output",
            Self::OpenCl => "cl",
        }
    }

    /// The standard to ask for where no flag does.
    pub(super) fn default_standard(self, arguments: &[OsString]) -> Option<&'static str> {
        let standard = match self {
            Self::C => None,
            Self::Cpp | Self::Cuda => Some("-std=gnu++17"),
            Self::OpenCl => Some("-cl-std=CL3.0"),
        };
        standard.filter(|_| !arguments.iter().any(|flag| flag.to_str().and_then(standard_of).is_some()))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Cuda => "CUDA",
            Self::OpenCl => "OpenCL C",
        })
    }
}

/// Each flag that chooses a language, with its choice.
fn choices(arguments: &[OsString]) -> Result<Vec<(String, Language)>, Error> {
    let mut found = Vec::new();
    let mut words = arguments.iter().map(|argument| argument.to_string_lossy().into_owned());
    while let Some(mut flag) = words.next() {
        if flag == "-x" || flag == "--language" {
            flag = format!("{flag} {}", words.next().unwrap_or_default());
        }
        let name = match flag.as_str() {
            "-ObjC" | "-ObjC++" => Some("objective-c"),
            "/TP" | "-TP" => Some("c++"),
            "/TC" | "-TC" => Some("c"),
            flag => flag.strip_prefix("-x").or_else(|| flag.strip_prefix("--language")),
        };
        let language = match name.map(|name| name.trim_start_matches([' ', '=']).trim_end_matches("-header")) {
            Some("c") => Language::C,
            Some("c++") => Language::Cpp,
            Some("cuda" | "cu") => Language::Cuda,
            Some("cl") => Language::OpenCl,
            Some(_) => {
                let title = format!("the flag `{flag}` chooses a language that cannot be read");
                return Err(Error::new(title, "The languages are C, C++, CUDA and OpenCL C."));
            }
            None => match standard_of(&flag) {
                Some(language) => language,
                None => continue,
            },
        };
        found.push((flag, language));
    }
    Ok(found)
}

/// The language of the standard that `flag` asks for, if it asks for one.
fn standard_of(flag: &str) -> Option<Language> {
    let prefixes = ["-std=", "--std=", "-cl-std=", "/std:", "-std:"];
    let standard = prefixes.into_iter().find_map(|prefix| flag.strip_prefix(prefix))?.to_ascii_lowercase();
    Some(match standard {
        _ if standard.starts_with("cl") && standard != "clatest" => Language::OpenCl,
        _ if standard.contains("++") => Language::Cpp,
        _ => Language::C,
    })
}

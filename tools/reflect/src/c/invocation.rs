//! Works out the command line for a source and a target.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use super::environment::{self, CommandLine};
use super::error::Error;
use super::language::Language;
use super::source::Source;
use super::stand_ins::{CUDA_COMPILER, CUDA_DRIVER, CUDA_RUNTIME, LIBC, SYSTEM};
use super::target::{self, Device};
use super::{syntax, toolkit};

/// Where a sysroot keeps its headers: as Debian's cross packages, as a root file system, or as xwin lays them out.
const SYSROOT_FOLDERS: [&str; 6] =
    ["include", "usr/include", "crt/include", "sdk/include/ucrt", "sdk/include/um", "sdk/include/shared"];

/// Flags that would move or thin out the debug information, or rename the files in it, and change no layout.
const DEBUG_FLAGS: [&str; 8] = [
    "-gsplit-dwarf",
    "-fdebug-types-section",
    "-femit-struct-debug",
    "-gtoggle",
    "-g0",
    "-g1",
    "-fdebug-prefix-map",
    "-ffile-prefix-map",
];

/// How to run the compiler, whatever it is to compile.
pub(super) struct Invocation {
    pub(super) language: Language,
    /// The program, and the arguments that are spelled for it.
    pub(super) command: CommandLine,
    /// The arguments that are spelled as for gcc.
    pub(super) arguments: Vec<OsString>,
    /// Whether gcc cannot serve.
    pub(super) needs_clang: bool,
    pub(super) device: Option<Device>,
    /// The folders of NVIDIA's own headers, if those are read in place of the stand-ins for its runtime.
    pub(super) toolkit: Option<Vec<PathBuf>>,
}

impl Invocation {
    /// Writes the stand-ins that the command needs into `scratch`.
    pub(super) fn new(source: &Source, triple: Option<&str>, scratch: &Path) -> Result<Self, Error> {
        let language = source.language.with_flags(&source.flags)?;
        let needs_clang = triple.is_some() || matches!(language, Language::Cuda | Language::OpenCl);
        let mut command = match &source.compiler {
            Some(program) => vec![program.clone()],
            None if needs_clang => environment::clang(language),
            None => environment::compiler(language),
        };
        if !needs_clang {
            command.extend(environment::flags(language)?);
        }
        language.refuse_others(&command[1..])?;

        let mut arguments = Vec::new();
        arguments.extend(language.default_standard(&[&command[1..], &source.flags].concat()).map(OsString::from));
        let include_dirs = source.include_dirs.iter().map(|dir| existing_dir("include directory", dir));
        let include_dirs = include_dirs.collect::<Result<Vec<_>, _>>()?;
        // NVIDIA's headers need a whole C library, which another target lacks.
        let toolkit = (language == Language::Cuda && triple.is_none()).then(|| toolkit::find(&include_dirs)).flatten();
        if language == Language::Cuda {
            arguments.extend(search("-I", [CUDA_COMPILER.write(scratch)?]));
            match toolkit.clone() {
                Some(dirs) => arguments.extend(search("-isystem", dirs).chain(["-DNATIVE_STRUCT_TOOLKIT".into()])),
                None => arguments.extend(search("-I", [CUDA_RUNTIME.write(scratch)?])),
            }
        }
        let device = target::device(language, triple);
        command.extend(match (device, triple.map(target::clang_triple).transpose()?) {
            (Some(Device::Spir32), _) => Some("--target=spir".into()),
            (Some(Device::Spir64), _) => Some("--target=spir64".into()),
            (_, Some(triple)) => Some(format!("--target={triple}").into()),
            // A 32-bit program often runs beside a compiler for 64 bits.
            (_, None) => cfg!(target_arch = "x86").then(|| "-m32".into()),
        });
        arguments.extend((device == Some(Device::Gpu)).then(|| "-nogpulib".into()));
        match triple {
            Some(triple) => arguments.extend(target_arguments(source, triple, include_dirs, scratch)?),
            None => arguments.extend(search("-I", include_dirs)),
        }
        if language == Language::Cuda {
            arguments.extend(search("-idirafter", [CUDA_DRIVER.write(scratch)?]));
        }
        for (name, value) in &source.defines {
            arguments.push(syntax::define(name, value)?.into());
        }
        arguments.extend(source.flags.iter().cloned());
        for list in [&mut command, &mut arguments] {
            list.retain(|word| !DEBUG_FLAGS.iter().any(|flag| word.to_string_lossy().starts_with(flag)));
        }
        Ok(Self { language, command, arguments, needs_clang, device, toolkit })
    }

    /// Whether the program takes MSVC's spelling, so that gcc's must be passed through `/clang:`.
    pub(super) fn is_clang_cl(&self) -> bool {
        self.command.iter().any(|word| {
            let name = Path::new(word).file_name().unwrap_or_default().to_string_lossy();
            name.starts_with("clang-cl") || word == "--driver-mode=cl"
        })
    }
}

/// Keeps the host's C library from another target, and says where to search in its place.
fn target_arguments(
    source: &Source,
    triple: &str,
    mut include_dirs: Vec<PathBuf>,
    scratch: &Path,
) -> Result<Vec<OsString>, Error> {
    let mut arguments: Vec<OsString> = vec!["-ffreestanding".into()];
    let root = source.sysroots.iter().rfind(|(target, _)| target == triple).map(|(_, root)| root);
    let root = root.map(|root| existing_dir("sysroot", root)).transpose()?;
    match &root {
        // For MSVC's targets clang ignores the flag, and looks for an installed Visual Studio.
        Some(root) if !triple.ends_with("-msvc") => arguments.extend(["--sysroot".into(), root.into()]),
        _ => arguments.push("-nostdlibinc".into()),
    }
    if let Some(root) = &root {
        arguments.extend(search("-idirafter", sysroot_folders(root)?));
    }

    let first_of_host = include_dirs.iter().position(|dir| dir.starts_with("/usr/include"));
    include_dirs.insert(first_of_host.unwrap_or(include_dirs.len()), SYSTEM.write(scratch)?);
    include_dirs.insert(0, LIBC.write(scratch)?);
    // Under `-I`, `/usr/include` would hide clang's own `stdint.h`.
    arguments.extend(search("-idirafter", include_dirs));
    Ok(arguments)
}

fn sysroot_folders(root: &Path) -> Result<Vec<PathBuf>, Error> {
    let folders: Vec<_> = SYSROOT_FOLDERS.iter().map(|folder| root.join(folder)).filter(|dir| dir.is_dir()).collect();
    if folders.is_empty() {
        let title = format!("the sysroot `{}` has no headers", root.display());
        return Err(Error::new(title, "Name the directory that holds `include` or `usr/include`."));
    }
    Ok(folders)
}

fn search(flag: &str, dirs: impl IntoIterator<Item = PathBuf>) -> impl Iterator<Item = OsString> {
    dirs.into_iter().flat_map(move |dir| [flag.into(), dir.into()])
}

/// The directory as an absolute path, which no compiler takes for a flag or a response file.
fn existing_dir(role: &str, dir: &Path) -> Result<PathBuf, Error> {
    // A compiler would skip a missing one, and might find another version of the header.
    let found = path::absolute(dir).ok().filter(|dir| dir.is_dir());
    found.ok_or_else(|| Error::new(format!("the {role} `{}` does not exist", dir.display()), ""))
}

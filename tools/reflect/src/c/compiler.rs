//! Runs the compiler, in a temporary directory of its own.

use std::cell::OnceCell;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::error::Error;
use super::invocation::Invocation;
use super::language::Language;
use super::source::Source;
use super::{bodies, dependencies};

/// How many lines of a compiler's errors are shown. The later ones mostly follow from the first.
const SHOWN_LINES: usize = 40;

/// A compiler, set up for one source and one target.
pub(super) struct Compiler<'a> {
    source: &'a Source,
    triple: Option<&'a str>,
    invocation: Invocation,
    is_clang: OnceCell<bool>,
    scratch: TempDir,
}

/// What to do with the bodies of functions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bodies {
    Compile,
    Skip,
}

/// An object file, and the files that it came from.
pub(super) struct Object {
    pub(super) bytes: Vec<u8>,
    pub(super) files: Vec<PathBuf>,
}

/// The compiler ran, and refused its input.
pub(super) struct Refusal {
    pub(super) stderr: String,
    command: String,
}

/// The outer error says that the compiler could not answer at all.
pub(super) type Outcome<T> = Result<Result<T, Refusal>, Error>;

impl<'a> Compiler<'a> {
    pub(super) fn new(source: &'a Source, triple: Option<&'a str>) -> Result<Self, Error> {
        let scratch = tempfile::Builder::new().prefix("native-struct-").tempdir().map_err(Error::scratch)?;
        let invocation = Invocation::new(source, triple, scratch.path())?;
        Ok(Self { source, triple, invocation, is_clang: OnceCell::new(), scratch })
    }

    pub(super) fn language(&self) -> Language {
        self.invocation.language
    }

    /// Whether the types are laid out for a Rust triple, and not for the running program.
    pub(super) fn is_for_another_target(&self) -> bool {
        self.triple.is_some()
    }

    /// The directory of the stand-ins.
    pub(super) fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    /// Whether the program is a clang. The first call asks for its version.
    pub(super) fn is_clang(&self) -> bool {
        *self.is_clang.get_or_init(|| {
            let version = self.command([OsStr::new("--version")]).output();
            version.is_ok_and(|version| String::from_utf8_lossy(&version.stdout).contains("clang"))
        })
    }

    /// Compiles `text` into an object file with debug information.
    pub(super) fn compile(&self, text: &str, bodies: Bodies, flags: &[&str]) -> Outcome<Object> {
        let rule = self.scratch().join("probe.d");
        let mut common: Vec<&OsStr> = self.invocation.arguments.iter().map(OsString::as_os_str).collect();
        common.extend(flags.iter().copied().chain(["-x", self.language().compiler_name()]).map(OsStr::new));
        let list_files = ["-MD".as_ref(), "-MF".as_ref(), rule.as_os_str()];
        let to_object = self.object_flags();

        let last_step = if bodies == Bodies::Skip { &["-E".as_ref()] } else { &to_object[..] };
        let mut outcome = self.run(text.as_bytes(), &[&common[..], &list_files, last_step].concat())?;
        if bodies == Bodies::Skip
            && let Ok(expanded) = &outcome
        {
            let declarations = bodies::remove(&String::from_utf8_lossy(expanded));
            let mut language = Vec::from(["-x", self.language().preprocessed_name()].map(OsStr::new));
            // OpenCL has no preprocessed form, so clang would include its own header again.
            language.extend((self.language() == Language::OpenCl).then_some(OsStr::new("-cl-no-stdinc")));
            outcome = self.run(declarations.as_bytes(), &[&common[..], &language, &to_object].concat())?;
        }
        if let (Some(device), Ok(bitcode)) = (self.invocation.device, &outcome) {
            outcome = self.run(bitcode, &[device.stand_in(), "-c", "-x", "ir"].map(OsStr::new))?;
        }
        match outcome {
            Ok(bytes) => Ok(Ok(Object { bytes, files: self.files_read(&rule)? })),
            Err(refusal) => Ok(Err(refusal)),
        }
    }

    /// Blames the source for a refusal.
    pub(super) fn blame_source(&self, Refusal { stderr, command }: &Refusal) -> Error {
        let mut title = format!("`{}` cannot compile `{}`", self.program(), self.source.path.display());
        if let Some(file) = utf_16_file(stderr) {
            return Error::new(format!("`{file}` is UTF-16, which a C compiler cannot read: save it as UTF-8"), "");
        }
        let first_errors: Vec<_> = stderr.lines().take(SHOWN_LINES).collect();
        let mut detail = format!("{}\n\n{command}", first_errors.join("\n"));
        if let Some(triple) = self.triple {
            title += &format!(" for {triple}");
            detail += "\n\nAnother target needs clang, and searches only the include directories and its sysroot.";
        } else if self.invocation.needs_clang && !self.is_clang() {
            detail += &format!("\n\n{} needs clang.", self.language());
        }
        Error { title, detail, is_in_source: true }
    }

    fn object_flags(&self) -> Vec<&'static OsStr> {
        let mut flags = vec!["-fno-lto", "-gdwarf-4", "-c"];
        if self.language().is_cpp() {
            // Otherwise a class is described only beside its constructors, and a private type cannot be named.
            flags.push(if self.is_clang() { "-fstandalone-debug" } else { "-femit-class-debug-always" });
            flags.push("-fno-access-control");
        }
        if self.invocation.device.is_some() {
            flags.push("-emit-llvm");
        }
        flags.into_iter().map(OsStr::new).collect()
    }

    /// Runs the compiler on `input`, and returns the file that it wrote.
    fn run(&self, input: &[u8], arguments: &[&OsStr]) -> Outcome<Vec<u8>> {
        let [input_path, output_path] = ["probe.in", "probe.o"].map(|name| self.scratch().join(name));
        let input = fs::write(&input_path, input).and_then(|()| File::open(&input_path)).map_err(Error::scratch)?;
        // On standard input, the source finds a relative header in the working directory.
        let last = ["-w".as_ref(), "-".as_ref(), "-o".as_ref(), output_path.as_os_str()];
        let mut command = self.command(arguments.iter().copied().chain(last));
        let program = self.program();
        let output = command.stdin(input).output().map_err(|error| {
            let wanted = if self.invocation.needs_clang { "clang" } else { "gcc or clang" };
            let variable = if self.language().is_cpp() && !self.invocation.needs_clang { "CXX" } else { "CC" };
            let fix = format!("Install {wanted}, or name it with `{variable}`.");
            Error::new(format!("cannot run the C compiler `{program}`: {error}"), fix)
        })?;
        if !output.status.success() {
            let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
            return Ok(Err(Refusal { stderr, command: format!("{command:?}: {}", output.status) }));
        }
        // A file that stayed could pass for the output of a later run.
        let written = fs::read(&output_path).and_then(|bytes| fs::remove_file(&output_path).map(|()| bytes));
        match written {
            Ok(bytes) => Ok(Ok(bytes)),
            Err(error) => Err(Error::new(format!("`{program}` wrote no object file: {error}"), "Is it gcc or clang?")),
        }
    }

    fn command<'b>(&self, arguments: impl IntoIterator<Item = &'b OsStr>) -> Command {
        let prefix = OsStr::new(if self.invocation.is_clang_cl() { "/clang:" } else { "" });
        let mut command = Command::new(&self.invocation.command[0]);
        // `probe` reads the compiler's errors, so they must not be translated.
        command.env("LC_ALL", "C");
        command.args(&self.invocation.command[1..]);
        command.args(arguments.into_iter().map(|argument| OsString::from_iter([prefix, argument])));
        command
    }

    fn program(&self) -> String {
        self.invocation.command[0].to_string_lossy().into_owned()
    }

    fn files_read(&self, rule: &Path) -> Result<Vec<PathBuf>, Error> {
        let rule = fs::read(rule).map_err(|error| {
            Error::new(format!("`{}` did not list the files that it read: {error}", self.program()), "")
        })?;
        let mut files = dependencies::parse(&String::from_utf8_lossy(&rule));
        files.retain(|file| !file.starts_with(self.scratch()));
        if let Some(triple) = self.triple {
            dependencies::refuse_host_headers(&files, triple)?;
        }
        Ok(files)
    }
}

/// The file of the first error, if it is UTF-16. clang says so, and gcc finds the bytes of its byte-order mark.
fn utf_16_file(stderr: &str) -> Option<&str> {
    let (place, error) = stderr.lines().find_map(|line| line.split_once("error: "))?;
    if error.starts_with("UTF-16") {
        return error.split_once('\'')?.1.rsplit_once('\'').map(|(file, _)| file);
    }
    let is_mark = error.starts_with(r"stray '\377'") || error.starts_with(r"stray '\376'");
    place.strip_suffix(":1:1: ").filter(|_| is_mark)
}

//! Runs the compiler, in a temporary directory of its own.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::declarations::{self, Fingerprint};
use super::error::Error;
use super::invocation::Invocation;
use super::language::Language;
use super::source::Source;
use super::{bodies, dependencies, stand_ins};

/// How many lines of a compiler's errors are shown. The later ones mostly follow from the first.
const SHOWN_LINES: usize = 40;

/// Where the compiler lists the files that it read.
const RULE_FILE: &str = "probe.d";

/// A compiler, set up for one source and one target.
pub(super) struct Compiler<'a> {
    source: &'a Source,
    triple: Option<&'a str>,
    invocation: Invocation,
    is_clang: OnceCell<bool>,
    scratch: TempDir,
}

/// How a source is compiled.
#[derive(Clone, Default)]
pub(super) struct Settings {
    pub(super) skips_bodies: bool,
    /// The declarations to leave out, once the bodies are.
    pub(super) omitted: HashSet<Fingerprint>,
    /// Whether to keep the intermediate form, which only clang has.
    pub(super) keeps_ir: bool,
    pub(super) flags: Vec<String>,
}

/// An object file, and the files that it came from.
pub(super) struct Object {
    pub(super) bytes: Vec<u8>,
    /// It is empty unless it was asked for.
    pub(super) ir: String,
    pub(super) files: Vec<PathBuf>,
}

/// A source after the preprocessor, without the bodies of its functions.
pub(super) struct Preprocessed {
    /// There is none after an error.
    pub(super) text: Option<String>,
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

    /// The folders of NVIDIA's headers, which are none if the stand-ins are read.
    pub(super) fn toolkit(&self) -> &[PathBuf] {
        self.invocation.toolkit.as_deref().unwrap_or_default()
    }

    /// The macros that the user gave.
    pub(super) fn defines(&self) -> &[(String, String)] {
        &self.source.defines
    }

    /// From now on, an empty header of this name is found where there is no other.
    pub(super) fn stand_in_for(&self, header: &str) -> Result<(), Error> {
        stand_ins::write_file(&self.scratch().join(stand_ins::CUDA_DRIVER.folder).join(header), "")
    }

    /// Compiles `text` into an object file with debug information.
    pub(super) fn compile(&self, text: &str, settings: &Settings, flags: &[&str]) -> Outcome<Object> {
        let flags = Vec::from_iter(settings.flags.iter().map(String::as_str).chain(flags.iter().copied()));
        let has_ir = settings.keeps_ir || self.invocation.device.is_some();
        let to_object = [&flags[..], &self.object_flags(has_ir)].concat();
        let mut outcome = self.run_on_source(
            text,
            &if settings.skips_bodies { [&flags[..], &["-E"]].concat() } else { to_object.clone() },
        )?;
        if settings.skips_bodies
            && let Ok(expanded) = &outcome
        {
            let kept = without(bodies::remove(&String::from_utf8_lossy(expanded)), &settings.omitted);
            outcome = self.run_on_preprocessed(&kept, &to_object)?;
        }
        let mut ir = String::new();
        if let (true, Ok(written)) = (has_ir, &outcome) {
            ir = String::from_utf8_lossy(written).into();
            let target = self.invocation.device.map(|device| device.stand_in());
            outcome =
                self.run(written, &Vec::from_iter(target.into_iter().chain(["-c", "-x", "ir"]).map(OsStr::new)))?;
        }
        match outcome {
            Ok(bytes) => Ok(Ok(Object { bytes, ir, files: self.files_read()? })),
            Err(refusal) => Ok(Err(refusal)),
        }
    }

    /// Returns the compiler's errors too.
    pub(super) fn preprocess(&self, text: &str, defines: &[String]) -> Result<(Preprocessed, String), Error> {
        let flags = Vec::from_iter(defines.iter().map(String::as_str).chain(["-E"]));
        let (text, errors) = match self.run_on_source(text, &flags)? {
            Ok(expanded) => (Some(bodies::remove(&String::from_utf8_lossy(&expanded))), String::new()),
            Err(refusal) => (None, refusal.stderr),
        };
        // After an `#error` there is a list of files, and after a missing header none.
        Ok((Preprocessed { text, files: self.files_read().unwrap_or_default() }, errors))
    }

    /// Every error in preprocessed text.
    pub(super) fn errors_in(&self, text: &str) -> Result<String, Error> {
        let all_errors = if self.is_clang() {
            &["-ferror-limit=0", "-fno-spell-checking", "-ftemplate-backtrace-limit=0"][..]
        } else {
            &[]
        };
        let outcome = self.run_on_preprocessed(text, &[all_errors, &["-fno-access-control", "-S"]].concat())?;
        Ok(outcome.err().map(|refusal| refusal.stderr).unwrap_or_default())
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

    fn object_flags(&self, has_ir: bool) -> Vec<&'static str> {
        let mut flags = vec!["-fno-lto", "-gdwarf-4"];
        if self.language().is_cpp() {
            // Otherwise a class is described only beside its constructors, and a private type cannot be named.
            flags.push(if self.is_clang() { "-fstandalone-debug" } else { "-femit-class-debug-always" });
            flags.push("-fno-access-control");
        }
        // The optimiser would drop the parameters that an emptied body does not use.
        flags.extend(if has_ir { &["-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes"][..] } else { &["-c"] });
        flags
    }

    fn run_on_source(&self, text: &str, flags: &[&str]) -> Outcome<Vec<u8>> {
        let rule = self.scratch().join(RULE_FILE);
        let list_files = ["-MD".as_ref(), "-MF".as_ref(), rule.as_os_str()];
        self.run(text.as_bytes(), &[&self.arguments(flags, self.language().compiler_name())[..], &list_files].concat())
    }

    fn run_on_preprocessed(&self, text: &str, flags: &[&str]) -> Outcome<Vec<u8>> {
        let mut arguments = self.arguments(flags, self.language().preprocessed_name());
        // OpenCL has no preprocessed form, so clang would include its own header again.
        arguments.extend((self.language() == Language::OpenCl).then_some(OsStr::new("-cl-no-stdinc")));
        self.run(text.as_bytes(), &arguments)
    }

    fn arguments<'b>(&'b self, flags: &[&'b str], language: &'b str) -> Vec<&'b OsStr> {
        let own = flags.iter().copied().chain(["-x", language]).map(OsStr::new);
        self.invocation.arguments.iter().map(OsString::as_os_str).chain(own).collect()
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

    fn files_read(&self) -> Result<Vec<PathBuf>, Error> {
        let rule = fs::read(self.scratch().join(RULE_FILE)).map_err(|error| {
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

fn without(source: String, omitted: &HashSet<Fingerprint>) -> String {
    if omitted.is_empty() {
        return source;
    }
    let mut kept = String::new();
    for declaration in declarations::split(&source) {
        if omitted.contains(&declaration.fingerprint) {
            kept.extend(declaration.blank())
        } else {
            kept += declaration.text
        }
    }
    kept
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

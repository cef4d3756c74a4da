//! Runs the C compiler, in a temporary directory of its own.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::string::{String, ToString};
use std::vec::Vec;
use std::{env, format, io, vec};

use tempfile::TempDir;

use super::target;
use crate::verify::Report;

/// What stands for the C library on another target. Headers include these for functions, or for `size_t`.
const STAND_INS: [&str; 7] = ["assert.h", "errno.h", "inttypes.h", "math.h", "stdio.h", "stdlib.h", "string.h"];
const STAND_IN: &str = "#include <stddef.h>\n#include <stdint.h>\n";
/// glibc's and musl's headers include `features.h`. Reached through an include directory such as `/usr/include`, they
/// would define the host's types for another target, without any error.
const HOST_LIBRARY_GUARD: (&str, &str) =
    ("features.h", "#error \"this header belongs to the host's C library, which does not describe the target\"\n");

/// What the user asked of the compiler.
#[derive(Clone, Debug, Default)]
pub(super) struct Options {
    pub(super) program: Option<OsString>,
    pub(super) include_dirs: Vec<PathBuf>,
    pub(super) defines: Vec<(String, String)>,
    pub(super) flags: Vec<OsString>,
}

pub(super) struct Compiler {
    program: OsString,
    arguments: Vec<OsString>,
    target: Option<String>,
    scratch: TempDir,
}

impl Compiler {
    pub(super) fn new(options: &Options, target: Option<&str>) -> Result<Self, Report> {
        let scratch = tempfile::Builder::new().prefix("native-struct-").tempdir().map_err(scratch_failure)?;
        let (program, mut arguments) = match &options.program {
            Some(program) => (program.clone(), Vec::new()),
            None => default_command(target.is_some()),
        };
        if let Some(triple) = target {
            arguments.push(format!("--target={}", target::clang_triple(triple)?).into());
            arguments.extend(["-ffreestanding", "-nostdlibinc", "-idirafter"].map(OsString::from));
            arguments.push(write_stand_ins(scratch.path()).map_err(scratch_failure)?.into());
        } else if cfg!(target_arch = "x86") {
            // A 32-bit program often runs beside a compiler for 64 bits.
            arguments.push("-m32".into());
        }
        for dir in &options.include_dirs {
            // Under `-I`, `/usr/include` would hide clang's own `stdint.h`.
            arguments.extend([if target.is_some() { "-idirafter" } else { "-I" }.into(), include_dir(dir)?.into()]);
        }
        for (name, value) in &options.defines {
            arguments.push(define(name, value)?.into());
        }
        arguments.extend(options.flags.iter().cloned());
        Ok(Self { program, arguments, target: target.map(String::from), scratch })
    }

    /// Compiles `source`, which includes `header`, and returns the object file.
    pub(super) fn compile(&self, source: &str, header: &Path) -> Result<Vec<u8>, Report> {
        let [input, object] = ["probe.c", "probe.o"].map(|name| self.scratch.path().join(name));
        let input = fs::write(&input, source).and_then(|()| File::open(&input)).map_err(scratch_failure)?;
        let mut command = Command::new(&self.program);
        // On standard input, the source finds a relative header in the working directory.
        command.args(&self.arguments).args(["-w", "-fno-lto", "-gdwarf-4", "-c", "-x", "c", "-", "-o"]).arg(&object);
        let program = self.program.display();
        let output = command.stdin(input).output().map_err(|error| {
            let wanted = if self.target.is_some() { "clang" } else { "gcc or clang" };
            let fix = format!("Install {wanted}, or name it with `CC` or `CHeader::compiler`.");
            Report::failure(format!("cannot run the C compiler `{program}`: {error}"), fix)
        })?;
        if output.status.success() {
            return fs::read(&object).map_err(|error| {
                Report::failure(format!("`{program}` wrote no object file: {error}"), "Is it gcc or clang?".into())
            });
        }
        let mut title = format!("`{program}` cannot compile `{}`", header.display());
        let mut detail = format!("{}\n{command:?}: {}", String::from_utf8_lossy(&output.stderr), output.status);
        if let Some(triple) = &self.target {
            title += &format!(" for {triple}");
            detail += "\n\nAnother target needs clang, and searches only the directories given to `include_dir`.";
        }
        Err(Report::failure(title, detail))
    }
}

/// The program and the arguments in `CC`, or their default.
fn default_command(needs_clang: bool) -> (OsString, Vec<OsString>) {
    let cc = env::var_os("CC").filter(|cc| !needs_clang || cc.to_string_lossy().contains("clang")).unwrap_or_default();
    let mut words = match cc.to_str() {
        Some(line) if !Path::new(line).is_file() => line.split_whitespace().map(OsString::from).collect(),
        _ => vec![cc],
    }
    .into_iter();
    (words.next().unwrap_or_else(|| if needs_clang { "clang" } else { "cc" }.into()), words.collect())
}

fn write_stand_ins(scratch: &Path) -> io::Result<PathBuf> {
    let dir = scratch.join("include");
    fs::create_dir(&dir)?;
    for (name, text) in STAND_INS.map(|name| (name, STAND_IN)).into_iter().chain([HOST_LIBRARY_GUARD]) {
        fs::write(dir.join(name), text)?;
    }
    Ok(dir)
}

/// The directory as an absolute path, which no compiler takes for a flag or a response file.
fn include_dir(dir: &Path) -> Result<PathBuf, Report> {
    // A compiler would skip a missing one, and might find another version of the header.
    path::absolute(dir).ok().filter(|dir| dir.is_dir()).ok_or_else(|| {
        Report::failure(format!("the include directory `{}` does not exist", dir.display()), String::new())
    })
}

fn define(name: &str, value: &str) -> Result<String, Report> {
    if !is_identifier(name) {
        return Err(Report::failure(format!("cannot define {name:?}: it is not a C identifier"), String::new()));
    }
    if !is_plain_value(value) {
        let rule = "A value is one line, with closed quotes, and no `;`, brace, `#`, `\\` or comment outside them.";
        return Err(Report::failure(format!("cannot define `{name}` as {value:?}"), rule.into()));
    }
    Ok(format!("-D{name}={value}"))
}

pub(super) fn is_identifier(name: &str) -> bool {
    name.starts_with(|c: char| !c.is_numeric()) && name.chars().all(|c| c == '_' || c.is_alphanumeric())
}

/// Whether `value` can neither end a declaration nor start a directive or a comment.
fn is_plain_value(value: &str) -> bool {
    const FORBIDDEN: [&str; 12] = [";", "{", "}", "#", "\\", "/*", "//", "<%", "%>", "%:", "??", "_Pragma"];
    let mut quote = None;
    let mut characters = value.char_indices();
    while let Some((at, character)) = characters.next() {
        match (quote, character) {
            (None, '"' | '\'') => quote = Some(character),
            (None, _) if FORBIDDEN.iter().any(|token| value[at..].starts_with(token)) => return false,
            (Some(_), '\\') => _ = characters.next(),
            (Some(open), _) if open == character => quote = None,
            _ => {}
        }
    }
    quote.is_none() && !value.contains(|c: char| c.is_control() && c != '\t')
}

fn scratch_failure(error: io::Error) -> Report {
    Report::failure(format!("cannot write a temporary file in `{}`", env::temp_dir().display()), error.to_string())
}

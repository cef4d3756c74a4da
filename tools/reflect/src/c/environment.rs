//! The variables that choose a compiler and its flags, read as the `cc` crate reads them.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use super::error::Error;
use super::language::Language;
use super::target::{HOST, RUNNING};
use super::toolkit;

/// A program and its first arguments. It is never empty.
pub(super) type CommandLine = Vec<OsString>;

const SHELL_ESCAPED: &str = "CC_SHELL_ESCAPED_FLAGS";

/// The name of each variable that may choose the compiler, its flags or the toolkit.
pub fn environment_variables() -> Vec<String> {
    let others = [SHELL_ESCAPED].into_iter().chain(toolkit::VARIABLES).map(String::from);
    ["CC", "CFLAGS", "CXX", "CXXFLAGS"].into_iter().flat_map(spellings).chain(others).collect()
}

/// The compiler that builds C or C++ for the running target.
pub(super) fn compiler(language: Language) -> CommandLine {
    let (variable, default) = if language.is_cpp() { ("CXX", "c++") } else { ("CC", "cc") };
    let mut lines = spellings(variable).into_iter().filter_map(env::var_os).map(split_command);
    lines.find(|line| !line.is_empty()).unwrap_or_else(|| vec![default.into()])
}

/// `CC` if that names a clang, or else `clang`.
pub(super) fn clang(language: Language) -> CommandLine {
    let Some(cc) = env::var_os("CC").filter(|cc| cc.to_string_lossy().contains("clang")) else {
        return vec!["clang".into()];
    };
    // The flags in `CC` are meant for C.
    let is_kept = |(index, word): &(usize, OsString)| {
        *index == 0 || language == Language::C || !word.to_string_lossy().starts_with('-')
    };
    split_command(cc).into_iter().enumerate().take_while(is_kept).map(|(_, word)| word).collect()
}

/// The flags with which C or C++ is built for the running target. Those of the most specific variable come last.
pub(super) fn flags(language: Language) -> Result<Vec<OsString>, Error> {
    let is_quoted = env::var(SHELL_ESCAPED).is_ok_and(|value| !matches!(value.as_str(), "" | "0" | "no" | "false"));
    let mut flags = Vec::new();
    for name in spellings(if language.is_cpp() { "CXXFLAGS" } else { "CFLAGS" }).iter().rev() {
        let value = env::var_os(name).unwrap_or_default().to_string_lossy().into_owned();
        if is_quoted {
            flags.extend(shlex::split(&value).ok_or_else(|| Error::new(format!("`{name}` has an open quote"), ""))?);
        } else {
            flags.extend(value.split_ascii_whitespace().map(String::from));
        }
    }
    Ok(flags.into_iter().map(OsString::from).collect())
}

/// The names of a variable, the most specific first.
fn spellings(name: &str) -> Vec<String> {
    let kind = if HOST == RUNNING { "HOST" } else { "TARGET" };
    let underscored = RUNNING.replace(['-', '.'], "_");
    vec![format!("{name}_{RUNNING}"), format!("{name}_{underscored}"), format!("{kind}_{name}"), name.into()]
}

fn split_command(line: OsString) -> Vec<OsString> {
    match line.to_str() {
        Some(line) if !Path::new(line).is_file() => line.split_whitespace().map(OsString::from).collect(),
        _ => vec![line],
    }
}

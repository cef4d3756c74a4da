//! Runs cargo on a user's crate, and reads the compiler's errors.

use std::process::Output;

use native_struct_test_support::UserCrate;

/// The features with which the build reads shaders.
pub(crate) const BUILD: &[&str] = &["build-spirv", "build-wgsl"];

/// An error of the compiler's.
#[derive(Debug)]
pub(crate) struct CompileError {
    /// Its line in `src/main.rs`.
    pub(crate) line: usize,
    /// That line from the token on that the error points at.
    pub(crate) token: String,
    pub(crate) message: String,
}

/// The errors of `cargo check`.
pub(crate) fn check(user: &UserCrate) -> Vec<CompileError> {
    let output = user.cargo(&["check", "--message-format=json"]);
    let errors = compile_errors(&output);
    assert_eq!(output.status.success(), errors.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    errors
}

/// Items on one line, the token that their one error points at, and a part of its message.
pub(crate) type Mistake<'a> = (&'a str, &'a str, &'a str);

/// Checks each mistake in a module of its own, below the line `shared`, which has none.
#[track_caller]
pub(crate) fn assert_one_error_each(user: &UserCrate, shared: &str, mistakes: &[Mistake<'_>]) {
    let module = |((items, ..), index): (&Mistake<'_>, usize)| format!("mod case{index} {{ use super::*; {items} }}\n");
    let (shared, modules) = (shared.replace('\n', " "), String::from_iter(mistakes.iter().zip(0..).map(module)));
    let errors = check(user.write("src/main.rs", format!("#![allow(unused)] {shared} fn main() {{}}\n{modules}")));
    let mut failures = Vec::from_iter(errors.iter().filter(|error| error.line == 1).map(|error| format!("{error:?}")));
    for ((items, token, message), line) in mistakes.iter().zip(2..) {
        match Vec::from_iter(errors.iter().filter(|error| error.line == line))[..] {
            [error] if error.token.starts_with(token) && error.message.contains(message) => {}
            ref own => failures.push(format!("{items}\nexpected at `{token}`: {message}\n{own:?}")),
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

/// The lines that the program prints.
#[track_caller]
pub(crate) fn run(user: &UserCrate) -> Vec<String> {
    user.run(&[]).lines().map(String::from).collect()
}

fn compile_errors(output: &Output) -> Vec<CompileError> {
    let lines = str::from_utf8(&output.stdout).unwrap().lines();
    let events = lines.filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok());
    let errors = events.filter(|event| event["message"]["level"] == "error");
    errors.map(|event| compile_error(&event["message"])).collect()
}

fn compile_error(diagnostic: &serde_json::Value) -> CompileError {
    let mut spans = diagnostic["spans"].as_array().unwrap().iter();
    let span = spans.find(|span| span["is_primary"] == true).unwrap_or_else(|| panic!("{}", diagnostic["rendered"]));
    let number = |key: &str| span[key].as_u64().unwrap() as usize;
    let message = diagnostic["message"].as_str().unwrap();
    CompileError {
        line: number("line_start"),
        token: span["text"][0]["text"].as_str().unwrap().chars().skip(number("column_start") - 1).collect(),
        message: message.trim_start_matches("evaluation panicked: ").into(),
    }
}

//! `cargo native-struct`: imports structs, and shows their layouts.

mod arguments;
mod values;

use std::env;
use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use native_struct_import::Import;

use self::arguments::{Command, Output};

/// The exit status when some types were left out. Clap takes 2.
const INCOMPLETE: u8 = 3;

fn main() -> ExitCode {
    let mut arguments: Vec<_> = env::args_os().collect();
    // Cargo passes the name of the subcommand first.
    if arguments.get(1).is_some_and(|first| first == "native-struct") {
        arguments.remove(1);
    }
    let outcome = match Command::parse_from(arguments) {
        Command::Import { input, contents, output } => import(contents.add_to(input.into_import()), &output),
        Command::Show(input) => show(&input.into_import()),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

fn import(mut import: Import, output: &Output) -> Result<ExitCode, Box<dyn Error>> {
    if let Some(file) = &output.file {
        import = import.package(file);
    }
    let generated = import.generate()?;
    for skipped in generated.skipped() {
        eprintln!("error: {skipped}");
    }
    match &output.file {
        None => print(generated.source())?,
        Some(file) if output.check => generated.check(file)?,
        Some(file) if output.force => generated.overwrite(file)?,
        Some(file) => generated.write(file)?,
    }
    Ok(if generated.skipped().is_empty() { ExitCode::SUCCESS } else { INCOMPLETE.into() })
}

fn show(import: &Import) -> Result<ExitCode, Box<dyn Error>> {
    print(&import.show()?)?;
    Ok(ExitCode::SUCCESS)
}

/// A reader that stops early, as `head` does, is no failure.
fn print(text: &str) -> io::Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

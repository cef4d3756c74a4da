//! Compares the bindings with the real headers, and writes or checks their assertions. `cargo xtask layouts` runs it.

mod apis;
mod values;

// The bindings' source is compiled here without its assertions, which may be stale or may not even parse.
#[path = "../../../bindings/src"]
#[allow(dead_code, unexpected_cfgs, unreachable_pub, unused_imports)]
mod bindings {
    pub(crate) mod cuda;
    pub(crate) mod macros;
    pub(crate) mod opencl;
    pub(crate) mod vulkan;
}

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Result, ensure};
use native_struct_core::verify::CHeader;

use self::apis::Api;
use self::bindings::macros;

#[derive(Clone, Copy)]
enum Mode {
    Write,
    Check,
}

fn main() -> ExitCode {
    let arguments = Vec::from_iter(env::args().skip(1));
    let arguments = Vec::from_iter(arguments.iter().map(String::as_str));
    let (mode, headers, assertions, targets) = match &arguments[..] {
        ["write", headers, assertions, targets @ ..] => (Mode::Write, headers, assertions, targets),
        ["check", headers, assertions, targets @ ..] => (Mode::Check, headers, assertions, targets),
        _ => {
            eprintln!("usage: write|check HEADER_DIR ASSERTION_DIR TARGET...");
            return ExitCode::FAILURE;
        }
    };
    let mut status = ExitCode::SUCCESS;
    for api in apis::all() {
        if let Err(error) = prove(&api, mode, Path::new(headers), Path::new(assertions), targets) {
            eprintln!("{}: {error:#}\n", api.header);
            status = ExitCode::FAILURE;
        }
    }
    status
}

fn prove(api: &Api, mode: Mode, headers: &Path, assertions: &Path, targets: &[&str]) -> Result<()> {
    let header = CHeader::new(api.header).include_dir(headers);
    let header = api.defines.iter().fold(header, |header, (name, value)| header.define(*name, value));
    // Assertions hold only numbers. This also compares kinds, signs and array dimensions.
    header.check_all(&api.structs)?;
    values::check(&api.values, api.header, api.defines, headers)?;
    if api.binds_every_struct {
        binds_every_struct(api, &fs::read_to_string(headers.join(api.header))?)?;
    }

    let file = assertions.join(api.module).with_extension("rs");
    match mode {
        // `write_assertions` would spare a file whose first line is damaged, but this folder holds nothing of value.
        Mode::Write => {
            fs::create_dir_all(assertions)?;
            fs::write(file, header.assertions(&api.structs, targets)?)?;
        }
        Mode::Check => header.check_assertions(file, &api.structs, targets)?,
    }
    let values: usize = api.values.iter().map(|set| set.named.len()).sum();
    println!("{}: {} structs on {} targets, and {values} values.", api.header, api.structs.len(), targets.len());
    Ok(())
}

fn binds_every_struct(api: &Api, header: &str) -> Result<()> {
    for name in header.lines().filter_map(|line| line.strip_prefix("typedef struct ")?.split(' ').next()) {
        ensure!(api.structs.iter().any(|layout| layout.c_name() == name), "the bindings lack `{name}`");
    }
    Ok(())
}

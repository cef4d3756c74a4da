//! Compiles the C fixtures. It also writes random structs twice, in C and in Rust, for the differential test.
//!
//! `DIFFERENTIAL_SEED` picks other structs and values, and `DIFFERENTIAL_TYPES` says how many structs there are.

mod c;
mod model;
mod random;
mod rust;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=fixtures");
    cc::Build::new().file("fixtures/shapes.c").warnings_into_errors(true).try_compile("shapes")?;
    cc::Build::new().std("c11").files(["fixtures/fields.c", "fixtures/stand_in.c"]).try_compile("bindings")?;
    random_twins()
}

fn random_twins() -> Result<(), Box<dyn Error>> {
    let (seed, count) = (setting("DIFFERENTIAL_SEED", 1)?, setting("DIFFERENTIAL_TYPES", 120)?);
    let records = random::records(seed, count.try_into()?);
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    fs::write(folder.join("twins.rs"), rust::source(&records, seed))?;
    fs::write(folder.join("twins.c"), c::source(&records))?;
    cc::Build::new().file(folder.join("twins.c")).warnings_into_errors(true).try_compile("twins")?;
    Ok(())
}

fn setting(name: &str, default: u64) -> Result<u64, String> {
    println!("cargo::rerun-if-env-changed={name}");
    let Some(text) = env::var_os(name) else { return Ok(default) };
    text.to_str().and_then(|text| text.parse().ok()).ok_or(format!("{name} must be a whole number, not {text:?}"))
}

//! Writes random shaders, and the Rust that names them, for `tests/bindings` and `tests/constants.rs`.

mod constants;
mod groups;

use std::path::PathBuf;
use std::{env, fs};

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    println!("cargo::rerun-if-env-changed=NATIVE_STRUCT_SEED");
    let seed = env::var("NATIVE_STRUCT_SEED").map_or(1, |seed| seed.parse().expect("the seed is a number"));
    let (folder, mut rng) = (PathBuf::from(env::var_os("OUT_DIR").unwrap()), fastrand::Rng::with_seed(seed));
    let files = groups::files(&mut rng).into_iter().chain(constants::files(&mut rng));
    files.into_iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))
}

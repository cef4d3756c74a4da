//! Tells the crate which target it runs on, which names the variables that choose a C compiler and its flags.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    for name in ["HOST", "TARGET"] {
        println!("cargo::rustc-env=NATIVE_STRUCT_{name}={}", env::var(name).expect("cargo sets it"));
    }
}

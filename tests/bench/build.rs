//! Compiles the C side of the frame benchmark.

fn main() {
    println!("cargo::rerun-if-changed=src/submit.c");
    cc::Build::new().file("src/submit.c").warnings_into_errors(true).compile("submit");
}

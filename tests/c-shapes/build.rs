//! Compiles the C fixture.

fn main() {
    println!("cargo::rerun-if-changed=shapes.c");
    cc::Build::new().file("shapes.c").warnings_into_errors(true).compile("shapes");
}

//! Compiles the C side of the tests.

fn main() {
    println!("cargo::rerun-if-changed=c");
    cc::Build::new().std("c11").files(["c/fields.c", "c/stand_in.c"]).compile("c_bindings");
}

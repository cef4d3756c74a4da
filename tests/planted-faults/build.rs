//! Compiles the C half.

fn main() {
    println!("cargo::rerun-if-changed=src/is_set.c");
    cc::Build::new().file("src/is_set.c").compile("is_set");
}

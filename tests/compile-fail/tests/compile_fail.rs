//! Each case must fail `cargo check` with exactly the errors beside it. `TRYBUILD=overwrite` records new ones.

#[test]
fn misuse_fails_with_the_recorded_errors() {
    trybuild::TestCases::new().compile_fail("cases/*/*.rs");
}

/// These depend on a generic function's arguments, so only `cargo build` finds them.
#[test]
fn generic_misuse_fails_the_build_with_the_recorded_errors() {
    let cases = trybuild::TestCases::new();
    cases.pass("build-cases/compiles.rs");
    cases.compile_fail("build-cases/fail/*.rs");
}

//! Each case must fail `cargo check` with exactly the errors beside it. `TRYBUILD=overwrite` records new ones.

#[test]
fn misuse_fails_with_the_recorded_errors() {
    trybuild::TestCases::new().compile_fail("cases/*/*.rs");
}

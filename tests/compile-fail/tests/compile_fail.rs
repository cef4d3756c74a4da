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

/// The compiler quotes the standard library only where `rust-src` is installed, so such a record fails elsewhere.
#[test]
fn no_recorded_error_quotes_the_standard_library() {
    let records: Vec<_> = glob::glob("*cases/*/*.stderr").unwrap().map(Result::unwrap).collect();
    assert!(!records.is_empty());
    for record in records {
        let quotes = std::fs::read_to_string(&record).unwrap().contains("$RUST");
        assert!(!quotes, "{} points into the standard library", record.display());
    }
}

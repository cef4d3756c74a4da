//! The lists that several tasks share.

/// The published crates.
pub(crate) const PUBLISHED: [&str; 7] = [
    "native-struct-base",
    "native-struct-bindings",
    "native-struct-core",
    "native-struct-derive",
    "native-struct-import",
    "native-struct-names",
    "native-struct-reflect",
];

/// The targets on which the layouts are proved.
pub(crate) const TARGETS: [&str; 8] = [
    X86_64_LINUX,
    I686,
    "aarch64-unknown-linux-gnu",
    "armv7-unknown-linux-gnueabihf",
    WINDOWS_64,
    "i686-pc-windows-msvc",
    "wasm32-unknown-unknown",
    "powerpc64-unknown-linux-gnu",
];
pub(crate) const X86_64_LINUX: &str = "x86_64-unknown-linux-gnu";
pub(crate) const I686: &str = "i686-unknown-linux-gnu";
pub(crate) const WINDOWS_64: &str = "x86_64-pc-windows-msvc";

/// The packages whose tests run our unsafe code and generated accessors, and need no driver.
pub(crate) const UNSAFE_TESTS: [&str; 4] =
    ["native-struct-base", "native-struct-tests", "native-struct-bindings", "native-struct-tests-c"];

/// With these arguments a cargo command finds naga built. The package says why.
pub(crate) const SHARED_FEATURES: [&str; 2] =
    ["--package=native-struct-shared-features", "--features=native-struct-shared-features/naga"];

/// The arguments that select these packages.
pub(crate) fn packages<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    names.into_iter().map(|name| format!("--package={name}")).collect()
}

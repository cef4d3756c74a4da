//! The lists that several tasks share.

/// The folder of each published crate, with its name.
pub(crate) const PUBLISHED: [(&str, &str); 5] = [
    ("tools/reflect", "native-struct-reflect"),
    ("tools/import", "native-struct-import"),
    ("native-struct-derive", "native-struct-derive"),
    ("native-struct-core", "native-struct-core"),
    ("bindings", "native-struct-bindings"),
];

/// The targets on which the layouts are proved.
pub(crate) const TARGETS: [&str; 8] = [
    "x86_64-unknown-linux-gnu",
    I686,
    "aarch64-unknown-linux-gnu",
    "armv7-unknown-linux-gnueabihf",
    WINDOWS_64,
    "i686-pc-windows-msvc",
    "wasm32-unknown-unknown",
    "powerpc64-unknown-linux-gnu",
];
pub(crate) const I686: &str = "i686-unknown-linux-gnu";
pub(crate) const WINDOWS_64: &str = "x86_64-pc-windows-msvc";

/// The packages whose tests run our unsafe code and generated accessors, and need neither C nor a driver.
pub(crate) const RUST_TESTS: [&str; 3] = ["native-struct-core", "native-struct-tests", "native-struct-bindings"];
/// Has the comparisons with C, and generated assertions.
pub(crate) const C_TESTS: &str = "native-struct-tests-c";

/// The arguments that select these packages.
pub(crate) fn packages<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    names.into_iter().map(|name| format!("--package={name}")).collect()
}

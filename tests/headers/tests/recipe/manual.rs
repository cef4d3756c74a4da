//! The manual's recipe for CI, word for word, on real headers. Only the types, the header and the targets are ours.

use std::path::Path;

use native_struct_test_support::{UserCrate, pinned};

const MANUAL: &str = include_str!("../../../../docs/other-targets.md");
const INCLUDE: &str = "#[cfg(not(test))] include!(\"layouts.rs\");";
const UPDATE: &str = "UPDATE_LAYOUTS=1 cargo test --lib";

const LINUX: [&str; 5] = [
    "x86_64-unknown-linux-gnu",
    "i686-unknown-linux-gnu",
    "aarch64-unknown-linux-gnu",
    "armv7-unknown-linux-gnueabihf",
    "powerpc64-unknown-linux-gnu",
];
const OTHERS: [&str; 3] = ["x86_64-pc-windows-msvc", "i686-pc-windows-msvc", "wasm32-unknown-unknown"];

/// A user's crate that follows the recipe.
struct User<'a> {
    package: UserCrate,
    header: String,
    targets: &'a [&'a str],
}

impl<'a> User<'a> {
    fn new(name: &str, header: &str, include_dir: &Path, targets: &'a [&'a str]) -> Self {
        let header = format!("new({header:?}).include_dir({include_dir:?})");
        let core = concat!(env!("CARGO_MANIFEST_DIR"), "/../../native-struct-core");
        let for_tests =
            format!("[dev-dependencies]\nnative-struct-core = {{ path = {core:?}, features = [\"verify-c\"] }}");
        Self { package: UserCrate::with_manifest(&format!("recipe-{name}"), &[], &for_tests), header, targets }
    }

    /// Writes the crate. `twins` declares the types, and lists them as `LAYOUTS`.
    fn write(&self, twins: &str) {
        let example = block("rust,no_run");
        let test = &example[example.find("#[test]").unwrap()..];
        let test = replace(test, "new(\"include/timer.h\")", &self.header);
        let test = replace(&test, "[Timer::LAYOUT]", "LAYOUTS");
        let test = replace(&test, between(&test, "let targets = ", ";"), &format!("{:?}", self.targets));
        self.package.write("src/lib.rs", format!("{twins}\n{test}\n{INCLUDE}\n"));
    }

    fn ci_script(&self) -> String {
        let script = block("sh");
        replace(script, between(script, "for target in ", ";"), &self.targets.join(" "))
    }

    fn follow(&self, twins: &str) {
        assert!(MANUAL.contains(INCLUDE) && MANUAL.contains(UPDATE));
        self.write(twins);
        assert!(self.package.shell(UPDATE).unwrap().contains(" 1 passed"));
        self.package.shell(&self.ci_script()).unwrap();
    }
}

fn block(language: &str) -> &'static str {
    between(&MANUAL[MANUAL.find("## A recipe for CI").unwrap()..], &format!("```{language}\n"), "```")
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

fn replace(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "no {from:?} in:\n{text}");
    text.replace(from, to)
}

fn all_targets() -> Vec<&'static str> {
    [&LINUX[..], &OTHERS].concat()
}

#[test]
#[ignore = "needs clang, rustup's targets and the NVENC header"]
fn recipe_works_for_nvenc() {
    User::new("nvenc", "ffnvcodec/nvEncodeAPI.h", "/usr/include".as_ref(), &all_targets())
        .follow(include_str!("twins/nvenc.rs.in"));
}

#[test]
#[ignore = "needs clang, rustup's targets and the OpenXR headers"]
fn recipe_works_for_openxr() {
    User::new("openxr", "openxr/openxr.h", "/usr/include".as_ref(), &all_targets())
        .follow(include_str!("twins/openxr.rs.in"));
}

#[test]
#[ignore = "needs clang, rustup's targets and a network"]
fn recipe_works_for_cuda() {
    User::new("cuda", "cuda.h", &pinned::cuda_include(), &all_targets()).follow(include_str!("twins/cuda.rs.in"));
}

#[test]
#[ignore = "needs clang, rustup's targets and libdrm's headers"]
fn recipe_works_for_amdgpu_on_linux() {
    User::new("amdgpu", "libdrm/amdgpu_drm.h", "/usr/include".as_ref(), &LINUX)
        .follow(include_str!("twins/amdgpu.rs.in"));
}

#[test]
#[ignore = "needs clang, rustup's targets and libdrm's headers"]
fn one_command_follows_a_change_and_a_wrong_width_fails_on_its_target() {
    let user = User::new("changes", "libdrm/amdgpu_drm.h", "/usr/include".as_ref(), &LINUX[..2]);
    let twins = include_str!("twins/amdgpu.rs.in");
    user.follow(twins);

    let renamed = replace(twins, "pub handle: u32", "#[native(c_name = \"handle\")] pub buffer: u32");
    let renamed = replace(&renamed, "GemVa", "Mapping");
    user.write(&renamed);
    user.package.shell("cargo check").unwrap_err();
    user.follow(&renamed);

    user.write(&replace(&renamed, "name_len: usize", "name_len: u64"));
    user.package.shell(UPDATE).unwrap();
    let errors = user.package.shell(&user.ci_script()).unwrap_err();
    assert!(errors.0.contains("`Version::name_len` has size 8, expected 4"), "{errors:?}");
}

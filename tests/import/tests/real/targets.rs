//! One module for several targets.

use native_struct_import::Import;

use crate::scratch::{Scratch, fixture};

const TARGETS: [&str; 4] =
    ["x86_64-unknown-linux-gnu", "i686-unknown-linux-gnu", "i686-pc-windows-msvc", "powerpc64-unknown-linux-gnu"];
const UNLISTED: &str = "aarch64-unknown-linux-gnu";

fn for_targets(header: &str) -> Import {
    TARGETS.into_iter().fold(Import::new(fixture(header)), Import::target)
}

#[test]
#[ignore = "needs clang"]
fn struct_gets_a_declaration_for_each_target_only_where_one_cannot_serve() {
    let generated = for_targets("targets.h").generate().unwrap();
    let count = |text| generated.source().matches(text).count();
    for once in [
        "pub struct Portable {",
        "pub struct Guid {\n    pub data: u32,",
        "pub struct Session(pub u64);",
        "pub type Address = usize;",
        "pub struct Level(u32)",
        "extern \"system\" fn",
        "pub struct PackedWhereNeeded {",
        "pub struct HoldsMixedBits {",
    ] {
        assert_eq!(count(once), 1, "{once}\n{}", generated.source());
    }
    assert_eq!((count("pub struct MixedBits {"), count("Dword")), (2, 0));

    let reversed = TARGETS.into_iter().rev().fold(Import::new(fixture("targets.h")), Import::target);
    assert_eq!(reversed.generate().unwrap().source(), generated.source());
}

#[test]
#[ignore = "needs clang, and the targets that `cargo xtask setup` installs"]
fn assertions_hold_on_each_target_and_catch_an_edit_that_is_wrong_on_one() {
    let scratch = Scratch::new("targets", &[], "");
    scratch.import("shapes", &for_targets("shapes.h"));
    let module = scratch.import("targets", &for_targets("targets.h"));
    scratch.write("lib", "#![no_std]\n#![deny(warnings)]\nmod shapes;\npub mod targets;\npub use targets::Portable;\n");
    let check = |target| scratch.cargo(&["check", "--target", target]);
    for target in TARGETS.into_iter().chain([UNLISTED]) {
        check(target).unwrap_or_else(|errors| panic!("on {target}:\n{errors}"));
    }

    scratch.write("targets", &module.replace("pub size: usize", "pub size: u64"));
    check(TARGETS[0]).unwrap();
    let errors = check(TARGETS[1]).unwrap_err();
    assert!(errors.contains("`Portable::size` has size 8, expected 4"), "{errors}");
}

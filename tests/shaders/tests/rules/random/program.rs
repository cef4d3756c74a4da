//! The crate in which the random structs are built.

use native_struct_test_support::UserCrate;

/// All of them have the same dependencies, which are then built once.
pub(super) fn user_crate(name: &str) -> UserCrate {
    UserCrate::with_manifest(name, &["glam-0_34", "verify-spirv", "verify-wgsl"], "glam = \"0.34\"")
}

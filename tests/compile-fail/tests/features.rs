//! A name whose feature is off is reported with that feature.

use std::fs;

use native_struct_test_support::UserCrate;

/// The names that base exports on the line after a `cfg`.
fn gated_names() -> Vec<String> {
    let lines: Vec<_> = include_str!("../../../native-struct-core/base/src/lib.rs").lines().collect();
    let gated = lines.windows(2).filter(|pair| pair[0].starts_with("#[cfg(") && pair[0].contains("feature"));
    let exports = gated.filter_map(|pair| pair[1].strip_prefix("pub ")?.rsplit("::").next());
    let names = exports.flat_map(|list| list.trim_start_matches("mod ").split([',', ' ', '{', '}', ';']));
    names.filter(|name| !name.is_empty()).map(str::to_owned).collect()
}

#[test]
fn a_name_whose_feature_is_off_shows_the_feature() {
    let names = gated_names();
    assert!(["verify", "Frame", "wgpu_30"].iter().all(|known| names.iter().any(|name| name == known)), "{names:?}");

    let user = UserCrate::new("features-off", &[]);
    let manifest = fs::read_to_string(user.path("Cargo.toml")).unwrap();
    user.write("Cargo.toml", manifest.replace("features = []", "default-features = false"));
    let imports: String = names.iter().map(|name| format!("pub use native_struct_core::{name};\n")).collect();
    let errors = String::from_utf8(user.write("src/lib.rs", imports).cargo(&["check"]).stderr).unwrap();

    for name in names {
        let heading = format!("unresolved import `native_struct_core::{name}`");
        let error = errors.split("error[").find(|error| error.contains(&heading)).unwrap_or(&errors);
        assert!(error.contains(&heading) && error.contains("the item is gated"), "{name}:\n{error}");
    }
}

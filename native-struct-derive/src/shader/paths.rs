//! Finds the files that an attribute names.

use std::env;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use syn::LitStr;

const OUT_DIR: &str = "$OUT_DIR";

/// A path is relative to the package, or starts with `$OUT_DIR`.
pub(super) fn resolve(literal: &LitStr) -> syn::Result<PathBuf> {
    let written = PathBuf::from(literal.value());
    let (variable, relative, advice) = match written.strip_prefix(OUT_DIR) {
        Ok(relative) => ("OUT_DIR", relative, "Cargo sets it only for a package that has a build script"),
        Err(_) => ("CARGO_MANIFEST_DIR", written.as_path(), "set it to the folder that the path is relative to"),
    };
    match env::var_os(variable) {
        Some(folder) => Ok(Path::new(&folder).join(relative)),
        None => Err(syn::Error::new(literal.span(), format!("`{variable}` is not set: {advice}"))),
    }
}

/// What follows the error for a file that does not exist.
pub(super) fn advice_if_missing(literal: &LitStr) -> &'static str {
    if Path::new(&literal.value()).starts_with(OUT_DIR) {
        ""
    } else {
        ". The path starts at the package's folder, which has Cargo.toml, and not at this file's"
    }
}

/// Writes the paths in a message as the user wrote them.
pub(super) fn as_written(mut message: String) -> String {
    for (variable, written) in
        [("OUT_DIR", format!("{OUT_DIR}{MAIN_SEPARATOR}")), ("CARGO_MANIFEST_DIR", String::new())]
    {
        if let Ok(folder) = env::var(variable) {
            message = message.replace(&format!("{folder}{MAIN_SEPARATOR}"), &written);
        }
    }
    message
}

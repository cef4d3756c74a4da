//! Where this crate keeps its files.

use std::env;
use std::path::{Path, PathBuf};

pub(crate) fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this crate is in `tests`")
}

pub(crate) fn downloads() -> PathBuf {
    workspace().join(env::var_os("NATIVE_STRUCT_DOWNLOADS").unwrap_or_else(|| "target/downloads".into()))
}

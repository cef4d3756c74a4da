//! Uses the modules that the build script imported from the fixtures.
#![forbid(unsafe_code)]

mod build_script;
mod names;
mod registry;
mod shapes;

/// Declares the module `imported`. The lints that it allows are off unless a crate turns them on, as this one does.
macro_rules! imported {
    ($file:literal) => {
        #[allow(missing_docs, unreachable_pub)]
        mod imported {
            include!(concat!(env!("OUT_DIR"), "/", $file));
        }
    };
}
use imported;

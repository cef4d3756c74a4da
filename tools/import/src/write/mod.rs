//! Prints a module as Rust source.

mod ash;
mod assertions;
mod bits;
mod enums;
mod format;
mod initials;
mod interface;
mod module;
mod record;
mod shader;
mod speller;

pub(crate) use self::module::{MARK, says_left_out, source};

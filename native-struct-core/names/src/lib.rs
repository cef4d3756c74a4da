//! What a name says: whether it is padding, another spelling of a name, or a misspelling of one. Also the names of
//! stages and of kinds of resource, and the fingerprint of a type.
//!
//! The derive, the checks in the compiler, the readers and the importer must agree on this, and share no other crate.
//! This crate is internal to native-struct, and its API may change in any release.
#![no_std]
#![forbid(unsafe_code)]

mod fingerprint;
mod likeness;
mod misspelling;
mod padding;
pub mod resource;
mod stages;

pub use self::fingerprint::{Fingerprint, Offsets};
pub use self::likeness::{is_alike, is_input_of, likeness_hash, starts_or_ends_with};
pub use self::misspelling::{distance, probably_meant};
pub use self::padding::{fills, is_filler, is_muted, is_padding};
pub use self::stages::Stages;

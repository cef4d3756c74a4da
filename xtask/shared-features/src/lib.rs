//! Has no code: its manifest turns on features of third-party crates.
//!
//! Cargo builds a crate, and all that depend on it, again for each set of its features. It keeps the set that macros and
//! build scripts ask for apart from the others', and takes both from the packages that a command selects. So naga, under
//! which lie syn and thiserror, would be built twice for the tests, and a dozen times more for the checks. With this
//! package among those selected, the set is always the same.

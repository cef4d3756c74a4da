//! Generated code in the least forgiving surroundings: without `std` or a prelude, with the core crate renamed, the
//! usual names shadowed, and the lints at their strictest. CI also runs clippy on it, and builds it without `alloc`.
#![no_std]
#![no_implicit_prelude]
#![forbid(unsafe_code)]
#![deny(warnings, missing_docs, missing_debug_implementations, rust_2018_idioms, trivial_casts, trivial_numeric_casts)]
#![deny(unused_lifetimes, unused_qualifications, unused_results, let_underscore_drop)]
#![deny(clippy::pedantic, clippy::nursery, clippy::undocumented_unsafe_blocks, clippy::indexing_slicing)]

/// A user's crate that re-exports the core crate.
pub mod facade {
    pub use ::renamed as inner;
}

/// Names that generated code must not rely on.
#[allow(dead_code, non_camel_case_types, non_upper_case_globals, unused_macros, missing_debug_implementations)]
#[macro_use]
mod shadows {
    pub struct Option;
    pub struct Result;
    pub struct Some;
    pub struct None;
    pub struct Ok;
    pub struct Err;
    pub struct Default;
    pub struct Heap;
    pub struct usize;
    pub struct bool;
    pub struct str;
    pub mod core {}
    pub mod native_struct_core {}
    pub const fn size_of() {}
    macro_rules! offset_of {
        () => {};
    }
    macro_rules! stringify {
        () => {};
    }
}

pub mod shapes;
pub mod surroundings;

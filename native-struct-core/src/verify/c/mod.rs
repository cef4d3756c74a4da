//! The check against a C, C++, CUDA or OpenCL source.
//!
//! `definitions` has the reflect crate read each type. `pairing` finds each field's member by name, and `accounting`
//! answers for the members that are left. From there `compare` words the differences, or `pins` collects C's numbers
//! for `assertions` to write as Rust.

mod accounting;
mod assertions;
mod compare;
mod definitions;
mod flatten;
mod generated_file;
mod header;
mod kinds;
mod pairing;
mod pairs;
mod pins;
mod pointees;
mod rust_types;
mod site;
mod table;
mod values;
mod vectors;

pub use self::header::CHeader;

//! The check against a C, C++, CUDA or OpenCL source.
//!
//! `definitions` has the reflect crate read each type. `pairing` finds each field's member by name, and `leftovers`
//! answers for the members that are left. From there `compare` finds the differences, or `assertions` collects C's
//! numbers for `render` to write as Rust. `kernels` pairs arguments with parameters, and hands their types to `compare`.

mod assertions;
mod compare;
mod definitions;
mod flatten;
mod generated_file;
mod header;
mod kernels;
mod kinds;
mod known_types;
mod leftovers;
mod pair_key;
mod pairing;
mod pairs;
mod pointees;
mod render;
mod table;
mod values;
mod vectors;
mod wording;

pub use self::header::CHeader;

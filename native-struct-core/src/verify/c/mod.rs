//! The check against a C header.
//!
//! `probe` has `compiler` compile the header, and `dwarf` reads the C types from the object file. `pairing` finds each
//! field's member by name. From there `compare` words the differences, or `assertions` writes C's numbers as Rust.

mod assertions;
mod c_type;
mod compare;
mod compiler;
mod dwarf;
mod generated_file;
mod header;
mod pairing;
mod probe;
mod table;
mod target;

pub use self::header::CHeader;

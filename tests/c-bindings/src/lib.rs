//! The C side of the tests. Its structs are declared in C alone, so every pointer here is untyped.

pub mod fields;
pub mod stand_in;

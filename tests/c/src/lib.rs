//! The functions of the C fixtures, and types with generated assertions.
//!
//! The fixtures' structs are declared in C alone, so every pointer to them is untyped.
#![no_std]

pub mod fields;
mod portable;
pub mod stand_in;

pub use self::portable::LAYOUTS;

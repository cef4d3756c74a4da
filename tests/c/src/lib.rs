//! The functions of the C fixtures.
//!
//! The fixtures' structs are declared in C alone, so every pointer to them is untyped.
#![no_std]

pub mod fields;
pub mod stand_in;

//! Each shape of struct, compared byte for byte with the values in `shapes.c`.

mod sample;

mod bitfields;
mod counted;
mod packing;
mod scalars;
mod strings;
mod unions;

// The library links the C code.
use native_struct_tests_c as _;

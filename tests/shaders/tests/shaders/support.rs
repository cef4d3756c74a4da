//! Shorthand for declaring structs and reading errors.

use native_struct_core::verify::Report;

/// Declares `repr(C)` structs that derive `NativeStruct`.
macro_rules! structs {
    ($($(#[$attr:meta])* struct $name:ident { $($fields:tt)* })+) => {$(
        #[derive(native_struct_core::NativeStruct, Clone, Copy)]
        #[repr(C)]
        $(#[$attr])*
        struct $name { $($fields)* }
    )+};
}
pub(crate) use structs;

#[track_caller]
pub(crate) fn mismatches(result: Result<(), Report>) -> Vec<String> {
    result.expect_err("the check passed").mismatches().map(String::from).collect()
}

#[track_caller]
pub(crate) fn error<T>(result: Result<T, Report>) -> String {
    result.err().expect("there was no error").to_string()
}

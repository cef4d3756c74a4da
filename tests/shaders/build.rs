//! Writes out the 2,000 field names that a declarative macro cannot invent.

use std::path::Path;
use std::{env, fs};

fn main() {
    let names: String = (0..2000).map(|number| format!(" field{number}")).collect();
    let text =
        format!("macro_rules! with_two_thousand_fields {{ ($($head:tt)+) => {{ wide_struct!($($head)+,{names}); }} }}");
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("two_thousand_fields.rs"), text).unwrap();
    println!("cargo::rerun-if-changed=build.rs");
}

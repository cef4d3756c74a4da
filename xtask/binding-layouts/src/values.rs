//! Has a C compiler confirm the values of enums and flags.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// The values of one Rust type.
pub(crate) struct Values {
    /// Each value as a C expression, with the number that Rust has for it.
    pub(crate) named: Vec<(String, i64)>,
    /// The C enum, if Rust must have every value of it.
    all_of: Option<&'static str>,
}

impl Values {
    /// In `pattern`, `*` stands for the Rust name.
    pub(crate) fn new<'a>(pattern: &str, values: impl IntoIterator<Item = (&'a str, i64)>) -> Self {
        let named = values.into_iter().map(|(name, value)| (pattern.replace('*', name), value)).collect();
        Self { named, all_of: None }
    }

    /// Gives the true spelling of C names that are not all in upper case.
    pub(crate) fn spelled(mut self, c_names: &[&str]) -> Self {
        for (name, _) in &mut self.named {
            if let Some(c_name) = c_names.iter().find(|c_name| c_name.eq_ignore_ascii_case(name)) {
                *name = (*c_name).to_owned();
            }
        }
        self
    }

    /// Adds a value that the C enum has only to fix its size.
    pub(crate) fn with_sentinel(mut self, c_name: &str) -> Self {
        self.named.push((c_name.to_owned(), i32::MAX.into()));
        self
    }

    pub(crate) fn all_of(self, c_enum: &'static str) -> Self {
        Self { all_of: Some(c_enum), ..self }
    }
}

/// Fails with the compiler's errors, which name each value that is wrong, unknown or missing.
pub(crate) fn check(values: &[Values], header: &str, defines: &[(&str, &str)], headers: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("values.c");
    fs::write(&file, program(values, header, defines)?)?;
    let mut compiler = Command::new("cc");
    compiler.args(["-fsyntax-only", "-Werror=switch", "-I"]).arg(headers).arg(file);
    let output = compiler.output().context("cannot run `cc`")?;
    ensure!(output.status.success(), "the values differ:\n{}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}

fn program(values: &[Values], header: &str, defines: &[(&str, &str)]) -> Result<String> {
    let mut c = String::new();
    for (name, value) in defines {
        writeln!(c, "#define {name} {value}")?;
    }
    writeln!(c, "#include \"{header}\"")?;
    for Values { named, all_of } in values {
        for (name, value) in named {
            writeln!(c, "_Static_assert({name} == {value}, {:?});", format!("Rust has {value} for {name}"))?;
        }
        // A `switch` without a `default` makes the compiler name each value that has no case.
        if let Some(c_enum) = all_of {
            let numbers = BTreeSet::from_iter(named.iter().map(|(_, value)| value));
            let cases = String::from_iter(numbers.iter().map(|value| format!("case {value}: ")));
            writeln!(c, "void all_of_{c_enum}({c_enum} value) {{ switch (value) {{ {cases}break; }} }}")?;
        }
    }
    Ok(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check_modes(values: &[(&'static str, i64)]) -> Result<(), String> {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("modes.h"), "typedef enum { MODE_A = 1, MODE_B = 2 } Mode;").unwrap();
        let values = Values::new("MODE_*", values.iter().copied()).all_of("Mode");
        check(&[values], "modes.h", &[], folder.path()).map_err(|error| error.to_string())
    }

    #[test]
    fn right_values_pass() {
        assert_eq!(check_modes(&[("A", 1), ("B", 2)]), Ok(()));
    }

    #[test]
    fn swapped_values_are_named() {
        assert!(check_modes(&[("A", 2), ("B", 1)]).unwrap_err().contains("Rust has 2 for MODE_A"));
    }

    #[test]
    fn value_that_one_side_lacks_is_named() {
        assert!(check_modes(&[("A", 1)]).unwrap_err().contains("MODE_B"));
        assert!(check_modes(&[("A", 1), ("B", 2), ("C", 2)]).unwrap_err().contains("MODE_C"));
    }
}

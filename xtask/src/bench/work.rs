//! Builds and measures one piece of work of the program in `tests/bench`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::measure::{Process, instructions_of_each};
use super::table::Figures;

/// One piece of work of the benchmark program, on `size` structs.
pub(super) struct Work {
    program: PathBuf,
    name: &'static str,
    size: usize,
}

impl Work {
    pub(super) fn build(shell: &Shell, name: &'static str, size: usize) -> Result<Self> {
        Self::build_with(shell, "", name, size)
    }

    /// As `build`, with these features of the program.
    pub(super) fn build_with(shell: &Shell, features: &str, name: &'static str, size: usize) -> Result<Self> {
        let target = shell.current_dir().join("target/bench/runtime");
        let build = cmd!(shell, "cargo build --quiet --release --manifest-path tests/bench/Cargo.toml");
        build.arg("--target-dir").arg(&target).args(["--features", features]).quiet().run()?;
        Ok(Self { program: target.join("release/native-struct-bench"), name, size })
    }

    /// The time of each variant, once the program has found that they all write the same bytes.
    pub(super) fn time(&self) -> Result<Vec<Figures>> {
        let parse = |line: &str| {
            let (variant, seconds) = line.split_once('\t').with_context(|| format!("no time in `{line}`"))?;
            Ok(Figures { variant: variant.to_owned(), instructions: None, seconds: seconds.parse()?, peak_bytes: None })
        };
        self.process(&[]).output()?.lines().map(parse).collect()
    }

    /// Adds the instructions. They are the difference between a run and one twice as long, which cancels the set-up.
    pub(super) fn measure(&self) -> Result<Vec<Figures>> {
        let times = 100_000_usize.div_ceil(self.size);
        let mut figures = self.time()?;
        for figures in &mut figures {
            let counts = instructions_of_each(&[times, 2 * times].map(|times| self.repeated(&figures.variant, times)))?;
            figures.instructions = Some((counts[1] - counts[0]) / times as f64);
        }
        Ok(figures)
    }

    /// How often one more run of the variant allocates.
    pub(super) fn heap_calls(&self, variant: &str) -> Result<u64> {
        Ok(self.repeated(variant, 2).heap_calls()? - self.repeated(variant, 1).heap_calls()?)
    }

    pub(super) fn repeated(&self, variant: &str, times: usize) -> Process {
        self.process(&[variant, &times.to_string()])
    }

    fn process(&self, arguments: &[&str]) -> Process {
        let work = [self.program.clone().into(), self.name.into(), self.size.to_string().into()];
        Process(work.into_iter().chain(arguments.iter().map(Into::into)).collect())
    }
}

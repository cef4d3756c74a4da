//! The run-time rows. Their programs are in `tests/bench`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::measure::{Process, instructions_of_each};
use super::table::{Comparison, Figures, MEBIBYTE, Metric, Verdict, mebibytes};

/// How many structs an upload has, as a number and in words.
const UPLOADS: [(usize, &str); 2] = [(1000, "1,000"), (1_000_000, "1,000,000")];

pub(super) fn accessors(shell: &Shell) -> Result<Vec<Comparison>> {
    let works =
        [("getters", "Getters"), ("setters", "Setters"), ("with", "`with_` chains"), ("arrays", "Array access")];
    let compare = |(name, title)| {
        let figures = Work::build(shell, name, 100)?.measure()?;
        let verdicts = vec![Verdict::at_most(1.0, Metric::Instructions, &figures[0], &figures[1])];
        Ok(Comparison { work: format!("{title} on 100 structs"), figures, verdicts })
    };
    works.into_iter().map(compare).collect()
}

pub(super) fn frame(shell: &Shell) -> Result<Vec<Comparison>> {
    let figures = Work::build(shell, "frame", 8)?.measure()?;
    let bumpalo = figures.iter().find(|figures| figures.variant == "bumpalo").context("bumpalo did not run")?;
    let verdicts = vec![Verdict::at_most(1.0, Metric::Instructions, &figures[0], bumpalo)];
    let work = "Push a frame, create and fill a 104-byte struct and 8 of 28 bytes, call C, pop".to_owned();
    Ok(vec![Comparison { work, figures, verdicts }])
}

pub(super) fn copy(shell: &Shell) -> Result<Vec<Comparison>> {
    uploads(shell, "copy", 1.05, |count| format!("`copy_to` of {count} 80-byte structs without padding"))
}

pub(super) fn padded(shell: &Shell) -> Result<Vec<Comparison>> {
    uploads(shell, "padded", 1.0, |count| format!("`copy_to` of {count} 80-byte structs with 3 holes"))
}

pub(super) fn strided(shell: &Shell) -> Result<Vec<Comparison>> {
    uploads(shell, "strided", 1.0, |count| format!("`StridedMut`: {count} structs with 3 holes, 256 bytes apart"))
}

/// Holds each size of upload to `limit` times the time of the fastest peer.
fn uploads(shell: &Shell, name: &'static str, limit: f64, title: fn(&str) -> String) -> Result<Vec<Comparison>> {
    let compare = |(size, in_words)| {
        let figures = Work::build(shell, name, size)?.measure()?;
        let fastest = figures[1..].iter().min_by(|a, b| a.seconds.total_cmp(&b.seconds)).context("no peer ran")?;
        let verdicts = vec![Verdict::at_most(limit, Metric::Time, &figures[0], fastest)];
        Ok(Comparison { work: title(in_words), figures, verdicts })
    };
    UPLOADS.into_iter().map(compare).collect()
}

pub(super) fn create(shell: &Shell) -> Result<Vec<Comparison>> {
    let work = Work::build(shell, "create", (1 << 30) / 64)?;
    // No instructions: the work is the kernel's, which valgrind does not count.
    let mut figures = work.time()?;
    for figures in &mut figures {
        figures.peak_bytes = Some(work.repeated(&figures.variant, 1).usage()?.peak_bytes);
    }
    let resident = figures[0].peak_bytes.unwrap_or(f64::NAN);
    let verdict =
        Verdict { target: "under 16 MiB".to_owned(), found: mebibytes(resident), is_met: resident < 16.0 * MEBIBYTE };
    Ok(vec![Comparison { work: "`create` and drop of a 1 GiB buffer".to_owned(), figures, verdicts: vec![verdict] }])
}

/// One piece of work of the benchmark program, on `size` structs.
struct Work {
    program: PathBuf,
    name: &'static str,
    size: usize,
}

impl Work {
    fn build(shell: &Shell, name: &'static str, size: usize) -> Result<Self> {
        let target = shell.current_dir().join("target/bench/runtime");
        cmd!(shell, "cargo build --quiet --release --manifest-path tests/bench/Cargo.toml --target-dir {target}")
            .quiet()
            .run()?;
        Ok(Self { program: target.join("release/native-struct-bench"), name, size })
    }

    /// The time of each variant, once the program has found that they all write the same bytes.
    fn time(&self) -> Result<Vec<Figures>> {
        let parse = |line: &str| {
            let (variant, seconds) = line.split_once('\t').with_context(|| format!("no time in `{line}`"))?;
            Ok(Figures { variant: variant.to_owned(), instructions: None, seconds: seconds.parse()?, peak_bytes: None })
        };
        self.process(&[]).output()?.lines().map(parse).collect()
    }

    /// Adds the instructions. They are the difference between a run and one twice as long, which cancels the set-up.
    fn measure(&self) -> Result<Vec<Figures>> {
        let times = 100_000_usize.div_ceil(self.size);
        let mut figures = self.time()?;
        for figures in &mut figures {
            let counts = instructions_of_each(&[times, 2 * times].map(|times| self.repeated(&figures.variant, times)))?;
            figures.instructions = Some((counts[1] - counts[0]) / times as f64);
        }
        Ok(figures)
    }

    fn repeated(&self, variant: &str, times: usize) -> Process {
        self.process(&[variant, &times.to_string()])
    }

    fn process(&self, arguments: &[&str]) -> Process {
        let work = [self.program.clone().into(), self.name.into(), self.size.to_string().into()];
        Process(work.into_iter().chain(arguments.iter().map(Into::into)).collect())
    }
}

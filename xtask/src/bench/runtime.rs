//! The run-time rows. Their programs are in `tests/bench`.

use anyhow::Result;
use xshell::Shell;

use super::table::{Comparison, MEBIBYTE, Metric, Verdict, fastest_peer, mebibytes, variant};
use super::work::Work;

/// How many structs an upload has, as a number and in words.
pub(super) const UPLOADS: [(usize, &str); 2] = [(1000, "1,000"), (1_000_000, "1,000,000")];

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
    let verdicts = vec![Verdict::at_most(1.0, Metric::Instructions, &figures[0], variant(&figures, "bumpalo")?)];
    let work = "Push a frame, create and fill a 104-byte struct and 8 of 28 bytes, call C, pop".to_owned();
    Ok(vec![Comparison { work, figures, verdicts }])
}

pub(super) fn chain(shell: &Shell) -> Result<Vec<Comparison>> {
    let figures = Work::build(shell, "chain", 4)?.measure()?;
    let verdicts = vec![Verdict::at_most(1.5, Metric::Instructions, &figures[0], &figures[1])];
    Ok(vec![Comparison { work: "Link a chain of four structs, call C, unlink".to_owned(), figures, verdicts }])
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
        let verdicts = vec![Verdict::at_most(limit, Metric::Time, &figures[0], fastest_peer(&figures)?)];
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

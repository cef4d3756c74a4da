//! Figures, the targets that they are held to, and their rows in the table.

use std::fmt;

use anyhow::{Context, Result};

use super::measure::Usage;

pub(super) const HEADER: &str = "\
| Work | Variant | Instructions | Time | Peak memory | Target | Result |
|---|---|--:|--:|--:|---|---|";

pub(super) const MEBIBYTE: f64 = 1024.0 * 1024.0;

/// The figures of one way to do a piece of work.
#[derive(Clone)]
pub(super) struct Figures {
    pub(super) variant: String,
    pub(super) instructions: Option<f64>,
    pub(super) seconds: f64,
    pub(super) peak_bytes: Option<f64>,
}

impl Figures {
    pub(super) fn of_process(variant: &str, instructions: Option<f64>, usage: &Usage) -> Self {
        Self { variant: variant.to_owned(), instructions, seconds: usage.seconds, peak_bytes: Some(usage.peak_bytes) }
    }
}

pub(super) fn variant<'a>(figures: &'a [Figures], name: &str) -> Result<&'a Figures> {
    figures.iter().find(|figures| figures.variant == name).with_context(|| format!("{name} did not run"))
}

pub(super) fn fastest_peer(figures: &[Figures]) -> Result<&Figures> {
    let peers = figures.iter().filter(|figures| !figures.variant.starts_with("native-struct"));
    peers.min_by(|a, b| a.seconds.total_cmp(&b.seconds)).context("no peer ran")
}

#[derive(Clone, Copy)]
pub(super) enum Metric {
    Instructions,
    Time,
    Memory,
}

impl Metric {
    /// `ours` as a multiple of `theirs`. Not a number, which meets no target, if either was not measured.
    fn ratio(self, ours: &Figures, theirs: &Figures) -> f64 {
        let of = |figures: &Figures| match self {
            Self::Instructions => figures.instructions.unwrap_or(f64::NAN),
            Self::Time => figures.seconds,
            Self::Memory => figures.peak_bytes.unwrap_or(f64::NAN),
        };
        of(ours) / of(theirs)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Instructions => "instructions",
            Self::Time => "time",
            Self::Memory => "memory",
        }
    }
}

/// A target, and how a measurement stands to it.
pub(super) struct Verdict {
    pub(super) target: String,
    pub(super) found: String,
    pub(super) is_met: bool,
}

impl Verdict {
    /// `ours` may cost at most `limit` times what `theirs` does. The ratio is judged as printed, to two decimals.
    pub(super) fn at_most(limit: f64, metric: Metric, ours: &Figures, theirs: &Figures) -> Self {
        let ratio = metric.ratio(ours, theirs);
        Self {
            target: format!("{} ≤ {limit:.2} × {}", metric.name(), theirs.variant),
            found: format!("{ratio:.2} ×"),
            is_met: (ratio * 100.0).round() <= (limit * 100.0).round(),
        }
    }
}

/// One piece of work: our figures first, then those of the peers.
pub(super) struct Comparison {
    pub(super) work: String,
    pub(super) figures: Vec<Figures>,
    pub(super) verdicts: Vec<Verdict>,
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let targets: Vec<_> = self.verdicts.iter().map(|verdict| verdict.target.as_str()).collect();
        let results: Vec<_> = (self.verdicts.iter())
            .map(|verdict| format!("{}: {}", if verdict.is_met { "met" } else { "**missed**" }, verdict.found))
            .collect();
        let mut first_row = Some((self.work.as_str(), targets.join("<br>"), results.join("<br>")));
        for Figures { variant, instructions, seconds, peak_bytes } in &self.figures {
            let (work, target, result) = first_row.take().unwrap_or_default();
            let instructions = instructions.map(count).unwrap_or_default();
            let memory = peak_bytes.map(mebibytes).unwrap_or_default();
            let time = duration(*seconds);
            writeln!(f, "| {work} | {variant} | {instructions} | {time} | {memory} | {target} | {result} |")?;
        }
        Ok(())
    }
}

fn count(value: f64) -> String {
    let (value, unit) = if value >= 1e8 { (value / 1e6, " M") } else { (value, "") };
    let mut digits = format!("{value:.0}");
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits + unit
}

fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (scale, unit) = units.into_iter().find(|(scale, _)| seconds >= *scale).unwrap_or((1e-9, "ns"));
    let value = seconds / scale;
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}

pub(super) fn mebibytes(bytes: f64) -> String {
    format!("{:.1} MiB", bytes / MEBIBYTE)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn figures(variant: &str, instructions: f64) -> Figures {
        Figures { variant: variant.to_owned(), instructions: Some(instructions), seconds: 0.0125, peak_bytes: None }
    }

    #[test]
    fn numbers_print_with_separators_and_units() {
        assert_eq!([180.0, 1000.0, 1_234_567.0, 5.1e9].map(count), ["180", "1,000", "1,234,567", "5,100 M"]);
        assert_eq!([4.2, 0.25, 12.5e-6, 0.5e-9].map(duration), ["4.20 s", "250 ms", "12.5 µs", "0.50 ns"]);
    }

    #[test]
    fn a_figure_that_was_not_measured_meets_no_target() {
        assert!(!Verdict::at_most(1.0, Metric::Memory, &figures("ours", 1.0), &figures("peer", 1.0)).is_met);
    }

    #[test]
    fn the_first_row_says_which_targets_are_missed() {
        let figures = vec![figures("ours", 86.0), figures("peer", 100.0)];
        let verdicts =
            [0.85, 0.86].map(|limit| Verdict::at_most(limit, Metric::Instructions, &figures[0], &figures[1]));
        assert_eq!(
            Comparison { work: "Work".to_owned(), figures, verdicts: verdicts.into() }.to_string(),
            "| Work | ours | 86 | 12.5 ms |  | instructions ≤ 0.85 × peer<br>instructions ≤ 0.86 × peer \
             | **missed**: 0.86 ×<br>met: 0.86 × |\n|  | peer | 100 | 12.5 ms |  |  |  |\n"
        );
    }
}

//! Takes a process's instructions, time and peak memory.

use std::ffi::OsString;
use std::panic::resume_unwind;
use std::process::Command;
use std::time::Instant;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

/// A command line.
pub(super) struct Process(pub(super) Vec<OsString>);

/// What one run of a process took.
pub(super) struct Usage {
    pub(super) seconds: f64,
    pub(super) peak_bytes: f64,
}

impl Process {
    /// Runs it, and returns what it printed.
    pub(super) fn output(&self) -> Result<String> {
        stdout(Command::new(&self.0[0]).args(&self.0[1..]))
    }

    /// Runs it under valgrind, and counts its instructions.
    fn instructions(&self) -> Result<f64> {
        let report = tempfile::NamedTempFile::new()?;
        let mut valgrind = Command::new("valgrind");
        valgrind.args(["--tool=cachegrind", "--cache-sim=no", "--trace-children=yes"]);
        stdout(valgrind.arg(format!("--cachegrind-out-file={}", report.path().display())).args(&self.0))?;
        let report = fs::read_to_string(report.path())?;
        let total = report.lines().rev().find_map(|line| line.strip_prefix("summary:"));
        Ok(total.context("valgrind reported no total")?.trim().parse()?)
    }

    /// Runs it under valgrind, and counts its allocations.
    pub(super) fn heap_calls(&self) -> Result<u64> {
        let log = stdout(Command::new("valgrind").arg("--log-fd=1").args(&self.0))?;
        let total = log.split_once("total heap usage: ").and_then(|(_, rest)| rest.split_once(" allocs"));
        Ok(total.context("valgrind reported no total")?.0.replace(',', "").parse()?)
    }

    /// Runs it at full speed.
    pub(super) fn usage(&self) -> Result<Usage> {
        let report = tempfile::NamedTempFile::new()?;
        let start = Instant::now();
        stdout(Command::new("time").args(["--format=%M", "--output"]).arg(report.path()).args(&self.0))?;
        let seconds = start.elapsed().as_secs_f64();
        let kibibytes: f64 = fs::read_to_string(report.path())?.trim().parse()?;
        Ok(Usage { seconds, peak_bytes: kibibytes * 1024.0 })
    }
}

fn stdout(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// The instructions of each process. They run side by side, which changes no count.
pub(super) fn instructions_of_each(processes: &[Process]) -> Result<Vec<f64>> {
    thread::scope(|scope| {
        let threads: Vec<_> = processes.iter().map(|process| scope.spawn(|| process.instructions())).collect();
        threads.into_iter().map(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic))).collect()
    })
}

/// The least time and memory of each subject. They take turns, so that a slow spell of the machine hits them alike.
pub(super) fn least_usage<T>(subjects: &[T], rounds: usize, run: impl Fn(&T) -> Result<Usage>) -> Result<Vec<Usage>> {
    let mut least = subjects.iter().map(&run).collect::<Result<Vec<_>>>()?;
    for _ in 1..rounds {
        for (subject, least) in subjects.iter().zip(&mut least) {
            let usage = run(subject)?;
            least.seconds = least.seconds.min(usage.seconds);
            least.peak_bytes = least.peak_bytes.min(usage.peak_bytes);
        }
    }
    Ok(least)
}

pub(super) fn require_tools(shell: &Shell) -> Result<()> {
    for tool in ["valgrind", "time"] {
        cmd!(shell, "{tool} --version")
            .output()
            .with_context(|| format!("the benchmarks need `{tool}`: run `cargo xtask setup`"))?;
    }
    Ok(())
}

/// A sentence on the processor and the tools.
pub(super) fn machine(shell: &Shell) -> Result<String> {
    let processors = shell.read_file("/proc/cpuinfo")?;
    let model = processors.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    let model = model.map_or("An unnamed processor", |(_, model)| model.trim());
    let (cores, arch) = (thread::available_parallelism()?, std::env::consts::ARCH);
    let (rustc, valgrind) = (cmd!(shell, "rustc --version").read()?, cmd!(shell, "valgrind --version").read()?);
    Ok(format!("{model}, {cores} cores, {arch} Linux; {rustc}; {valgrind}."))
}

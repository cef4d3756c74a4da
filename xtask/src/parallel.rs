//! Runs jobs side by side.

use std::panic::resume_unwind;
use std::sync::Mutex;
use std::thread;

use anyhow::{Result, ensure};
use xshell::Shell;

/// Starts the jobs in their order, two at a time, each with a shell of its own. The error has that of each job that fails.
pub(crate) fn run<Job: Sync>(
    shell: &Shell,
    jobs: &[Job],
    run: impl Fn(&Shell, &Job) -> Result<()> + Sync,
) -> Result<()> {
    let waiting = Mutex::new(jobs.iter());
    let next = || waiting.lock().expect("taking a job cannot panic").next();
    let work = |shell: Shell| Vec::from_iter(std::iter::from_fn(next).filter_map(|job| run(&shell, job).err()));
    let errors = thread::scope(|scope| {
        let workers = [shell.clone(), shell.clone()].map(|shell| scope.spawn(|| work(shell)));
        workers.map(|worker| worker.join().unwrap_or_else(|panic| resume_unwind(panic)))
    });
    let errors: Vec<_> = errors.iter().flatten().map(|error| format!("{error:#}")).collect();
    ensure!(errors.is_empty(), errors.join("\n"));
    Ok(())
}

#[test]
fn every_job_runs_and_every_failure_is_reported() {
    let fail_if_odd = |_: &Shell, job: &u32| {
        ensure!(job.is_multiple_of(2), "job {job}");
        Ok(())
    };
    let shell = Shell::new().unwrap();
    run(&shell, &[0, 2, 4], fail_if_odd).unwrap();
    let report = run(&shell, &[1, 2, 3, 5], fail_if_odd).unwrap_err().to_string();
    assert_eq!(std::collections::BTreeSet::from_iter(report.lines()), ["job 1", "job 3", "job 5"].into());
}

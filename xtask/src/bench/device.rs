//! The rows of `GpuBuffer` and of bind groups, beside wgpu's own calls.

use anyhow::Result;
use xshell::Shell;

use super::runtime::UPLOADS;
use super::table::{Comparison, Metric, Verdict, variant};
use super::work::Work;

pub(super) fn measure(shell: &Shell) -> Result<Vec<Comparison>> {
    let (work, mut rows) = (|name, size| Work::build_with(shell, "wgpu", name, size), Vec::new());
    for (size, count) in UPLOADS {
        // No instructions: the driver's threads would be counted too.
        let figures = work("write", size)?.time()?;
        let verdicts = vec![
            Verdict::at_most(0.6, Metric::Time, &figures[0], variant(&figures, "encase")?),
            heap_calls(&work("write-without-driver", size)?, "`write_buffer` alone")?,
        ];
        rows.push(Comparison { work: format!("`GpuBuffer::write` of {count} encoded structs"), figures, verdicts });
    }
    let bind = work("bind", 100)?;
    let (figures, verdicts) = (bind.measure()?, vec![heap_calls(&bind, "by hand")?]);
    rows.push(Comparison { work: "`bind` of two buffers and a sampler".to_owned(), figures, verdicts });
    Ok(rows)
}

fn heap_calls(work: &Work, wgpu_alone: &str) -> Result<Verdict> {
    let [ours, theirs] = [work.heap_calls("native-struct")?, work.heap_calls(wgpu_alone)?];
    let found = format!("{ours} calls, where {wgpu_alone} makes {theirs}");
    Ok(Verdict { target: "no heap call beyond wgpu's".to_owned(), found, is_met: ours <= theirs })
}

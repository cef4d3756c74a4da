//! The rows of structs that are encoded for the GPU, beside encase and crevice.

use anyhow::Result;
use xshell::Shell;

use super::table::{Comparison, Metric, Verdict, fastest_peer, variant};
use super::work::Work;

pub(super) fn slice(shell: &Shell) -> Result<Vec<Comparison>> {
    let figures = Work::build(shell, "encode", 1000)?.measure()?;
    let verdicts = vec![
        Verdict::at_most(1.0, Metric::Instructions, &figures[0], variant(&figures, "crevice")?),
        Verdict::at_most(0.35, Metric::Instructions, &figures[0], variant(&figures, "encase")?),
        Verdict::at_most(1.5, Metric::Time, &figures[0], variant(&figures, "`memcpy`")?),
    ];
    let work = "`write_gpu` of 1,000 of `{ Mat4, Mat3, Vec3, Vec3, f32, Vec2, u32 }`".to_owned();
    Ok(vec![Comparison { work, figures, verdicts }])
}

pub(super) fn scene(shell: &Shell) -> Result<Vec<Comparison>> {
    beside_fastest(shell, "scene", 1, "`write_gpu` of a struct of 25 members, one an array of 10 structs")
}

pub(super) fn tail(shell: &Shell) -> Result<Vec<Comparison>> {
    let figures = Work::build(shell, "tail", 1_000_000)?.measure()?;
    let verdicts = vec![
        Verdict::at_most(1.0, Metric::Time, &figures[0], fastest_peer(&figures)?),
        Verdict::at_most(1.0, Metric::Instructions, &figures[0], &figures[1]),
        Verdict::at_most(0.35, Metric::Instructions, &figures[0], variant(&figures, "encase")?),
    ];
    let work = "`write_gpu` of a count and a `Vec` of 1,000,000 particles".to_owned();
    Ok(vec![Comparison { work, figures, verdicts }])
}

pub(super) fn parts(shell: &Shell) -> Result<Vec<Comparison>> {
    let compare = |(name, limit, path)| {
        let figures = Work::build(shell, name, 1)?.measure()?;
        let verdicts = vec![Verdict::at_most(limit, Metric::Instructions, &figures[0], &figures[1])];
        Ok(Comparison { work: format!("A `Vec3` through `gpu_field!(Scene, {path})`"), figures, verdicts })
    };
    [("part", 1.1, "lights[3].color"), ("indexed-part", 1.3, "lights[i].color")].into_iter().map(compare).collect()
}

pub(super) fn kernel(shell: &Shell) -> Result<Vec<Comparison>> {
    let work = Work::build(shell, "kernel", 1)?;
    let (figures, calls) = (work.measure()?, work.heap_calls("native-struct")?);
    let verdicts = vec![
        Verdict::at_most(1.2, Metric::Instructions, &figures[0], &figures[1]),
        Verdict { target: "no heap call".to_owned(), found: format!("{calls} calls"), is_met: calls == 0 },
    ];
    Ok(vec![Comparison { work: "`kernel_args().params()` of twelve arguments".to_owned(), figures, verdicts }])
}

pub(super) fn decode(shell: &Shell) -> Result<Vec<Comparison>> {
    beside_fastest(shell, "decode", 1000, "`read_gpu_vec` of 1,000 of `{ Mat4, Mat3, Vec3, Vec3, f32, Vec2, u32 }`")
}

fn beside_fastest(shell: &Shell, name: &'static str, size: usize, title: &str) -> Result<Vec<Comparison>> {
    let figures = Work::build(shell, name, size)?.measure()?;
    let verdicts = vec![Verdict::at_most(1.0, Metric::Time, &figures[0], fastest_peer(&figures)?)];
    Ok(vec![Comparison { work: title.to_owned(), figures, verdicts }])
}

pub(super) fn gpu_bytes(shell: &Shell) -> Result<Vec<Comparison>> {
    // The program measures these variants only once it has seen both give the slice's own address.
    let borrow = Comparison {
        work: "`gpu_bytes` of 1,000 plain structs without holes".to_owned(),
        figures: Work::build(shell, "borrow", 1000)?.measure()?,
        verdicts: vec![Verdict { target: "no copy".to_owned(), found: "the slice's address".to_owned(), is_met: true }],
    };

    let work = Work::build(shell, "one", 1)?;
    let figures = work.measure()?;
    let [ours, encase] = [work.heap_calls(&figures[0].variant)?, work.heap_calls("encase")?];
    let found = format!("{ours} calls, where encase makes {encase}");
    let verdicts = vec![Verdict { target: "no heap call".to_owned(), found, is_met: ours == 0 }];
    Ok(vec![borrow, Comparison { work: "`gpu_bytes` of one struct of 160 bytes".to_owned(), figures, verdicts }])
}

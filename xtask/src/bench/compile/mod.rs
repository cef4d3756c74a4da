//! The compile-time rows.

mod package;
mod shader;
mod source;

use anyhow::Result;
use xshell::Shell;

use self::package::{Incremental, Package};
use self::shader::Check;
use self::source::{Size, Style};
use super::measure::{Process, instructions_of_each, least_usage};
use super::table::{Comparison, Figures, Metric, Verdict};
use crate::registry;

const HUNDRED_STRUCTS: Size = Size { structs: 100, fields: 10 };

pub(super) fn check(shell: &Shell) -> Result<Vec<Comparison>> {
    let crates = [Style::Derived, Style::Peers, Style::ByHand].map(|style| (style.label(), style, HUNDRED_STRUCTS));
    let figures = check_each(shell, &crates, 7)?;
    let verdicts = vec![
        Verdict::at_most(0.85, Metric::Instructions, &figures[0], &figures[1]),
        Verdict::at_most(1.0, Metric::Memory, &figures[0], &figures[1]),
    ];
    Ok(vec![Comparison { work: "`cargo check` of 100 structs of 10 fields".to_owned(), figures, verdicts }])
}

pub(super) fn no_accessors(shell: &Shell) -> Result<Vec<Comparison>> {
    let crates = [Style::NoAccessors, Style::Pod].map(|style| (style.label(), style, HUNDRED_STRUCTS));
    let figures = check_each(shell, &crates, 3)?;
    let verdicts = vec![Verdict::at_most(1.0, Metric::Instructions, &figures[0], &figures[1])];
    Ok(vec![Comparison { work: "`cargo check` of 100 structs without accessors".to_owned(), figures, verdicts }])
}

pub(super) fn shader(shell: &Shell) -> Result<Vec<Comparison>> {
    let packages = [
        ("`wgsl(…)`", Package::with_shader(shell, 100, Check::Shader)?),
        ("`layout(…)`", Package::with_shader(shell, 100, Check::Rule)?),
        (Style::Peers.label(), Package::of_structs(shell, Style::Peers, HUNDRED_STRUCTS)?),
    ];
    let figures = check_packages(shell, &packages, 3)?;
    let verdicts = [0, 1].map(|index| Verdict::at_most(1.0, Metric::Instructions, &figures[index], &figures[2])).into();
    let work = "`cargo check` of 100 structs that name one shader of 2,000 lines".to_owned();
    Ok(vec![Comparison { work, figures, verdicts }])
}

pub(super) fn encoded(shell: &Shell) -> Result<Vec<Comparison>> {
    let packages = [
        ("`wgsl(…), encode, no_accessors`", Package::with_shader(shell, 100, Check::Encoded)?),
        ("encase", Package::with_shader(shell, 100, Check::Encase)?),
    ];
    let figures = check_packages(shell, &packages, 3)?;
    let verdicts = vec![Verdict::at_most(0.2, Metric::Instructions, &figures[0], &figures[1])];
    Ok(vec![Comparison { work: "`cargo check` of 100 structs of glam's types".to_owned(), figures, verdicts }])
}

/// Each round saves a shader in which one member has another type, and then the right one again.
pub(super) fn save(shell: &Shell) -> Result<Vec<Comparison>> {
    let package = Package::with_shader(shell, 100, Check::Encoded)?;
    let right = shader::wgsl(100, Check::Encoded);
    let wrong = right.replacen("field_6: i32", "field_6: u32", 1);
    package.check_after_saving(shell, &right, None)?;
    let (mut to_error, mut to_pass) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..5 {
        to_error = to_error.min(package.check_after_saving(shell, &wrong, Some("`Struct0::field_6`"))?);
        to_pass = to_pass.min(package.check_after_saving(shell, &right, None)?);
    }
    let figures = [("to the error", to_error), ("to a pass, once it is mended", to_pass)].map(|(variant, seconds)| {
        Figures { variant: variant.to_owned(), instructions: None, seconds, peak_bytes: None }
    });
    let work = "From saving the shader of those structs, with the incremental cache".to_owned();
    Ok(vec![Comparison { work, figures: figures.into(), verdicts: Vec::new() }])
}

pub(super) fn bindings(shell: &Shell) -> Result<Vec<Comparison>> {
    let packages = [
        ("`derive(Bindings)`", Package::with_groups(shell, 50, true)?),
        ("the same structs without it", Package::with_groups(shell, 50, false)?),
    ];
    let (work, figures) = ("`cargo check` of 50 groups of 8 bindings".to_owned(), check_packages(shell, &packages, 3)?);
    Ok(vec![Comparison { work, figures, verdicts: Vec::new() }])
}

pub(super) fn shader_scaling(shell: &Shell) -> Result<Vec<Comparison>> {
    let packages = [
        ("1,000 structs", Package::with_shader(shell, 1000, Check::Shader)?),
        ("100 structs", Package::with_shader(shell, 100, Check::Shader)?),
    ];
    let figures = check_packages(shell, &packages, 1)?;
    let verdicts = vec![Verdict::at_most(11.0, Metric::Instructions, &figures[0], &figures[1])];
    let work = "`cargo check` of ten times the structs, in a shader ten times as long".to_owned();
    Ok(vec![Comparison { work, figures, verdicts }])
}

pub(super) fn scaling(shell: &Shell) -> Result<Vec<Comparison>> {
    let one_struct = |fields| Size { structs: 1, fields };
    let crates = [
        ("1,000 structs", Style::Derived, Size { structs: 1000, ..HUNDRED_STRUCTS }),
        ("100 structs", Style::Derived, HUNDRED_STRUCTS),
        ("2,000 fields", Style::Derived, one_struct(2000)),
        ("200 fields", Style::Derived, one_struct(200)),
        // The compiler finds a field by a linear search, so these show how much of the growth is its own.
        ("2,000 fields by hand", Style::ByHand, one_struct(2000)),
        ("200 fields by hand", Style::ByHand, one_struct(200)),
    ];
    let figures = check_each(shell, &crates, 1)?;
    let compare = |parts, figures: &[Figures]| Comparison {
        work: format!("`cargo check` of ten times the {parts}"),
        figures: figures.to_vec(),
        verdicts: vec![Verdict::at_most(11.0, Metric::Instructions, &figures[0], &figures[1])],
    };
    let (structs, fields) = figures.split_at(2);
    Ok(vec![compare("structs", structs), compare("fields", fields)])
}

pub(super) fn cold(shell: &Shell) -> Result<Vec<Comparison>> {
    let styles = [Style::Derived, Style::Peers];
    let generate = |style| Package::of_structs(shell, style, Size { structs: 1, fields: 10 });
    let packages = styles.into_iter().map(generate).collect::<Result<Vec<_>>>()?;
    // Listing the features also fetches the sources, which is not to be timed.
    let features = packages.iter().map(|package| package.syn_features(shell)).collect::<Result<Vec<_>>>()?;
    let has_full = features[0].iter().any(|feature| feature == "full");

    let compare = |incremental, work: &str| -> Result<Comparison> {
        let usages = least_usage(&packages, 7, |package| package.build_cold(incremental))?;
        let figures = styles.iter().zip(&usages).map(|(style, usage)| Figures::of_process(style.label(), None, usage));
        let figures: Vec<_> = figures.collect();
        let verdicts = vec![Verdict::at_most(1.5, Metric::Time, &figures[0], &figures[1])];
        Ok(Comparison { work: work.to_owned(), figures, verdicts })
    };
    let mut by_path = compare(Incremental::Default, "Cold `cargo build` of one struct, with our crates by path")?;
    by_path.verdicts.push(Verdict {
        target: "syn without `full`".to_owned(),
        found: format!("`full` is {}", if has_full { "on" } else { "off" }),
        is_met: !has_full,
    });
    Ok(vec![by_path, compare(Incremental::Off, "The same without the incremental cache, as from git or a registry")?])
}

pub(super) fn cold_shader(shell: &Shell) -> Result<Vec<Comparison>> {
    let peer = Package::write(shell, "with-wgsl-to-wgpu", "\n[build-dependencies]\nwgsl_to_wgpu = \"*\"\n", "")?;
    shell.write_file(peer.directory.join("build.rs"), shader::WGSL_TO_WGPU_BUILD_SCRIPT)?;
    shell.write_file(peer.directory.join(shader::FILE), shader::wgsl(1, Check::Shader))?;
    let packages = [(Style::Derived.label(), Package::with_shader(shell, 1, Check::Shader)?), ("wgsl_to_wgpu", peer)];
    let figures = build_packages(shell, &packages, 3)?;
    let verdicts = vec![Verdict::at_most(1.0, Metric::Time, &figures[0], &figures[1])];
    Ok(vec![Comparison {
        work: "Cold `cargo build` of one struct that is tied to its shader".to_owned(),
        figures,
        verdicts,
    }])
}

pub(super) fn cold_wgpu(shell: &Shell) -> Result<Vec<Comparison>> {
    let wgpu = "wgpu = \"31\"\n";
    let source = shader::rust(1, Check::Shader) + &shader::rust_groups(1, true);
    let ours = Package::write(shell, "wgpu-and-ours", &(package::core(r#""build-wgsl", "wgpu-31""#) + wgpu), &source)?;
    shell.write_file(ours.directory.join(shader::FILE), shader::wgsl(1, Check::Shader))?;
    shell.write_file(ours.directory.join("pass_0.wgsl"), shader::wgsl_group())?;
    let packages =
        [("with a struct and a group", ours), ("wgpu alone", Package::write(shell, "wgpu-alone", wgpu, "")?)];
    let work = "Cold `cargo build` of a crate that uses wgpu".to_owned();
    Ok(vec![Comparison { work, figures: build_packages(shell, &packages, 2)?, verdicts: Vec::new() }])
}

/// Times only, since valgrind would take many minutes.
pub(super) fn registry(shell: &Shell) -> Result<Vec<Comparison>> {
    let ours = Package { directory: registry::write_crate(shell, &registry::Options::default())? };
    let ash = "ash = { version = \"*\", default-features = false, features = [\"debug\", \"std\"] }\n";
    let ash = Package::write(shell, "with-ash", ash, "")?;
    let checks = [ours.check_as_dependency(shell)?, ash.check_dependency(shell, "ash")?];
    let usages = least_usage(&checks, 2, Process::usage)?;
    let labels = [Style::Derived.label(), "ash"];
    let figures =
        Vec::from_iter(labels.iter().zip(&usages).map(|(label, usage)| Figures::of_process(label, None, usage)));
    let verdicts = vec![Verdict::at_most(1.2, Metric::Time, &figures[0], &figures[1])];
    Ok(vec![Comparison { work: "`cargo check` of the Vulkan registry".to_owned(), figures, verdicts }])
}

fn build_packages(shell: &Shell, packages: &[(&str, Package)], rounds: usize) -> Result<Vec<Figures>> {
    packages.iter().try_for_each(|(_, package)| package.fetch(shell))?;
    let usages = least_usage(packages, rounds, |(_, package)| package.build_cold(Incremental::Default))?;
    Ok(packages.iter().zip(&usages).map(|((label, _), usage)| Figures::of_process(label, None, usage)).collect())
}

fn check_each(shell: &Shell, crates: &[(&str, Style, Size)], rounds: usize) -> Result<Vec<Figures>> {
    let generate = |&(label, style, size)| Ok((label, Package::of_structs(shell, style, size)?));
    check_packages(shell, &crates.iter().map(generate).collect::<Result<Vec<_>>>()?, rounds)
}

fn check_packages(shell: &Shell, packages: &[(&str, Package)], rounds: usize) -> Result<Vec<Figures>> {
    let checks = packages.iter().map(|(_, package)| package.check(shell)).collect::<Result<Vec<_>>>()?;
    let usages = least_usage(&checks, rounds, Process::usage)?;
    let measured = packages.iter().zip(instructions_of_each(&checks)?).zip(&usages);
    Ok(measured.map(|(((label, _), count), usage)| Figures::of_process(label, Some(count), usage)).collect())
}

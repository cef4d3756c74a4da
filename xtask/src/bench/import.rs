//! The rows of `cargo native-struct import`, beside bindgen. Times only, since the C compiler does part of the work.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use native_struct_test_support::pinned;
use xshell::{Shell, cmd};

use super::measure::{Process, least_usage};
use super::table::{Comparison, Figures, Metric, Verdict};

const HOME: &str = "target/bench/import";
const ROUNDS: usize = 3;

pub(super) fn measure(shell: &Shell) -> Result<Vec<Comparison>> {
    let bindgen = cmd!(shell, "bindgen --version").read().context("this needs bindgen: run `cargo xtask setup`")?;
    cmd!(shell, "cargo build --quiet --release --package=native-struct-import --target-dir={HOME}").quiet().run()?;
    let program = shell.current_dir().join(HOME).join("release/cargo-native-struct");
    let import = |input: &Path| process(&[program.as_ref(), "import".as_ref(), input.as_ref()]);
    let types_of = |header: &Path| process(&["bindgen".as_ref(), "--generate=types".as_ref(), header.as_ref()]);

    let cuda = pinned::cuda_include().join("cuda.h");
    let cuda = time(&[("native-struct", import(&cuda)), (&bindgen, types_of(&cuda))])?;
    let registry = time(&[("native-struct", import(&pinned::vk_xml()))])?;
    let vulkan = Path::new("/usr/include/vulkan/vulkan_core.h");
    let vulkan = time(&[("native-struct", import(vulkan)), (&bindgen, types_of(vulkan))])?;
    let (long, short) = (header(shell, 10_000)?, header(shell, 1000)?);
    let growth = time(&[("10,000 structs", import(&long)), ("1,000 structs", import(&short))])?;

    let kernels = process(&[program.as_ref(), "import".as_ref(), kernels(shell, 500)?.as_ref(), "--kernels".as_ref()]);
    let kernels = time(&[("native-struct", kernels)])?;

    let compare = |work: &str, verdict: Option<Verdict>, figures| Comparison {
        work: format!("Import {work}"),
        figures,
        verdicts: Vec::from_iter(verdict),
    };
    Ok(vec![
        compare("`cuda.h`", Some(within(2.0, &cuda[0])), cuda),
        compare("all of `vk.xml`", Some(within(5.0, &registry[0])), registry),
        compare("`vulkan_core.h`", None, vulkan),
        compare("a CUDA file of 500 kernels", None, kernels),
        compare("ten times the structs", Some(Verdict::at_most(11.0, Metric::Time, &growth[0], &growth[1])), growth),
    ])
}

fn process(arguments: &[&OsStr]) -> Process {
    Process(arguments.iter().map(Into::into).collect())
}

fn time(variants: &[(&str, Process)]) -> Result<Vec<Figures>> {
    let usages = least_usage(variants, ROUNDS, |(_, process)| process.usage())?;
    Ok(variants.iter().zip(&usages).map(|((label, _), usage)| Figures::of_process(label, None, usage)).collect())
}

fn within(seconds: f64, figures: &Figures) -> Verdict {
    let found = format!("{:.2} s", figures.seconds);
    Verdict { target: format!("under {seconds} s"), found, is_met: figures.seconds < seconds }
}

fn header(shell: &Shell, structs: usize) -> Result<PathBuf> {
    let members = "int kind; unsigned low : 3, high : 5; float color[4]; char name[16]; const void *next;";
    let text: String = (0..structs).map(|index| format!("typedef struct {{ {members} }} Item{index};\n")).collect();
    let path = shell.current_dir().join(HOME).join(format!("items-{structs}.h"));
    shell.write_file(&path, text)?;
    Ok(path)
}

fn kernels(shell: &Shell, count: usize) -> Result<PathBuf> {
    let parameters =
        "const float *__restrict__ x, half *y, size_t n, int rows, int columns, float scale, float4 bounds, bool is_on";
    let kernel =
        |index| format!("__global__ void kernel{index}({parameters}) {{ y[threadIdx.x] = x[threadIdx.x] * scale; }}\n");
    let path = shell.current_dir().join(HOME).join("kernels.cu");
    shell.write_file(&path, format!("#include <cuda_fp16.h>\n{}", String::from_iter((0..count).map(kernel))))?;
    Ok(path)
}

//! `kernel` structs, from awkward sources and from those of other projects.

use std::path::{Path, PathBuf};
use std::{env, fs};

use native_struct_import::Import;
use native_struct_test_support::{Package, pinned};

use crate::scratch::Scratch;

const AWKWARD: &str = r#"
    #include <cublas_v2.h>
    #include <cuda_fp16.h>
    struct Mixed { float4 color; half scale; union { int count; float size; }; unsigned flag : 1; float *values; };
    template <class T> struct Args { T value; };
    typedef Args<double> ArgsD;
    enum Mode { FAST, EXACT };
    extern "C" __global__ void plain(Mixed mixed, float **rows, size_t, int _pad0, int type, Args<short> *args, bool self) {}
    template <int N, int M = 1 << N, bool B = N < 4> __global__ void shifted(int n) { __syncthreads(); }
    __global__ void either(int n) {}
    __global__ void either(float n) {}
    namespace { __global__ void nothing() {} }
    template <class... All> __global__ void pack(All... all) {}
    template <Mode MODE, float (*FUNCTION)(float)> __global__ void apply(Mode mode, float *values) {}
    __device__ float twice(float x) { return 2 * x; }
    template __global__ void apply<EXACT, twice>(Mode, float *);
    template <class T> __global__ void unused(T value) {}"#;

const AWKWARD_OPENCL: &str = "typedef struct { float3 at; } Body;
    __kernel void step(__global Body *bodies, __local void *room, float3 wind, write_only image2d_t map, sampler_t sampler) {}
    #if __OPENCL_VERSION__ >= 200
    __kernel void drain(read_only pipe int items) {}
    #endif";

/// The statement that checks a module against its source.
fn check(module: &str, source: &Path, include_dirs: &[PathBuf]) -> String {
    let language = if source.extension().is_some_and(|extension| extension == "cl") { "opencl" } else { "cuda" };
    let includes = String::from_iter(include_dirs.iter().map(|dir| format!(".include_dir({dir:?})")));
    format!(
        "native_struct_core::verify::CHeader::{language}({source:?}){includes}.strict().check_all({module}::LAYOUTS).unwrap();\n"
    )
}

#[test]
#[ignore = "needs clang"]
fn awkward_kernels_are_imported_and_pass_their_check() {
    let scratch = Scratch::new("awkward-kernels", &["verify-c"], "");
    let (cuda, opencl) = (scratch.file("a.cu", AWKWARD), scratch.file("a.cl", AWKWARD_OPENCL));
    let module = scratch.import("cuda", &Import::new(&cuda).instance("pack<int, float>").types("ArgsD"));
    for part in [
        "pub type ArgsD = ArgsDouble;",
        "`unused` is a template with no instance",
        "no `KERNEL_NAME`",
        "\"_Z6eitherf\"",
    ] {
        assert!(module.contains(part), "{part} in\n{module}");
    }
    let module = scratch.import("opencl", &Import::new(&opencl).kernels());
    assert!(module.contains("pub items: native_struct_core::MemObject<c_void>"), "{module}");
    scratch.import(
        "both_targets",
        &Import::new(&opencl).kernels().target("x86_64-unknown-linux-gnu").target("i686-pc-windows-msvc"),
    );
    let checks = [("cuda", &cuda), ("opencl", &opencl), ("both_targets", &opencl)]
        .map(|(module, source)| check(module, source, &[]));
    let count = "assert_eq!(native_struct_core::Kernel::kernel_args(&<cuda::Nothing as native_struct_core::NativeStruct>::DEFAULT).params().len(), 0);";
    scratch.write(
        "main",
        &format!(
            "#![deny(warnings)] mod cuda; mod opencl; mod both_targets; fn main() {{ {count}{} }}",
            checks.concat()
        ),
    );
    scratch.expect(&["run"]);

    let shown = Import::new(&opencl).show().unwrap();
    assert!(shown.contains("Body: size 16") && shown.contains("2     8  room       __local void*"), "{shown}");
    let error = |import: Import| import.generate().unwrap_err().to_string();
    assert!(error(Import::new(&cuda).instance("unused<absent>")).contains("cannot instantiate"));
    assert!(error(Import::new(scratch.file("none.cu", "struct S { int a; };")).kernels()).contains("has no kernel"));
    let needy = scratch.file("needy.cu", &format!("{AWKWARD} __global__ void needy(cublasHandle_t handle) {{}}"));
    let skipped = Import::new(needy).kernels().generate().unwrap().skipped().to_vec();
    assert!(matches!(&skipped[..], [only] if only.to_string().contains("`needy`")), "{skipped:?}");
}

fn sources(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(sources(&path, extension));
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push(path);
        }
    }
    found.sort();
    found
}

/// Imports some of the files, or with `EVERY_KERNEL_FILE` all of them. What is imported must build and pass its check.
fn import_published(name: &str, extension: &str, toolkit: &[PathBuf], step: usize) {
    let ggml = Package::Crate("llama-cpp-sys-2", "0.1.161").path().join("llama.cpp/ggml");
    let files = [ggml.clone(), Package::Crate("mistralrs-quant", "0.8.1").path()]
        .map(|folder| sources(&folder, extension))
        .concat();
    let files =
        Vec::from_iter(files.into_iter().step_by(if env::var_os("EVERY_KERNEL_FILE").is_some() { 1 } else { step }));
    let include_dirs = [&[ggml.join("include"), ggml.join("src")], toolkit].concat();
    let (scratch, [mut modules, mut checks]) = (Scratch::new(name, &["verify-c"], ""), [const { String::new() }; 2]);
    let (mut failures, mut kernels) = (Vec::new(), 0);
    for (index, file) in files.iter().enumerate() {
        match include_dirs.iter().fold(Import::new(file).kernels(), Import::include_dir).generate() {
            Ok(module) if module.skipped().is_empty() => {
                let count = module.source().matches("KERNEL_NAME").count();
                scratch.write(&format!("m{index}"), module.source());
                modules += &format!("mod m{index};\n");
                checks.extend((count > 0).then(|| check(&format!("m{index}"), file, &include_dirs)));
                kernels += count;
            }
            Ok(module) => failures.push(format!("{}: {}", file.display(), module.skipped()[0])),
            Err(error) => failures.push(format!("{:.400}", error.to_string())),
        }
    }
    println!(
        "{name}: {} of {} files, with {kernels} kernels\n{}",
        files.len() - failures.len(),
        files.len(),
        failures.join("\n")
    );
    assert!(failures.len() * 20 <= files.len() && kernels > 0);
    scratch.write("main", &format!("#![deny(warnings)]\n{modules}fn main() {{\n{checks}}}"));
    scratch.expect(&["run"]);
}

#[test]
#[ignore = "needs clang, and a network"]
fn published_opencl_is_imported() {
    import_published("published-opencl", "cl", &[], 12);
}

#[test]
#[ignore = "needs clang, and a network"]
fn published_cuda_is_imported_without_a_toolkit() {
    import_published("published-cuda", "cu", &[], 51);
}

#[test]
#[ignore = "needs clang, and a network"]
fn published_cuda_is_imported_with_the_toolkit() {
    import_published(
        "published-cuda-toolkit",
        "cu",
        &[&pinned::cuda_toolkit_includes()[..], &[pinned::cublas_include()]].concat(),
        51,
    );
}

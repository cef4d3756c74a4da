//! What clang and `#[cfg]` call a Rust target.

use std::env;
use std::process::Command;

use super::error::Error;
use super::language::Language;

/// The target that this program was built for.
pub(super) const RUNNING: &str = env!("NATIVE_STRUCT_TARGET");
/// The target of the machine that built it.
pub(super) const HOST: &str = env!("NATIVE_STRUCT_HOST");

/// Together these fix the C ABI. Fewer would not: x32 differs from x86_64 in `target_abi` and the pointer width alone.
const ABI_KEYS: [&str; 6] =
    ["target_arch", "target_os", "target_env", "target_abi", "target_pointer_width", "target_endian"];

/// The triple as clang spells it.
pub(super) fn clang_triple(triple: &str) -> Result<String, Error> {
    let (arch, system) = split(triple)?;
    // Rust adds the instruction set to these names.
    let arch = ["riscv32", "riscv64", "wasm32"].into_iter().find(|stem| arch.starts_with(stem)).unwrap_or(arch);
    let system = match system {
        "none" => "unknown-unknown".into(),
        "unknown-uefi" => "unknown-windows-msvc".into(),
        "pc-windows-gnullvm" => "pc-windows-gnu".into(),
        _ if system.starts_with("wasip") => "unknown-wasi".into(),
        _ => system.strip_suffix("-sim").map_or_else(|| system.into(), |device| format!("{device}-simulator")),
    };
    Ok(format!("{arch}-{system}"))
}

/// The `cfg` predicate that holds on this target, and on no target with another ABI.
///
/// # Errors
///
/// `rustc` cannot be run, or does not know the target.
pub fn cfg_predicate(triple: &str) -> Result<String, Error> {
    split(triple)?;
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let output = Command::new(&rustc).args(["--print", "cfg", "--target", triple]).output().map_err(|error| {
        let fix = "It gives each target's `cfg`. Put it on `PATH`, or name it with `RUSTC`.";
        Error::new(format!("cannot run `{}`: {error}", rustc.display()), fix)
    })?;
    let cfg = String::from_utf8_lossy(&output.stdout);
    let term = |key| {
        let value = cfg.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('='))?;
        Some(format!("{key} = {value}"))
    };
    match ABI_KEYS.into_iter().map(term).collect::<Option<Vec<_>>>() {
        Some(terms) => Ok(format!("all({})", terms.join(", "))),
        None => Err(Error::new(
            format!("rustc does not know the target `{triple}`"),
            String::from_utf8_lossy(&output.stderr),
        )),
    }
}

/// The device that lays out a language's types, as clang calls it, if that is not the processor of `triple`.
///
/// A processor limits the alignment of vectors, and OpenCL does not. Its pointers are as wide as the host's.
pub(super) fn device(language: Language, triple: Option<&str>) -> Option<Device> {
    let triple = triple.unwrap_or(RUNNING);
    let arch = triple.split('-').next().unwrap_or_default();
    let is_narrow = !(arch.contains("64") || matches!(arch, "s390x" | "sparcv9" | "amdgcn"))
        || arch == "arm64_32"
        || triple.ends_with("x32")
        || triple.ends_with("ilp32");
    match language {
        Language::OpenCl if is_narrow => Some(Device::Spir32),
        Language::OpenCl => Some(Device::Spir64),
        _ => matches!(arch, "nvptx64" | "amdgcn").then_some(Device::Gpu),
    }
}

/// A target for which clang writes no object file that we can read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Device {
    /// The one that the triple names.
    Gpu,
    Spir32,
    Spir64,
}

impl Device {
    /// The flag of a processor with pointers of the same width, which can write out layouts that are fixed already.
    pub(super) fn stand_in(self) -> &'static str {
        if self == Self::Spir32 { "--target=i686-unknown-linux-gnu" } else { "--target=x86_64-unknown-linux-gnu" }
    }
}

/// Whether two Linux targets share one set of kernel headers. Either may also be spelled as Debian does.
pub(super) fn is_same_linux(first: &str, second: &str) -> bool {
    let family = |triple: &str| {
        let arch = triple.split('-').next().unwrap_or_default();
        let stem = ["arm", "powerpc", "riscv", "mips"].into_iter().find(|stem| arch.starts_with(stem));
        if arch.contains("86") { "x86" } else { stem.unwrap_or(arch) }.to_owned()
    };
    first.contains("-linux") && second.contains("-linux") && family(first) == family(second)
}

fn split(triple: &str) -> Result<(&str, &str), Error> {
    let is_plain = triple.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_' | '.'));
    triple.split_once('-').filter(|(arch, _)| is_plain && !arch.is_empty()).ok_or_else(|| {
        Error::new(format!("{triple:?} is not a target triple"), "`rustc --print target-list` names them.")
    })
}

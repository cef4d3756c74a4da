//! `cargo xtask bench`: measures each piece of work beside its peers, and prints a Markdown table.

mod compile;
mod device;
mod encode;
mod import;
mod measure;
mod runtime;
mod table;
mod work;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use xshell::Shell;

use self::table::Comparison;

#[derive(Args)]
pub(crate) struct Options {
    /// What to measure. Everything by default.
    groups: Vec<Group>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Group {
    /// The groups from `accessors` to `create`.
    Runtime,
    /// Getters, setters, `with_` chains and array access.
    Accessors,
    /// The arguments of a C call, in a frame.
    Frame,
    /// Linking and unlinking a `StructChain`.
    Chain,
    /// `copy_to` without padding.
    Copy,
    /// `copy_to` with padding.
    Padded,
    /// Writes through `StridedMut`.
    Strided,
    /// `write_gpu` of 1,000 encoded structs.
    Encode,
    /// `write_gpu` of one large encoded struct.
    Scene,
    /// `write_gpu` of a tail of 1,000,000.
    Tail,
    /// One field through `gpu_field!`.
    Parts,
    /// The arguments of one launch.
    Kernel,
    /// `read_gpu_vec` of 1,000 encoded structs.
    Decode,
    /// `gpu_bytes` of a plain slice, and of one encoded struct.
    GpuBytes,
    /// The resident memory of a new 1 GiB buffer.
    Create,
    /// `GpuBuffer::write` and `bind`, on a Vulkan driver.
    Device,
    /// The groups from `check` to `cold-wgpu`.
    Compile,
    /// `cargo check` of 100 structs.
    Check,
    /// `cargo check` of 100 structs with `no_accessors`.
    NoAccessors,
    /// `cargo check` of 100 structs that name a shader.
    Shader,
    /// `cargo check` of 100 encoded structs of glam's types, beside encase.
    Encoded,
    /// From saving a shader to the verdict of `cargo check`.
    Save,
    /// `cargo check` of 50 groups of 8 bindings.
    Bindings,
    /// `cargo check` of ten times the structs that name a shader.
    ShaderScaling,
    /// `cargo check` of ten times the structs, and of ten times the fields.
    Scaling,
    /// A cold build with the default features.
    Cold,
    /// A cold build with `build-wgsl`, beside wgsl_to_wgpu.
    ColdShader,
    /// A cold build of a crate that uses wgpu, with us and without.
    ColdWgpu,
    /// `cargo check` of the whole Vulkan registry, beside ash.
    Registry,
    /// `cargo native-struct import`, beside bindgen.
    Import,
}

type Measure = fn(&Shell) -> Result<Vec<Comparison>>;

/// Each measurement in the order of the table, under its own name and under that of a wider group.
const MEASUREMENTS: &[(Group, Group, Measure)] = &[
    (Group::Accessors, Group::Runtime, runtime::accessors),
    (Group::Frame, Group::Runtime, runtime::frame),
    (Group::Chain, Group::Runtime, runtime::chain),
    (Group::Copy, Group::Runtime, runtime::copy),
    (Group::Padded, Group::Runtime, runtime::padded),
    (Group::Strided, Group::Runtime, runtime::strided),
    (Group::Encode, Group::Runtime, encode::slice),
    (Group::Scene, Group::Runtime, encode::scene),
    (Group::Tail, Group::Runtime, encode::tail),
    (Group::Parts, Group::Runtime, encode::parts),
    (Group::Kernel, Group::Runtime, encode::kernel),
    (Group::Decode, Group::Runtime, encode::decode),
    (Group::GpuBytes, Group::Runtime, encode::gpu_bytes),
    (Group::Create, Group::Runtime, runtime::create),
    (Group::Device, Group::Device, device::measure),
    (Group::Check, Group::Compile, compile::check),
    (Group::NoAccessors, Group::Compile, compile::no_accessors),
    (Group::Shader, Group::Compile, compile::shader),
    (Group::Encoded, Group::Compile, compile::encoded),
    (Group::Save, Group::Compile, compile::save),
    (Group::Bindings, Group::Compile, compile::bindings),
    (Group::ShaderScaling, Group::Compile, compile::shader_scaling),
    (Group::Scaling, Group::Compile, compile::scaling),
    (Group::Cold, Group::Compile, compile::cold),
    (Group::ColdShader, Group::Compile, compile::cold_shader),
    (Group::ColdWgpu, Group::Compile, compile::cold_wgpu),
    (Group::Registry, Group::Registry, compile::registry),
    (Group::Import, Group::Import, import::measure),
];

pub(crate) fn run(shell: &Shell, Options { groups }: &Options) -> Result<()> {
    measure::require_tools(shell)?;
    println!("{}\n\n{}", measure::machine(shell)?, table::HEADER);
    for (group, wider, measure) in MEASUREMENTS {
        if groups.is_empty() || groups.contains(group) || groups.contains(wider) {
            for comparison in measure(shell).with_context(|| format!("the group {group:?} failed"))? {
                print!("{comparison}");
            }
        }
    }
    Ok(())
}

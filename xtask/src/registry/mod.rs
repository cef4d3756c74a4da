//! `cargo xtask registry`: imports every struct and union of `vulkan_core.h`, and checks each against that header.

mod header;
mod package;
mod selection;
#[cfg(test)]
mod tests;

use std::path::{self, PathBuf};

use anyhow::{Context, Result, ensure};
use native_struct_reflect::vk_xml::Registry;
use xshell::Shell;

use self::header::{Header, INCLUDE};
use self::package::Package;
use self::selection::Selection;

const DEBIAN_REGISTRY: &str = "/usr/share/vulkan/registry/vk.xml";
const DEBIAN_INCLUDE: &str = "/usr/include";
const CRATE_NAME: &str = "vulkan-registry";

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The registry, with its video.xml beside it.
    #[arg(long, value_name = "vk.xml", default_value = DEBIAN_REGISTRY)]
    registry: PathBuf,
    /// The folder that holds vulkan/vulkan_core.h, of the same release.
    #[arg(long, value_name = "DIR", default_value = DEBIAN_INCLUDE)]
    include: PathBuf,
}

impl Default for Options {
    fn default() -> Self {
        Self { registry: DEBIAN_REGISTRY.into(), include: DEBIAN_INCLUDE.into() }
    }
}

impl Options {
    fn read(&self) -> Result<(Registry, Header)> {
        let (header, registry) = (Header::read(&self.include)?, Registry::read(&self.registry)?);
        let (path, wanted) = (self.registry.display(), header.version);
        let version = registry.header_version.with_context(|| format!("{path} has no `VK_HEADER_VERSION`"))?;
        ensure!(
            version == wanted,
            "`VK_HEADER_VERSION` is {version} in {path}, but {wanted} in {}: give `--registry` and `--include` of one \
             release",
            self.include.join(INCLUDE).display()
        );
        Ok((registry, header))
    }
}

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    let (registry, header) = options.read()?;
    let selection = Selection::new(&options.registry, &registry, &header.records)?;
    Package::write(shell, CRATE_NAME, &selection)?.check(shell, &path::absolute(&options.include)?)?;
    let (own, version) = (header.records.len(), header.version);
    println!("Checked all {own} structs and unions of {INCLUDE} (header version {version}): no mismatch.");
    let (video, values) = (selection.records().count() - own, selection.enumerants().count());
    println!("Also checked {video} structs of the video headers that they point to, and {values} enum values.");
    Ok(())
}

/// Only writes the crate, and returns its folder. Without features it is a library of the derived types alone.
pub(crate) fn write_crate(shell: &Shell, options: &Options) -> Result<PathBuf> {
    let (registry, header) = options.read()?;
    Ok(Package::write(shell, CRATE_NAME, &Selection::new(&options.registry, &registry, &header.records)?)?.folder)
}

//! The pinned releases of the headers and the registry, and fetching them.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use native_struct_test_support::Package;
use native_struct_test_support::pinned::{CUDA_RUNTIME, VULKAN_OBJECT};
use sha2::{Digest, Sha256};
use xshell::Shell;

pub(super) const REGISTRY: &str = "vk.xml";

/// NVIDIA's and LunarG's own wheels, and conda-forge's build of the Khronos headers.
const SOURCES: [Source; 3] = [
    Source {
        package: CUDA_RUNTIME,
        folder: "nvidia/cu13/include",
        files: &[("cuda.h", "f4250132eae986e244c693f562f81bdaa919c378665228bece23182da33a39b0")],
    },
    Source {
        package: VULKAN_OBJECT,
        folder: "vulkan_object",
        files: &[(REGISTRY, "b6444639bee1102c9af8356299cefd09985b5bf8505f1d5dbe93d5c656fd8be1")],
    },
    Source {
        package: Package::CondaFiles("opencl-headers", "2025.06.13"),
        folder: "include",
        files: &[
            ("CL/cl.h", "3c51949c38bf9bca6dbe919a1f60727bad1ef4a7a321c6d530f7502ddc1fd706"),
            ("CL/cl_platform.h", "be9647d121bfea20cfac9fe2be2e3ac7851a0dd77a141363dcc72f126a1a358c"),
            ("CL/cl_version.h", "1b161f73c0f0b07121314055f75df6c19d6a93e3a0d24202c6f3e2dd1615b2a2"),
        ],
    },
];

struct Source {
    package: Package,
    /// Where the files are within the package.
    folder: &'static str,
    /// Each file's path with its SHA-256.
    files: &'static [(&'static str, &'static str)],
}

/// Puts every file in `cache`. It uses the network only for those that are missing or have changed.
pub(super) fn fetch(shell: &Shell, cache: &Path) -> Result<()> {
    for source in SOURCES.iter().filter(|source| source.verify(cache).is_err()) {
        let folder = source.package.fetch()?.join(source.folder);
        source.verify(&folder)?;
        for (file, _) in source.files {
            shell.write_file(cache.join(file), shell.read_binary_file(folder.join(file))?)?;
        }
    }
    Ok(())
}

impl Source {
    fn verify(&self, folder: &Path) -> Result<()> {
        for (file, pinned) in self.files {
            let bytes = fs::read(folder.join(file)).with_context(|| format!("cannot read {file}"))?;
            let actual: String = Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect();
            ensure!(actual == *pinned, "{file} has the SHA-256 {actual}, but the pinned one is {pinned}");
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn file_that_is_missing_or_changed_is_refused() {
        let abc = &[("a.h", "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad")];
        let source = Source { package: Package::Wheel("a", "1"), folder: "", files: abc };
        let folder = tempfile::tempdir().unwrap();
        let verify = || source.verify(folder.path()).map_err(|error| error.to_string());

        assert_eq!(verify(), Err("cannot read a.h".to_owned()));
        fs::write(folder.path().join("a.h"), "abd").unwrap();
        assert!(verify().unwrap_err().starts_with("a.h has the SHA-256 a52d159f"));
        fs::write(folder.path().join("a.h"), "abc").unwrap();
        assert_eq!(verify(), Ok(()));
    }
}

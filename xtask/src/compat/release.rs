//! The files of the released commit.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// The commit that users have.
pub(super) const COMMIT: &str = "281b798";

pub(super) struct Release {
    /// Its files, unchanged.
    pub(super) tree: PathBuf,
    archive: Vec<u8>,
}

impl Release {
    pub(super) fn extract(shell: &Shell) -> Result<Self> {
        let archive = cmd!(shell, "git archive {COMMIT}").output();
        let archive = archive.with_context(|| format!("this needs a clone whose history has the commit {COMMIT}"))?;
        let release = Self { tree: shell.current_dir().join("target/compat/release"), archive: archive.stdout };
        release.copy_to(shell, &release.tree)?;
        Ok(release)
    }

    /// Replaces `folder`. Each file has the commit's time, so cargo does not build it again.
    pub(super) fn copy_to(&self, shell: &Shell, folder: &Path) -> Result<()> {
        shell.remove_path(folder)?;
        shell.create_dir(folder)?;
        Ok(cmd!(shell, "tar --extract --directory {folder}").stdin(&self.archive).quiet().run()?)
    }
}

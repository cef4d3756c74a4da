//! The upgrade steps: each `diff` block of the changelog is a replacement of text in the manual's code.

use anyhow::{Result, bail, ensure};

use crate::markdown::{self, FENCE};

/// Applies the steps in their order, each wherever it fits. One that fits nowhere is an error, as nothing would try it.
pub(super) fn apply(changelog: &str, pages: &mut [String]) -> Result<()> {
    for diff in markdown::code(changelog, "diff") {
        let (old, new) = sides(diff)?;
        let mut is_applied = false;
        for page in &mut *pages {
            let upgraded = replace_in_code(page, &old, &new);
            is_applied |= upgraded != *page;
            *page = upgraded;
        }
        ensure!(is_applied, "this step of CHANGELOG.md changes no code of the released manual:\n{diff}");
    }
    Ok(())
}

/// The text before a step, and after it.
pub(super) fn sides(diff: &str) -> Result<(String, String)> {
    let (mut old, mut new) = (Vec::new(), Vec::new());
    for line in diff.lines() {
        match line.split_at_checked(1) {
            Some(("-", text)) => old.push(text),
            Some(("+", text)) => new.push(text),
            _ if line.is_empty() || line.starts_with(' ') => {
                let text = line.get(1..).unwrap_or_default();
                old.push(text);
                new.push(text);
            }
            _ => bail!("each line of a step in CHANGELOG.md starts with `-`, `+` or a space, but not:\n{line}"),
        }
    }
    let (old, new) = (old.join("\n"), new.join("\n"));
    ensure!(!old.trim().is_empty(), "this step of CHANGELOG.md needs a line that says where it goes:\n{diff}");
    Ok((old, new))
}

fn replace_in_code(page: &str, old: &str, new: &str) -> String {
    let mut parts: Vec<_> = page.split(FENCE).map(str::to_owned).collect();
    for code in parts.iter_mut().skip(1).step_by(2) {
        *code = code.replace(old, new);
    }
    parts.join(FENCE)
}

#[cfg(test)]
mod tests {
    const PAGE: &str = "Call `old()` on `Prose`.\n```rust\n#[repr(C)]\nstruct A;\nlet a = old() + old();\n```\n";

    fn upgrade(diffs: &[&str]) -> Result<String, String> {
        let changelog: String = diffs.iter().map(|diff| format!("A step:\n```diff\n{diff}\n```\n")).collect();
        let mut pages = [PAGE.to_owned()];
        super::apply(&changelog, &mut pages).map_err(|error| error.to_string())?;
        Ok(pages.concat())
    }

    #[test]
    fn steps_change_each_place_in_code_in_their_order() {
        let page = upgrade(&[" #[repr(C)]\n+#[added]\n struct A;", "-old()\n+new()", "-new() +\n+new() -"]).unwrap();
        assert_eq!(page, PAGE.replace("struct", "#[added]\nstruct").replace("old() + old()", "new() - new()"));
    }

    #[test]
    fn step_that_nothing_would_try_is_refused() {
        for (diff, problem) in [
            ("-Prose\n+Verse", "changes no code"),
            (" struct A;", "changes no code"),
            ("+#[added]", "where it goes"),
            ("struct A;\n+#[added]", "or a space"),
        ] {
            assert!(upgrade(&[diff]).unwrap_err().contains(problem), "{diff}");
        }
    }
}

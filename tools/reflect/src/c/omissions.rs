//! Finds the declarations of a CUDA source that cannot be read without a header of NVIDIA's, so that the rest can be.
//!
//! A declaration is left out if it does not compile, or if it changes with a macro that such a header would define. So
//! is each one that mentions its name, which could otherwise come to mean an outer declaration or a general template.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::fmt::Write;
use std::path::PathBuf;

use super::compiler::{Compiler, Preprocessed};
use super::declarations::{Declaration, Fingerprint, split};
use super::error::Error;
use super::model::{Declares, Omitted};
use super::tokens::tokens;
use super::toolkit::{self, ADVICE, Questions};

/// How a trial names the file of each declaration, before its index.
const TRIAL_FILE: &str = "native-struct-declaration-";
/// Each round of a trial leaves out all that failed in it.
const MAX_ROUNDS: usize = 32;

/// What is left out of one source.
#[derive(Default)]
pub(super) struct Omissions {
    /// The values that the source is read with, for the macros of missing headers.
    pub(super) defines: Vec<String>,
    pub(super) fingerprints: HashSet<Fingerprint>,
    pub(super) omitted: Vec<Omitted>,
    /// The kernels that are templates, by name.
    pub(super) templates: BTreeSet<String>,
}

/// The source, with one value for the macros of missing headers.
struct Variant {
    defines: Vec<String>,
    text: String,
}

/// The declarations of the last variant, and why some are left out.
struct Search<'a> {
    declarations: &'a [Declaration<'a>],
    reasons: BTreeMap<usize, String>,
}

impl Omissions {
    /// There are none for a source that cannot be preprocessed, which its next compilation reports.
    pub(super) fn find(compiler: &Compiler<'_>, source: &str) -> Result<Self, Error> {
        let mut missing = Vec::new();
        let (variants, questions) = variants(compiler, source, &mut missing)?;
        let splits = Vec::from_iter(variants.iter().map(|variant| split(&variant.text)));
        let (Some(declarations), Some(Variant { defines, .. })) = (splits.last(), variants.last()) else {
            return Ok(Self::default());
        };
        let mut search = Search { declarations, reasons: BTreeMap::new() };
        let asked = Vec::from_iter(questions.macros.iter().chain(&questions.headers).map(|name| format!("`{name}`")));
        search.omit_varying(&splits, &format!("it depends on {}: {ADVICE}", asked.join(" or ")));
        search.omit_failing(compiler, &missing)?;

        let name = |it: &Declaration<'_>| Some(format!("{}{}", it.scope, it.names.first()?));
        let omitted = search.reasons.iter().filter_map(|(index, reason)| {
            let it = &declarations[*index];
            Some(Omitted { name: name(it)?, declares: it.declares?, file: it.file.into(), reason: reason.clone() })
        });
        let templates = declarations.iter().filter(|it| it.is_users() && it.declares == Some(Declares::KernelTemplate));
        Ok(Self {
            defines: defines.clone(),
            fingerprints: search.reasons.keys().map(|index| declarations[*index].fingerprint).collect(),
            omitted: omitted.collect(),
            templates: templates.filter_map(name).collect(),
        })
    }
}

/// The source under each version of the toolkit that it tells apart and accepts, the latest last.
fn variants(
    compiler: &Compiler<'_>,
    source: &str,
    missing: &mut Vec<String>,
) -> Result<(Vec<Variant>, Questions), Error> {
    let (mut questions, mut variants, mut files) = (Questions::default(), Vec::new(), BTreeSet::<PathBuf>::new());
    let mut pending = vec![Vec::new()];
    loop {
        for defines in pending {
            let (Preprocessed { text, files: read }, lacks_header) = preprocess(compiler, source, &defines, missing)?;
            files.extend(read);
            match text {
                Some(text) => variants.push(Variant { defines, text }),
                // The source accepts this version, but what it declares there is unknown, so everything may vary.
                None if lacks_header && !variants.is_empty() => {
                    variants.insert(0, Variant { defines, text: String::new() })
                }
                None => {}
            }
        }
        // A variant may include a file that asks more.
        let more = Questions::of(&files, compiler.toolkit(), compiler.defines());
        if more == questions || !compiler.toolkit().is_empty() && missing.is_empty() && more.headers.is_empty() {
            return Ok((variants, questions));
        }
        questions = more;
        questions.headers.iter().try_for_each(|header| compiler.stand_in_for(header))?;
        let define_all = |value| questions.macros.iter().map(|name| format!("-D{name}={value}")).collect();
        pending = questions.values.iter().map(define_all).collect();
    }
}

/// Puts an empty header in the place of each of NVIDIA's that is missing. It also says whether another header is.
fn preprocess(
    compiler: &Compiler<'_>,
    source: &str,
    defines: &[String],
    missing: &mut Vec<String>,
) -> Result<(Preprocessed, bool), Error> {
    loop {
        let (preprocessed, errors) = compiler.preprocess(source, defines)?;
        let header = errors.lines().find_map(|line| line.strip_suffix("' file not found")?.rsplit('\'').next());
        match header.filter(|header| toolkit::is_header(header) && !missing.iter().any(|known| known == header)) {
            Some(header) => {
                compiler.stand_in_for(header)?;
                missing.push(header.into());
            }
            None => return Ok((preprocessed, header.is_some())),
        }
    }
}

impl<'a> Search<'a> {
    /// A kernel that only some variants have is read, if it is the same in all of those.
    fn omit_varying(&mut self, variants: &'a [Vec<Declaration<'a>>], reason: &str) {
        let sets =
            Vec::from_iter(variants.iter().map(|all| HashSet::<_>::from_iter(all.iter().map(|it| it.fingerprint))));
        let varies = |it: &Declaration<'_>| it.is_users() && !sets.iter().all(|set| set.contains(&it.fingerprint));
        let last = &sets[sets.len() - 1];
        let varying = Vec::from_iter(variants.iter().flatten().filter(|it| varies(it)));
        let has_rival = |it: &Declaration<'_>| {
            varying.iter().any(|other| other.names == it.names && !last.contains(&other.fingerprint))
        };
        for (index, it) in self.declarations.iter().enumerate().filter(|(_, it)| varies(it)) {
            if !matches!(it.declares, Some(Declares::Kernel | Declares::KernelTemplate)) || has_rival(it) {
                self.reasons.insert(index, reason.into());
            }
        }
        self.omit_users(varying.into_iter().map(|it| (it, reason.into())).collect());
    }

    fn omit_failing(&mut self, compiler: &Compiler<'_>, missing: &[String]) -> Result<(), Error> {
        let lack = match missing {
            [] => String::new(),
            _ => format!(", and `{}` could not be found", missing.join("`, `")),
        };
        for _ in 0..MAX_ROUNDS {
            let errors = compiler.errors_in(&self.trial())?;
            let is_any_excused = !missing.is_empty() || !self.reasons.is_empty();
            let mut failed = Vec::new();
            for (index, error) in blamed(&errors) {
                let Some(it) = self.declarations.get(index).filter(|it| it.declares.is_some()) else { continue };
                let is_excused = is_any_excused
                    || it.is_in_system_header && !compiler.toolkit().is_empty()
                    || toolkit::is_named_in(error);
                if (is_excused
                    || it.has_parameters && !matches!(it.declares, Some(Declares::Kernel | Declares::KernelTemplate)))
                    && !self.reasons.contains_key(&index)
                {
                    let advice = if !compiler.toolkit().is_empty() && missing.is_empty() {
                        String::new()
                    } else {
                        format!(": {ADVICE}")
                    };
                    let reason = format!("it does not compile ({error}){lack}{advice}");
                    self.reasons.insert(index, reason.clone());
                    failed.push((it, reason));
                }
            }
            if failed.is_empty() {
                break;
            }
            self.omit_users(failed);
        }
        Ok(())
    }

    /// What is left, with each declaration in a file of its own.
    fn trial(&self) -> String {
        let mut text = String::new();
        for (index, it) in self.declarations.iter().enumerate() {
            _ = writeln!(text, "\n# 1 \"{TRIAL_FILE}{index}\"{}", if it.is_in_system_header { " 3" } else { "" });
            let is_kept = |token: &&str| !token.starts_with("# ");
            if self.reasons.contains_key(&index) {
                text.extend(it.blank().filter(is_kept));
            } else {
                text.extend(tokens(it.text).filter(is_kept));
            }
        }
        text
    }

    /// Leaves out each declaration that mentions the name of one of these, and so on.
    fn omit_users(&mut self, mut causes: Vec<(&'a Declaration<'a>, String)>) {
        while !causes.is_empty() {
            let mut names = HashMap::new();
            // A library uses one name for many things, so there it is left to the compiler to find the users.
            for (it, reason) in std::mem::take(&mut causes).into_iter().filter(|(it, _)| !it.is_in_system_header) {
                if !matches!(it.declares, Some(Declares::Function | Declares::Kernel | Declares::KernelTemplate)) {
                    names.extend(it.names.iter().map(|name| (*name, reason.clone())));
                }
            }
            for (index, it) in self.declarations.iter().enumerate().filter(|(_, it)| it.is_users()) {
                if !self.reasons.contains_key(&index)
                    && let Some(reason) = it.words.iter().find_map(|word| names.get(word))
                {
                    self.reasons.insert(index, reason.clone());
                    causes.push((it, reason.clone()));
                }
            }
        }
    }
}

/// Each error of a trial, with the declaration that has it, or that asked for the instance that has it.
fn blamed(errors: &str) -> Vec<(usize, &str)> {
    let mut blamed = Vec::new();
    for line in errors.lines() {
        let index = line.strip_prefix(TRIAL_FILE).and_then(|rest| rest.split([':', '(']).next()?.parse().ok());
        match (index, line.split_once("error: "), blamed.last_mut()) {
            (Some(index), Some((_, error)), _) => blamed.push((index, error)),
            (Some(index), None, Some((last, _))) if line.ends_with("requested here") => *last = index,
            _ => {}
        }
    }
    blamed
}

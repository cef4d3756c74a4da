//! The whole module: the wanted types, all that they need, and those that cannot be written.

use std::collections::{HashMap, HashSet};
use std::fmt::{self, Display};
use std::path::PathBuf;

use super::item::Item;
use super::ty::Key;

#[derive(Debug, Default)]
pub(crate) struct Module {
    pub(crate) items: Vec<Item>,
    pub(crate) skipped: Vec<Skipped>,
    /// Every file that was read.
    pub(crate) files: Vec<PathBuf>,
}

/// A type that cannot be written in Rust. `Display` names it, and gives the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub(crate) key: Key,
    pub(crate) reason: Unwritable,
}

/// Why a type cannot be written, as a clause such as "it has virtual functions".
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unwritable(pub(crate) String);

impl Module {
    /// Declares each of `wanted`, followed by the other types that it is the first to need.
    pub(crate) fn collect(wanted: &[Key], mut declare: impl FnMut(&Key) -> Result<Item, Unwritable>) -> Self {
        let mut module = Self::default();
        let mut seen = HashSet::new();
        let mut pending: Vec<Key> = wanted.iter().filter(|key| seen.insert((*key).clone())).cloned().collect();
        pending.reverse();
        while let Some(key) = pending.pop() {
            match declare(&key) {
                Ok(item) => {
                    let needed = item.mentions().into_iter().chain(&item.companions);
                    let new: Vec<Key> = needed.filter(|key| seen.insert((*key).clone())).cloned().collect();
                    pending.extend(new.into_iter().rev());
                    module.items.push(item);
                }
                Err(reason) => module.skipped.push(Skipped { key, reason }),
            }
        }
        module.leave_out_holders();
        module
    }

    /// Skips what holds a skipped type. What only points to one stays.
    fn leave_out_holders(&mut self) {
        let missing = dependants(&self.items, self.skipped.iter().map(|skipped| &skipped.key), Item::held);
        let is_missing = |key: &Key| missing.contains(key);
        self.items.retain_mut(|item| match item.held().into_iter().find(|held| is_missing(held)) {
            Some(held) => {
                let reason = Unwritable(format!("it needs `{held}`"));
                self.skipped.push(Skipped { key: item.key.clone(), reason });
                false
            }
            None => {
                item.types_mut().into_iter().for_each(|ty| ty.forget(&is_missing));
                true
            }
        });
    }
}

/// `seeds`, and each item from which `edges` lead to one of them.
pub(crate) fn dependants<'a>(
    items: &'a [Item],
    seeds: impl IntoIterator<Item = &'a Key>,
    edges: impl Fn(&'a Item) -> Vec<&'a Key>,
) -> HashSet<Key> {
    let mut users: HashMap<&Key, Vec<&Key>> = HashMap::new();
    for item in items {
        for used in edges(item) {
            users.entry(used).or_default().push(&item.key);
        }
    }
    let mut found = HashSet::new();
    let mut pending: Vec<&Key> = seeds.into_iter().collect();
    while let Some(key) = pending.pop() {
        if found.insert(key.clone()) {
            pending.extend(users.get(key).into_iter().flatten());
        }
    }
    found
}

impl Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot write `{}`: {}", self.key, self.reason.0)
    }
}

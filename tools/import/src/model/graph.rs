//! Walks from items to those that they use, and back.

use std::collections::{HashMap, HashSet};

use super::item::Item;
use super::ty::Key;

/// The keys that are still to be declared. Each comes once, so that a type is followed by those that it first needs.
#[derive(Default)]
pub(crate) struct KeyQueue {
    /// The next is the last.
    pending: Vec<Key>,
    seen: HashSet<Key>,
}

impl KeyQueue {
    /// Puts those of `keys` that are new before all others, in their order.
    pub(crate) fn add<'a>(&mut self, keys: impl IntoIterator<Item = &'a Key>) {
        let new: Vec<_> = keys.into_iter().filter(|key| self.seen.insert((*key).clone())).cloned().collect();
        self.pending.extend(new.into_iter().rev());
    }

    pub(crate) fn pop(&mut self) -> Option<Key> {
        self.pending.pop()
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

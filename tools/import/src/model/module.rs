//! The whole module: the wanted types, all that they need, and those that cannot be written.

use std::fmt::{self, Display};
use std::path::PathBuf;

use super::graph::{KeyQueue, dependants};
use super::interface::Interface;
use super::item::Item;
use super::ty::Key;

#[derive(Debug, Default)]
pub(crate) struct Module {
    pub(crate) items: Vec<Item>,
    pub(crate) skipped: Vec<Skipped>,
    pub(crate) interface: Option<Interface>,
    /// The kernels that are templates, and of which the module has no instance.
    pub(crate) templates: Vec<String>,
    /// Every file that was read.
    pub(crate) files: Vec<PathBuf>,
    /// The environment variables that may change the module.
    pub(crate) variables: Vec<String>,
}

/// A type that cannot be written in Rust.
///
/// `Display` names it and gives the reason, as in "cannot write `struct shape`: it has virtual functions".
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
        let mut queue = KeyQueue::default();
        queue.add(wanted);
        while let Some(key) = queue.pop() {
            match declare(&key) {
                Ok(item) => {
                    queue.add(item.mentions().into_iter().chain(&item.companions));
                    module.items.push(item);
                }
                Err(reason) => module.skipped.push(Skipped { key, reason }),
            }
        }
        module.leave_out_holders();
        module
    }

    pub(crate) fn is_empty(&self) -> bool {
        let has_more =
            |it: &Interface| !it.groups.is_empty() || it.constants.iter().any(|constant| constant.ty.is_ok());
        self.items.is_empty() && self.templates.is_empty() && !self.interface.as_ref().is_some_and(has_more)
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
                item.types_mut().into_iter().for_each(|ty| ty.erase_missing(&is_missing));
                true
            }
        });
    }
}

impl Skipped {
    /// The part of the message before the reason.
    pub(crate) fn subject(&self) -> String {
        format!("cannot write `{}`:", self.key)
    }
}

impl Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.subject(), self.reason.0)
    }
}

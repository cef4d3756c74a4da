//! Finds a member of a shader's struct by its name, in a time that hardly grows with the struct.

use native_struct_names as names;

use super::model::Struct;
use crate::text::is_same_text;

/// The index of a member, and how its name compares with the one that was sought.
#[derive(Clone, Copy)]
pub(crate) enum Found {
    Exact(usize),
    Alike(usize),
}

impl Struct<'_> {
    /// The member of this name, or else the first whose name is alike. `likely` is a guess at its index.
    #[inline]
    pub(crate) const fn find(&self, name: &str, likely: usize) -> Option<Found> {
        if likely < self.members.len() && matches!(self.members[likely].name, Some(own) if is_same_text(own, name)) {
            return Some(Found::Exact(likely));
        }
        let is_indexed = !matches!(self.by_name, []);
        let (mut next, end) = if is_indexed { self.with_hash_of(name) } else { (0, self.members.len()) };
        let mut alike = None;
        while next < end {
            let index = if is_indexed { self.by_name[next].1 } else { next };
            match (self.members[index].name, alike) {
                (Some(own), _) if is_same_text(own, name) => return Some(Found::Exact(index)),
                (Some(own), None) if names::is_alike(own, name) => alike = Some(Found::Alike(index)),
                _ => {}
            }
            next += 1;
        }
        alike
    }

    /// The start and the end of the entries of `by_name` that may be alike to `name`.
    #[inline]
    const fn with_hash_of(&self, name: &str) -> (usize, usize) {
        let (hash, count) = (names::likeness_hash(name), self.by_name.len());
        let (mut start, mut end) = (0, count);
        while start < end {
            let middle = start + (end - start) / 2;
            (start, end) = if self.by_name[middle].0 < hash { (middle + 1, end) } else { (start, middle) };
        }
        while end < count && self.by_name[end].0 == hash {
            end += 1;
        }
        (start, end)
    }
}

//! The names and decorations that a module gives its ids.

use std::collections::HashMap;
use std::iter;

use spirv::{Decoration, Op, Word};

use super::words::{Words, split_string};

/// What a name or a decoration is on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Target {
    Id(Word),
    Member(Word, u32),
}

#[derive(Default)]
pub(super) struct Annotations {
    names: HashMap<Target, String>,
    /// Each decoration with its number, or with zero if it has none.
    decorations: HashMap<(Target, Decoration), u32>,
    /// The groups whose decorations each target has too.
    groups: HashMap<Target, Vec<Word>>,
}

impl Annotations {
    pub(super) fn new(words: &Words) -> Self {
        let mut this = Self::default();
        for instruction in words.declarations() {
            match instruction {
                (Op::Name, [id, name @ ..]) => this.add_name(Target::Id(*id), name),
                (Op::MemberName, [id, index, name @ ..]) => this.add_name(Target::Member(*id, *index), name),
                (Op::Decorate, [id, rest @ ..]) => this.decorate(Target::Id(*id), rest),
                (Op::MemberDecorate, [id, index, rest @ ..]) => this.decorate(Target::Member(*id, *index), rest),
                (Op::GroupDecorate, [group, ids @ ..]) => this.join(*group, ids.iter().map(|id| Target::Id(*id))),
                (Op::GroupMemberDecorate, [group, members @ ..]) => {
                    this.join(*group, members.as_chunks().0.iter().map(|&[id, index]| Target::Member(id, index)));
                }
                _ => {}
            }
        }
        this
    }

    /// Gives a name away, so that a module cannot have a long one copied many times.
    pub(super) fn take_name(&mut self, target: Target) -> Option<String> {
        self.names.remove(&target)
    }

    pub(super) fn decoration(&self, target: Target, decoration: Decoration) -> Option<u32> {
        let groups = self.groups.get(&target).into_iter().flatten().map(|group| Target::Id(*group));
        iter::once(target).chain(groups).find_map(|target| self.decorations.get(&(target, decoration)).copied())
    }

    fn join(&mut self, group: Word, targets: impl Iterator<Item = Target>) {
        targets.for_each(|target| self.groups.entry(target).or_default().push(group));
    }

    fn add_name(&mut self, target: Target, operands: &[Word]) {
        let (name, _) = split_string(operands);
        if !name.is_empty() {
            self.names.insert(target, name);
        }
    }

    fn decorate(&mut self, target: Target, operands: &[Word]) {
        if let Some(decoration) = operands.first().copied().and_then(Decoration::from_u32) {
            self.decorations.insert((target, decoration), operands.get(1).copied().unwrap_or(0));
        }
    }
}

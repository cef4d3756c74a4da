//! Finds the buffers that an entry point uses, through the functions that it calls.

use std::collections::{HashMap, HashSet};

use spirv::{Op, Word};

use super::words::{Words, split_string};

#[derive(Debug, Default)]
pub(super) struct Calls {
    /// The name and the function of each entry point, of any stage.
    pub(super) entry_points: Vec<(String, Word)>,
    /// For each function, those that it calls and the pointers that it reads, writes or passes on.
    uses: HashMap<Word, Vec<Word>>,
}

impl Calls {
    /// Keeps of the pointers only `variables`.
    pub(super) fn new(words: &Words, variables: &HashSet<Word>) -> Self {
        let (mut calls, mut function) = (Self::default(), 0);
        for instruction in words.instructions() {
            let (callee, pointers) = match instruction {
                (Op::EntryPoint, [_, id, rest @ ..]) => {
                    calls.entry_points.push((split_string(rest).0, *id));
                    continue;
                }
                (Op::Function, [_, id, ..]) => {
                    function = *id;
                    continue;
                }
                (Op::FunctionCall, [_, _, callee, arguments @ ..]) => (Some(callee), arguments),
                (Op::Store, operands @ [_, ..]) => (None, &operands[..1]),
                (Op::CopyMemory, operands @ [_, _, ..]) => (None, &operands[..2]),
                (
                    Op::Load | Op::AccessChain | Op::InBoundsAccessChain | Op::ArrayLength | Op::CopyObject,
                    operands @ [_, _, _, ..],
                ) => (None, &operands[2..3]),
                _ => continue,
            };
            let used = pointers.iter().filter(|pointer| variables.contains(pointer)).chain(callee);
            used.for_each(|id| calls.uses.entry(function).or_default().push(*id));
        }
        calls
    }

    /// The functions and the variables that the entry points of this name reach.
    pub(super) fn used_by(&self, entry: &str) -> HashSet<Word> {
        let mut pending: Vec<_> =
            self.entry_points.iter().filter(|(name, _)| name == entry).map(|(_, id)| *id).collect();
        let mut used = HashSet::new();
        while let Some(id) = pending.pop() {
            if used.insert(id) {
                pending.extend(self.uses.get(&id).into_iter().flatten());
            }
        }
        used
    }
}

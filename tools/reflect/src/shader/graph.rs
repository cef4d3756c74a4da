//! Follows what leads to what: a function to its callees, or a value to where it came from.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

#[derive(Debug)]
pub(super) struct Graph<Node>(HashMap<Node, Vec<Node>>);

impl<Node> Default for Graph<Node> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<Node: Clone + Eq + Hash> Graph<Node> {
    pub(super) fn link(&mut self, from: Node, to: Node) {
        self.0.entry(from).or_default().push(to);
    }

    /// The `starts`, and all that they lead to.
    pub(super) fn reached_from(&self, starts: impl IntoIterator<Item = Node>) -> HashSet<Node> {
        let (mut pending, mut reached) = (Vec::from_iter(starts), HashSet::new());
        while let Some(node) = pending.pop() {
            if reached.insert(node.clone()) {
                pending.extend(self.0.get(&node).into_iter().flatten().cloned());
            }
        }
        reached
    }

    /// Each texture with each sampler that is certain to sample it. `pairs` has the two values of each sampling.
    pub(super) fn sampling_pairs(
        &self,
        pairs: &[(Node, Node)],
        is_variable: impl Fn(&Node) -> bool,
    ) -> Vec<(Node, Node)> {
        let variables =
            |value: &Node| Vec::from_iter(self.reached_from([value.clone()]).into_iter().filter(&is_variable));
        let mut found = Vec::new();
        for (texture, sampler) in HashSet::<&(Node, Node)>::from_iter(pairs) {
            let (textures, samplers) = (variables(texture), variables(sampler));
            // A function that is given several of each may not be given every combination.
            if textures.len() == 1 || samplers.len() == 1 {
                for texture in &textures {
                    found.extend(samplers.iter().map(|sampler| (texture.clone(), sampler.clone())));
                }
            }
        }
        found
    }
}

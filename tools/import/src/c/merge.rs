//! Joins the modules of several targets into one.

use super::unify::{self, TargetItems};
use crate::model::{Assertion, Item, Key, KeyQueue, Kind, Module, Skipped, Target, Unwritable, dependants};

/// What was read for one target.
pub(super) struct Reading {
    pub(super) target: Target,
    pub(super) wanted: Vec<Key>,
    pub(super) module: Module,
}

pub(super) fn merge(readings: &[Reading]) -> Module {
    let targets: Vec<_> =
        readings.iter().map(|reading| TargetItems::new(&reading.target, &reading.module.items)).collect();
    let mut queue = KeyQueue::default();
    queue.add(readings.iter().flat_map(|reading| &reading.wanted));
    let mut items = Vec::new();
    while let Some(key) = queue.pop() {
        let declarations = declarations(&key, &targets);
        // Following the joined declarations leaves out the aliases that only one target's spelling needed.
        queue.add(declarations.iter().flat_map(Item::mentions));
        items.extend(declarations);
    }
    restrict_users(&mut items, &targets);

    let mut files: Vec<_> = readings.iter().flat_map(|reading| &reading.module.files).cloned().collect();
    files.sort();
    files.dedup();
    let templates = readings.first().map(|reading| reading.module.templates.clone()).unwrap_or_default();
    Module { items, skipped: skipped(readings), templates, files, ..Module::default() }
}

/// The targets that share one declaration of a type, each with its own.
struct Group<'a> {
    shared: Kind,
    members: Vec<(&'a TargetItems<'a>, &'a Item)>,
}

/// A declaration of the type for each set of targets that can share one.
fn declarations(key: &Key, targets: &[TargetItems<'_>]) -> Vec<Item> {
    let mut groups: Vec<Group<'_>> = Vec::new();
    for target in targets {
        let Some(&item) = target.items.get(key) else { continue };
        if !groups.iter_mut().any(|group| group.admit(target, item)) {
            groups.push(Group { shared: item.kind.clone(), members: vec![(target, item)] });
        }
    }
    let declare = |Group { shared, members }: Group<'_>| {
        let own_targets = members.iter().map(|(member, _)| member.target.clone());
        Item {
            name: members[0].1.name.clone(),
            only_on: (members.len() < targets.len()).then(|| own_targets.collect()),
            assertions: assertions(members.iter().flat_map(|(_, item)| &item.assertions)),
            ..Item::new(key.clone(), shared)
        }
    };
    groups.into_iter().map(declare).collect()
}

impl<'a> Group<'a> {
    /// Adds the target, if one declaration can serve it too.
    fn admit(&mut self, target: &'a TargetItems<'a>, item: &'a Item) -> bool {
        let members = [&self.members[..], &[(target, item)]].concat();
        let Some(shared) = unify::kinds(&members) else { return false };
        *self = Self { shared, members };
        true
    }
}

/// An assertion for each set of targets that have the same numbers.
fn assertions<'a>(each: impl Iterator<Item = &'a Assertion>) -> Vec<Assertion> {
    let mut joined: Vec<Assertion> = Vec::new();
    for next in each {
        match joined.iter_mut().find(|it| (it.size, it.align, &it.fields) == (next.size, next.align, &next.fields)) {
            Some(same) => same.targets.extend_from_slice(&next.targets),
            None => joined.push(next.clone()),
        }
    }
    joined
}

/// On a target that was not read, no declaration is known to be right for a type that varies. That target then lacks
/// the type and all that needs it, and the rest still builds.
fn restrict_users(items: &mut [Item], targets: &[TargetItems<'_>]) {
    let varying = items.iter().filter(|item| item.only_on.is_some()).map(|item| &item.key);
    let users = dependants(items, varying, Item::mentions);
    for item in items.iter_mut().filter(|item| users.contains(&item.key)) {
        item.only_on.get_or_insert_with(|| targets.iter().map(|each| each.target.clone()).collect());
    }
}

/// Each skipped type once, with the targets if it is skipped on only some.
fn skipped(readings: &[Reading]) -> Vec<Skipped> {
    let mut groups: Vec<(&Skipped, Vec<&str>)> = Vec::new();
    for Reading { target, module, .. } in readings {
        for skipped in &module.skipped {
            match groups.iter_mut().find(|(known, _)| *known == skipped) {
                Some((_, triples)) => triples.push(&target.triple),
                None => groups.push((skipped, vec![&target.triple])),
            }
        }
    }
    let describe = |(skipped, triples): (&Skipped, Vec<&str>)| {
        if triples.len() == readings.len() {
            return skipped.clone();
        }
        let reason = Unwritable(format!("on {}, {}", triples.join(" and "), skipped.reason.0));
        Skipped { key: skipped.key.clone(), reason }
    };
    groups.into_iter().map(describe).collect()
}

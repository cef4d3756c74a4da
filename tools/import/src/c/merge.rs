//! Joins the modules of several targets into one.

use std::collections::HashSet;

use super::unify::{self, Side};
use crate::model::{Assertion, Item, Key, Kind, Module, Skipped, Target, Unwritable, dependants};

/// What was read for one target.
pub(super) struct Reading {
    pub(super) target: Target,
    pub(super) wanted: Vec<Key>,
    pub(super) module: Module,
}

pub(super) fn merge(readings: &[Reading]) -> Module {
    let sides: Vec<_> = readings.iter().map(|reading| Side::new(&reading.target, &reading.module.items)).collect();
    // Following the joined declarations leaves out the aliases that only one target's spelling needed.
    let mut pending: Vec<Key> = readings.iter().flat_map(|reading| &reading.wanted).cloned().collect();
    let mut seen = HashSet::new();
    pending.retain(|key| seen.insert(key.clone()));
    pending.reverse();
    let mut items = Vec::new();
    while let Some(key) = pending.pop() {
        let declarations = declarations(&key, &sides);
        let needed = declarations.iter().flat_map(Item::mentions).filter(|key| seen.insert((*key).clone()));
        pending.extend(needed.cloned().collect::<Vec<_>>().into_iter().rev());
        items.extend(declarations);
    }
    restrict_users(&mut items, &sides);

    let mut files: Vec<_> = readings.iter().flat_map(|reading| &reading.module.files).cloned().collect();
    files.sort();
    files.dedup();
    Module { items, skipped: skipped(readings), files }
}

/// One declaration of the type if that can be, and else one for each set of targets that can share it.
fn declarations(key: &Key, sides: &[Side<'_>]) -> Vec<Item> {
    let mut groups: Vec<(Kind, Vec<(&Side<'_>, &Item)>)> = Vec::new();
    for (side, item) in sides.iter().filter_map(|side| Some((side, *side.items.get(key)?))) {
        let joined = groups.iter_mut().find_map(|(kind, members)| {
            *kind = unify::kinds(&[&members[..], &[(side, item)]].concat())?;
            Some(members)
        });
        match joined {
            Some(members) => members.push((side, item)),
            None => groups.push((item.kind.clone(), vec![(side, item)])),
        }
    }
    let declare = |(kind, members): (Kind, Vec<(&Side<'_>, &Item)>)| {
        let targets = members.iter().map(|(side, _)| side.target.clone());
        Item {
            name: members[0].1.name.clone(),
            only_on: (members.len() < sides.len()).then(|| targets.collect()),
            assertions: assertions(members.iter().flat_map(|(_, item)| &item.assertions)),
            ..Item::new(key.clone(), kind)
        }
    };
    groups.into_iter().map(declare).collect()
}

/// One for each set of targets that have the same numbers.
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
fn restrict_users(items: &mut [Item], sides: &[Side<'_>]) {
    let varying = items.iter().filter(|item| item.only_on.is_some()).map(|item| &item.key);
    let users = dependants(items, varying, Item::mentions);
    for item in items.iter_mut().filter(|item| users.contains(&item.key)) {
        item.only_on.get_or_insert_with(|| sides.iter().map(|side| side.target.clone()).collect());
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
    let describe = |(skipped, triples): (&Skipped, Vec<&str>)| match triples.len() == readings.len() {
        true => skipped.clone(),
        false => {
            let reason = Unwritable(format!("on {}, {}", triples.join(" and "), skipped.reason.0));
            Skipped { key: skipped.key.clone(), reason }
        }
    };
    groups.into_iter().map(describe).collect()
}

//! Finds the buffers and arrays that hold a struct, from its name upwards, without laying anything out.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::rc::Rc;

use super::conditions::Conditions;
use super::file::{Declaration, File};
use super::index::ItemKind;
use super::scope::Meaning;
use super::survey::Survey;
use super::syntax::{self, path_len};
use super::tokens::{self, Token, UnsetFlag};
use crate::shader::error::ErrorKind;
use crate::shader::selection::Holder;

#[derive(Default)]
pub(super) struct Usage {
    /// The buffers that the shader itself sees.
    pub(super) holders: Vec<Holder>,
    /// Some buffer holds the struct, if only in another shader among the imports.
    pub(super) is_in_buffer: bool,
    /// Some array has the struct as its element.
    pub(super) is_element: bool,
}

/// A declaration whose type holds the struct.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Holding {
    declaration: Declaration,
    /// The declaration is the struct, or an alias of the struct.
    is_same: bool,
    holds_nothing_else: bool,
}

pub(super) fn find(survey: &Survey<'_>, target: &Declaration) -> Usage {
    let (mut usage, mut buffers) = (Usage::default(), BTreeMap::new());
    let mut pending = vec![Holding { declaration: target.clone(), is_same: true, holds_nothing_else: true }];
    let mut seen = HashSet::new();
    while let Some(held) = pending.pop() {
        let names = names_of(survey, &held.declaration);
        for user in mentions(survey, &held.declaration, &names) {
            let types = types_in(survey, &user);
            let kind = user.item().kind;
            for is_element in types.iter().flat_map(|ty| uses(survey, &user.file, ty, &held.declaration, &names)) {
                usage.is_element |= is_element && held.is_same;
                let holding = Holding {
                    declaration: user.clone(),
                    is_same: held.is_same && !is_element && kind == ItemKind::Alias,
                    holds_nothing_else: held.holds_nothing_else && types.len() == 1,
                };
                if matches!(kind, ItemKind::Buffer { .. }) {
                    buffers.insert((user.file.number, user.id), holding);
                } else if seen.insert(holding.clone()) {
                    pending.push(holding);
                }
            }
        }
    }
    usage.is_in_buffer = !buffers.is_empty();
    for Holding { declaration, holds_nothing_else, .. } in buffers.into_values() {
        if survey.sees(&declaration) {
            usage.holders.push(Holder { buffer: survey.buffer(&declaration), holds_nothing_else });
        }
    }
    usage
}

/// The name of `held`, and each name that imports give it, also one after another.
fn names_of<'a>(survey: &'a Survey<'_>, held: &'a Declaration) -> BTreeSet<&'a str> {
    let imports = survey.related_files().iter().flat_map(|file| &file.index.imports);
    let pairs = imports.filter_map(|import| Some((import.path.names.last()?, import.name.as_ref()?)));
    let renames: Vec<_> = pairs.filter(|(old, new)| old != new).collect();
    let (mut names, mut pending) = (BTreeSet::new(), vec![&held.item().name]);
    while let Some(name) = pending.pop() {
        if names.insert(name.as_str()) && survey.scope.context().spend(1 + renames.len() / 16).is_ok() {
            pending.extend(renames.iter().filter(|(old, _)| *old == name).map(|(_, new)| *new));
        }
    }
    names
}

/// The declarations that have one of the names in them.
fn mentions(survey: &Survey<'_>, held: &Declaration, names: &BTreeSet<&str>) -> Vec<Declaration> {
    let context = survey.scope.context();
    let others = survey.related_files().iter().filter(|file| **file != held.file);
    let mut found = Vec::new();
    for file in others.chain([&held.file]) {
        if context.spend(names.len()).is_err() {
            break;
        }
        let ids: BTreeSet<_> = names.iter().filter_map(|name| file.index.mentions.get(*name)).flatten().collect();
        let users = ids.into_iter().map(|id| Declaration { file: Rc::clone(file), id: *id });
        found.extend(users.filter(|user| Conditions::new(context, file).may_hold(&user.item().guards)));
    }
    found
}

/// The type of a variable or an alias, or those of a struct's members. A malformed declaration has none.
fn types_in(survey: &Survey<'_>, user: &Declaration) -> Vec<Vec<Token>> {
    let context = survey.scope.context();
    let types = match user.item().kind {
        ItemKind::Struct => syntax::members(context, user, UnsetFlag::Include)
            .map(|members| members.into_iter().map(|it| it.ty).collect()),
        ItemKind::Alias => tokens::aliased_type(context, user, UnsetFlag::Include).map(|ty| vec![ty]),
        _ => syntax::variable(context, user, UnsetFlag::Include).map(|variable| vec![variable.ty]),
    };
    types.unwrap_or_default()
}

/// `Some(false)` if `ty` is `held`, and `Some(true)` if `ty` is arrays of `held`.
fn uses(
    survey: &Survey<'_>,
    file: &Rc<File>,
    mut ty: &[Token],
    held: &Declaration,
    names: &BTreeSet<&str>,
) -> Option<bool> {
    let mut is_element = false;
    while let [head, _, rest @ ..] = ty
        && head.text == "array"
    {
        (ty, is_element) = (rest, true);
    }
    let path = &ty[..path_len(ty)];
    // Only a name that may be `held` is resolved, since resolving may read files.
    names.contains(&*path.last()?.text).then_some(())?;
    let is_held = match survey.scope.resolve(file, path) {
        Ok(meaning) => matches!(meaning, Meaning::Declared(found) if found == *held),
        // An array counts if it may be of `held`, as under an unset flag or a module's name that only the host knows.
        Err(error) => is_element && error.kind != ErrorKind::Syntax,
    };
    is_held.then_some(is_element)
}

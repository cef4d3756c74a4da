//! Lists what a shader has: its own declarations and those that it imports. Unreadable parts are passed over.

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;

use super::compile::compile;
use super::conditions::Conditions;
use super::file::{Declaration, File};
use super::index::ItemKind;
use super::lexer::{Lexer, integer};
use super::program::Program;
use super::scope::Scope;
use super::syntax::{self, TypedName};
use super::tokens::{UnsetFlag, spell};
use crate::shader::error::{Error, ErrorKind};
use crate::shader::selection::{AddressSpace, Buffer, Slot};

pub(super) struct Survey<'a> {
    pub(super) scope: &'a Scope<'a>,
    /// The root is the first file.
    pub(super) files: Vec<VisibleFile>,
    related: OnceCell<Vec<Rc<File>>>,
}

/// A file that the shader uses.
pub(super) struct VisibleFile {
    pub(super) file: Rc<File>,
    /// The names that the shader imports from the file, or `None` for the whole file.
    names: Option<BTreeSet<String>>,
}

impl<'a> Survey<'a> {
    pub(super) fn new(scope: &'a Scope<'a>) -> Self {
        let root = &scope.context().root;
        let files = vec![VisibleFile { file: Rc::clone(root), names: None }];
        let mut survey = Self { scope, files, related: OnceCell::new() };
        for (file, _) in scope.inclusions(root).unwrap_or_default() {
            survey.add(file, None);
        }
        let conditions = Conditions::new(scope.context(), root);
        for import in root.index.imports.iter().filter(|import| conditions.may_hold(&import.guards)) {
            let whole = scope.modules.find(root, &import.path).unwrap_or_default();
            if whole.is_empty() && import.path.is_qualified() {
                for file in scope.modules.find(root, &import.path.parent()).unwrap_or_default() {
                    survey.add(file, import.path.names.last());
                }
            }
            for file in whole {
                survey.add(file, None);
            }
        }
        survey
    }

    /// The files that may use the shader's types: the root, what it imports at any depth, and the user's imports.
    pub(super) fn related_files(&self) -> &[Rc<File>] {
        self.related.get_or_init(|| {
            let root = &self.scope.context().root;
            let mut files = self.scope.modules.all_readable();
            files.retain(|file| file != root);
            // The user's imports are all here already, so following them would find little for much work.
            let mut next = files.len();
            files.push(Rc::clone(root));
            let mut seen: HashSet<_> = files.iter().map(|file| file.number).collect();
            while let Some(file) = files.get(next).cloned() {
                files.extend(self.scope.modules_used_by(&file).into_iter().filter(|used| seen.insert(used.number)));
                next += 1;
            }
            files
        })
    }

    /// Adds a whole file, or one name of it.
    fn add(&mut self, file: Rc<File>, name: Option<&String>) {
        let index = self.files.iter().position(|visible| visible.file == file).unwrap_or(self.files.len());
        if index == self.files.len() {
            self.files.push(VisibleFile { file, names: Some(BTreeSet::new()) });
        }
        match (&mut self.files[index].names, name) {
            (Some(names), Some(name)) => drop(names.insert(name.clone())),
            (names, None) => *names = None,
            (None, Some(_)) => {}
        }
    }

    /// Whether the shader sees a declaration, for some choice of the flags that were not given.
    pub(super) fn sees(&self, declaration: &Declaration) -> bool {
        let item = declaration.item();
        let shows = |visible: &VisibleFile| {
            visible.file == declaration.file && visible.names.as_ref().is_none_or(|names| names.contains(&item.name))
        };
        self.files.iter().any(shows) && Conditions::new(self.scope.context(), &declaration.file).may_hold(&item.guards)
    }

    pub(super) fn declarations(&self, is_wanted: impl Fn(ItemKind) -> bool) -> Vec<Declaration> {
        let mut found = Vec::new();
        for VisibleFile { file, .. } in &self.files {
            let ids = file.index.item_ids().filter(|id| is_wanted(file.index.items[id.0].kind));
            found.extend(ids.map(|id| Declaration { file: Rc::clone(file), id }).filter(|found| self.sees(found)));
        }
        found
    }

    /// The names of one kind of declaration, sorted and each once.
    pub(super) fn names(&self, kind: ItemKind) -> Vec<String> {
        let names: BTreeSet<_> =
            self.declarations(|other| other == kind).iter().map(|it| it.item().name.clone()).collect();
        names.into_iter().collect()
    }

    /// Fails if a list of the variables might lack one.
    pub(super) fn check_nothing_is_hidden(&self) -> Result<(), Error> {
        let mut damaged = self.files.iter().filter_map(|visible| Some((&visible.file, visible.file.index.damage?)));
        damaged.next().map_or(Ok(()), |(file, (offset, message))| Err(file.error(ErrorKind::Syntax, offset, message)))
    }

    pub(super) fn buffers(&self) -> Vec<Buffer> {
        let variables = self.declarations(|kind| matches!(kind, ItemKind::Buffer { .. }));
        variables.iter().map(|variable| self.buffer(variable)).collect()
    }

    pub(super) fn buffer(&self, variable: &Declaration) -> Buffer {
        let parsed = syntax::variable(self.scope.context(), variable, UnsetFlag::Include);
        Buffer {
            name: Some(variable.item().name.clone()),
            slot: parsed.as_ref().ok().and_then(|parsed| self.slot(variable, parsed).ok()),
            space: address_space(variable),
            type_name: parsed.map_or_else(|_| "?".into(), |parsed| spell(&parsed.ty)),
        }
    }

    pub(super) fn slot(&self, variable: &Declaration, parsed: &TypedName) -> Result<Slot, Error> {
        if address_space(variable) == AddressSpace::PushConstants {
            return Ok(Slot::PushConstants);
        }
        let is_repeated = |name| parsed.attributes.iter().filter(|attribute| attribute.name.text == name).count() > 1;
        let decided;
        let parsed = if is_repeated("group") || is_repeated("binding") {
            decided = syntax::variable(self.scope.context(), variable, UnsetFlag::Fail)?;
            &decided
        } else {
            parsed
        };
        Ok(Slot::Binding {
            set: self.number(variable, parsed, "group")?,
            binding: self.number(variable, parsed, "binding")?,
        })
    }

    fn number(&self, variable: &Declaration, parsed: &TypedName, name: &str) -> Result<u32, Error> {
        let lacking =
            || variable.error(ErrorKind::Syntax, format!("`{}` has no number as its `@{name}`", parsed.name.text));
        let attribute = parsed.attribute(name).ok_or_else(lacking)?;
        if let [_, literal, _] = &attribute.arguments[..]
            && let Some(number) = integer(&literal.text).and_then(|number| number.try_into().ok())
        {
            return Ok(number);
        }
        let mut program = Program::new(self.scope);
        let probe = program.add_number(&variable.file, attribute)?;
        compile(&program)?.number(&probe).ok_or_else(lacking)
    }
}

pub(super) fn address_space(variable: &Declaration) -> AddressSpace {
    match Lexer::new(&variable.file.index.text, variable.item().keyword).nth(2).map(|word| word.text) {
        Some("uniform") => AddressSpace::Uniform,
        Some("push_constant" | "immediate") => AddressSpace::PushConstants,
        _ => AddressSpace::Storage,
    }
}

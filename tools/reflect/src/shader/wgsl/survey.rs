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
    /// How many of the files are the root and those that it includes.
    included: usize,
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
        let mut survey = Self { scope, files, included: 0, related: OnceCell::new() };
        for (file, _) in scope.inclusions(root).unwrap_or_default() {
            survey.add(file, None);
        }
        survey.included = survey.files.len();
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

    /// Whether the file's text is part of the shader, used or not. A linker takes from a module only what is used.
    pub(super) fn owns(&self, file: &Rc<File>) -> bool {
        let context = self.scope.context();
        let is_included = self.files[..self.included].iter().any(|visible| visible.file == *file);
        *file == context.root || is_included && !context.is_naga_oil_module(file)
    }

    /// Every declaration that `name` may stand for in `file`, whatever the flags.
    pub(super) fn namesakes(&self, file: &Rc<File>, name: &str) -> Vec<Declaration> {
        let imports = file.index.imports.iter().filter(|import| import.name.as_deref() == Some(name));
        let names: BTreeSet<_> =
            imports.filter_map(|import| import.path.names.last().map(String::as_str)).chain([name]).collect();
        let is_own = file.index.items_by_name.contains_key(name) && names.len() == 1;
        let mut found = Vec::new();
        for other in if is_own { std::slice::from_ref(file) } else { self.related_files() } {
            let ids = names.iter().filter_map(|name| other.index.items_by_name.get(*name)).flatten();
            found.extend(ids.map(|id| Declaration { file: Rc::clone(other), id: *id }));
        }
        found.retain(|it| Conditions::new(self.scope.context(), &it.file).may_hold(&it.item().guards));
        found
    }

    /// What the name means in the shader; else in the files that it imports from; else in the user's imports.
    pub(super) fn find(&self, name: &str) -> Result<Option<Declaration>, Error> {
        let (scope, names) = (self.scope, Vec::from_iter(name.split("::").map(String::from)));
        let root = &scope.context().root;
        let mut found = scope.find(root, &names)?.only(name)?;
        if found.is_none() {
            let files: Vec<_> = self.files.iter().map(|visible| Rc::clone(&visible.file)).collect();
            found = scope.declared_in(&files, name)?.only(name)?;
        }
        if found.is_none() {
            found = scope.imported(root, &names)?;
        }
        // If the defines turn the shader's own declaration off, another file's declaration is not what was meant.
        if found.is_none() && !self.files.iter().any(|visible| visible.file.index.items_by_name.contains_key(name)) {
            found = scope.declared_in(&scope.modules.all()?, name)?.only(name)?;
        }
        Ok(found)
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
        Ok(Slot::Binding {
            set: self.number(variable, parsed, "group")?,
            binding: self.number(variable, parsed, "binding")?,
        })
    }

    /// The number in a variable's attribute of this name.
    pub(super) fn number(&self, variable: &Declaration, parsed: &TypedName, name: &str) -> Result<u32, Error> {
        let is_repeated = parsed.attributes.iter().filter(|attribute| attribute.name.text == name).count() > 1;
        let decided =
            is_repeated.then(|| syntax::variable(self.scope.context(), variable, UnsetFlag::Fail)).transpose()?;
        let parsed = decided.as_ref().unwrap_or(parsed);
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

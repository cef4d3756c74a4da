//! Finds the declaration that a name stands for. A name that stands for several is an error.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::conditions::{Conditions, missing_constant};
use super::context::Context;
use super::dialect::Dialect;
use super::file::{Declaration, File};
use super::index::{Import, ImportPath, Spelling, Test};
use super::modules::Modules;
use super::paste_order;
use super::predeclared::is_predeclared;
use super::tokens::Token;
use crate::shader::error::{Error, ErrorKind, Format};
use crate::shader::options::Define;

/// How many files in a row may pass a name on.
const MAX_REEXPORTS: usize = 16;

pub(super) struct Scope<'a> {
    pub(super) modules: Modules<'a>,
    meanings: RefCell<HashMap<(usize, Vec<String>), Meaning>>,
}

#[derive(Clone)]
pub(super) enum Meaning {
    Declared(Declaration),
    Defined(Define),
    /// One of WGSL's own names.
    Predeclared,
}

/// The declarations that answer to a name, each once.
#[derive(Default)]
pub(super) struct Candidates(Vec<Declaration>);

/// A file whose declarations another sees without a qualifier, with an error if an unset flag decides that.
type Inclusion = (Rc<File>, Result<(), Error>);

impl<'a> Scope<'a> {
    pub(super) fn new(context: Context<'a>) -> Self {
        let modules = Modules::new(context);
        paste_order::record(&modules);
        Self { modules, meanings: RefCell::default() }
    }

    pub(super) fn context(&self) -> &Context<'a> {
        &self.modules.context
    }

    /// What the tokens of a path, such as `types::Light`, mean in `file`.
    pub(super) fn resolve(&self, file: &Rc<File>, path: &[Token]) -> Result<Meaning, Error> {
        let names: Vec<_> = path.iter().step_by(2).map(|name| name.text.clone()).collect();
        let key = (file.number, names);
        if let Some(meaning) = self.meanings.borrow().get(&key) {
            return Ok(meaning.clone());
        }
        let meaning = self.meaning(file, &key.1, path[0].range.start)?;
        // A `#define` may give the name another meaning further on.
        if self.context().macro_sources(file, 0, &key.1[key.1.len() - 1]).1.is_empty() {
            self.meanings.borrow_mut().insert(key, meaning.clone());
        }
        Ok(meaning)
    }

    fn meaning(&self, file: &Rc<File>, names: &[String], offset: usize) -> Result<Meaning, Error> {
        let (name, root) = (&names[names.len() - 1], &self.context().root);
        if let Some(meaning) = self.stated_meaning(file, names, offset)? {
            return Ok(meaning);
        }
        if names.len() == 1 && is_predeclared(name) {
            return Ok(Meaning::Predeclared);
        }

        let import =
            self.imports_named(file, &names[0])?.into_iter().find(|it| names.len() > 1 || it.path.is_qualified());
        let path = import.map_or_else(ImportPath::default, |import| import.path.clone());
        let path = path.join(&names[usize::from(import.is_some())..]);
        let name = path.names.last().unwrap_or(name);
        // Bevy writes the defines into a module of this name.
        let is_from_host = matches!(&path.names[..], [module, _] if module == "constants");
        let is_bare = import.is_none() && names.len() == 1;
        // A file that is included may use what its includer declares.
        if is_bare
            && file != root
            && let Some(declaration) = self.find(root, names)?.one_at(file, name, offset)?
        {
            return Ok(Meaning::Declared(declaration));
        }
        match Conditions::new(self.context(), file).define(name, offset, Test::True)? {
            Some(define) if is_from_host || is_bare && define != Define::Flag(false) => {
                return Ok(Meaning::Defined(define));
            }
            None if is_from_host => return Err(missing_constant(file, name, offset)),
            _ => {}
        }

        self.among_all_imports(file, &path.parent(), name, offset).map(Meaning::Declared)
    }

    /// The declaration or the `#define` that the shader has for a path. C prefers a `#define`, and naga_oil does not.
    fn stated_meaning(&self, file: &Rc<File>, names: &[String], offset: usize) -> Result<Option<Meaning>, Error> {
        let (name, conditions) = (&names[names.len() - 1], Conditions::new(self.context(), file));
        let substitute = || if names.len() == 1 { conditions.substitute(name, offset) } else { Ok(None) };
        if conditions.dialect == Dialect::C
            && let Some(define) = substitute()?
        {
            return Ok(Some(Meaning::Defined(define)));
        }
        let Some(declaration) = self.find(file, names)?.one_at(file, name, offset)? else {
            return Ok(substitute()?.map(Meaning::Defined));
        };
        // After the `#define`, C would also replace the name in the declaration, and fail.
        let at_declaration = Conditions::new(self.context(), &declaration.file);
        if conditions.dialect == Dialect::Unknown
            && substitute()?.is_some()
            && at_declaration.substitute(name, declaration.item().keyword)?.is_none()
        {
            let message = format!(
                "preprocessors disagree on `{name}` here: naga_oil takes the declaration, and C the `#define`. To make \
                 both agree, rename one"
            );
            return Err(file.error(ErrorKind::Disputed, offset, message));
        }
        Ok(Some(Meaning::Declared(declaration)))
    }

    /// The last place to look for a name. `module` is where the name should have been, and is empty for a bare name.
    fn among_all_imports(
        &self,
        file: &Rc<File>,
        module: &ImportPath,
        name: &str,
        offset: usize,
    ) -> Result<Declaration, Error> {
        let is_bare = *module == ImportPath::default();
        // The host may give a file any name, so a module that is not found may be any file that does not name itself.
        let is_module_known = !is_bare && !self.modules.find(file, module)?.is_empty();
        if !is_module_known {
            let mut files = self.modules.all()?;
            files.retain(|other| other != file && (is_bare || other.index.import_path.is_none()));
            if let Some(declaration) = self.declared_in(&files, name)?.one_at(file, name, offset)? {
                return Ok(declaration);
            }
        }
        let message = if is_bare {
            format!(
                "`{name}` is not declared: name its file or folder among the imports, or give it among the defines if \
                 it is a constant{}",
                self.missing_inclusions(file)?
            )
        } else if is_module_known {
            format!("`{module}` does not declare `{name}`")
        } else {
            format!("`{name}` comes from `{module}`, which was not found: name its file or folder among the imports")
        };
        Err(file.error(ErrorKind::Import, offset, message))
    }

    /// What a name means if `file` imports it. An import that cannot be followed is an error.
    pub(super) fn imported(&self, file: &Rc<File>, names: &[String]) -> Result<Option<Declaration>, Error> {
        let imports = self.imports_named(file, &names[0])?;
        let Some(import) = imports.iter().find(|import| import.path.is_qualified()) else { return Ok(None) };
        Ok(if let Meaning::Declared(found) = self.meaning(file, names, import.offset)? { Some(found) } else { None })
    }

    /// What the shader itself says that a path means in `file`.
    pub(super) fn find(&self, file: &Rc<File>, names: &[String]) -> Result<Candidates, Error> {
        match names {
            [name] => self.find_name(file, name, 0),
            _ => self.find_path(file, &ImportPath { file: None, names: names.to_vec() }, 0),
        }
    }

    /// A file's own declaration hides an imported one, which hides an included one.
    fn find_name(&self, file: &Rc<File>, name: &str, depth: usize) -> Result<Candidates, Error> {
        let mut found = self.declared_in(std::slice::from_ref(file), name)?;
        let own = found.0.first().map(|own| own.item().keyword);
        // After naga_oil's `#import`, the name stands for what is imported, even if the file has declared it before.
        let competes = |import: &Import| {
            let follows = |own| import.spelling == Spelling::Directive && import.offset > own;
            import.path.is_qualified() && import.name.as_deref() == Some(name) && own.is_none_or(follows)
        };
        if depth == MAX_REEXPORTS || own.is_some() && !file.index.imports.iter().any(competes) {
            return Ok(found);
        }
        let imports: Vec<_> = self.imports_named(file, name)?.into_iter().filter(|import| competes(import)).collect();
        for import in &imports {
            found.extend(self.find_item(file, &import.path, depth)?);
        }
        if imports.is_empty() && own.is_none() {
            // Any file may replace one of WGSL's names, but a file that cannot be read hardly does.
            let inclusions = match self.inclusions(file) {
                Err(_) if is_predeclared(name) => Vec::new(),
                inclusions => inclusions?,
            };
            for (other, certainty) in inclusions {
                let declared = self.declared_in(&[other], name)?;
                if !declared.0.is_empty() {
                    certainty?;
                }
                found.extend(declared);
            }
        }
        Ok(found)
    }

    /// A qualified path, whose first name may be that of an imported module.
    fn find_path(&self, file: &Rc<File>, path: &ImportPath, depth: usize) -> Result<Candidates, Error> {
        let mut found = Candidates::default();
        let imports = self.imports_named(file, &path.names[0])?;
        for import in &imports {
            found.extend(self.find_item(file, &import.path.join(&path.names[1..]), depth)?);
        }
        if imports.is_empty() { self.find_item(file, path, depth) } else { Ok(found) }
    }

    fn find_item(&self, from: &File, path: &ImportPath, depth: usize) -> Result<Candidates, Error> {
        let mut found = Candidates::default();
        if let Some(name) = path.names.last() {
            for module in self.modules.find(from, &path.parent())? {
                found.extend(self.find_name(&module, name, depth + 1)?);
            }
        }
        Ok(found)
    }

    pub(super) fn declared_in(&self, files: &[Rc<File>], name: &str) -> Result<Candidates, Error> {
        let mut found = Candidates::default();
        for file in files {
            self.context().spend(1)?;
            for id in file.index.items_by_name.get(name).into_iter().flatten() {
                let declaration = Declaration { file: Rc::clone(file), id: *id };
                if Conditions::new(self.context(), file).hold(&declaration.item().guards)? {
                    found.extend(Candidates(vec![declaration]));
                }
            }
        }
        Ok(found)
    }

    /// The imports that give `file` this name. If all have the same path, their conditions do not matter.
    fn imports_named<'f>(&self, file: &'f Rc<File>, name: &str) -> Result<Vec<&'f Import>, Error> {
        self.context().spend(file.index.imports.len())?;
        let conditions = Conditions::new(self.context(), file);
        let mut imports: Vec<_> =
            file.index.imports.iter().filter(|import| import.name.as_deref() == Some(name)).collect();
        imports.retain(|import| conditions.may_hold(&import.guards));
        if imports.iter().any(|import| import.path != imports[0].path) {
            imports.iter().try_for_each(|import| conditions.hold(&import.guards).map(drop))?;
        }
        Ok(imports)
    }

    /// The files that `file` includes, and those that they include.
    pub(super) fn inclusions(&self, file: &Rc<File>) -> Result<Vec<Inclusion>, Error> {
        let mut files: Vec<Inclusion> = vec![(Rc::clone(file), Ok(()))];
        let mut seen = HashSet::from([(file.number, true)]);
        let mut next = 0;
        while let Some((file, certainty)) = files.get(next).cloned() {
            self.context().spend(file.index.imports.len())?;
            for import in file.index.imports.iter().filter(|import| import.is_inclusion) {
                let certainty = match Conditions::new(self.context(), &file).hold(&import.guards) {
                    Ok(false) => continue,
                    verdict => certainty.clone().and(verdict.map(drop)),
                };
                for other in self.modules.find(&file, &import.path)? {
                    if seen.insert((other.number, certainty.is_ok())) {
                        files.push((other, certainty.clone()));
                    }
                }
            }
            next += 1;
        }
        let is_needless = |(file, certainty): &Inclusion| certainty.is_err() && seen.contains(&(file.number, true));
        Ok(files.into_iter().skip(1).filter(|inclusion| !is_needless(inclusion)).collect())
    }

    /// The files that `file` imports from, for some choice of the flags. A path that leads nowhere is passed over.
    pub(super) fn modules_used_by(&self, file: &Rc<File>) -> Vec<Rc<File>> {
        let conditions = Conditions::new(self.context(), file);
        let imports = file.index.imports.iter().filter(|import| conditions.may_hold(&import.guards));
        let mut paths: Vec<_> = imports.flat_map(|import| [import.path.clone(), import.path.parent()]).collect();
        for names in file.index.inline_modules.iter().filter(|names| !names.is_empty()) {
            let heads = self.imports_named(file, &names[0]).unwrap_or_default();
            paths.extend(heads.iter().map(|import| import.path.join(&names[1..])));
            paths.extend(heads.is_empty().then(|| ImportPath { file: None, names: names.clone() }));
        }
        paths.iter().flat_map(|path| self.modules.find(file, path).unwrap_or_default()).collect()
    }

    /// A hint that names the plain imports of `file` that lead nowhere.
    fn missing_inclusions(&self, file: &File) -> Result<String, Error> {
        let mut missing = Vec::new();
        for Import { path, .. } in file.index.imports.iter().filter(|import| import.is_inclusion) {
            if self.modules.find(file, path)?.is_empty() && self.modules.find(file, &path.parent())?.is_empty() {
                missing.push(format!("`{path}`"));
            }
        }
        Ok(if missing.is_empty() { String::new() } else { format!(". No file was found for {}", missing.join(", ")) })
    }
}

impl Candidates {
    /// Keeps two declarations at most, which are enough for the error.
    fn extend(&mut self, other: Self) {
        for declaration in other.0 {
            if self.0.len() < 2 && !self.0.contains(&declaration) {
                self.0.push(declaration);
            }
        }
    }

    /// The only declaration of a name that stands at `offset`, if there is any.
    fn one_at(self, file: &File, name: &str, offset: usize) -> Result<Option<Declaration>, Error> {
        self.one(name).map_err(|message| file.error(ErrorKind::Ambiguous, offset, message))
    }

    /// The only declaration of a name that the user gave, if there is any.
    pub(super) fn only(self, name: &str) -> Result<Option<Declaration>, Error> {
        self.one(name).map_err(|message| Error::unreadable(Format::Wgsl, ErrorKind::Ambiguous, message))
    }

    /// The only declaration, if there is any; or a message that says where the others are.
    fn one(self, name: &str) -> Result<Option<Declaration>, String> {
        match &self.0[..] {
            [first, second, ..] => Err(format!(
                "`{name}` is declared both at {} and at {}: rename one, or import only one",
                first.place(),
                second.place()
            )),
            _ => Ok(self.0.into_iter().next()),
        }
    }
}

//! Finds the files that an import path may stand for.
//!
//! Each dialect leaves some of the search to the host program, so several files may qualify. The error comes only if
//! more than one of those files declares the name that is needed.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::catalog::{Catalog, EXTENSIONS};
use super::context::Context;
use super::file::File;
use super::index::ImportPath;
use super::manifest::{self, DEFAULT_ROOT, Dependency};
use crate::shader::error::{Error, ErrorKind};

type Files = Vec<Rc<File>>;

pub(super) struct Modules<'a> {
    pub(super) context: Context<'a>,
    catalog: OnceCell<Result<Catalog, Error>>,
    /// The files that `#define_import_path` gives each name.
    named: OnceCell<Result<HashMap<Vec<String>, Files>, Error>>,
    found: RefCell<HashMap<(usize, ImportPath), Files>>,
}

impl<'a> Modules<'a> {
    pub(super) fn new(context: Context<'a>) -> Self {
        Self { context, catalog: OnceCell::new(), named: OnceCell::new(), found: RefCell::default() }
    }

    /// Every file among the user's imports.
    pub(super) fn all(&self) -> Result<Files, Error> {
        self.open(self.catalog()?.files.iter())
    }

    /// The user's imports, without any that cannot be read and so is part of no shader.
    pub(super) fn all_readable(&self) -> Files {
        let paths = self.catalog().map_or(&[][..], |catalog| &catalog.files);
        let mut files: Files = paths.iter().filter_map(|path| self.context.open(path).ok()).collect();
        files.sort_by_key(|file| file.number);
        files.dedup();
        files
    }

    /// The files that `path` may stand for in `from`.
    pub(super) fn find(&self, from: &File, path: &ImportPath) -> Result<Files, Error> {
        let key = (from.number, path.clone());
        if let Some(files) = self.found.borrow().get(&key) {
            return Ok(files.clone());
        }
        // A look-up goes to the disk, so it counts as many steps.
        self.context.spend(100)?;
        let folder = from.resolved_path.as_deref().and_then(Path::parent);
        let files = match (&path.file, &path.names[..]) {
            (Some(file), []) => self.by_file_name(folder, Path::new(file))?,
            (Some(_), _) | (None, []) => Vec::new(),
            (None, [first, rest @ ..]) if first == "package" => self.in_package(folder, rest)?,
            (None, names @ [first, ..]) if first == "super" || first == "self" => self.relative(from, names)?,
            (None, names) => self.by_module_name(from, folder, names)?,
        };
        self.found.borrow_mut().insert(key, files.clone());
        Ok(files)
    }

    fn catalog(&self) -> Result<&Catalog, Error> {
        self.catalog.get_or_init(|| Catalog::new(&self.context.options.imports)).as_ref().map_err(Error::clone)
    }

    fn open(&self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Files, Error> {
        let mut files = paths.into_iter().map(|path| self.context.open(path.as_ref())).collect::<Result<Files, _>>()?;
        files.sort_by_key(|file| file.number);
        files.dedup();
        Ok(files)
    }

    /// Beside the importing file, as in C; else from a folder above it, as Bevy's assets; else among the imports.
    fn by_file_name(&self, folder: Option<&Path>, name: &Path) -> Result<Files, Error> {
        let within = |folder: &Path| {
            let path = folder.join(name);
            if path.is_file() { vec![path] } else { module_files(&path) }
        };
        let mut paths = folder.map(within).unwrap_or_default();
        if paths.is_empty() {
            let imported = self.catalog()?.folders.iter().map(PathBuf::as_path);
            paths.extend(imported.chain(package_roots(folder)).flat_map(within));
        }
        if paths.is_empty() {
            paths.extend(self.ending_in(name)?.into_iter().cloned());
        }
        self.open(paths)
    }

    /// WESL's `package::a::b`. The package is what `wesl.toml` says, or else an imported folder that holds the file, or
    /// else any folder above the file.
    fn in_package(&self, folder: Option<&Path>, names: &[String]) -> Result<Files, Error> {
        let within = |root: &Path| module_in_root(root, names);
        if let Some(home) = manifest_folder(folder) {
            let stated = self.stated_root(home)?;
            let paths = within(stated.as_ref().unwrap_or(&home.join(DEFAULT_ROOT)));
            // Without a `root`, the host may give its linker another than the default.
            if stated.is_some() || !paths.is_empty() {
                return self.open(paths);
            }
        }
        let given = &self.catalog()?.folders;
        let around = given.iter().filter(|root| folder.is_some_and(|folder| folder.starts_with(root)));
        let mut paths: Vec<_> = around.flat_map(|root| within(root)).collect();
        if paths.is_empty() {
            paths.extend(package_roots(folder).flat_map(within));
        }
        if paths.is_empty() && !names.is_empty() {
            paths.extend(self.ending_in(&PathBuf::from_iter(names))?.into_iter().cloned());
        }
        self.open(paths)
    }

    /// The `root` of the `wesl.toml` in the folder `home`.
    fn stated_root(&self, home: &Path) -> Result<Option<PathBuf>, Error> {
        let path = home.join(manifest::FILE_NAME);
        let Some(root) = self.context.open_manifest(&path)?.root.clone() else { return Ok(None) };
        home.join(&root).canonicalize().map(Some).map_err(|error| {
            let message = format!("cannot read `{}`, the `root` of {}: {error}", root.display(), path.display());
            Error::new(ErrorKind::Import, message)
        })
    }

    /// The files of `package::a::b` in another package, if the `wesl.toml` around `folder` lists that package.
    fn in_dependency(&self, folder: Option<&Path>, names: &[String]) -> Result<Option<Vec<PathBuf>>, Error> {
        let (Some(home), [package, rest @ ..]) = (manifest_folder(folder), names) else { return Ok(None) };
        Ok(match self.context.open_manifest(&home.join(manifest::FILE_NAME))?.dependencies.get(package) {
            Some(Dependency::Path(path)) => {
                let home = home.join(path);
                Some(module_in_root(&self.stated_root(&home)?.unwrap_or_else(|| home.join(DEFAULT_ROOT)), rest))
            }
            Some(Dependency::Package(published)) => Some(self.in_other_package(published, rest)?),
            None => None,
        })
    }

    /// Whether a file may be the module `names` of its package, as far as its `wesl.toml` says.
    fn may_be_module(&self, path: &Path, names: &[String]) -> bool {
        let root = manifest_folder(path.parent()).and_then(|home| self.stated_root(home).ok()?);
        root.is_none_or(|root| module_in_root(&root, names).iter().any(|module| module.as_path() == path))
    }

    /// WESL's `super::a` and `self::a`.
    fn relative(&self, from: &File, names: &[String]) -> Result<Files, Error> {
        let Some(mut path) = from.resolved_path.as_ref().map(|path| path.with_extension("")) else {
            let names: Vec<_> = names.iter().filter(|name| *name != "super" && *name != "self").cloned().collect();
            return self.in_package(None, &names);
        };
        for name in names {
            match name.as_str() {
                "super" => drop(path.pop()),
                "self" => {}
                _ => path.push(name),
            }
        }
        self.open([module_files(&path), folder_module_files(&path)].concat())
    }

    /// `name`, or `package_name::a::b`.
    fn by_module_name(&self, from: &File, folder: Option<&Path>, names: &[String]) -> Result<Files, Error> {
        if let Some(paths) = self.in_dependency(folder, names)? {
            return self.open(paths);
        }
        if let Some(files) = self.named()?.get(names) {
            return Ok(files.clone());
        }
        let whole = PathBuf::from_iter(names);
        let mut paths = folder.map(|folder| module_files(&folder.join(&whole))).unwrap_or_default();
        paths.extend(self.ending_in(&whole)?.into_iter().cloned());
        if paths.is_empty()
            && let [package, rest @ ..] = names
        {
            paths = self.in_other_package(package, rest)?;
        }
        // A file that gives itself a name answers to no other, but for a plain `#import name`.
        let is_meant = |file: &Rc<File>| {
            **file != *from && (names.len() == 1 || file.index.import_path.as_ref().is_none_or(|own| own == names))
        };
        Ok(self.open(paths)?.into_iter().filter(is_meant).collect())
    }

    /// The imports need not lie in a folder of the package's name, but if some files do, only those count.
    fn in_other_package(&self, package: &str, names: &[String]) -> Result<Vec<PathBuf>, Error> {
        let catalog = self.catalog()?;
        let is_in_package = |path: &Path| {
            path.parent().is_some_and(|it| it.iter().any(|it| is_package_folder(&it.to_string_lossy(), package)))
        };
        let rest = if names.is_empty() { PathBuf::from("lib") } else { PathBuf::from_iter(names) };
        let mut paths = self.ending_in(&rest)?;
        if names.is_empty() || catalog.files.iter().any(|path| is_in_package(path)) {
            paths.retain(|path| is_in_package(path));
        }
        paths.retain(|path| self.may_be_module(path, names));
        // `a::b` is `src/a/b`, if that exists, and not `src/x/a/b`.
        let root_of = |path: &Path| path.ancestors().nth(names.len().max(1)).map(Path::to_path_buf);
        let roots: Vec<_> = paths.iter().filter_map(|path| root_of(path)).collect();
        let is_nested = |root: PathBuf| roots.iter().any(|other| root != *other && root.starts_with(other));
        Ok(paths.into_iter().filter(|path| !root_of(path).is_some_and(is_nested)).cloned().collect())
    }

    /// The imported files whose paths end in `end`, with or without their extensions.
    fn ending_in(&self, end: &Path) -> Result<Vec<&PathBuf>, Error> {
        let files = &self.catalog()?.files;
        self.context.spend(files.len())?;
        let last = end.file_name();
        let is_candidate = |path: &&PathBuf| path.file_stem() == last || path.file_name() == last;
        let has_end = |path: &&PathBuf| path.ends_with(end) || path.with_extension("").ends_with(end);
        Ok(files.iter().filter(is_candidate).filter(has_end).collect())
    }

    fn named(&self) -> Result<&HashMap<Vec<String>, Files>, Error> {
        let read = || {
            let mut named = HashMap::<_, Files>::new();
            // WESL has no such directive, so its files need not be read.
            let paths = self.catalog()?.files.iter().filter(|path| path.extension().is_none_or(|it| it != "wesl"));
            let mut files = self.open(paths)?;
            files.retain(|file| *file != self.context.root);
            for file in files.into_iter().chain([Rc::clone(&self.context.root)]) {
                if let Some(name) = file.index.import_path.clone() {
                    named.entry(name).or_default().push(file);
                }
            }
            Ok(named)
        };
        self.named.get_or_init(read).as_ref().map_err(Error::clone)
    }
}

/// The files of the module at `path`, which has no extension.
fn module_files(path: &Path) -> Vec<PathBuf> {
    let with_extension = |extension| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".{extension}"));
        PathBuf::from(name)
    };
    // WESL takes the `.wesl` if there are both.
    EXTENSIONS.into_iter().map(with_extension).find(|path| path.is_file()).into_iter().collect()
}

/// The files of a package's module. The root is a folder, or a file with the other modules beside it.
fn module_in_root(root: &Path, names: &[String]) -> Vec<PathBuf> {
    match (names, root.parent().filter(|_| root.is_file())) {
        ([], Some(_)) => vec![root.into()],
        ([], None) => folder_module_files(root),
        (_, folder) => module_files(&folder.unwrap_or(root).join(PathBuf::from_iter(names))),
    }
}

/// The files of the module that a folder itself is.
fn folder_module_files(folder: &Path) -> Vec<PathBuf> {
    ["package", "lib"].iter().flat_map(|name| module_files(&folder.join(name))).collect()
}

/// `folder` and those above it, up to the one with a manifest.
fn package_roots(folder: Option<&Path>) -> impl Iterator<Item = &Path> {
    let has_manifest =
        |folder: &Path| [manifest::FILE_NAME, "Cargo.toml"].iter().any(|name| folder.join(name).is_file());
    std::iter::successors(folder, move |folder| folder.parent().filter(|_| !has_manifest(folder)))
}

/// The nearest folder with a `wesl.toml`, from `folder` up to the one with `Cargo.toml`.
fn manifest_folder(folder: Option<&Path>) -> Option<&Path> {
    package_roots(folder).last().filter(|top| top.join(manifest::FILE_NAME).is_file())
}

/// The package `bevy_render` may lie in `bevy_render`, `bevy-render` or `bevy_render-0.20.1`.
fn is_package_folder(folder: &str, package: &str) -> bool {
    let is_version = |text: &str| text.split_once('.').is_some_and(|(major, _)| major.parse::<u32>().is_ok());
    let folder = folder.replace('-', "_");
    folder.strip_prefix(package).is_some_and(|rest| rest.is_empty() || rest.strip_prefix('_').is_some_and(is_version))
}

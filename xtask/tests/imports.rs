//! No two source files import each other, and no folder of base imports from a later one.
//!
//! A path counts for the file that defines its item, through any re-exports.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};

const BASE: &str = "native-struct-core/base/src";
/// The folders of base, in order.
const LAYERS: [&str; 5] = ["text", "model", "check", "value", "upload"];

const SOURCES: &[&str] = &[
    "bindings/src",
    BASE,
    "native-struct-core/names/src",
    "native-struct-core/src",
    "native-struct-derive/src",
    "tools/import/src",
    "tools/reflect/src",
    "xtask/binding-layouts/src",
    "xtask/src",
];

type Segments = Vec<String>;

/// What one file names. A glob ends in `*`.
#[derive(Default)]
struct File {
    words: Vec<String>,
    paths: Vec<Segments>,
    /// The name that each `use` brings in, with its path.
    uses: Vec<(String, Segments)>,
}

impl File {
    fn parse(source: &str) -> Self {
        let words = source.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
        let mut file = Self { words: words.map(str::to_owned).collect(), ..Self::default() };
        file.visit_file(&syn::parse_file(source).unwrap());
        file
    }

    /// Goes by the words, since macros define some items.
    fn defines(&self, name: &str) -> bool {
        let keywords = ["const", "enum", "fn", "macro_rules", "static", "struct", "trait", "type", "union"];
        self.words.windows(2).any(|pair| pair[1] == name && keywords.contains(&pair[0].as_str()))
    }

    fn add_use(&mut self, prefix: &[String], tree: &syn::UseTree) {
        let with = |last: &dyn ToString| [prefix, &[last.to_string()]].concat();
        let (name, path) = match tree {
            syn::UseTree::Path(path) => return self.add_use(&with(&path.ident), &path.tree),
            syn::UseTree::Group(group) => return group.items.iter().for_each(|tree| self.add_use(prefix, tree)),
            syn::UseTree::Name(name) => (name.ident.to_string(), with(&name.ident)),
            syn::UseTree::Rename(rename) => (rename.rename.to_string(), with(&rename.ident)),
            syn::UseTree::Glob(_) => ("*".to_owned(), with(&"*")),
        };
        self.paths.push(path.clone());
        self.uses.push((name, path));
    }
}

impl Visit<'_> for File {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    /// An inline module holds tests or re-exports.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

/// The files of a crate, by the paths of their modules.
#[derive(Default)]
struct Crate(BTreeMap<Segments, File>);

impl Crate {
    fn read(&mut self, folder: &Path, module: &[String]) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let stem = path.file_stem().unwrap().to_str().unwrap().to_owned();
            let is_root = ["mod", "lib"].contains(&stem.as_str()) || stem == "main" && !folder.join("lib.rs").exists();
            let child = if is_root { module.to_vec() } else { [module, &[stem]].concat() };
            if path.is_dir() {
                self.read(&path, &child);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                self.0.insert(child, File::parse(&fs::read_to_string(&path).unwrap()));
            }
        }
    }

    /// The module that defines what `path` names in `module`, if that is in this crate.
    fn resolve(&self, module: &[String], path: &[String], depth: usize) -> Option<Segments> {
        let Some((first, rest)) = path.split_first() else { return Some(module.to_vec()) };
        let (child, file) = ([module, &path[..1]].concat(), self.0.get(module)?);
        match first.as_str() {
            "crate" => return self.resolve(&[], rest, depth),
            "super" => return self.resolve(module.split_last()?.1, rest, depth),
            "self" | "*" => return self.resolve(module, rest, depth),
            _ if self.0.contains_key(&child) => return self.resolve(&child, rest, depth),
            _ if file.defines(first) => return Some(module.to_vec()),
            _ => {}
        }
        // Globs can lead in a circle.
        let depth = depth.checked_sub(1)?;
        file.uses.iter().find_map(|(name, target)| match name.as_str() {
            "*" => self.resolve(module, &[&target[..target.len() - 1], path].concat(), depth),
            _ if name == first => self.resolve(module, &[target, rest].concat(), depth),
            _ => None,
        })
    }

    /// Each module, with each that it imports from.
    fn imports(&self) -> BTreeSet<(Segments, Segments)> {
        let mut imports = BTreeSet::new();
        for (module, file) in &self.0 {
            let targets = file.paths.iter().filter_map(|path| self.resolve(module, path, 4));
            imports.extend(targets.map(|target| (module.clone(), target)));
        }
        imports
    }

    fn pairs_that_import_each_other(&self) -> Vec<String> {
        let imports = self.imports();
        let pairs = imports.iter().filter(|(from, to)| from < to && imports.contains(&(to.clone(), from.clone())));
        pairs.map(|(first, second)| format!("`{}` and `{}`", first.join("::"), second.join("::"))).collect()
    }

    fn imports_from_later_layers(&self) -> Vec<String> {
        let layer = |module: &Segments| LAYERS.iter().position(|layer| module.first().is_some_and(|top| top == layer));
        let mut imports = self.imports();
        imports.retain(|(from, to)| layer(from).is_some() && layer(from) < layer(to));
        imports.iter().map(|(from, to)| format!("`{}` imports `{}`", from.join("::"), to.join("::"))).collect()
    }
}

fn crate_in(folder: &str) -> Crate {
    let mut files = Crate::default();
    files.read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder), &[]);
    files
}

#[test]
fn no_two_files_import_each_other() {
    let mut found = Vec::new();
    for folder in SOURCES {
        found.extend(crate_in(folder).pairs_that_import_each_other().iter().map(|pair| format!("{folder}: {pair}")));
    }
    assert!(found.is_empty(), "these import each other:\n{}", found.join("\n"));
}

#[test]
fn no_folder_of_base_imports_from_a_later_one() {
    let base = crate_in(BASE);
    let tops: BTreeSet<_> = base.0.keys().filter_map(|module| module.first().map(String::as_str)).collect();
    assert_eq!(tops, LAYERS.into_iter().chain(["private"]).collect(), "each module belongs in a layer");
    assert_eq!(base.imports_from_later_layers(), [""; 0]);
}

#[test]
fn import_from_a_later_layer_is_seen_through_the_root() {
    let sources = [
        (vec![], "mod model; mod upload; pub use self::upload::Sink;"),
        (vec!["model".to_owned()], "use crate::Sink; pub struct Layout;"),
        (vec!["upload".to_owned()], "use crate::model::Layout; pub struct Sink;"),
    ];
    let files = Crate(sources.map(|(module, source)| (module, File::parse(source))).into());
    assert_eq!(files.imports_from_later_layers(), ["`model` imports `upload`"]);
}

#[test]
fn import_through_a_re_export_is_seen() {
    let pairs = |place: &str| {
        let sources = [
            (vec![], "mod measure; mod place; pub use self::measure::*; pub use place::place;"),
            (vec!["measure".to_owned()], "use crate::place::place; pub struct Size;"),
            (vec!["place".to_owned()], place),
        ];
        Crate(sources.map(|(module, source)| (module, File::parse(source))).into()).pairs_that_import_each_other()
    };
    assert_eq!(pairs("pub fn place(_: super::Size) {}"), ["`measure` and `place`"]);
    assert_eq!(pairs("pub fn place(_: usize) {}"), [""; 0]);
}

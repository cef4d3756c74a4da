//! Where a file declares and imports what, and under which conditions. An index serves any defines.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fmt::{self, Display, Formatter};
use std::ops::Range;

use super::dialect::{DialectSigns, Misreading};
use crate::shader::options::Define;

#[derive(Debug, Default)]
pub(in crate::shader) struct Index {
    /// The source, with each line ended by a line feed alone.
    pub(super) text: String,
    pub(super) line_starts: Vec<usize>,
    pub(super) segments: Vec<Segment>,
    pub(super) guards: Vec<Guard>,
    pub(super) items: Vec<Item>,
    pub(super) items_by_name: HashMap<String, Vec<ItemId>>,
    /// The structs, aliases and buffers in whose declaration each name stands.
    pub(super) mentions: HashMap<String, Vec<ItemId>>,
    pub(super) imports: Vec<Import>,
    /// The modules that the code names in place, as `a::b` in `a::b::C`.
    pub(super) inline_modules: BTreeSet<Vec<String>>,
    pub(super) macros: HashMap<String, Vec<Macro>>,
    /// The names that an `#if` compares with `true` or `false`.
    pub(super) compared_flags: HashSet<String>,
    pub(super) signs: DialectSigns,
    /// Where the first `@binding` stands that no variable follows, or a comment that never ends. Either may hide a variable.
    pub(super) damage: Option<(usize, &'static str)>,
    /// What naga_oil's `#define_import_path` calls the file.
    pub(super) import_path: Option<Vec<String>>,
}

/// Text between two lines of the preprocessor.
#[derive(Debug)]
pub(super) struct Segment {
    pub(super) range: Range<usize>,
    pub(super) guard: Option<GuardId>,
}

/// A condition, which holds only if its parent does too.
#[derive(Clone, Debug)]
pub(super) struct Guard {
    pub(super) parent: Option<GuardId>,
    pub(super) condition: Range<usize>,
    pub(super) test: Test,
    /// The line is an `#ifndef`.
    pub(super) is_negated: bool,
    /// The guard is that of the later branches, and so holds if the line's own branch is not taken.
    pub(super) is_otherwise: bool,
    pub(super) misreading: Option<Misreading>,
}

/// What a condition asks of a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Test {
    /// As `#ifdef`.
    Defined,
    /// As the `#ifndef` of an include guard, whose name need not be given.
    Included,
    /// As `#if` and `@if`.
    True,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct GuardId(pub(super) usize);

/// The guards of the preprocessor's `#if` and of WESL's `@if`.
pub(super) type Guards = [Option<GuardId>; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct ItemId(pub(super) usize);

/// A declaration at module scope.
#[derive(Debug)]
pub(super) struct Item {
    pub(super) name: String,
    pub(super) kind: ItemKind,
    /// The item's attributes lie between here and `keyword`.
    pub(super) start: usize,
    pub(super) keyword: usize,
    pub(super) guards: Guards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ItemKind {
    Struct,
    Alias,
    Const,
    Override,
    /// A variable that the host fills, with its binding if that is a plain number.
    Buffer {
        binding: Option<u32>,
    },
    OtherVariable,
    VertexFunction,
    OtherFunction,
}

/// One leaf of an import statement.
#[derive(Debug)]
pub(super) struct Import {
    pub(super) path: ImportPath,
    /// The name that the import brings into scope.
    pub(super) name: Option<String>,
    /// If the path is a whole file, its declarations are in scope without a qualifier.
    pub(super) is_inclusion: bool,
    pub(super) spelling: Spelling,
    pub(super) offset: usize,
    pub(super) guards: Guards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spelling {
    /// `import a::b;`
    Wesl,
    /// `#import a::b`, which ends with its line unless braces are open.
    Directive,
}

/// As in `a::b::C`, or `"a/b.wgsl"::C`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct ImportPath {
    pub(super) file: Option<String>,
    pub(super) names: Vec<String>,
}

/// A `#define` or an `#undef`.
#[derive(Debug)]
pub(super) struct Macro {
    pub(super) value: MacroValue,
    pub(super) offset: usize,
    pub(super) guard: Option<GuardId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MacroValue {
    Undefined,
    /// An integer, `true` or `false`. A name that is defined as false is still defined.
    Plain(Define),
    Other,
}

impl Index {
    pub(super) fn item_ids(&self) -> impl Iterator<Item = ItemId> + use<> {
        (0..self.items.len()).map(ItemId)
    }

    pub(super) fn add_guard(&mut self, guard: Guard) -> GuardId {
        self.guards.push(guard);
        GuardId(self.guards.len() - 1)
    }

    /// Adds the guards of a branch and of what follows its `else`.
    pub(super) fn add_branches(&mut self, branch: Guard) -> (GuardId, GuardId) {
        // An `#else` makes the line more than an include guard.
        let test = if branch.test == Test::Included { Test::Defined } else { branch.test };
        let otherwise = Guard { is_otherwise: true, test, ..branch.clone() };
        (self.add_guard(branch), self.add_guard(otherwise))
    }
}

impl Guard {
    pub(super) fn new(parent: Option<GuardId>, condition: Range<usize>, test: Test) -> Self {
        Self { parent, condition, test, is_negated: false, is_otherwise: false, misreading: None }
    }
}

impl ItemKind {
    pub(super) fn is_variable(self) -> bool {
        matches!(self, Self::Buffer { .. } | Self::OtherVariable)
    }

    pub(super) fn is_function(self) -> bool {
        matches!(self, Self::VertexFunction | Self::OtherFunction)
    }

    /// Whether the item is a type, or a variable whose type the host must match.
    pub(super) fn has_layout(self) -> bool {
        matches!(self, Self::Struct | Self::Alias | Self::Buffer { .. })
    }
}

impl ImportPath {
    /// Whether the path may name a declaration within a module.
    pub(super) fn is_qualified(&self) -> bool {
        self.names.len() + usize::from(self.file.is_some()) > 1
    }

    pub(super) fn parent(&self) -> Self {
        Self { file: self.file.clone(), names: self.names[..self.names.len().saturating_sub(1)].to_vec() }
    }

    pub(super) fn join(&self, names: &[String]) -> Self {
        Self { file: self.file.clone(), names: [&self.names, names].concat() }
    }
}

impl Display for ImportPath {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let file = self.file.iter().map(|file| format!("\"{file}\""));
        f.write_str(&file.chain(self.names.iter().cloned()).collect::<Vec<_>>().join("::"))
    }
}

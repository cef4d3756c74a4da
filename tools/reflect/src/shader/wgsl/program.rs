//! Gathers the declarations that some types and numbers depend on into one small program for naga.

use std::collections::HashMap;
use std::rc::Rc;

use super::file::{Declaration, File};
use super::index::ItemKind;
use super::scope::Scope;
use super::snippet::{OverrideUse, Snippet, unique_name};
use super::syntax::Attribute;
use super::tokens::Token;
use crate::shader::error::{Error, ErrorKind, Format};

/// The most tokens in the program, if each constant that is not a scalar were written out wherever it is used.
const MAX_WEIGHT: usize = 200_000;
/// naga's own extensions for types. Whether the shader enables them does not change a layout.
const PRELUDE: &str =
    "enable f16, wgpu_f64, wgpu_int16, wgpu_binding_array, wgpu_ray_query, wgpu_ray_query_vertex_return;\n";

/// The start of a probe's name. A declaration's name cannot be taken for one, since it ends in `_`.
const PROBE: &str = "probe";

pub(super) fn is_probe(name: &str) -> bool {
    name.starts_with(PROBE) && !name.ends_with('_')
}

/// The name of a struct that holds a wanted type, or of a constant that holds a wanted number.
pub(super) struct Probe(pub(super) String);

pub(super) struct Program<'a> {
    scope: &'a Scope<'a>,
    overrides: OverrideUse,
    pub(super) text: String,
    /// Each snippet with its start in the text.
    snippets: Vec<(usize, Snippet)>,
    /// The declarations that are written, by their unique names.
    pub(super) declarations: HashMap<String, Declaration>,
    /// `None` until all that a declaration uses is written.
    weights: HashMap<Declaration, Option<Weight>>,
    weight: usize,
}

/// What a use of a declaration adds to naga's work.
#[derive(Clone, Copy)]
enum Weight {
    /// A type, or a constant that naga has folded to one number.
    Light,
    /// A constant that naga copies.
    Composite(usize),
}

/// A snippet that waits for the declarations that it uses.
struct Pending {
    declaration: Option<Declaration>,
    snippet: Snippet,
    next_use: usize,
}

impl<'a> Program<'a> {
    pub(super) fn new(scope: &'a Scope<'a>) -> Self {
        Self::with_overrides(scope, OverrideUse::Refused)
    }

    pub(super) fn with_overrides(scope: &'a Scope<'a>, overrides: OverrideUse) -> Self {
        Self {
            scope,
            overrides,
            text: PRELUDE.into(),
            snippets: Vec::new(),
            declarations: HashMap::new(),
            weights: HashMap::new(),
            weight: 0,
        }
    }

    pub(super) fn add_type(&mut self, file: &Rc<File>, ty: &[Token]) -> Result<Probe, Error> {
        self.add(|scope, name| Snippet::around(scope, file, format!("struct {name} {{ value: "), ty, " }"))
    }

    pub(super) fn add_declared_type(&mut self, declaration: &Declaration) -> Result<Probe, Error> {
        self.add(|_, name| Ok(Snippet::naming(declaration, |ty| format!("struct {name} {{ value: {ty} }}"))))
    }

    pub(super) fn add_variable(&mut self, file: &Rc<File>, ty: &[Token], is_buffer: bool) -> Result<Probe, Error> {
        let space = if is_buffer { "<storage>" } else { "" };
        self.add(|scope, name| Snippet::around(scope, file, format!("var{space} {name}: "), ty, ";"))
    }

    /// A constant that has the value of another, as the type in `annotation` if that has one.
    pub(super) fn add_constant(&mut self, constant: &Declaration, annotation: &str) -> Result<Probe, Error> {
        self.add(|_, name| Ok(Snippet::naming(constant, |value| format!("const {name}{annotation} = {value};"))))
    }

    /// A private variable that starts as an array of an attribute's arguments. Unlike a constant, it makes them concrete.
    pub(super) fn add_list(&mut self, file: &Rc<File>, attribute: &Attribute) -> Result<Probe, Error> {
        self.add(|scope, name| {
            Snippet::around(scope, file, format!("var<private> {name} = array"), &attribute.arguments, ";")
        })
    }

    pub(super) fn add_declaration(&mut self, declaration: &Declaration) -> Result<Probe, Error> {
        self.add(|_, _| Ok(Snippet::naming(declaration, |_| String::new())))
    }

    pub(super) fn add_number(&mut self, file: &Rc<File>, attribute: &Attribute) -> Result<Probe, Error> {
        self.add(|scope, name| Snippet::of_number(scope, file, name, attribute))
    }

    /// The program as a shader sees it that imports its structs through naga_oil, if that is another program.
    pub(super) fn with_attributes_dropped(mut self) -> Option<Self> {
        let mut is_changed = false;
        for (start, snippet) in &self.snippets {
            for range in &snippet.dropped_attributes {
                self.text.replace_range(start + range.start..start + range.end, &" ".repeat(range.len()));
                is_changed = true;
            }
        }
        is_changed.then_some(self)
    }

    /// How deep naga may recurse: along one expression, and from constant to constant.
    pub(super) fn recursion(&self) -> (usize, usize) {
        (self.snippets.iter().map(|(_, snippet)| snippet.longest_expression).max().unwrap_or(0), self.snippets.len())
    }

    /// An error about the text at `offset`, or about the whole, in the user's own names and lines.
    pub(super) fn error(&self, kind: ErrorKind, offset: Option<usize>, message: &str) -> Error {
        let ends_word = |c: char| !c.is_alphanumeric() && c != '_';
        let restore = |piece: &str| {
            let word = piece.trim_end_matches(ends_word);
            let name = self.declarations.get(word).map_or(word, |declaration| &declaration.item().name);
            format!("{name}{}", &piece[word.len()..])
        };
        let message: String = message.split_inclusive(ends_word).map(restore).collect();
        let offset = offset.unwrap_or(self.snippets.last().map_or(0, |(start, _)| *start));
        let Some((start, snippet)) = self.snippets.iter().rfind(|(start, _)| *start <= offset) else {
            return Error::unreadable(Format::Wgsl, kind, message);
        };
        let origin = snippet.origins.iter().rfind(|(at, _)| start + at <= offset).map_or(0, |(_, origin)| *origin);
        snippet.file.error(kind, origin, message)
    }

    fn add(&mut self, snippet: impl FnOnce(&Scope<'_>, &str) -> Result<Snippet, Error>) -> Result<Probe, Error> {
        let name = format!("{PROBE}{}", self.snippets.len());
        let mut stack = vec![Pending { declaration: None, snippet: snippet(self.scope, &name)?, next_use: 0 }];
        while let Some(mut top) = stack.pop() {
            let Some(used) = top.snippet.uses.get(top.next_use).cloned() else {
                self.write(top)?;
                continue;
            };
            top.next_use += 1;
            stack.push(top);
            match self.weights.get(&used) {
                Some(Some(_)) => {}
                Some(None) => {
                    return Err(used.error(ErrorKind::Syntax, format!("`{}` depends on itself", used.item().name)));
                }
                None => {
                    self.weights.insert(used.clone(), None);
                    stack.push(Pending {
                        snippet: Snippet::of_declaration(self.scope, &used, self.overrides)?,
                        declaration: Some(used),
                        next_use: 0,
                    });
                }
            }
        }
        Ok(Probe(name))
    }

    fn write(&mut self, Pending { declaration, snippet, .. }: Pending) -> Result<(), Error> {
        let copies = snippet.uses.iter().filter_map(|used| match self.weights.get(used) {
            Some(Some(Weight::Composite(weight))) => Some(*weight),
            _ => None,
        });
        let copied = copies.fold(0, usize::saturating_add);
        let weight = copied.saturating_add(snippet.tokens);
        self.weight = self.weight.saturating_add(weight);
        if self.weight > MAX_WEIGHT {
            let message = format!("what is needed comes to over {MAX_WEIGHT} tokens with its constants written out");
            return Err(snippet.file.error(ErrorKind::Limit, snippet.origins[0].1, message));
        }
        if let Some(declaration) = declaration {
            let is_copied = declaration.item().kind == ItemKind::Const && (snippet.names_composite || copied > 0);
            self.declarations.insert(unique_name(&declaration), declaration.clone());
            self.weights.insert(declaration, Some(if is_copied { Weight::Composite(weight) } else { Weight::Light }));
        }
        let start = self.text.len();
        self.text += &snippet.text;
        self.snippets.push((start, snippet));
        Ok(())
    }
}

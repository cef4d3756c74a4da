//! Indexes a file in one pass, without parsing its declarations.
//!
//! The branches of an `#ifdef` need not be whole declarations, so each branch starts from the state at the `#ifdef`.
//! Some keywords cannot stand in a function, so a function that never ends hides no later declaration.

use super::attribute_guards::AttributeGuards;
use super::dialect::{Misreading, naga_oil_condition_end};
use super::import_syntax;
use super::index::{Guard, GuardId, Guards, Index, Item, ItemId, ItemKind, Macro, MacroValue, Segment, Spelling, Test};
use super::lexer::{Lexeme, Lexer, integer, is_name};
use crate::shader::error::{Error, ErrorKind, Format};
use crate::shader::options::Define;

/// The most declarations, imports and lines of the preprocessor in a file.
const MAX_ENTRIES: usize = 200_000;

pub(in crate::shader) fn index(bytes: &[u8]) -> Result<Index, Error> {
    if matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [_, 0, ..] | [0, ..]) {
        return Err(Error::unreadable(Format::Wgsl, ErrorKind::Source, "it is UTF-16 or binary: save it as UTF-8"));
    }
    let text = String::from_utf8_lossy(bytes).trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
    let mut scanner = Scanner {
        lexer: Lexer::new(&text, 0),
        text: &text,
        index: Index::default(),
        state: DeclarationState::default(),
        segment_start: 0,
        guard: None,
        open_ifs: Vec::new(),
        attributes: AttributeGuards::default(),
        stray_constants: Vec::new(),
    };
    scanner.run()?;
    let mut index = scanner.index;
    for (id, item) in index.item_ids().zip(&index.items) {
        index.items_by_name.entry(item.name.clone()).or_default().push(id);
    }
    index.signs.of_naga_oil |= imports_as_naga_oil(&index);
    index.line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
    Ok(Index { text, ..index })
}

struct Scanner<'a> {
    lexer: Lexer<'a>,
    text: &'a str,
    index: Index,
    state: DeclarationState,
    segment_start: usize,
    /// The guard of the current segment.
    guard: Option<GuardId>,
    open_ifs: Vec<OpenIf>,
    attributes: AttributeGuards,
    /// The current function's constants without indentation, which are the module's if the function never ends.
    stray_constants: Vec<Item>,
}

#[derive(Clone, Copy, Default)]
struct DeclarationState {
    /// The declaration that has not ended yet.
    within: Option<ItemId>,
    /// How many braces are open in that declaration.
    depth: usize,
    /// Where the next declaration's attributes start.
    start: usize,
    has_vertex_attribute: bool,
    binding: Option<u32>,
    /// Where a `@binding` stands that waits for its `var`.
    binding_attribute: Option<usize>,
}

/// An `#if` that has not ended yet.
struct OpenIf {
    outer: Option<GuardId>,
    otherwise: GuardId,
    state: DeclarationState,
}

impl Scanner<'_> {
    fn run(&mut self) -> Result<(), Error> {
        while let Some(lexeme) = self.lexer.next() {
            if lexeme.text == "#" && self.directive(lexeme.start) || self.declaration(lexeme) {
                if self.entries() >= MAX_ENTRIES {
                    let message = format!("it has over {MAX_ENTRIES} declarations, imports and conditions");
                    return Err(Error::unreadable(Format::Wgsl, ErrorKind::Limit, message));
                }
            } else {
                self.other(lexeme);
            }
        }
        let unclosed = self.lexer.unclosed_comment().map(|at| (at, "this comment is not closed"));
        self.index.damage = self.index.damage.or(unclosed);
        self.index.items.append(&mut self.stray_constants);
        self.index.segments.push(Segment { range: self.segment_start..self.text.len(), guard: self.guard });
        Ok(())
    }

    fn entries(&self) -> usize {
        let Index { items, imports, segments, guards, .. } = &self.index;
        items.len() + imports.len() + segments.len() + guards.len() + self.stray_constants.len()
    }

    /// Reads a line of the preprocessor, if that is what the `#` at `start` begins.
    fn directive(&mut self, start: usize) -> bool {
        let mut ahead = self.lexer.clone();
        let keyword = ahead.next_on_line().map_or("", |keyword| keyword.text);
        let (before, outer) = (std::mem::replace(&mut self.lexer, ahead), self.guard);
        match keyword {
            "if" | "ifdef" | "ifndef" => {
                let otherwise = self.branch(outer, keyword, false);
                self.open_ifs.push(OpenIf { outer, otherwise, state: self.state });
            }
            "else" | "elif" | "elseif" | "elifdef" | "elifndef" => self.next_branch(keyword),
            "endif" => self.guard = self.open_ifs.pop().and_then(|open_if| open_if.outer),
            "import" | "include" => self.import(Spelling::Directive, [self.guard, None]),
            "define_import_path" => {
                let names = std::iter::from_fn(|| self.lexer.next_on_line()).filter(|name| is_name(name.text));
                self.index.import_path = Some(names.map(|name| name.text.into()).collect());
                self.index.signs.of_naga_oil = true;
            }
            "define" | "undef" => {
                if let Some(name) = self.lexer.next_on_line() {
                    let value = if keyword == "define" { macro_value(&mut self.lexer) } else { MacroValue::Undefined };
                    let macros = self.index.macros.entry(name.text.into()).or_default();
                    macros.push(Macro { value, offset: start, guard: self.guard });
                }
            }
            "enable" | "pragma" => {}
            // Any other word is the name of a define.
            _ => {
                self.lexer = before;
                return false;
            }
        }
        self.index.signs.of_another |= matches!(keyword, "include" | "undef" | "enable" | "pragma");
        self.index.segments.push(Segment { range: self.segment_start..start, guard: outer });
        self.lexer.skip_line();
        self.segment_start = self.lexer.offset();
        // Each branch may have a binding of its own.
        self.state.binding = None;
        true
    }

    /// Enters the branch whose condition is the rest of the line, and returns the guard of the later branches.
    fn branch(&mut self, parent: Option<GuardId>, keyword: &str, follows_else: bool) -> GuardId {
        let line = self.lexer.clone();
        let test = match keyword {
            "ifndef" if self.state.within.is_none() && is_include_guard(line.clone()) => Test::Included,
            _ if keyword.ends_with("def") => Test::Defined,
            _ => Test::True,
        };
        self.lexer.skip_line();
        let guard = Guard::new(parent, line.offset()..self.lexer.offset(), test);
        let misreading = self.misreading(keyword, line, follows_else);
        let is_negated = keyword.ends_with("ndef");
        let (branch, otherwise) = self.index.add_branches(Guard { is_negated, misreading, ..guard });
        self.guard = Some(branch);
        otherwise
    }

    /// Notes what the condition that has just ended shows of the dialect, and returns how naga_oil would misread it.
    fn misreading(&mut self, keyword: &str, line: Lexer<'_>, follows_else: bool) -> Option<Misreading> {
        let end = keyword.starts_with("if").then(|| naga_oil_condition_end(keyword, line.clone())).flatten();
        if let (Some(end), "if", Some(name)) = (end, keyword, line.peek())
            && (self.text[..end].ends_with("true") || self.text[..end].ends_with("false"))
        {
            self.index.compared_flags.insert(name.text.into());
        }
        if end == Some(self.lexer.offset()) {
            return None;
        }
        // Words after the name of an `#ifdef` belong to no dialect.
        self.index.signs.of_another |= end.is_none() || keyword == "if";
        match end {
            Some(end) => Some(Misreading::EndsAt(end)),
            None if keyword.starts_with("elif") => Some(Misreading::Ignored),
            None => follows_else.then_some(Misreading::Else),
        }
    }

    fn next_branch(&mut self, keyword: &str) {
        let Some(mut open_if) = self.open_ifs.pop() else {
            // Without an `#if`, the empty condition is an error for whatever needs this branch.
            let otherwise = self.branch(None, "if", true);
            return self.open_ifs.push(OpenIf { outer: None, otherwise, state: self.state });
        };
        self.state = open_if.state;
        self.guard = Some(open_if.otherwise);
        let keyword = match keyword {
            "else" => self.lexer.next_if(|next| !next.starts_line && next.text.starts_with("if")).map(|next| next.text),
            _ => Some(keyword),
        };
        if let Some(keyword) = keyword {
            open_if.otherwise = self.branch(self.guard, keyword, true);
        }
        self.open_ifs.push(open_if);
    }

    fn import(&mut self, spelling: Spelling, guards: Guards) {
        let limit = MAX_ENTRIES.saturating_sub(self.entries());
        self.index.imports.extend(import_syntax::parse(&mut self.lexer, spelling, guards, limit));
    }

    /// Notes a declaration, or an attribute of one, if that is what `keyword` begins.
    fn declaration(&mut self, keyword: Lexeme<'_>) -> bool {
        let is_at_top = self.state.within.is_none();
        let kind = match keyword.text {
            "struct" => ItemKind::Struct,
            "alias" => ItemKind::Alias,
            "fn" if self.state.has_vertex_attribute => ItemKind::VertexFunction,
            "fn" => ItemKind::OtherFunction,
            "override" => ItemKind::Override,
            "const" if self.state.depth == 0 || self.text[..keyword.start].ends_with('\n') => ItemKind::Const,
            "var" => match (self.state.binding, self.address_space()) {
                (binding, Some("uniform" | "storage" | "push_constant" | "immediate")) => ItemKind::Buffer { binding },
                // An address space that is new or misspelled hides no buffer.
                (binding @ Some(_), Some(_)) => ItemKind::Buffer { binding },
                _ if is_at_top => ItemKind::OtherVariable,
                _ => return false,
            },
            "import" if is_at_top => {
                let guards = [self.guard, self.attributes.take()];
                self.import(Spelling::Wesl, guards);
                self.index.signs.of_another = true;
                return true;
            }
            "@" => return self.attribute(is_at_top),
            _ => return false,
        };
        // As in naga_oil's `override fn`, the next word may be the real keyword.
        let Some(name) = self.lexer.next_if(|name| is_name(name.text) && name.text != "fn") else { return false };
        let guards = [self.guard, self.attributes.take()];
        let item = Item { name: name.text.into(), kind, start: self.state.start, keyword: keyword.start, guards };
        if kind == ItemKind::Const && self.state.depth > 0 {
            self.stray_constants.push(item);
        } else {
            self.index.items.append(&mut self.stray_constants);
            self.state = DeclarationState {
                within: Some(ItemId(self.index.items.len())),
                start: name.end(),
                ..DeclarationState::default()
            };
            self.index.items.push(item);
        }
        true
    }

    /// Takes the `<…>` after `var`, and returns the address space.
    fn address_space(&mut self) -> Option<&str> {
        self.lexer.eat("<").then_some(())?;
        let space = self.lexer.next_if(|space| is_name(space.text))?;
        let is_access_mode = |next: &Lexeme<'_>| matches!(next.text, "," | "read" | "read_write" | "write" | "atomic");
        while self.lexer.next_if(is_access_mode).is_some() {}
        self.lexer.eat(">");
        Some(space.text)
    }

    fn attribute(&mut self, is_at_top: bool) -> bool {
        self.index.signs.of_another |= self.lexer.peek().is_some_and(|name| name.text == "if");
        if self.lexer.eat("vertex") {
            self.state.has_vertex_attribute = true;
        } else if self.lexer.eat("binding") {
            self.state.binding_attribute = Some(self.lexer.offset());
            let mut ahead = self.lexer.clone().map(|lexeme| lexeme.text);
            self.state.binding = match [ahead.next(), ahead.next(), ahead.next()] {
                [Some("("), Some(number), Some(")")] => integer(number).and_then(|number| number.try_into().ok()),
                _ => None,
            };
        } else if is_at_top {
            self.attributes.note(&mut self.lexer, &mut self.index);
        }
        true
    }

    fn other(&mut self, lexeme: Lexeme<'_>) {
        self.note_inline_module(lexeme);
        let mut depth = self.state.depth;
        match (lexeme.text, self.state.within) {
            ("#", _) if self.lexer.placeholder().is_some() => return,
            ("{", None) => self.attributes.open_block(),
            ("}", None) => self.attributes.close_block(),
            (";", None) => {
                let lost = self.state.binding_attribute.map(|at| (at, "expected `var` and a name after `@binding`"));
                self.index.damage = self.index.damage.or(lost);
                self.attributes.end_statement();
            }
            ("{", Some(_)) => depth += 1,
            ("}", Some(_)) => depth = depth.saturating_sub(1),
            (";", Some(_)) => {}
            (word, Some(item)) => return self.mention(word, item),
            (_, None) => return,
        }
        let within = self.state.within.filter(|_| depth > 0);
        if within.is_none() {
            self.stray_constants.clear();
        }
        self.state = DeclarationState { within, depth, start: lexeme.end(), ..DeclarationState::default() };
    }

    /// Notes the module of a path such as `a::b::C`, if `first` begins one.
    fn note_inline_module(&mut self, first: Lexeme<'_>) {
        if !self.text[first.end()..].starts_with("::") || self.text[..first.start].ends_with("::") {
            return;
        }
        let (mut ahead, mut names) = (self.lexer.clone(), vec![first.text.into()]);
        while ahead.eat("::")
            && let Some(name) = ahead.next_if(|name| is_name(name.text))
        {
            names.push(name.text.into());
        }
        names.pop();
        self.index.inline_modules.insert(names);
    }

    fn mention(&mut self, word: &str, item: ItemId) {
        let is_member_name = || self.lexer.peek().is_some_and(|next| next.text == ":");
        if self.index.items[item.0].kind.has_layout() && is_name(word) && !is_member_name() {
            let items = self.index.mentions.entry(word.into()).or_default();
            if items.last() != Some(&item) {
                items.push(item);
            }
        }
    }
}

/// Whether the file uses modules as only naga_oil does: with `::` or `as`, beside a preprocessor.
fn imports_as_naga_oil(index: &Index) -> bool {
    let is_wesl_path = |names: &Vec<String>| names.first().is_some_and(|first| first == "package" || first == "super");
    let is_wesl = index.imports.iter().any(|import| import.spelling == Spelling::Wesl)
        || index.inline_modules.iter().any(is_wesl_path);
    let has_directives = index.segments.len() > 1;
    let mut directives = index.imports.iter().filter(|import| import.spelling == Spelling::Directive);
    let names_module = index.inline_modules.iter().any(|names| names != &["constants"]);
    directives.any(|import| import.path.is_qualified() || !import.is_inclusion)
        || has_directives && names_module && !is_wesl
}

/// Takes the rest of a `#define`'s line.
fn macro_value(lexer: &mut Lexer<'_>) -> MacroValue {
    let words = std::iter::from_fn(|| lexer.next_on_line()).map(|lexeme| lexeme.text);
    let mut words = words.filter(|word| !matches!(*word, "(" | ")"));
    let define = match [words.next(), words.next(), words.next()] {
        [None, ..] | [Some("true"), None, _] => Some(Define::Flag(true)),
        [Some("false"), None, _] => Some(Define::Flag(false)),
        [Some(number), None, _] => integer(number).map(Define::Number),
        [Some("-"), Some(number), None] => integer(number).map(|number| Define::Number(-number)),
        _ => None,
    };
    define.map_or(MacroValue::Other, MacroValue::Plain)
}

/// Whether what follows an `#ifndef` is a name, and a `#define` of that name without a value.
fn is_include_guard(mut lexer: Lexer<'_>) -> bool {
    let is_defined = lexer.next().is_some_and(|name| ["#", "define", name.text].iter().all(|word| lexer.eat(word)));
    is_defined && lexer.next_on_line().is_none()
}

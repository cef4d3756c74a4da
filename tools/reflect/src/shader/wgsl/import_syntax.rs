//! Parses import statements: WESL's, naga_oil's, and plain `#import name` and `#include "file"`.
//!
//! A statement that does not parse is dropped, since an import that no struct uses must not stop a check.

use super::index::{Guards, Import, ImportPath, Spelling};
use super::lexer::{Lexeme, Lexer, is_name};

/// The most names in a path, and the deepest that braces nest.
const MAX_PATH: usize = 32;
const MAX_NAME_BYTES: usize = 1024;

/// Parses what follows the keyword, into at most `limit` imports.
pub(super) fn parse(lexer: &mut Lexer<'_>, spelling: Spelling, guards: Guards, limit: usize) -> Vec<Import> {
    let mut parser = ImportParser { lexer, spelling, guards, depth: 0, imports: Vec::new(), limit };
    parser.list(&ImportPath::default());
    parser.imports
}

struct ImportParser<'a, 't> {
    lexer: &'a mut Lexer<'t>,
    spelling: Spelling,
    guards: Guards,
    depth: usize,
    imports: Vec<Import>,
    limit: usize,
}

impl<'t> ImportParser<'_, 't> {
    fn next_if(&mut self, test: impl FnOnce(&str) -> bool) -> Option<Lexeme<'t>> {
        let spans_lines = self.spelling == Spelling::Wesl || self.depth > 0;
        self.lexer.next_if(|lexeme| (spans_lines || !lexeme.starts_line) && test(lexeme.text))
    }

    fn eat(&mut self, wanted: &str) -> bool {
        self.next_if(|text| text == wanted).is_some()
    }

    /// A keyword is no name, so that a statement without its end does not swallow the next declaration.
    fn name(&mut self) -> Option<String> {
        let is_keyword = |text: &str| matches!(text, "alias" | "as" | "const" | "fn" | "import" | "struct" | "var");
        let name = self.next_if(|text| is_name(text) && !is_keyword(text) && text.len() <= MAX_NAME_BYTES)?;
        Some(name.text.into())
    }

    fn list(&mut self, prefix: &ImportPath) {
        while self.imports.len() < self.limit && self.tree(prefix.clone()).is_some() {
            // naga_oil takes a line break for a comma.
            if !self.eat(",") && self.depth == 0 {
                break;
            }
        }
    }

    fn tree(&mut self, mut path: ImportPath) -> Option<()> {
        let (offset, spelling, guards) = (self.lexer.peek()?.start, self.spelling, self.guards);
        let is_first = path == ImportPath::default();
        if is_first {
            path.file = self.file();
        }
        let mut goes_on = !is_first || path.file.is_none() || self.eat("::");
        while goes_on {
            if self.depth < MAX_PATH && self.eat("{") {
                self.depth += 1;
                self.list(&path);
                self.depth -= 1;
                return self.lexer.eat("}").then_some(());
            }
            if self.eat("*") {
                self.imports.push(Import { path, name: None, is_inclusion: true, spelling, offset, guards });
                return Some(());
            }
            let name = self.name().filter(|_| path.names.len() < MAX_PATH)?;
            if name != "self" || path.names.is_empty() {
                path.names.push(name);
            }
            goes_on = self.eat("::");
        }

        let is_directive = spelling == Spelling::Directive;
        let alias = if self.eat("as") { self.name() } else { None };
        let is_followed_by_items = self.lexer.peek().is_some_and(|next| !next.starts_line && is_name(next.text));
        if is_directive && is_first && self.depth == 0 && alias.is_none() && is_followed_by_items {
            // naga_oil's list of items: `#import a::b C, D`.
            self.list(&path);
            return Some(());
        }
        let is_inclusion = is_directive && alias.is_none();
        let name = alias.or_else(|| path.names.last().cloned());
        self.imports.push(Import { path, name, is_inclusion, spelling, offset, guards });
        Some(())
    }

    /// A file's path: in quotes, in angle brackets, or bare if it has a slash, a dot or a hyphen.
    fn file(&mut self) -> Option<String> {
        if let Some(quoted) = self.next_if(|text| text.starts_with('"') && text.len() <= MAX_NAME_BYTES) {
            return Some(quoted.text.trim_matches('"').into());
        }
        let mut ahead = self.lexer.clone();
        let mut text = String::new();
        let is_part = |text: &str| !matches!(text, "::" | "," | ";" | "{" | "}");
        loop {
            let end = ahead.offset();
            let is_adjacent = |next: &Lexeme<'_>| !next.starts_line && (text.is_empty() || next.start == end);
            let Some(part) = ahead.next_if(|next| is_adjacent(next) && is_part(next.text)) else { break };
            text += part.text;
        }
        let is_file = text.contains(['/', '.', '-', '<']) && text.len() <= MAX_NAME_BYTES;
        is_file.then(|| {
            *self.lexer = ahead;
            text.trim_matches(['<', '>']).into()
        })
    }
}

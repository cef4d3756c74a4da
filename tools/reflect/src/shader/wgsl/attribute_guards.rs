//! Follows WESL's `@if`, `@elif` and `@else` on the declarations and blocks of a module.

use super::index::{Guard, GuardId, Index, Test};
use super::lexer::Lexer;

#[derive(Default)]
pub(super) struct AttributeGuards {
    level: Level,
    outer_levels: Vec<Level>,
    /// The guard that attributes have put on what comes next.
    pending: Option<GuardId>,
}

/// The module, or the inside of a block.
#[derive(Clone, Copy, Default)]
struct Level {
    guard: Option<GuardId>,
    /// The guard of an `@else` that would come next.
    otherwise: Option<GuardId>,
}

impl AttributeGuards {
    /// Takes the attribute after an `@`, if it is a condition.
    pub(super) fn note(&mut self, lexer: &mut Lexer<'_>, index: &mut Index) {
        let Some(keyword) = lexer.next_if(|next| matches!(next.text, "if" | "elif" | "else")) else { return };
        let (parent, condition) = match (keyword.text, self.level.otherwise.take()) {
            ("if", _) => (self.pending.or(self.level.guard), parenthesized(lexer)),
            ("elif", otherwise @ Some(_)) => (otherwise, parenthesized(lexer)),
            (_, otherwise @ Some(_)) => {
                self.pending = otherwise;
                return;
            }
            // Without an `@if`, the empty condition is an error for whatever needs the declaration.
            (_, None) => (self.level.guard, keyword.start..keyword.start),
        };
        let (branch, otherwise) = index.add_branches(Guard { parent, condition, test: Test::True, is_negated: false });
        (self.pending, self.level.otherwise) = (Some(branch), Some(otherwise));
    }

    /// The guard of the declaration that starts here.
    pub(super) fn take(&mut self) -> Option<GuardId> {
        self.pending.take().or(self.level.guard)
    }

    pub(super) fn end_statement(&mut self) {
        self.pending = None;
    }

    pub(super) fn open_block(&mut self) {
        let guard = self.take();
        self.outer_levels.push(std::mem::replace(&mut self.level, Level { guard, otherwise: None }));
    }

    pub(super) fn close_block(&mut self) {
        self.level = self.outer_levels.pop().unwrap_or_default();
    }
}

/// Takes a condition with its parentheses. One that is not closed ends before what no condition holds.
fn parenthesized(lexer: &mut Lexer<'_>) -> std::ops::Range<usize> {
    let (start, mut depth) = (lexer.offset(), 0_usize);
    let is_inside = |text: &str| !matches!(text, "{" | "}" | ";" | "@" | "#" | "struct");
    while let Some(next) = lexer.next_if(|next| next.text == "(" || (depth > 0 && is_inside(next.text))) {
        match next.text {
            "(" => depth += 1,
            ")" if depth == 1 => break,
            ")" => depth -= 1,
            _ => {}
        }
    }
    start..lexer.offset()
}

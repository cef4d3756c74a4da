//! Follows WESL's `@if`, `@elif` and `@else` on the declarations and blocks of a module.

use super::index::{Guard, GuardId, Index, Test};
use super::lexer::Lexer;

#[derive(Default)]
pub(super) struct AttributeGuards {
    block: Block,
    outer_blocks: Vec<Block>,
    /// The guard that attributes have put on what comes next.
    pending: Option<GuardId>,
}

/// The module, or the inside of a block.
#[derive(Clone, Copy, Default)]
struct Block {
    guard: Option<GuardId>,
    /// The guard of an `@else` that would come next.
    otherwise: Option<GuardId>,
}

impl AttributeGuards {
    /// Takes the attribute after an `@`, if the attribute is a condition.
    pub(super) fn note(&mut self, lexer: &mut Lexer<'_>, index: &mut Index) {
        let Some(keyword) = lexer.next_if(|next| matches!(next.text, "if" | "elif" | "else")) else { return };
        let (parent, condition) = match (keyword.text, self.block.otherwise.take()) {
            ("if", _) => (self.pending.or(self.block.guard), parenthesized(lexer)),
            ("elif", otherwise @ Some(_)) => (otherwise, parenthesized(lexer)),
            (_, otherwise @ Some(_)) => {
                self.pending = otherwise;
                return;
            }
            // Without an `@if`, the empty condition is an error for whatever needs the declaration.
            (_, None) => (self.block.guard, keyword.start..keyword.start),
        };
        let (branch, otherwise) = index.add_branches(Guard::new(parent, condition, Test::True));
        (self.pending, self.block.otherwise) = (Some(branch), Some(otherwise));
    }

    /// The guard of the declaration that starts here.
    pub(super) fn take(&mut self) -> Option<GuardId> {
        self.pending.take().or(self.block.guard)
    }

    pub(super) fn end_statement(&mut self) {
        self.pending = None;
    }

    pub(super) fn open_block(&mut self) {
        let guard = self.take();
        self.outer_blocks.push(std::mem::replace(&mut self.block, Block { guard, otherwise: None }));
    }

    pub(super) fn close_block(&mut self) {
        self.block = self.outer_blocks.pop().unwrap_or_default();
    }
}

/// Takes a condition with its parentheses. Without its `)`, the condition ends at a token that no condition has.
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

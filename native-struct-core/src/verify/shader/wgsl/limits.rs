//! Refuses WGSL that would overflow naga's stack, before naga sees it.
//!
//! naga recurses into brackets, along a chain of operators or `else` branches, from a declaration to those that it
//! uses, and into nested types. This scan bounds each from above without parsing.

use std::string::String;
use std::vec::Vec;
use std::{format, vec};

use crate::verify::shader::model::MAX_DEPTH;

const MAX_CHAIN: usize = 1024;
const MAX_DECLARATIONS: usize = 16_384;

/// The inside of a pair of brackets.
#[derive(Default)]
struct Level {
    /// The operators in the current statement or argument, and the longest chain within its brackets.
    links: usize,
    inner: usize,
    /// The longest chain in an earlier statement or argument.
    longest: usize,
    /// Each `<` that may open a list of template arguments, in which a comma ends nothing.
    open_angles: usize,
}

impl Level {
    fn chain(&self) -> usize {
        self.longest.max(self.links + self.inner)
    }

    fn end_item(&mut self) {
        *self = Self { longest: self.chain(), ..Self::default() };
    }
}

pub(super) fn check(source: &str) -> Result<(), String> {
    let (mut level, mut outer): (_, Vec<Level>) = (Level::default(), vec![]);
    let (mut declarations, mut previous) = (0, "");
    let mut rest = source;
    while let Some(token) = next_token(&mut rest) {
        if previous == "}" && token != "else" {
            level.end_item();
        }
        previous = token;
        match token {
            "(" | "[" | "{" => outer.push(core::mem::take(&mut level)),
            ")" | "]" | "}" => {
                let inner = core::mem::replace(&mut level, outer.pop().unwrap_or_default());
                level.inner = level.inner.max(inner.chain());
                level.links += usize::from(token == "]");
            }
            ";" => level.end_item(),
            "," if level.open_angles == 0 => level.end_item(),
            "<" => (level.open_angles, level.links) = (level.open_angles + 1, level.links + 1),
            ">" => (level.open_angles, level.links) = (level.open_angles.saturating_sub(1), level.links + 1),
            "+" | "-" | "*" | "/" | "%" | "&" | "|" | "^" | "!" | "~" | "=" | "." | "else" => level.links += 1,
            "array" | "binding_array" => declarations += 1,
            "alias" | "const" | "fn" | "override" | "struct" | "var" if outer.is_empty() => declarations += 1,
            _ => {}
        }
        let excess = if outer.len() > MAX_DEPTH {
            format!("brackets nest over {MAX_DEPTH} deep")
        } else if level.chain() > MAX_CHAIN {
            format!("over {MAX_CHAIN} operators or `else` branches form one chain")
        } else if declarations > MAX_DECLARATIONS {
            format!("there are over {MAX_DECLARATIONS} declarations and arrays")
        } else {
            continue;
        };
        return Err(format!("line {}: {excess}", source[..source.len() - rest.len()].matches('\n').count() + 1));
    }
    Ok(())
}

/// The next word or other character, after any space, comments and strings.
fn next_token<'a>(rest: &mut &'a str) -> Option<&'a str> {
    loop {
        *rest = rest.trim_start_matches(is_space);
        let len = match rest.as_bytes() {
            [] => return None,
            [b'/', b'/', ..] => rest.find(ends_line)?,
            [b'/', b'*', ..] => block_comment_len(rest.as_bytes())?,
            [b'"', ..] => string_len(rest.as_bytes())?,
            _ => {
                let word = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len());
                let token;
                (token, *rest) = rest.split_at(word.max(1));
                return Some(token);
            }
        };
        *rest = &rest[len..];
    }
}

fn ends_line(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\u{200E}' | '\u{200F}') || ends_line(c)
}

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || !c.is_ascii() && !is_space(c)
}

/// Block comments nest. naga stops with an error at one that is not closed, and so at a string.
fn block_comment_len(text: &[u8]) -> Option<usize> {
    let (mut at, mut depth) = (2, 1_usize);
    while depth > 0 {
        (at, depth) = match text.get(at..at + 2)? {
            b"/*" => (at + 2, depth + 1),
            b"*/" => (at + 2, depth - 1),
            _ => (at + 1, depth),
        };
    }
    Some(at)
}

fn string_len(text: &[u8]) -> Option<usize> {
    let mut at = 1;
    loop {
        at += match text.get(at)? {
            b'"' => return Some(at + 1),
            b'\\' => 2,
            _ => 1,
        };
    }
}

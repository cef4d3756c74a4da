//! Applies WESL's `@if`, `@elif` and `@else` to the statements of a function, and drops every other attribute.

use std::collections::HashMap;
use std::rc::Rc;

use super::conditions::Conditions;
use super::context::Context;
use super::file::File;
use super::index::Test;
use super::tokens::Token;
use crate::shader::error::{Error, ErrorKind};

/// Takes the place of the `{` of a block that has a condition. Linkers differ on whether such a block is a scope.
pub(super) const CONDITIONAL_BLOCK: &str = "@{";

/// Whether a branch is taken, or the flag that decides.
type Verdict = Result<bool, Rc<Error>>;

/// The tokens that may be live. Each that rests on a flag which was not given has that as its doubt.
pub(super) fn apply(context: &Context<'_>, file: &Rc<File>, mut tokens: Vec<Token>) -> Result<Vec<Token>, Error> {
    let (mut live, mut at, mut open) = (Vec::new(), 0, Vec::new());
    // For each depth of brackets, whether an `@else` would be taken.
    let mut otherwise = HashMap::<usize, Verdict>::new();
    while let Some(token) = tokens.get(at) {
        let (Some(name), "@") = (tokens.get(at + 1), &*token.text) else {
            match &*token.text {
                "(" | "[" | "{" | CONDITIONAL_BLOCK => open.push(token.text == "("),
                ")" | "]" | "}" => drop(open.pop()),
                _ => {}
            }
            live.push(token.clone());
            at += 1;
            continue;
        };
        let has_arguments = name.text != "else" && tokens.get(at + 2).is_some_and(|next| next.text == "(");
        at += 2 + if has_arguments { len_of(&tokens[at + 2..], Extent::Brackets) } else { 0 };
        let reached = match (&*name.text, otherwise.remove(&open.len())) {
            ("if", _) => Ok(true),
            ("elif" | "else", Some(reached)) => reached,
            ("elif" | "else", None) => {
                return Err(file.error(
                    ErrorKind::Syntax,
                    name.range.start,
                    format!("`@{}` follows no `@if`", name.text),
                ));
            }
            (_, earlier) => {
                otherwise.extend(earlier.map(|earlier| (open.len(), earlier)));
                continue;
            }
        };
        let condition = name.range.end..tokens[at - 1].range.end;
        let holds = match &*name.text {
            "else" => Ok(true),
            _ => Conditions::new(context, file).evaluate(condition, Test::True).map_err(Rc::new),
        };
        otherwise.insert(open.len(), both(reached.clone(), holds.clone().map(|holds| !holds)));

        let len = len_of(&tokens[at..], if open.last() == Some(&true) { Extent::Argument } else { Extent::Statement });
        context.spend(len)?;
        match both(reached, holds) {
            Ok(false) => at += len,
            verdict => mark(&mut tokens[at..at + len], verdict.err().as_ref()),
        }
    }
    Ok(live)
}

fn both(first: Verdict, second: Verdict) -> Verdict {
    if matches!(second, Ok(false)) { second } else { first.and_then(|holds| if holds { second } else { Ok(false) }) }
}

fn mark(statement: &mut [Token], doubt: Option<&Rc<Error>>) {
    if let Some(first) = statement.first_mut().filter(|first| first.text == "{") {
        first.text = CONDITIONAL_BLOCK.into();
    }
    for token in statement.iter_mut().filter(|token| token.doubt.is_none()) {
        token.doubt = doubt.cloned();
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Brackets,
    Argument,
    Statement,
}

/// How many of the tokens the first brackets, argument or statement has.
fn len_of(tokens: &[Token], extent: Extent) -> usize {
    let mut depth = 0_usize;
    for (index, token) in tokens.iter().enumerate() {
        match (&*token.text, depth) {
            (")" | "]" | "}", 0) => return index,
            ("(" | "[" | "{" | CONDITIONAL_BLOCK, _) => depth += 1,
            (")" | "]" | "}", _) => depth -= 1,
            _ => {}
        }
        let is_last = match (&*token.text, extent) {
            (_, Extent::Brackets) | (";", _) | (",", Extent::Argument) => true,
            ("}", _) => tokens.get(index + 1).is_none_or(|next| next.text != "else"),
            _ => false,
        };
        if is_last && depth == 0 {
            return index + 1;
        }
    }
    tokens.len()
}

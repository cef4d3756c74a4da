//! The tokens of one declaration as the preprocessor leaves them: without dead branches, and with `#{NAME}` replaced.

use std::ops::Range;
use std::rc::Rc;

use super::conditions::{Conditions, literal, missing_constant};
use super::context::Context;
use super::file::{Declaration, File};
use super::index::{ItemKind, Test};
use super::lexer::{Lexer, is_word};
use crate::shader::error::{Error, ErrorKind};

#[derive(Clone)]
pub(super) struct Token {
    pub(super) text: String,
    /// Where the token stands in its file.
    pub(super) range: Range<usize>,
    /// The flag that was not given, and that decides whether the token is there.
    pub(super) doubt: Option<Rc<Error>>,
}

/// What to do with text under a flag that was not given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum UnsetFlag {
    Fail,
    /// For surveys, which must not stop at what no check needs.
    Include,
}

impl Token {
    /// The name in a `#{NAME}` that no define has replaced.
    fn missing_define(&self) -> Option<&str> {
        self.text.strip_prefix("#{")?.strip_suffix('}')
    }
}

/// Fails if one of the tokens stands for a define that was not given.
pub(super) fn check_defines(file: &File, tokens: &[Token]) -> Result<(), Error> {
    match tokens.iter().find_map(|token| Some((token.missing_define()?, token.range.start))) {
        Some((name, offset)) => Err(missing_constant(file, name, offset)),
        None => Ok(()),
    }
}

/// The tokens as one line.
pub(super) fn spell(tokens: &[Token]) -> String {
    let mut text = String::new();
    for (index, token) in tokens.iter().enumerate() {
        if index > 0 && tokens[index - 1].range.end != token.range.start {
            text.push(' ');
        }
        text += &token.text;
    }
    text
}

/// The attributes before a declaration's keyword.
pub(super) fn before(context: &Context<'_>, declaration: &Declaration, unset: UnsetFlag) -> Result<Vec<Token>, Error> {
    let item = declaration.item();
    let mut tokens = read(context, &declaration.file, item.start..item.keyword, unset, |_| false)?;
    // An earlier branch of an `#ifdef` may have ended another declaration.
    let start = tokens.iter().rposition(|token| token.text == ";" || token.text == "}").map_or(0, |end| end + 1);
    Ok(tokens.split_off(start))
}

/// From a declaration's keyword to its last `;` or `}`, or to the `{` of a function. That closer is left out.
pub(super) fn body(context: &Context<'_>, declaration: &Declaration, unset: UnsetFlag) -> Result<Vec<Token>, Error> {
    let item = declaration.item();
    let closer = match item.kind {
        ItemKind::Struct => "}",
        ItemKind::VertexFunction | ItemKind::OtherFunction => "{",
        _ => ";",
    };
    let (mut depth, mut is_first) = (0_usize, true);
    let mut tokens = read(context, &declaration.file, item.keyword..usize::MAX, unset, |text| {
        // In a struct, `@if` may have a block of members.
        match text {
            "{" => depth += 1,
            "}" => depth = depth.saturating_sub(1),
            _ => {}
        }
        let starts_another =
            !std::mem::take(&mut is_first) && matches!(text, "struct" | "fn" | "alias" | "const" | "var");
        starts_another || text == closer && (closer != "}" || depth == 0)
    })?;
    check_no_inclusion(context, declaration, tokens.last().map_or(0, |last| last.range.end))?;
    match tokens.pop() {
        Some(last) if last.text == closer && (closer != "}" || depth == 0) => Ok(tokens),
        _ => {
            let message = format!("the declaration of `{}` lacks its `{closer}`", item.name);
            Err(declaration.error(ErrorKind::Syntax, message))
        }
    }
}

/// A function's body with its braces, and with the text under flags that were not given.
pub(super) fn function_body(context: &Context<'_>, function: &Declaration) -> Result<Vec<Token>, Error> {
    let (item, mut depth, mut is_first) = (function.item(), 0_usize, true);
    let mut tokens = read(context, &function.file, item.keyword..usize::MAX, UnsetFlag::Include, |text| {
        depth = (depth + usize::from(text == "{")).saturating_sub(usize::from(text == "}"));
        let starts_another = !std::mem::take(&mut is_first) && matches!(text, "struct" | "fn" | "alias");
        starts_another || text == "}" && depth == 0
    })?;
    check_no_inclusion(context, function, tokens.last().map_or(0, |last| last.range.end))?;
    Ok(tokens.split_off(tokens.iter().position(|token| token.text == "{").unwrap_or(tokens.len())))
}

/// The type that an alias stands for.
pub(super) fn aliased_type(context: &Context<'_>, alias: &Declaration, unset: UnsetFlag) -> Result<Vec<Token>, Error> {
    // The type follows `alias Name =`.
    Ok(body(context, alias, unset)?.into_iter().skip(3).collect())
}

/// A file that is pasted into a declaration may add members, so it cannot be passed over.
fn check_no_inclusion(context: &Context<'_>, declaration: &Declaration, end: usize) -> Result<(), Error> {
    let (file, item) = (&declaration.file, declaration.item());
    let later = &file.index.imports[file.index.imports.partition_point(|import| import.offset < item.keyword)..];
    let mut within = later.iter().take_while(|import| import.offset < end);
    let conditions = Conditions::new(context, file);
    match within.find(|import| !import.path.is_qualified() && conditions.may_hold(&import.guards)) {
        Some(import) => {
            let message = format!("a file that is included within `{}` is not read: write its text there", item.name);
            Err(file.error(ErrorKind::Import, import.offset, message))
        }
        None => Ok(()),
    }
}

fn read(
    context: &Context<'_>,
    file: &Rc<File>,
    range: Range<usize>,
    unset: UnsetFlag,
    mut is_last: impl FnMut(&str) -> bool,
) -> Result<Vec<Token>, Error> {
    let (conditions, segments) = (Conditions::new(context, file), &file.index.segments);
    let segments = &segments[segments.partition_point(|segment| segment.range.end < range.start)..];
    let mut tokens: Vec<Token> = Vec::new();
    for segment in segments.iter().take_while(|segment| segment.range.start < range.end) {
        context.spend(1)?;
        let text = &file.index.text[..segment.range.end.min(range.end)];
        let mut lexer = Lexer::new(text, segment.range.start.max(range.start));
        if lexer.peek().is_none() {
            continue;
        }
        let doubt = match conditions.hold(&[segment.guard]) {
            Ok(false) => continue,
            Ok(true) => None,
            Err(error) if unset == UnsetFlag::Fail => return Err(error),
            Err(error) => Some(Rc::new(error)),
        };
        while let Some(lexeme) = lexer.next() {
            context.spend(1 + lexeme.text.len() / 64)?;
            let placeholder = if lexeme.text == "#" { lexer.placeholder() } else { None };
            let text = match placeholder {
                Some(name) => {
                    conditions.define(name, lexeme.start, Test::True)?.map_or_else(|| format!("#{{{name}}}"), literal)
                }
                None => lexeme.text.into(),
            };
            match tokens.last_mut() {
                // As in `#{COUNT}u`.
                Some(last) if last.range.end == lexeme.start && is_word(&last.text) && is_word(&text) => {
                    last.text += &text;
                    last.range.end = lexer.offset();
                }
                _ => tokens.push(Token { text, range: lexeme.start..lexer.offset(), doubt: doubt.clone() }),
            }
            if is_last(lexeme.text) {
                return Ok(tokens);
            }
        }
    }
    Ok(tokens)
}

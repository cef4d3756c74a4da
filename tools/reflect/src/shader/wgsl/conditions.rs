//! Decides which conditions hold, from the user's defines and the shader's own. No flag is guessed.

use std::ops::Range;

use super::condition_syntax::ConditionParser;
use super::context::Context;
use super::file::File;
use super::index::{GuardId, Test};
use super::lexer::{Lexeme, Lexer, integer};
use crate::shader::error::{Error, ErrorKind};
use crate::shader::options::Define;

/// How many `#define`s may rest on each other's conditions.
const MAX_CHAIN: usize = 8;

/// The conditions of one file.
#[derive(Clone, Copy)]
pub(super) struct Conditions<'a> {
    context: &'a Context<'a>,
    file: &'a File,
    depth: usize,
}

impl<'a> Conditions<'a> {
    pub(super) fn new(context: &'a Context<'a>, file: &'a File) -> Self {
        Self { context, file, depth: 0 }
    }

    /// Whether all the guards hold. A guard that fails decides, even if others cannot be told.
    pub(super) fn hold(self, guards: &[Option<GuardId>]) -> Result<bool, Error> {
        let mut verdict = Ok(true);
        for mut next in guards.iter().copied() {
            while let Some(GuardId(id)) = next {
                self.context.spend(1)?;
                let guard = &self.file.index.guards[id];
                match self.evaluate(guard.condition.clone(), guard.test) {
                    Ok(holds) if holds == guard.is_negated => return Ok(false),
                    Ok(_) => {}
                    // The outermost guard comes last, and its flag is the first to ask for.
                    Err(error) => verdict = Err(error),
                }
                next = guard.parent;
            }
        }
        verdict
    }

    /// Whether the guards hold for some choice of the flags that were not given.
    pub(super) fn may_hold(self, guards: &[Option<GuardId>]) -> bool {
        self.hold(guards).unwrap_or(true)
    }

    pub(super) fn evaluate(self, condition: Range<usize>, test: Test) -> Result<bool, Error> {
        self.context.spend(condition.len())?;
        let lookup = |name: Lexeme<'_>| {
            let unset = (test == Test::Included).then_some(Define::Flag(false));
            self.define(name.text, name.start)?.or(unset).ok_or_else(|| {
                let flag = name.text;
                let message = format!(
                    "the flag `{flag}` decides what is read here: give it among the defines, as `{flag}` or \
                     `{flag} = false`, or with its number"
                );
                self.file.error(ErrorKind::Define, name.start, message)
            })
        };
        let lexer = Lexer::new(&self.file.index.text[..condition.end], condition.start);
        ConditionParser { file: self.file, lexer, test, lookup: &lookup }.holds()
    }

    /// The value of a name at `offset`: from the file's last `#define` so far, the root's last, or the options.
    pub(super) fn define(self, name: &str, offset: usize) -> Result<Option<Define>, Error> {
        Ok(self.define_in_shader(name, offset)?.or_else(|| self.context.options.defines.get(name).copied()))
    }

    /// The value that the shader's own `#define`s give a name at `offset`.
    pub(super) fn define_in_shader(self, name: &str, offset: usize) -> Result<Option<Define>, Error> {
        let root = Self { file: &self.context.root, ..self };
        match self.define_in_file(name, offset)? {
            None if self.file != root.file => root.define_in_file(name, usize::MAX),
            define => Ok(define),
        }
    }

    fn define_in_file(self, name: &str, offset: usize) -> Result<Option<Define>, Error> {
        let macros = self.file.index.macros.get(name).map_or(&[][..], Vec::as_slice);
        for line in macros[..macros.partition_point(|line| line.offset < offset)].iter().rev() {
            if self.depth == MAX_CHAIN {
                let message = format!("over {MAX_CHAIN} `#define`s rest on each other's conditions");
                return Err(self.file.error(ErrorKind::Limit, line.offset, message));
            }
            if (Self { depth: self.depth + 1, ..self }).hold(&[line.guard])? {
                return line.value.clone().map_or(Ok(Define::Flag(false)), |value| self.value(name, value)).map(Some);
            }
        }
        Ok(None)
    }

    fn value(self, name: &str, range: Range<usize>) -> Result<Define, Error> {
        let words = Lexer::new(&self.file.index.text[..range.end], range.start).map(|lexeme| lexeme.text);
        let mut words = words.filter(|word| !matches!(*word, "(" | ")"));
        let value = match [words.next(), words.next(), words.next()] {
            [None, ..] | [Some("true"), None, _] => Some(Define::Flag(true)),
            [Some("false"), None, _] => Some(Define::Flag(false)),
            [Some(number), None, _] => integer(number).map(Define::Number),
            [Some("-"), Some(number), None] => integer(number).map(|number| Define::Number(-number)),
            _ => None,
        };
        value.ok_or_else(|| {
            let message = format!("`{name}` is needed, and only an integer, `true` or `false` is read as its value");
            self.file.error(ErrorKind::Syntax, range.start, message)
        })
    }
}

/// The error for a constant that the host was to supply.
pub(super) fn missing_constant(file: &File, name: &str, offset: usize) -> Error {
    let message = format!("the constant `{name}` is needed here: give it among the defines, as in `{name} = 4`");
    file.error(ErrorKind::Define, offset, message)
}

/// A define as WGSL.
pub(super) fn literal(define: Define) -> String {
    match define {
        Define::Flag(is_on) => is_on.to_string(),
        Define::Number(number) => number.to_string(),
    }
}

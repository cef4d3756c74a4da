//! Decides which conditions hold, from the user's defines and the shader's own. No flag is guessed, and no dialect.

use std::ops::Range;
use std::rc::Rc;

use super::condition_syntax::ConditionParser;
use super::context::Context;
use super::dialect::{Dialect, Misreading};
use super::file::File;
use super::index::{Guard, GuardId, Macro, MacroValue, Test};
use super::lexer::{Lexeme, Lexer};
use crate::shader::error::{Error, ErrorKind};
use crate::shader::options::Define;

/// How many `#define`s may rest on each other's conditions.
const MAX_CHAIN: usize = 8;

/// The conditions of one file.
#[derive(Clone, Copy)]
pub(super) struct Conditions<'a> {
    context: &'a Context<'a>,
    file: &'a Rc<File>,
    pub(super) dialect: Dialect,
    depth: usize,
}

impl<'a> Conditions<'a> {
    pub(super) fn new(context: &'a Context<'a>, file: &'a Rc<File>) -> Self {
        Self { context, file, dialect: context.signs(file).dialect(), depth: 0 }
    }

    /// Whether all the guards hold. A guard that fails decides, even if others cannot be told.
    pub(super) fn hold(self, guards: &[Option<GuardId>]) -> Result<bool, Error> {
        let mut verdict = Ok(true);
        for mut next in guards.iter().copied() {
            while let Some(GuardId(id)) = next {
                self.context.spend(1)?;
                let guard = &self.file.index.guards[id];
                match self.is_taken(guard) {
                    Ok(is_taken) if is_taken == guard.is_otherwise => return Ok(false),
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

    /// Whether the branch of a guard's own line is taken. Fails if naga_oil would misread the line, to another effect.
    fn is_taken(self, guard: &Guard) -> Result<bool, Error> {
        let Range { start, end } = guard.condition;
        let read_to = |end| Ok(self.evaluate(start..end, guard.test)? != guard.is_negated);
        let is_taken = read_to(end)?;
        let Some(misreading) = guard.misreading else { return Ok(is_taken) };
        let may_be_naga_oil = self.context.signs(self.file).of_naga_oil;
        let is_taken_there = match misreading {
            // C's `#ifdef` also reads only one name.
            Misreading::EndsAt(end) if may_be_naga_oil || guard.test == Test::Defined => read_to(end)?,
            Misreading::Ignored if may_be_naga_oil => false,
            Misreading::Else if may_be_naga_oil => true,
            _ => is_taken,
        };
        if is_taken != is_taken_there {
            return Err(self.file.error(
                ErrorKind::Disputed,
                start,
                format!("naga_oil reads {}", misreading.explain()),
            ));
        }
        Ok(is_taken)
    }

    pub(super) fn evaluate(self, condition: Range<usize>, test: Test) -> Result<bool, Error> {
        self.context.spend(condition.len())?;
        let lookup = |name: Lexeme<'_>, test| {
            let unset = (test == Test::Included).then_some(Define::Flag(false));
            self.define(name.text, name.start, test)?.or(unset).ok_or_else(|| {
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

    /// What `test` finds of a name at `offset`: its value, or whether it is defined. `None` if nothing says.
    pub(super) fn define(self, name: &str, offset: usize, test: Test) -> Result<Option<Define>, Error> {
        let in_c = || Ok(self.last_macro(name, offset, test)?.or_else(|| self.given(name, test)));
        // Under naga_oil an include guard would hide its whole file, and a module can have no `#define`.
        let is_c = self.dialect == Dialect::C || test == Test::Included || self.is_defined_outside_root(name);
        if is_c {
            return in_c();
        }
        let in_naga_oil = self.hoisted(name, test)?;
        if self.dialect == Dialect::Unknown && in_c()? != in_naga_oil {
            return Err(self.dispute(name, offset));
        }
        Ok(in_naga_oil)
    }

    /// The number that C puts in place of a bare name at `offset`. naga_oil replaces no bare name.
    pub(super) fn substitute(self, name: &str, offset: usize) -> Result<Option<Define>, Error> {
        Ok(self.last_macro(name, offset, Test::True)?.filter(|define| matches!(define, Define::Number(_))))
    }

    fn given(self, name: &str, test: Test) -> Option<Define> {
        let define = *self.context.options.defines.get(name)?;
        Some(if test == Test::True { define } else { Define::Flag(define != Define::Flag(false)) })
    }

    fn is_defined_outside_root(self, name: &str) -> bool {
        let pasted = self.context.pasted.borrow();
        let mut files = pasted.iter().map(|pasted| &pasted.file).chain([self.file]);
        files.any(|file| *file != self.context.root && file.index.macros.contains_key(name))
    }

    /// naga_oil's reading: the root's last `#define`, wherever that stands, or else the user's word.
    fn hoisted(self, name: &str, test: Test) -> Result<Option<Define>, Error> {
        let root = &self.context.root;
        if let Some(line) = last_definition(root, name) {
            return read_macro(root, line, name, test).map(Some);
        }
        // naga_oil compares only a name that is defined, so such a flag is defined even if it is false.
        let is_compared = [root, self.file].iter().any(|file| file.index.compared_flags.contains(name));
        let is_defined = test == Test::Defined && is_compared;
        Ok(self.given(name, test).map(|given| if is_defined { Define::Flag(true) } else { given }))
    }

    /// C's reading: the last `#define` or `#undef` before `offset`, in the text as it is pasted together.
    fn last_macro(self, name: &str, offset: usize, test: Test) -> Result<Option<Define>, Error> {
        let (here, sources) = self.context.macro_sources(self.file, offset, name);
        let mut lines = Vec::new();
        for source in &sources {
            let all = &source.file.index.macros[name];
            self.context.spend(all.len())?;
            lines.extend(all.iter().map(|line| (source.position_of(line.offset), source, line)));
        }
        lines.retain(|(position, ..)| *position < here);
        lines.sort_by(|(first, ..), (second, ..)| second.cmp(first));
        for (_, source, line) in lines {
            if self.depth == MAX_CHAIN {
                let message = format!("over {MAX_CHAIN} `#define`s rest on each other's conditions");
                return Err(source.file.error(ErrorKind::Limit, line.offset, message));
            }
            let there = Conditions { file: &source.file, dialect: Dialect::C, depth: self.depth + 1, ..self };
            if there.hold(&[line.guard])? {
                source.certainty.clone()?;
                return read_macro(&source.file, line, name, test).map(Some);
            }
        }
        Ok(None)
    }

    fn dispute(self, name: &str, offset: usize) -> Error {
        let cause = if last_definition(&self.context.root, name).is_some() {
            format!(
                "naga_oil applies the last `#define {name}` to the whole shader, whatever its conditions, and C \
                 applies each from its line on. To make both agree, write one `#define {name}` at the top, outside \
                 any condition, or write none and give `{name}` among the defines"
            )
        } else {
            format!(
                "naga_oil compares only a flag that is defined, but `{name} = false` means not defined. Give \
                 `{name} = 0` if it is defined as false, or else test it only with `#ifdef`"
            )
        };
        self.file.error(ErrorKind::Disputed, offset, format!("preprocessors disagree on `{name}` here: {cause}"))
    }
}

fn last_definition<'f>(file: &'f File, name: &str) -> Option<&'f Macro> {
    file.index.macros.get(name)?.iter().rfind(|line| line.value != MacroValue::Undefined)
}

fn read_macro(file: &File, line: &Macro, name: &str, test: Test) -> Result<Define, Error> {
    match (line.value, test) {
        (MacroValue::Undefined, _) => Ok(Define::Flag(false)),
        (_, Test::Defined | Test::Included) => Ok(Define::Flag(true)),
        (MacroValue::Plain(define), Test::True) => Ok(define),
        (MacroValue::Other, Test::True) => {
            let message = format!("`{name}` is needed, and only an integer, `true` or `false` is read as its value");
            Err(file.error(ErrorKind::Syntax, line.offset, message))
        }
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

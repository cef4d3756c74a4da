//! Evaluates the text of a condition, such as `A && !(B || LIGHTS >= 4)`.

use super::file::File;
use super::index::Test;
use super::lexer::{Lexeme, Lexer, integer, is_name};
use crate::shader::error::{Error, ErrorKind};
use crate::shader::options::Define;

const MAX_NESTING: usize = 32;

/// A number, or why the number is not known. `false && X` is known whatever `X` is.
type Value = Result<i64, Error>;

pub(super) struct ConditionParser<'a> {
    pub(super) file: &'a File,
    pub(super) lexer: Lexer<'a>,
    pub(super) test: Test,
    pub(super) lookup: &'a dyn Fn(Lexeme<'_>, Test) -> Result<Define, Error>,
}

impl ConditionParser<'_> {
    pub(super) fn holds(mut self) -> Result<bool, Error> {
        let value = self.any(0)?;
        match self.lexer.peek() {
            Some(_) => Err(self.expected("`&&`, `||` or the end of the condition")),
            None => Ok(value? != 0),
        }
    }

    fn any(&mut self, depth: usize) -> Result<Value, Error> {
        let mut value = self.all(depth)?;
        while self.eat(&["|", "|"]) {
            value = join(value, self.all(depth)?, true);
        }
        Ok(value)
    }

    fn all(&mut self, depth: usize) -> Result<Value, Error> {
        let mut value = self.comparison(depth)?;
        while self.eat(&["&", "&"]) {
            value = join(value, self.comparison(depth)?, false);
        }
        Ok(value)
    }

    fn comparison(&mut self, depth: usize) -> Result<Value, Error> {
        type Comparison = (&'static [&'static str], fn(&i64, &i64) -> bool);
        let comparisons: [Comparison; 6] = [
            (&["=", "="], i64::eq),
            (&["!", "="], i64::ne),
            (&["<", "="], i64::le),
            (&[">", "="], i64::ge),
            (&["<"], i64::lt),
            (&[">"], i64::gt),
        ];
        let left = self.operand(depth)?;
        let Some((_, compare)) = comparisons.iter().find(|(signs, _)| self.eat(signs)) else { return Ok(left) };
        let right = self.operand(depth)?;
        Ok(left.and_then(|left| Ok(compare(&left, &right?).into())))
    }

    fn operand(&mut self, depth: usize) -> Result<Value, Error> {
        if depth > MAX_NESTING {
            let message = format!("the condition nests over {MAX_NESTING} deep");
            return Err(self.file.error(ErrorKind::Limit, self.lexer.offset(), message));
        }
        if self.lexer.eat("!") {
            return Ok(self.operand(depth + 1)?.map(|value| (value == 0).into()));
        }
        if self.lexer.eat("-") {
            return Ok(self.operand(depth + 1)?.map(i64::wrapping_neg));
        }
        if self.lexer.eat("defined") {
            let outer = std::mem::replace(&mut self.test, Test::Defined);
            let value = self.operand(depth + 1);
            self.test = outer;
            return value;
        }
        if self.lexer.eat("(") {
            let value = self.any(depth + 1)?;
            return if self.lexer.eat(")") { Ok(value) } else { Err(self.expected("`)`")) };
        }
        let Some(word) = self.lexer.next_if(|word| is_name(word.text) || integer(word.text).is_some()) else {
            return Err(self.expected("a condition"));
        };
        Ok(match (word.text, integer(word.text)) {
            (_, Some(number)) => Ok(number),
            ("true", _) => Ok(1),
            ("false", _) => Ok(0),
            _ => (self.lookup)(word, self.test).map(|define| match define {
                Define::Flag(is_on) => is_on.into(),
                Define::Number(number) => number,
            }),
        })
    }

    fn eat(&mut self, signs: &[&str]) -> bool {
        let mut ahead = self.lexer.clone();
        let is_next = signs.iter().all(|sign| ahead.eat(sign));
        if is_next {
            self.lexer = ahead;
        }
        is_next
    }

    fn expected(&self, what: &str) -> Error {
        let offset = self.lexer.peek().map_or(self.lexer.offset(), |next| next.start);
        self.file.error(ErrorKind::Syntax, offset, format!("expected {what}"))
    }
}

/// `||` if `deciding` is true, and `&&` if it is false: one operand of that value decides, even beside an unknown one.
fn join(left: Value, right: Value, deciding: bool) -> Value {
    let decides = |value: &Value| value.as_ref().is_ok_and(|value| (*value != 0) == deciding);
    if decides(&left) || decides(&right) { Ok(deciding.into()) } else { left.and(right).map(|_| (!deciding).into()) }
}

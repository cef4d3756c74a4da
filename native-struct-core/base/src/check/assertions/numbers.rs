//! Asserted numbers: compares what the compiler chose with what the user expects, and words the difference.

use super::advice::{self, Packing};
use crate::text::Message;

/// One expectation. The last two numbers are the actual value and the expected one.
#[derive(Clone, Copy)]
pub enum Assertion<'a> {
    /// The size of the type.
    Size(usize, usize),
    /// The alignment of the type.
    Align(usize, usize),
    /// The offset of the named field.
    Offset(&'a str, usize, usize),
    /// The size of the named field.
    FieldSize(&'a str, usize, usize),
}

/// Panics with a line for each assertion of the type `name` that does not hold, if there is one.
///
/// `other` names the type that the expected numbers come from, if they come from one.
#[inline]
#[track_caller]
pub const fn report_assertions(name: &str, other: Option<&str>, mut assertions: &[Assertion<'_>]) {
    let mut failures = Failures::new(name, other);
    while let [assertion, rest @ ..] = assertions {
        failures.compare(*assertion);
        assertions = rest;
    }
    failures.finish();
}

/// The assertions of one type that do not hold.
pub(super) struct Failures<'a> {
    /// There is none until something differs.
    message: Option<Message>,
    name: &'a str,
    other: Option<&'a str>,
    /// How far the last field is from its place. A field that is off by as much needs no fix of its own.
    shift: i128,
}

impl<'a> Failures<'a> {
    #[inline]
    pub(super) const fn new(name: &'a str, other: Option<&'a str>) -> Self {
        Self { message: None, name, other, shift: 0 }
    }

    #[inline]
    pub(super) const fn compare(&mut self, assertion: Assertion<'_>) {
        match assertion {
            Assertion::Size(actual, expected) if actual != expected => {
                self.numbers("", " has size ", actual, expected).text(advice::for_size(actual, expected));
            }
            Assertion::Align(actual, expected) if actual != expected => {
                let line = self.numbers("", " has alignment ", actual, expected);
                advice::for_align(line, actual, expected, Packing::Unknown);
            }
            Assertion::FieldSize(field, actual, expected) if actual != expected => {
                let line = self.numbers(field, " has size ", actual, expected);
                line.text("give it a type of ").number(expected).text(" bytes");
            }
            Assertion::Offset(field, actual, expected) if actual != expected => self.misplaced(field, actual, expected),
            Assertion::Offset(..) => self.shift = 0,
            Assertion::Size(..) | Assertion::Align(..) | Assertion::FieldSize(..) => {}
        }
    }

    #[inline]
    #[track_caller]
    pub(super) const fn finish(&self) {
        if let Some(message) = &self.message {
            message.panic()
        }
    }

    /// Starts a line about the field at `path`. The empty path is the type itself.
    #[inline]
    pub(super) const fn line(&mut self, path: &str) -> &mut Message {
        if self.message.is_none() {
            let mut message = Message::new();
            message.text("wrong layout for `").text(self.name).text("`");
            self.message = Some(message);
        }
        let message = self.message.as_mut().unwrap().text("\n");
        if path.is_empty() { message.text("`").text(self.name).text("`") } else { message.member(self.name, path) }
    }

    #[inline]
    const fn misplaced(&mut self, field: &str, actual: usize, expected: usize) {
        let shift = expected as i128 - actual as i128;
        let follows = shift == self.shift;
        self.shift = shift;
        let line = self.numbers(field, " is at offset ", actual, expected);
        if follows {
            line.text("it moves with the field above");
        } else {
            line.text("check the order of the fields, or ").text(if shift > 0 { "add " } else { "remove " });
            line.wide_number(shift.abs()).text(if shift.abs() == 1 { " byte before it" } else { " bytes before it" });
        }
    }

    #[inline]
    const fn numbers(&mut self, path: &str, verb: &str, actual: usize, expected: usize) -> &mut Message {
        let other = self.other;
        let line = self.line(path).text(verb).number(actual);
        match other {
            Some(other) => line.text(", but `").text(other).text("` has "),
            None => line.text(", expected "),
        };
        line.number(expected).text(": ")
    }
}

/// The size of the field that `project` points to.
pub const fn field_size<S, F>(_project: fn(&S) -> *const F) -> usize {
    size_of::<F>()
}

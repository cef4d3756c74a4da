//! Asserted numbers: compares what the compiler chose with what the user expects, and words the difference.

use super::advice::{self, Packing};
use crate::text::Message;

/// One expectation. The last two numbers are the actual value and the expected one.
#[derive(Clone, Copy)]
pub enum Assertion {
    /// The size of the type.
    Size(usize, usize),
    /// The alignment of the type.
    Align(usize, usize),
    /// The offset of the named field.
    Offset(&'static str, usize, usize),
    /// The size of the named field.
    FieldSize(&'static str, usize, usize),
}

#[inline]
const fn all_hold(mut assertions: &[Assertion]) -> bool {
    while let [
        Assertion::Size(actual, expected)
        | Assertion::Align(actual, expected)
        | Assertion::Offset(_, actual, expected)
        | Assertion::FieldSize(_, actual, expected),
        tail @ ..,
    ] = assertions
        && *actual == *expected
    {
        assertions = tail;
    }
    assertions.is_empty()
}

/// Panics with a line for each assertion of the type `name` that does not hold, if there is one.
///
/// `other` names the type that the expected numbers come from, if they come from one.
#[inline]
#[track_caller]
pub const fn report_assertions(name: &str, other: Option<&str>, assertions: &[Assertion]) {
    if all_hold(assertions) {
        return;
    }
    let mut report = Report { message: Message::new(), name, other, shift: 0 };
    report.message.text("wrong layout for `").text(name).text("`");
    let mut rest = assertions;
    while let [assertion, tail @ ..] = rest {
        report.add(*assertion);
        rest = tail;
    }
    report.message.panic()
}

struct Report<'a> {
    message: Message,
    name: &'a str,
    other: Option<&'a str>,
    /// How far the last field is from its place. A field that is off by as much needs no fix of its own.
    shift: i128,
}

impl Report<'_> {
    #[inline]
    const fn add(&mut self, assertion: Assertion) {
        match assertion {
            Assertion::Size(actual, expected) if actual != expected => {
                self.message.text("\n`").text(self.name).text("` has size ");
                self.numbers(actual, expected);
                self.message.text(advice::for_size(actual, expected));
            }
            Assertion::Align(actual, expected) if actual != expected => {
                self.message.text("\n`").text(self.name).text("` has alignment ");
                self.numbers(actual, expected);
                advice::for_align(&mut self.message, actual, expected, Packing::Unknown);
            }
            Assertion::FieldSize(field, actual, expected) if actual != expected => {
                self.message.text("\n").member(self.name, field).text(" has size ");
                self.numbers(actual, expected);
                self.message.text("give it a type of ").number(expected).text(" bytes");
            }
            Assertion::Offset(field, actual, expected) => self.add_offset(field, actual, expected),
            Assertion::Size(..) | Assertion::Align(..) | Assertion::FieldSize(..) => {}
        }
    }

    #[inline]
    const fn add_offset(&mut self, field: &str, actual: usize, expected: usize) {
        let shift = expected as i128 - actual as i128;
        if shift != 0 {
            self.message.text("\n").member(self.name, field).text(" is at offset ");
            self.numbers(actual, expected);
            if shift == self.shift {
                self.message.text("it moves with the field above");
            } else {
                let fix = if shift > 0 { "add " } else { "remove " };
                self.message.text("check the order of the fields, or ").text(fix).wide_number(shift.abs());
                self.message.text(if shift.abs() == 1 { " byte before it" } else { " bytes before it" });
            }
        }
        self.shift = shift;
    }

    #[inline]
    const fn numbers(&mut self, actual: usize, expected: usize) {
        self.message.number(actual);
        match self.other {
            Some(other) => self.message.text(", but `").text(other).text("` has "),
            None => self.message.text(", expected "),
        };
        self.message.number(expected).text(": ");
    }
}

/// The size of the field that `project` points to.
pub const fn field_size<S, F>(_project: fn(&S) -> *const F) -> usize {
    size_of::<F>()
}

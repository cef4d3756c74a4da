//! Pinned numbers: compares what the compiler chose with what the user expects, and words the difference.

use super::advice::{self, Packing};
use super::message::Message;

/// One expectation. The last two numbers are the actual value and the expected one.
#[derive(Clone, Copy, Debug)]
pub enum Pin {
    /// The size of the type.
    Size(usize, usize),
    /// The alignment of the type.
    Align(usize, usize),
    /// The offset of the named field.
    Offset(&'static str, usize, usize),
    /// The size of the named field.
    FieldSize(&'static str, usize, usize),
}

const fn all_hold(mut pins: &[Pin]) -> bool {
    while let [
        Pin::Size(actual, expected)
        | Pin::Align(actual, expected)
        | Pin::Offset(_, actual, expected)
        | Pin::FieldSize(_, actual, expected),
        tail @ ..,
    ] = pins
        && *actual == *expected
    {
        pins = tail;
    }
    pins.is_empty()
}

/// Panics with a line for each pin of the type `name` that does not hold, if there is one.
///
/// `other` names the type that the expected numbers come from, if they come from one.
#[track_caller]
pub const fn report_pins(name: &str, other: Option<&str>, pins: &[Pin]) {
    if all_hold(pins) {
        return;
    }
    let mut report = Report { message: Message::new(), name, other, shift: 0 };
    report.message.text("wrong layout for `").text(name).text("`");
    let mut rest = pins;
    while let [pin, tail @ ..] = rest {
        report.add(*pin);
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
    const fn add(&mut self, pin: Pin) {
        match pin {
            Pin::Size(actual, expected) if actual != expected => {
                self.message.text("\n`").text(self.name).text("` has size ");
                self.numbers(actual, expected);
                self.message.text(advice::for_size(actual, expected));
            }
            Pin::Align(actual, expected) if actual != expected => {
                self.message.text("\n`").text(self.name).text("` has alignment ");
                self.numbers(actual, expected);
                advice::for_align(&mut self.message, actual, expected, Packing::Unknown);
            }
            Pin::FieldSize(field, actual, expected) if actual != expected => {
                self.message.text("\n").member(self.name, field).text(" has size ");
                self.numbers(actual, expected);
                self.message.text("give it a type of ").number(expected).text(" bytes");
            }
            Pin::Offset(field, actual, expected) => self.add_offset(field, actual, expected),
            Pin::Size(..) | Pin::Align(..) | Pin::FieldSize(..) => {}
        }
    }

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

//! Finds the rule that a user named.

use native_struct_names::probably_meant;

use crate::model::layout::rule::{RULE_NAMES, RULES, ShaderRule};
use crate::text::Message;
use crate::text::is_same_text;

/// The place in `RULES` of the rule of this name, if there is one.
#[inline]
pub(crate) const fn index_of_rule(name: &str) -> Option<usize> {
    let (mut rest, mut index) = (RULE_NAMES, 0);
    while let [known, tail @ ..] = rest {
        if is_same_text(known, name) {
            return Some(index);
        }
        (rest, index) = (tail, index + 1);
    }
    None
}

/// The rule of this name. Panics with the nearest name, or else with them all, if there is none.
#[inline]
#[track_caller]
pub const fn rule_named(name: &str) -> &'static ShaderRule {
    match index_of_rule(name) {
        Some(index) => RULES[index],
        None => unknown_rule(name),
    }
}

#[inline]
#[track_caller]
const fn unknown_rule(name: &str) -> ! {
    let mut message = Message::new();
    message.text("unknown layout `").text(name).text("`: ");
    match probably_meant(name, RULE_NAMES) {
        Some(meant) => message.text("did you mean `").text(meant).text("`? The rules are `"),
        None => message.text("the rules are `"),
    };
    let mut index = 0;
    while index < RULES.len() {
        message.text(if index == 0 { "" } else { ", `" }).text(RULES[index].name).text("`");
        index += 1;
    }
    message.panic()
}

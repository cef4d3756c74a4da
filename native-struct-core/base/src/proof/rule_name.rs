//! Finds the rule that a user named.

use super::message::Message;
use super::text::{edit_distance, is_same_text};
use crate::layout::rule::{RULES, ShaderRule};

/// The rule of this name, if there is one.
#[inline]
const fn find_rule(name: &str) -> Option<&'static ShaderRule> {
    let mut rest = RULES;
    while let [rule, tail @ ..] = rest {
        if is_same_text(rule.name, name) {
            return Some(rule);
        }
        rest = tail;
    }
    None
}

/// The rule of this name. Panics with the nearest name, or else with them all, if there is none.
#[inline]
#[track_caller]
pub const fn rule_named(name: &str) -> &'static ShaderRule {
    match find_rule(name) {
        Some(rule) => rule,
        None => unknown_rule(name),
    }
}

#[inline]
#[track_caller]
const fn unknown_rule(name: &str) -> ! {
    let (mut nearest, mut index) = (RULES[0].name, 1);
    while index < RULES.len() {
        if edit_distance(name, RULES[index].name) < edit_distance(name, nearest) {
            nearest = RULES[index].name;
        }
        index += 1;
    }
    let mut message = Message::new();
    message.text("unknown layout `").text(name).text("`: ");
    if edit_distance(name, nearest) <= name.len().div_ceil(3) {
        message.text("did you mean `").text(nearest).text("`? The rules are `");
    } else {
        message.text("the rules are `");
    }
    let mut index = 0;
    while index < RULES.len() {
        message.text(if index == 0 { "" } else { ", `" }).text(RULES[index].name).text("`");
        index += 1;
    }
    message.panic()
}

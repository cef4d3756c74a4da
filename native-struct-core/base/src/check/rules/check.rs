//! The check behind `layout(…)`.

use super::findings::{Findings, FixList, Strategy};
use super::fix::{Fix, Text};
use super::review::review;
use super::{notes, wording};
use crate::check::depth::check_depth;
use crate::check::readings::check_readings;
use crate::check::rules::name::rule_named;
use crate::model::layout::StructLayout;
use crate::model::layout::rule::{Aggregates, ShaderRule};

/// Panics with every fix that `layout` needs to follow the rule of this name, if it needs any.
#[inline]
#[track_caller]
pub const fn check_rule(layout: &'static StructLayout, name: &str) {
    if layout.encoding.is_some() {
        let mut text = Text::empty();
        text.text("`layout` speaks of Rust's bytes, which `").text(layout.name).text("` does not upload, ");
        text.text("since it has `encode`: remove one of them").panic()
    }
    let rule = rule_named(name);
    check_depth(layout);
    let mut findings = review(layout, Findings::new(rule, Strategy::PLAIN, None));
    if findings.is_clean() {
        return check_readings(layout, rule);
    }
    let mut fixes = FixList::new(layout);
    let mut strategy = Strategy::PLAIN;
    match (findings.overlap, rule.aggregates) {
        (Some((owner, fix)), Aggregates::Registers) => {
            fixes.push(owner, fix);
            report(layout, rule, &fixes)
        }
        // Filling tails moves the shader's members, so it is settled before alignments are judged.
        (Some(_), _) => {
            strategy.fills_tails = true;
            findings = review(layout, Findings::new(rule, strategy, None));
        }
        (None, _) => {}
    }
    strategy.lowers_alignments = findings.is_blocked_by_alignment;
    review(layout, Findings::new(rule, strategy, Some(&mut fixes)));
    report(layout, rule, &fixes)
}

#[inline]
#[track_caller]
const fn report(layout: &'static StructLayout, rule: &'static ShaderRule, fixes: &FixList) -> ! {
    let mut text = Text::empty();
    text.text("`").text(layout.name).text("` does not have the ").text(rule.name).text(" layout.");
    let has_questions = notes::write_questions(&mut text, layout, rule);
    text.text(if has_questions { "\nOtherwise, to fix it:" } else { " To fix it:" });

    let (mut index, mut changes_padding) = (0, false);
    while let Some((owner, fix)) = fixes.get(index) {
        wording::write_fix(text.text("\n- "), owner, rule, fix);
        changes_padding |= matches!(fix, Fix::Pad { gap, .. } if !gap.adds_field());
        index += 1;
    }
    if fixes.is_cut() {
        text.text("\n- and more, which will be listed once these are applied");
    }
    if changes_padding {
        text.text("\nA field whose name starts with `_` counts as Rust's own padding. ");
        text.text("If the shader declares it too, first mark it `#[native(declared)]`.");
    }
    notes::write_notes(&mut text, layout, rule);
    text.panic()
}

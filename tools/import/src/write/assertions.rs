//! Writes the C compiler's numbers as calls of `assert_layout!`, in one block for each set of targets that agree.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;

use super::format;
use super::speller::Speller;
use crate::model::{Assertion, Item, Record, Target};
use crate::names::{FieldNames, ident};

pub(super) fn blocks(speller: &Speller, items: &[Item]) -> Vec<String> {
    let mut calls: BTreeMap<&[Target], String> = BTreeMap::new();
    for item in items {
        let Some(record) = item.record() else { continue };
        for assertion in &item.assertions {
            *calls.entry(&assertion.targets).or_default() += &call(speller, item, record, assertion);
        }
    }
    let block = |(targets, calls): (_, String)| {
        let (cfg, calls) = (format::cfg(targets), format::indented(&calls));
        format!("{cfg}const _: () = {{\n{calls}}};\n")
    };
    calls.into_iter().map(block).collect()
}

fn call(speller: &Speller, item: &Item, record: &Record, assertion: &Assertion) -> String {
    let names = FieldNames::new(record);
    let Assertion { size, align, fields, .. } = assertion;
    let part = |title: &str, number: fn(&Range<usize>) -> usize| {
        let mut text = format!("    {title} {{\n");
        for (name, bytes) in names.fields().iter().zip(fields) {
            _ = writeln!(text, "        {} = {},", ident(name), number(bytes));
        }
        text + "    },\n"
    };
    format!(
        "native_struct_core::assert_layout!(\n    {},\n    size = {size},\n    align = {align},\n{}{});\n",
        speller.name(&item.key),
        part("fields", |bytes| bytes.start),
        part("field_sizes", Range::len),
    )
}

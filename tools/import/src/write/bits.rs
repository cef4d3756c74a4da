//! Writes `bits(…)`.
//!
//! The formatter does not know its syntax, and would scatter `a: 1 as "A"` over three lines. So it is given one word of
//! the same length for each bitfield, which is replaced afterwards.

use std::sync::LazyLock;

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use regex_lite::{Captures, Regex};

use crate::model::{BitField, Sign};
use crate::names::{FieldNames, ident};

/// No name of a field or a type starts with two underscores, and a member's name in a string follows a quote.
static STAND_IN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"([ (])__(\d+)_*").expect("the pattern is valid"));

/// The text of each bitfield of one record.
#[derive(Default)]
pub(super) struct BitFields(Vec<String>);

impl BitFields {
    /// The entry for one integer's `#[native(…)]`, with stand-ins.
    pub(super) fn entry(&mut self, bit_fields: &[BitField], names: &FieldNames<'_>) -> TokenStream {
        let stand_ins = bit_fields.iter().map(|bits| {
            let text = text(bits, names);
            let stand_in = format!("{:_<width$}", format!("__{}", self.0.len()), width = text.len());
            self.0.push(text);
            format_ident!("{stand_in}")
        });
        quote!(bits(#(#stand_ins),*))
    }

    /// The formatted record, with the bitfields in place of their stand-ins.
    pub(super) fn fill(&self, record: String) -> String {
        let Some((head, fields)) = record.split_once("\npub ").filter(|_| !self.0.is_empty()) else { return record };
        let replace = |found: &Captures<'_>| {
            let text = found[2].parse().ok().and_then(|index: usize| self.0.get(index));
            text.map_or_else(|| found[0].to_owned(), |text| format!("{}{text}", &found[1]))
        };
        let lines = fields.split_inclusive('\n').map(|line| {
            if line.trim_start().starts_with("///") { line.into() } else { STAND_IN.replace_all(line, replace) }
        });
        format!("{head}\npub {}", lines.collect::<String>())
    }
}

fn text(BitField { name, width, sign }: &BitField, names: &FieldNames<'_>) -> String {
    let Some(member) = name else { return format!("_: {width}") };
    let sign = match sign {
        Some(Sign::Signed) => "signed ",
        Some(Sign::Unsigned) => "unsigned ",
        None => "",
    };
    let c_name = if names.needs_c_name(member) { format!(" as {}", member.to_token_stream()) } else { String::new() };
    format!("{sign}{}: {width}{c_name}", ident(names.of_member(member)))
}

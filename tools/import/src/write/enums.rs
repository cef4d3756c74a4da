//! Writes an enum or a set of flags as `native_enum!`. No formatter lays out a macro's body, so this writes lines.

use std::fmt::Write;

use super::format;
use super::speller::Speller;
use crate::model::{Enum, Item};
use crate::names::ValueNames;

/// The macro that each set of flags calls.
pub(super) const FLAG_OPERATORS: &str = "\
macro_rules! flag_operators {
    ($flags:ident) => {
        impl $flags {
            /// Whether all the bits of `other` are set.
            #[allow(dead_code)]
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }
        }

        impl core::ops::BitOr for $flags {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl core::ops::BitOrAssign for $flags {
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }

        impl core::ops::BitAnd for $flags {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }
    };
}
";

pub(super) fn write(speller: &mut Speller, item: &Item, enumeration: &Enum, lints: &str) -> String {
    let ValueNames { names, prefix } = ValueNames::new(&item.name, &enumeration.values);
    let (name, integer) = (speller.name(&item.key), speller.scalar(enumeration.integer));
    let mut body = String::new();
    if let Some(prefix) = prefix {
        _ = writeln!(body, "/// In C, each value's name starts with `{}`.", format::one_line(&prefix).replace('`', ""));
    }
    _ = write!(body, "{lints}pub struct {name}({integer}) {{");
    for (value, name) in enumeration.values.iter().zip(names) {
        if let Some(doc) = value.comment.as_deref().map(format::doc_line).filter(|doc| !doc.is_empty()) {
            _ = write!(body, "\n    /// {doc}");
        }
        _ = match value.number {
            bits @ 1.. if enumeration.is_flags => write!(body, "\n    {name} = {bits:#x},"),
            number => write!(body, "\n    {name} = {number},"),
        };
    }
    body += if enumeration.values.is_empty() { "}" } else { "\n}" };
    let mut text = format!("{}! {{\n{}}}\n", speller.core("native_enum"), format::indented(&body));
    if enumeration.is_flags {
        _ = writeln!(text, "flag_operators!({name});");
    }
    text
}

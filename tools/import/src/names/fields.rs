//! The names of a record's fields and bitfields, and the `rename_all` that leads back to most of its members.

use std::collections::{HashMap, HashSet};

use native_struct_names::is_filler;
use native_struct_reflect::names::identifier;

use super::spelling::{capitalized, joined, normalized, numbered, share_out, words};
use crate::model::{FieldName, Record};

/// What the derive puts before and after a field's name to name its accessors.
const ACCESSORS: [(&str, &str); 6] =
    [("", ""), ("set_", ""), ("with_", ""), ("", "_mut"), ("", "_at"), ("set_", "_at")];

pub(crate) struct FieldNames<'a> {
    /// By the name of the member.
    members: HashMap<&'a str, String>,
    /// The name of each field.
    fields: Vec<String>,
    rule: RenameRule,
}

#[derive(Clone, Copy)]
enum RenameRule {
    None,
    Camel,
    Pascal,
}

/// The name of a field that has no accessors, which is added to those that are `taken`.
pub(crate) fn field_name(name: &str, taken: &mut HashSet<String>) -> String {
    numbered(&snake_case(name), "_", |name| taken.insert(identifier(name).into()))
}

impl<'a> FieldNames<'a> {
    pub(crate) fn new(record: &'a Record) -> Self {
        let mut scope = Scope::default();
        let mut preferences: Vec<_> = member_names(record).map(|member| (member, snake_case(member))).collect();
        if record.kernel.is_some() {
            // No argument is padding.
            preferences.iter_mut().for_each(|(_, name)| *name = name.trim_start_matches('_').to_owned());
        }
        let mut named = HashSet::new();
        // A name goes to the member that already has it.
        preferences.sort_by_key(|(member, preferred)| member != preferred);
        let members = share_out(preferences, "_", |name| scope.claim(name));
        let fields = record.fields.iter().map(|field| match &field.name {
            FieldName::Member(member) if named.insert(member) => members[&**member].clone(),
            // The parameters of a pack all have one name.
            FieldName::Member(member) => numbered(&members[&**member], "_", |name| scope.claim(name)),
            FieldName::Generated(preferred) => numbered(preferred, "_", |name| scope.claim(name)),
        });
        let fields = fields.collect();
        let exceptions = |rule: &RenameRule| members.iter().filter(|(member, name)| !rule.gives(name, member)).count();
        let rule = [RenameRule::None, RenameRule::Camel, RenameRule::Pascal]
            .into_iter()
            .min_by_key(exceptions)
            .unwrap_or(RenameRule::None);
        Self { members, fields, rule }
    }

    pub(crate) fn fields(&self) -> &[String] {
        &self.fields
    }

    /// The name of the field or the bitfield that stands for a member.
    pub(crate) fn of_member(&self, member: &str) -> &str {
        &self.members[member]
    }

    pub(crate) fn needs_c_name(&self, member: &str) -> bool {
        !self.rule.gives(self.of_member(member), member)
    }

    /// The value of `rename_all`.
    pub(crate) fn rename_all(&self) -> Option<&'static str> {
        match self.rule {
            RenameRule::None => None,
            RenameRule::Camel => Some("camelCase"),
            RenameRule::Pascal => Some("PascalCase"),
        }
    }
}

impl RenameRule {
    /// Whether the derive, under this rule, gets from a field's name to this member's.
    fn gives(self, name: &str, member: &str) -> bool {
        let (first, others) = name.split_once('_').unwrap_or((name, ""));
        let camel_case = first.to_owned() + &others.split('_').map(capitalized).collect::<String>();
        match self {
            Self::None => name == member,
            Self::Camel => !first.is_empty() && camel_case == member,
            Self::Pascal => !first.is_empty() && capitalized(&camel_case) == member,
        }
    }
}

/// The names of a struct's inherent items.
#[derive(Default)]
struct Scope(HashSet<String>);

impl Scope {
    /// Takes the name, if its accessors and its offset constant are free.
    fn claim(&mut self, name: &str) -> bool {
        let mut items = Vec::from(ACCESSORS.map(|(before, after)| format!("{before}{name}{after}")));
        // `maße` and `masse` have the same capitals.
        items.push(normalized(&format!("OFFSET_{}", name.to_uppercase())));
        let is_free = !items.iter().any(|item| self.0.contains(item));
        if is_free {
            self.0.extend(items);
        }
        is_free
    }
}

fn member_names(record: &Record) -> impl Iterator<Item = &str> {
    record.fields.iter().flat_map(|field| {
        let own = if let FieldName::Member(name) = &field.name { Some(&**name) } else { None };
        own.into_iter().chain(field.bit_fields().iter().filter_map(|bits| bits.name.as_deref()))
    })
}

/// Only padding keeps its `_`, since the derive gives such a field no accessors and does not encode it.
fn snake_case(member: &str) -> String {
    let name = joined(words(member).iter().map(|word| word.to_lowercase()), "field", "_");
    if is_filler(member) { format!("_{name}") } else { identifier(&name).trim_start_matches("r#").to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Field, Scalar};

    fn names_of(members: &[&str]) -> (Vec<String>, Option<&'static str>) {
        let fields = members.iter().map(|member| Field::member(member, Scalar::U8.into())).collect();
        let record = Record { fields, ..Record::default() };
        let names = FieldNames::new(&record);
        (names.fields().to_vec(), names.rename_all())
    }

    #[test]
    fn rule_is_the_one_that_serves_most_members() {
        assert_eq!(names_of(&["width", "height"]).1, None);
        assert_eq!(names_of(&["sType", "minQP", "maxImageDimension2D"]).1, Some("camelCase"));
        assert_eq!(names_of(&["Width", "NumChannels", "flags"]).1, Some("PascalCase"));
    }

    #[test]
    fn names_that_collide_are_numbered() {
        assert_eq!(names_of(&["fooBar", "foo_bar", "foo_bar_2"]).0, ["foo_bar_3", "foo_bar", "foo_bar_2"]);
        assert_eq!(names_of(&["x", "set_x", "X"]).0, ["x", "set_x_2", "x_3"]);
        assert_eq!(names_of(&["self", "Self", "type"]).0, ["self_", "self_2", "type"]);
    }

    #[test]
    fn only_padding_keeps_its_underscore() {
        assert_eq!(
            names_of(&["_pad", "__reserved1", "_Gain", "_11", "_"]).0,
            ["_pad", "_reserved1", "gain", "field_11", "field"]
        );
    }
}

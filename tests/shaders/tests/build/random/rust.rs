//! The Rust twin of a random struct, on one line.

use super::declaration::{Member, Number, Type};
use super::layout::Rule;
use super::shader::Language;

pub(crate) const HEADER: &str = "#![allow(warnings)] use native_struct_core::{Padded, prelude::*};\n";

/// How the twin comes by the shader's bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    /// It is padded by hand.
    Plain,
    EncodedByRule,
    EncodedByShader,
}

pub(crate) struct Twin {
    pub(crate) kind: Kind,
    pub(crate) rule: Rule,
    pub(crate) language: Language,
}

impl Twin {
    /// The struct `Root`, which has `options` in its attribute, and those within it.
    pub(crate) fn items(&self, members: &[Member], options: &str) -> String {
        let encode = match self.kind {
            Kind::Plain => String::new(),
            Kind::EncodedByRule => format!("encode({}), ", self.rule.name()),
            Kind::EncodedByShader => "encode, ".into(),
        };
        let mut items = String::new();
        self.declare("Root", members, &(encode + options), &mut items);
        items
    }

    fn declare(&self, name: &str, members: &[Member], options: &str, items: &mut String) {
        let (mut fields, mut end) = (String::new(), 0);
        for (member, offset) in self.rule.offsets(members) {
            fields += &self.gap(end, offset);
            fields += &self.field(member, items);
            end = offset + self.rule.size(&member.ty);
        }
        fields += &self.gap(end, self.rule.size(&Type::Struct(members.to_vec())));
        *items += &format!(
            "#[derive(NativeStruct, Clone, Copy, PartialEq, Debug)] #[repr(C)] #[native(no_accessors, {options})] \
             struct {name} {{ {fields} }} "
        );
    }

    fn gap(&self, start: usize, end: usize) -> String {
        if self.kind == Kind::Plain && end > start {
            format!("_gap{start}: [u8; {}], ", end - start)
        } else {
            String::new()
        }
    }

    fn field(&self, member: &Member, items: &mut String) -> String {
        let name = self.field_name(member);
        let mut options = Vec::new();
        if name != member.name {
            options.push(format!("c_name = {:?}", member.name));
        }
        if name.starts_with('_') && (self.language == Language::Stripped || self.kind == Kind::EncodedByRule) {
            options.push("declared".into());
        }
        if self.kind == Kind::EncodedByRule && is_array_of_scalars(&member.ty) {
            options.push("array".into());
        }
        let attribute = if options.is_empty() { String::new() } else { format!("#[native({})] ", options.join(", ")) };
        format!("{attribute}{name}: {}, ", self.ty(&member.ty, &member.name, items))
    }

    /// The encoder skips a field whose name starts with an underscore.
    fn field_name<'a>(&self, member: &'a Member) -> &'a str {
        if self.kind == Kind::Plain || member.is_padding() { &member.name } else { member.name.trim_start_matches('_') }
    }

    fn ty(&self, ty: &Type, member: &str, items: &mut String) -> String {
        match ty {
            Type::Scalar(number) => number.name().into(),
            Type::Vector(number, len) => format!("[{}; {len}]", number.name()),
            Type::Matrix { columns, rows } => self.array(&Type::Vector(Number::Float, *rows), *columns, member, items),
            Type::Array(element, len) => self.array(element, *len, member, items),
            Type::Struct(members) => {
                let name = format!("Of{member}");
                self.declare(&name, members, "", items);
                name
            }
        }
    }

    fn array(&self, element: &Type, len: usize, member: &str, items: &mut String) -> String {
        let needs_padding = self.kind == Kind::Plain && self.rule.stride(element) > self.rule.size(element);
        match element {
            Type::Vector(number, 3) if needs_padding => format!("[[{}; 4]; {len}]", number.name()),
            _ if needs_padding => format!("[Padded<{}>; {len}]", self.ty(element, member, items)),
            _ => format!("[{}; {len}]", self.ty(element, member, items)),
        }
    }
}

fn is_array_of_scalars(ty: &Type) -> bool {
    matches!(ty, Type::Array(element, _) if matches!(**element, Type::Scalar(_)) || is_array_of_scalars(element))
}

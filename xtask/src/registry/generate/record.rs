//! Writes a struct or a union, with the attributes that a user would give it.

use std::fmt::Write;

use anyhow::{Context, Result, ensure};
use native_struct_reflect::names::identifier;

use super::names::{is_camel_case, snake_case};
use super::rust_type;
use crate::registry::xml::{Access, Member, Record, Registry};

struct Field {
    attributes: Vec<String>,
    name: String,
    ty: String,
}

struct Writer<'a> {
    registry: &'a Registry,
    record: &'a Record,
}

pub(super) fn write(code: &mut String, registry: &Registry, name: &str, record: &Record) -> Result<()> {
    let writer = Writer { registry, record };
    writeln!(code, "#[derive(NativeStruct, Clone, Copy)]\n#[repr(C)]\n#[native(rename_all = \"camelCase\")]")?;
    let keyword = if record.is_union { "union" } else { "struct" };
    writeln!(code, "pub {keyword} {} {{", rust_type::named(registry, name, "'a")?)?;
    let mut rest = &record.members[..];
    while let Some(Member { declaration, .. }) = rest.first() {
        let (field, count) = writer.next_field(rest).with_context(|| format!("in the member `{declaration}`"))?;
        rest = &rest[count..];
        if !field.attributes.is_empty() {
            writeln!(code, "    #[native({})]", field.attributes.join(", "))?;
        }
        writeln!(code, "    pub {}: {},", identifier(&field.name), field.ty)?;
    }
    Ok(writeln!(code, "}}")?)
}

impl Writer<'_> {
    /// The field for the first of `members`, and how many of them it holds.
    fn next_field(&self, members: &[Member]) -> Result<(Field, usize)> {
        if members[0].declaration.bit_width.is_some() { self.word(members) } else { Ok((self.field(&members[0])?, 1)) }
    }

    /// One integer, with as many of the leading bitfields as fit in it.
    fn word(&self, members: &[Member]) -> Result<(Field, usize)> {
        let integer = |member: &Member| rust_type::integer(self.registry, &member.declaration.ty.base);
        let word = integer(&members[0]);
        let Some((ty, Some(mut room))) = word else { anyhow::bail!("its type is not an integer of a fixed width") };
        let mut bits = Vec::new();
        for member in members.iter().take_while(|member| integer(member) == word) {
            let Some(width) = member.declaration.bit_width.filter(|width| *width <= room) else { break };
            room -= width;
            let c_name = &member.declaration.name;
            let rename = if is_camel_case(c_name) { String::new() } else { format!(" as \"{c_name}\"") };
            bits.push(format!("{}: {width}{rename}", identifier(&snake_case(c_name))));
        }
        ensure!(!bits.is_empty(), "it is wider than its type");
        let name = format!("{}_word", snake_case(&members[0].declaration.name));
        Ok((Field { attributes: vec![format!("bits({})", bits.join(", "))], name, ty: ty.to_owned() }, bits.len()))
    }

    fn field(&self, member: &Member) -> Result<Field> {
        let (c_name, ty) = (&member.declaration.name, &member.declaration.ty);
        let name = snake_case(c_name);
        let c_name = (!is_camel_case(c_name)).then(|| format!("c_name = \"{c_name}\""));
        let default = member.value.as_ref().map(|value| format!("default = {}::{value}", ty.base));
        let count = self.count(member);
        let is_text = ty.base == "char" && ty.pointers.is_empty() && member.declaration.dimensions.len() == 1;
        let view = count.clone().or_else(|| is_text.then(|| "cstr".to_owned())).filter(|_| !self.record.is_union);
        let attributes = [c_name, default, view].into_iter().flatten().collect();
        Ok(Field { attributes, name, ty: self.field_type(member, count.is_some())? })
    }

    /// The attribute that pairs a member with the one that counts it. A length such as `(samples + 31) / 32` has none.
    fn count(&self, member: &Member) -> Option<String> {
        let (length, ty) = (member.lengths.first()?, &member.declaration.ty);
        let element_bits = rust_type::integer(self.registry, &ty.base).and_then(|(_, bits)| bits);
        let (key, counter) = match length.split_once(" / ") {
            Some((bytes, size)) if Some(size.parse::<u32>().ok()? * u8::BITS) == element_bits => ("byte_len", bytes),
            _ if ty.base == "void" && ty.pointers.len() == 1 => ("byte_len", &**length),
            _ => ("len", &**length),
        };
        let counter = self.record.members.iter().map(|other| &other.declaration).find(|other| other.name == counter)?;
        let is_number = counter.ty.pointers.is_empty() && counter.dimensions.is_empty() && counter.bit_width.is_none();
        is_number.then(|| format!("{key} = {}", identifier(&snake_case(&counter.name))))
    }

    fn field_type(&self, member: &Member, is_counted: bool) -> Result<String> {
        let ty = &member.declaration.ty;
        let is_string = member.lengths.last().is_some_and(|length| length == "null-terminated");
        let (target, pointers) = match (&*ty.base, &ty.pointers[..]) {
            ("char", [Access::Const, outer @ ..]) if is_string => ("CStrPtr<'a>".to_owned(), outer),
            ("void", pointers @ [_]) if is_counted => ("u8".to_owned(), pointers),
            (base, pointers) => (rust_type::named(self.registry, base, "'a")?, pointers),
        };
        let mut inner_first = member.declaration.dimensions.iter().rev();
        inner_first.try_fold(rust_type::borrowed(target, pointers), |element, length| {
            Ok(format!("[{element}; {}]", self.registry.length(length)?))
        })
    }
}

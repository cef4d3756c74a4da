//! The fields of a struct or a union of the registry.

use native_struct_reflect::vk_xml::{self, Access, Member, Record, Registry};

use super::types;
use crate::model::{BitField, CountUnit, Field, Initial, Key, Scalar, Type, Unwritable, View};

pub(super) fn fields(registry: &Registry, record: &Record) -> Result<Vec<Field>, Unwritable> {
    let reader = FieldReader { registry, record };
    let mut fields = Vec::new();
    let mut rest = &record.members[..];
    while let Some(first @ Member { declaration, .. }) = rest.first() {
        let field = if declaration.bit_width.is_some() { reader.storage_unit(rest) } else { reader.field(first) };
        let field = field.map_err(|reason| Unwritable(format!("in the member `{declaration}`, {reason}")))?;
        rest = &rest[field.bit_fields().len().max(1)..];
        fields.push(field);
    }
    if fields.is_empty() {
        return Err(Unwritable("it has no members".to_owned()));
    }
    Ok(fields)
}

/// Whether the struct starts with `sType` and `pNext`.
pub(super) fn is_chainable(record: &Record) -> bool {
    let [tag, link, ..] = &record.members[..] else { return false };
    let (tag, link) = (&tag.declaration, &link.declaration);
    let is_pointer = link.ty.pointers.len() == 1 && link.dimensions.is_empty();
    !record.is_union && tag.name == "sType" && tag.ty.base == "VkStructureType" && link.name == "pNext" && is_pointer
}

/// Whether the specification says that this `void` pointer leads to `length` bytes.
///
/// Its implicit rules say so of every such pointer, and have been wrong where the length was a count and not a size.
fn counts_bytes(member: &Member, length: &str) -> bool {
    let ty = &member.declaration.ty;
    let is_size = length == "size" || length.ends_with("Size");
    ty.base == "void" && ty.pointers.len() == 1 && member.has_implicit_rules && is_size
}

struct FieldReader<'a> {
    registry: &'a Registry,
    record: &'a Record,
}

impl FieldReader<'_> {
    /// An integer, with as many of the leading bitfields as fit in it.
    fn storage_unit(&self, members: &[Member]) -> Result<Field, String> {
        let integer = |member: &Member| types::integer(self.registry, &member.declaration.ty.base);
        let Some(unit @ Scalar::Fixed(_, bytes)) = integer(&members[0]) else {
            return Err("the type is not an integer of a fixed width".to_owned());
        };
        let mut room = bytes * 8;
        let mut bit_fields = Vec::new();
        for Member { declaration, .. } in members.iter().take_while(|member| integer(member) == Some(unit)) {
            let width = declaration.bit_width.map(|width| width as usize);
            let Some(width) = width.filter(|width| (1..=room).contains(width)) else { break };
            room -= width;
            bit_fields.push(BitField { name: Some(declaration.name.clone()), width, sign: None });
        }
        if bit_fields.is_empty() || self.record.is_union {
            return Err("no integer can hold the bitfield".to_owned());
        }
        Ok(Field::storage_unit(unit, bit_fields))
    }

    fn field(&self, member: &Member) -> Result<Field, String> {
        let view = self.view(member);
        let ty = self.field_type(member, matches!(view, View::Counted(..)))?;
        if let Some(value) = &member.value
            && !self.is_value_of(&ty, value)
        {
            return Err(format!("the type is not an enum with the value `{value}`"));
        }
        let mut comments = Vec::from_iter(member.comment.clone());
        if let (View::Value, [length, ..]) = (&view, &member.lengths[..])
            && self.is_untyped(member)
        {
            comments.push(format!("The setter leaves {length} as it is, since the size of an element is unknown."));
        }
        Ok(Field {
            comments,
            default: member.value.clone().map(Initial::Named),
            view,
            ..Field::member(&member.declaration.name, ty)
        })
    }

    /// The bits of a bitmask do not count, since they become an alias and no enum.
    fn is_value_of(&self, ty: &Type, value: &str) -> bool {
        let Type::Named(Key(name)) = ty else { return false };
        matches!(self.registry.get(name), Some(vk_xml::Type::Enum))
            && self.registry.bitmask_of(name).is_none()
            && self.registry.enumerants(name).iter().any(|known| known.name == value)
    }

    fn view(&self, member: &Member) -> View {
        let vk_xml::Declaration { name, ty, dimensions, .. } = &member.declaration;
        if self.record.is_union {
            View::Value
        } else if name == "pNext" && is_chainable(self.record) {
            View::Next
        } else if let Some(counted) = self.count(member) {
            counted
        } else if ty.base == "char" && ty.pointers.is_empty() && dimensions.len() == 1 {
            View::CStr
        } else {
            View::Value
        }
    }

    /// Pairs a member with the one that counts it. A length such as `(samples + 31) / 32` gives no pair.
    fn count(&self, member: &Member) -> Option<View> {
        let (length, ty) = (member.lengths.first()?, &member.declaration.ty);
        let element = types::integer(self.registry, &ty.base);
        let is_element_size = |text: &str| matches!(element, Some(Scalar::Fixed(_, size)) if text.parse() == Ok(size));
        let (unit, count) = match length.split_once(" / ") {
            Some((bytes, size)) if is_element_size(size) && ty.pointers.len() == 1 => (CountUnit::Bytes, bytes),
            _ if counts_bytes(member, length) => (CountUnit::Bytes, &**length),
            _ if self.is_untyped(member) => return None,
            _ => (CountUnit::Elements, &**length),
        };
        let count = self.record.members.iter().map(|other| &other.declaration).find(|other| other.name == count)?;
        let is_number = count.ty.pointers.is_empty() && count.dimensions.is_empty() && count.bit_width.is_none();
        is_number.then(|| View::Counted(unit, count.name.clone()))
    }

    /// Whether the member points to elements of an unknown size.
    fn is_untyped(&self, member: &Member) -> bool {
        let ty = &member.declaration.ty;
        ty.pointers.len() == 1 && types::base(self.registry, ty) == Type::Void
    }

    fn field_type(&self, member: &Member, is_counted: bool) -> Result<Type, String> {
        let ty = &member.declaration.ty;
        let is_string = member.lengths.last().is_some_and(|length| length == "null-terminated");
        let (pointee, pointers) = match (&*ty.base, &ty.pointers[..]) {
            ("char", [Access::Const, outer @ ..]) if is_string => (Type::CStr, outer),
            ("void", pointers @ [_]) if is_counted => (Scalar::U8.into(), pointers),
            (_, pointers) => (types::base(self.registry, ty), pointers),
        };
        let mut inner_first = member.declaration.dimensions.iter().rev();
        inner_first.try_fold(types::borrowed(pointee, pointers), |element, length| {
            let len = self.registry.length(length).map_err(|error| error.to_string())?;
            Ok(element.array(len.try_into().map_err(|_| format!("{len} cannot be the length of an array"))?))
        })
    }
}

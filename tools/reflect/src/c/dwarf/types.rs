//! Turns the entries of types into the model.

use gimli::AttributeValue;

use super::entries::{Described, Entries};
use super::numbers;
use super::object_file::{Entry, ObjectFile, Result, constant};
use crate::c::model::{Convention, Enum, Enumerator, Kind, Member, Number, Record, Signature, Type, TypeId, Unit};

/// What clang writes for `__stdcall`: `DW_CC_BORLAND_stdcall`.
const STDCALL: gimli::DwCc = gimli::DwCc(0xB1);

pub(super) fn read(file: &ObjectFile, entries: &Entries) -> Result<Unit> {
    let void = Type { name: Some("void".into()), ..unnamed(0, Kind::Void) };
    let unit = Unit { types: vec![void; entries.types.len() + 1], ..Unit::default() };
    let mut reader = TypeReader { file, entries, unit, is_read: vec![false; entries.types.len()] };
    let mut declared = Vec::new();
    for (index, entry) in entries.types.iter().enumerate() {
        let id = reader.read(TypeId(index))?;
        let is_declaration = match reader.unit[id].kind {
            Kind::Typedef(_) | Kind::Record(_) | Kind::Incomplete => entry.name.is_some(),
            Kind::Enum(_) => true,
            _ => false,
        };
        declared.extend((is_declaration && !entry.is_local).then_some(id));
    }
    declared.sort_by_key(|&id| &reader.unit[id].location);
    let plain_char = entries.types.iter().find(|ty| ty.name.as_deref() == Some("char"));
    let is_char_signed = plain_char.is_some_and(|ty| numbers::encoding(&ty.entry) == Some(gimli::DW_ATE_signed_char));
    Ok(Unit { declared, is_char_signed, ..reader.unit })
}

fn unnamed(size: usize, kind: Kind) -> Type {
    Type { name: None, size, align: 0, declared_align: None, location: None, kind }
}

struct TypeReader<'a> {
    file: &'a ObjectFile,
    entries: &'a Entries,
    unit: Unit,
    is_read: Vec<bool>,
}

impl TypeReader<'_> {
    /// Reads a type, after those that it holds by value. A pointee is only named, since a linked struct would never end.
    fn read(&mut self, id: TypeId) -> Result<TypeId> {
        // `void` has no entry.
        if let Some(is_read @ false) = self.is_read.get_mut(id.0) {
            *is_read = true;
            let described = &self.entries.types[id.0];
            let (size, kind) = self.shape(described)?;
            let is_base = described.entry.tag() == gimli::DW_TAG_base_type;
            self.unit.types[id.0] = Type {
                name: if is_base { described.name.as_deref().map(numbers::spelling) } else { described.name.clone() },
                declared_align: constant(&described.entry, gimli::DW_AT_alignment),
                location: self.file.location(&described.entry),
                ..unnamed(size, kind)
            };
        }
        Ok(id)
    }

    fn read_type_of(&mut self, entry: &Entry) -> Result<TypeId> {
        self.read(self.entries.type_of(entry)?)
    }

    /// Adds a type that has no entry of its own.
    fn add(&mut self, ty: Type) -> TypeId {
        self.unit.types.push(ty);
        TypeId(self.unit.types.len() - 1)
    }

    /// The size and the kind.
    fn shape(&mut self, described: &Described) -> Result<(usize, Kind)> {
        let (entry, name) = (&described.entry, described.name.as_deref().unwrap_or_default());
        let stated_size = constant(entry, gimli::DW_AT_byte_size);
        let size = stated_size.unwrap_or(0);
        let pointer_size = stated_size.unwrap_or(self.file.header.address_size().into());
        let mut alias = |kind: fn(TypeId) -> Kind| {
            let inner = self.read_type_of(entry)?;
            Ok((self.unit[inner].size, kind(inner)))
        };
        Ok(match entry.tag() {
            gimli::DW_TAG_typedef | gimli::DW_TAG_template_alias => return alias(Kind::Typedef),
            gimli::DW_TAG_const_type => return alias(Kind::Const),
            gimli::DW_TAG_volatile_type | gimli::DW_TAG_restrict_type | gimli::DW_TAG_atomic_type => {
                return alias(Kind::Qualified);
            }
            gimli::DW_TAG_base_type if numbers::encoding(entry) == Some(gimli::DW_ATE_complex_float) => {
                let part = Type { name: Some(name.into()), ..unnamed(size / 2, Kind::Number(Number::Float)) };
                (size, Kind::Array { element: self.add(part), len: 2 })
            }
            gimli::DW_TAG_base_type => (size, numbers::kind(entry, name, self.file.is_big_endian)),
            gimli::DW_TAG_pointer_type | gimli::DW_TAG_reference_type | gimli::DW_TAG_rvalue_reference_type => {
                (pointer_size, Kind::Pointer(self.entries.type_of(entry)?))
            }
            gimli::DW_TAG_unspecified_type => (pointer_size, Kind::Pointer(self.entries.void())),
            gimli::DW_TAG_ptr_to_member_type => {
                let member = self.entries.types.get(self.entries.type_of(entry)?.0);
                let is_method = member.is_some_and(|member| member.entry.tag() == gimli::DW_TAG_subroutine_type);
                (stated_size.unwrap_or(if is_method { 2 * pointer_size } else { pointer_size }), Kind::Other)
            }
            gimli::DW_TAG_array_type => self.array(described)?,
            gimli::DW_TAG_subroutine_type => (0, Kind::Function(self.signature(described)?)),
            // `enum class E : int;` has a size, though no values yet.
            gimli::DW_TAG_enumeration_type if size != 0 => (size, Kind::Enum(self.enumeration(described, size)?)),
            _ if entry.has_attr(gimli::DW_AT_declaration) => (0, Kind::Incomplete),
            _ => match numbers::cuda_float(name).filter(|_| size == 2) {
                Some(float) => (size, Kind::Number(float)),
                None => (size, Kind::Record(self.record(described)?)),
            },
        })
    }

    fn array(&mut self, described: &Described) -> Result<(usize, Kind)> {
        let mut element = self.read_type_of(&described.entry)?;
        let mut outermost = None;
        for range in described.children(gimli::DW_TAG_subrange_type).rev() {
            if let Some((size, kind)) = outermost {
                element = self.add(unnamed(size, kind));
            }
            let from_bound = || constant(range, gimli::DW_AT_upper_bound).map(|last| last.wrapping_add(1));
            // A flexible array member has no bound.
            let len = constant(range, gimli::DW_AT_count).or_else(from_bound).unwrap_or(0);
            let size = self.unit[element].size.checked_mul(len).ok_or("an array is too large")?;
            let is_vector = described.entry.has_attr(gimli::DW_AT_GNU_vector);
            outermost =
                Some((size, if is_vector { Kind::Vector { element, len } } else { Kind::Array { element, len } }));
        }
        let (size, kind) = outermost.ok_or("an array has no dimension")?;
        // A vector of three has room for four.
        Ok((constant(&described.entry, gimli::DW_AT_byte_size).unwrap_or(size), kind))
    }

    fn signature(&self, described: &Described) -> Result<Signature> {
        let parameters = described.children(gimli::DW_TAG_formal_parameter).map(|entry| self.entries.type_of(entry));
        let convention = match described.entry.attr_value(gimli::DW_AT_calling_convention) {
            None | Some(AttributeValue::CallingConvention(gimli::DW_CC_normal)) => Convention::C,
            Some(AttributeValue::CallingConvention(STDCALL)) => Convention::Stdcall,
            Some(_) => Convention::Other,
        };
        Ok(Signature {
            result: self.entries.type_of(&described.entry)?,
            parameters: parameters.collect::<Result<_>>()?,
            is_variadic: described.children(gimli::DW_TAG_unspecified_parameters).next().is_some(),
            convention,
        })
    }

    fn enumeration(&mut self, described: &Described, size: usize) -> Result<Enum> {
        let integer = self.read_type_of(&described.entry)?;
        let is_signed = !matches!(self.unit.kind(integer), Kind::Number(Number::Unsigned | Number::Bool));
        let enumerator = |entry| {
            let name = self.file.name(entry)?.ok_or("an enumerator has no name")?;
            Ok(Enumerator { name, value: numbers::enumerator_value(entry, size, is_signed)? })
        };
        let enumerators = described.children(gimli::DW_TAG_enumerator).map(enumerator).collect::<Result<_>>()?;
        Ok(Enum { is_signed, is_scoped: described.entry.has_attr(gimli::DW_AT_enum_class), enumerators })
    }

    fn record(&mut self, described: &Described) -> Result<Record> {
        let is_union = described.entry.tag() == gimli::DW_TAG_union_type;
        let mut record = Record { is_union, is_virtual: false, pack: None, members: Vec::new() };
        for entry in described.children(gimli::DW_TAG_inheritance).chain(described.children(gimli::DW_TAG_member)) {
            let is_table_pointer = self.file.name(entry)?.is_some_and(|name| name.starts_with("_vptr"))
                && entry.has_attr(gimli::DW_AT_artificial);
            if is_table_pointer || entry.has_attr(gimli::DW_AT_virtuality) {
                record.is_virtual = true;
            } else if !entry.has_attr(gimli::DW_AT_declaration) {
                let member = self.member(entry)?;
                let is_empty = |base: &Record| base.members.is_empty() && !base.is_virtual;
                if !(member.is_base && self.unit.record(member.ty).is_some_and(is_empty)) {
                    record.members.push(member);
                }
            }
        }
        // Under `[[no_unique_address]]`, an empty member lies in the bytes of another.
        let (empty, others): (Vec<_>, Vec<_>) = record.members.iter().partition(|member| self.is_empty(member.ty));
        let is_covered = |member: &&Member| others.iter().any(|other| other.bits.contains(&member.bits.start));
        let covered: Vec<_> =
            empty.into_iter().filter(|it| !is_union && is_covered(it)).map(|it| it.name.clone()).collect();
        record.members.retain(|member| !(covered.contains(&member.name) && self.is_empty(member.ty)));
        Ok(record)
    }

    /// Whether a type is a C++ class that has a size, and nothing in it.
    fn is_empty(&self, id: TypeId) -> bool {
        let has_nothing = |class: &Record| !class.is_virtual && class.members.iter().all(|it| self.is_empty(it.ty));
        self.unit[id].size > 0 && self.unit.record(id).is_some_and(has_nothing)
    }

    fn member(&mut self, entry: &Entry) -> Result<Member> {
        let ty = self.read_type_of(entry)?;
        let size = self.unit[ty].size;
        let bits_in = |bytes: usize| bytes.checked_mul(8).ok_or("a struct is too large");
        let bit_size = constant(entry, gimli::DW_AT_bit_size);
        let width = bit_size.map_or_else(|| bits_in(size), Ok)?;
        let location = match constant(entry, gimli::DW_AT_data_member_location) {
            None if entry.has_attr(gimli::DW_AT_data_member_location) => return Err("an offset is no constant".into()),
            bytes => bits_in(bytes.unwrap_or(0))?,
        };
        let start = match (constant(entry, gimli::DW_AT_data_bit_offset), constant(entry, gimli::DW_AT_bit_offset)) {
            (Some(start), _) => start,
            // The older form counts from the top bit of a storage unit. In a packed struct it can be negative.
            (None, Some(from_top)) if self.file.is_big_endian => location.wrapping_add(from_top),
            (None, Some(from_top)) => {
                let storage = bits_in(constant(entry, gimli::DW_AT_byte_size).unwrap_or(size))?;
                location.wrapping_add(storage).wrapping_sub(from_top).wrapping_sub(width)
            }
            (None, None) => location,
        };
        Ok(Member {
            name: self.file.name(entry)?,
            ty,
            bits: start..start.checked_add(width).ok_or("a struct is too large")?,
            is_bit_field: bit_size.is_some(),
            is_base: entry.tag() == gimli::DW_TAG_inheritance,
            declared_align: constant(entry, gimli::DW_AT_alignment),
        })
    }
}

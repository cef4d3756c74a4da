//! Reads C types from the DWARF of an object file.

use core::error::Error;
use std::boxed::Box;
use std::collections::HashMap;
use std::format;
use std::rc::Rc;
use std::string::String;
use std::vec::Vec;

use gimli::{AttributeValue, DwAt, DwTag, EndianSlice, Endianity, Reader as _, RunTimeEndian, UnitOffset};
use object::{Object, ObjectSection, RelocationMap};

use super::c_type::{CKind, CType, Member, Record, Sign};

pub(super) type Result<T> = core::result::Result<T, Box<dyn Error>>;

type Reader<'a> = gimli::RelocateReader<EndianSlice<'a, RunTimeEndian>, Relocations>;
type Entry<'a> = gimli::DebuggingInformationEntry<Reader<'a>>;

/// For each member `void (*m)(int (T))` of the struct `variable`, the type `T` if it is one.
pub(super) fn inner_parameter_types(object: &[u8], variable: &str) -> Result<Vec<Option<Rc<CType>>>> {
    let mut unit = Unit::parse(object)?;
    let members = unit.members_of(variable)?;
    let read = |member| {
        let outer = unit.parameter(&member)?.ok_or("a function has no parameter")?;
        unit.parameter(&outer)?.map(|inner| unit.type_of(&inner)).transpose()
    };
    members.into_iter().map(read).collect()
}

/// The size of each member of the struct `variable`.
pub(super) fn member_sizes(object: &[u8], variable: &str) -> Result<Vec<usize>> {
    let mut unit = Unit::parse(object)?;
    unit.members_of(variable)?.iter().map(|member| Ok(unit.type_of(member)?.size)).collect()
}

/// An object file is not linked yet, so in ELF its references to strings are still relocations.
#[derive(Clone, Debug)]
struct Relocations(Rc<RelocationMap>);

impl gimli::Relocate for Relocations {
    fn relocate_address(&self, offset: usize, value: u64) -> gimli::Result<u64> {
        Ok(self.0.relocate(offset as u64, value))
    }

    fn relocate_offset(&self, offset: usize, value: usize) -> gimli::Result<usize> {
        gimli::ReaderOffset::from_u64(self.0.relocate(offset as u64, value as u64))
    }
}

struct Unit<'a> {
    header: gimli::UnitHeader<Reader<'a>>,
    abbreviations: gimli::Abbreviations,
    strings: gimli::DebugStr<Reader<'a>>,
    endian: RunTimeEndian,
    types: HashMap<UnitOffset, Rc<CType>>,
}

impl<'a> Unit<'a> {
    fn parse(object: &'a [u8]) -> Result<Self> {
        let file = object::File::parse(object)?;
        let endian = if file.is_little_endian() { RunTimeEndian::Little } else { RunTimeEndian::Big };
        let section = |name: &str| -> Result<Reader<'a>> {
            let section = file.section_by_name(name).ok_or_else(|| format!("there is no section `{name}`"))?;
            let mut map = RelocationMap::default();
            if file.format() == object::BinaryFormat::Elf {
                for (offset, relocation) in section.relocations() {
                    // The kinds that this refuses locate code and data, which no type refers to.
                    _ = map.add(&file, offset, relocation);
                }
            }
            Ok(Reader::new(EndianSlice::new(section.data()?, endian), Relocations(Rc::new(map))))
        };
        let header = gimli::DebugInfo::from(section(".debug_info")?).units().next()?.ok_or("there is no unit")?;
        let abbreviations = header.abbreviations(&section(".debug_abbrev")?.into())?;
        Ok(Self { header, abbreviations, strings: section(".debug_str")?.into(), endian, types: HashMap::new() })
    }

    fn members_of(&self, variable: &str) -> Result<Vec<Entry<'a>>> {
        let root = self.header.entry(&self.abbreviations, self.header.root_offset())?;
        for entry in self.children(&root, gimli::DW_TAG_variable)? {
            if self.name(&entry)?.as_deref() == Some(variable) {
                return self.children(&self.referent(&entry)?.ok_or("a variable has no type")?, gimli::DW_TAG_member);
            }
        }
        Err(format!("there is no variable `{variable}`").into())
    }

    /// The first parameter of the function that `entry` points to, if it points to one.
    fn parameter(&self, entry: &Entry<'a>) -> Result<Option<Entry<'a>>> {
        let Some(pointer) = self.referent(entry)? else { return Ok(None) };
        let Some(function) = self.referent(&pointer)? else { return Ok(None) };
        Ok(self.children(&function, gimli::DW_TAG_formal_parameter)?.into_iter().next())
    }

    fn children(&self, parent: &Entry<'a>, tag: DwTag) -> Result<Vec<Entry<'a>>> {
        let mut tree = self.header.entries_tree(&self.abbreviations, Some(parent.offset()))?;
        let mut children = tree.root()?.children();
        let mut found = Vec::new();
        while let Some(child) = children.next()? {
            if child.entry().tag() == tag {
                found.push(child.entry().clone());
            }
        }
        Ok(found)
    }

    /// The entry of `entry`'s type. There is none for `void`.
    fn referent(&self, entry: &Entry<'a>) -> Result<Option<Entry<'a>>> {
        match entry.attr_value(gimli::DW_AT_type) {
            Some(AttributeValue::UnitRef(offset)) => Ok(Some(self.header.entry(&self.abbreviations, offset)?)),
            Some(_) => Err("a type lies in another unit".into()),
            None => Ok(None),
        }
    }

    fn name(&self, entry: &Entry<'a>) -> Result<Option<String>> {
        let Some(value) = entry.attr_value(gimli::DW_AT_name) else { return Ok(None) };
        Ok(Some(value.string_value(&self.strings).ok_or("a name is unreadable")?.to_string_lossy()?.into_owned()))
    }

    fn type_of(&mut self, entry: &Entry<'a>) -> Result<Rc<CType>> {
        let entry = self.referent(entry)?.ok_or("a member has no type")?;
        if let Some(known) = self.types.get(&entry.offset()) {
            return Ok(known.clone());
        }
        let ty = Rc::new(self.read_type(&entry)?);
        self.types.insert(entry.offset(), ty.clone());
        Ok(ty)
    }

    fn read_type(&mut self, entry: &Entry<'a>) -> Result<CType> {
        let name = self.spelling(Some(entry))?;
        let size = number(entry, gimli::DW_AT_byte_size);
        let (size, kind) = match entry.tag() {
            tag if is_alias(tag) && entry.has_attr(gimli::DW_AT_type) => {
                let inner = self.type_of(entry)?;
                let mut kind = inner.kind.clone();
                if let CKind::Record(record) = &mut kind {
                    record.is_named |= tag == gimli::DW_TAG_typedef;
                }
                (Some(inner.size), kind)
            }
            gimli::DW_TAG_base_type => (size, base_kind(entry, &name)),
            gimli::DW_TAG_enumeration_type => (size, CKind::Integer(Sign::Either)),
            gimli::DW_TAG_pointer_type => (size.or(Some(self.header.address_size().into())), self.pointer_kind(entry)?),
            gimli::DW_TAG_array_type => return self.read_array(entry),
            _ if entry.has_attr(gimli::DW_AT_declaration) => (size, CKind::Incomplete),
            gimli::DW_TAG_structure_type | gimli::DW_TAG_union_type => (size, CKind::Record(self.read_record(entry)?)),
            _ => (size, CKind::Other),
        };
        Ok(CType { name, size: size.unwrap_or(0), kind })
    }

    /// Looks at the pointee without reading it, since a linked struct would never end.
    fn pointer_kind(&self, pointer: &Entry<'a>) -> Result<CKind> {
        let mut pointee = self.referent(pointer)?;
        while let Some(alias) = pointee.as_ref().filter(|entry| is_alias(entry.tag())) {
            pointee = self.referent(alias)?;
        }
        let is_opaque = pointee.is_some_and(|entry| entry.has_attr(gimli::DW_AT_declaration));
        Ok(if is_opaque { CKind::Handle } else { CKind::Pointer })
    }

    fn read_array(&mut self, entry: &Entry<'a>) -> Result<CType> {
        let mut ty = self.type_of(entry)?;
        let (element_name, mut dimensions) = (ty.name.clone(), String::new());
        for range in self.children(entry, gimli::DW_TAG_subrange_type)?.iter().rev() {
            let from_bound = || number(range, gimli::DW_AT_upper_bound).map(|last| last.wrapping_add(1));
            // A flexible array member has no bound.
            let len = number(range, gimli::DW_AT_count).or_else(from_bound).unwrap_or(0);
            let size = ty.size.checked_mul(len).ok_or("an array is too large")?;
            dimensions = format!("[{len}]{dimensions}");
            let kind = CKind::Array { element: ty, len };
            ty = Rc::new(CType { name: format!("{element_name}{dimensions}"), size, kind });
        }
        // A vector of three has room for four.
        let size = number(entry, gimli::DW_AT_byte_size).unwrap_or(ty.size);
        Ok(CType { name: ty.name.clone(), size, kind: ty.kind.clone() })
    }

    fn read_record(&mut self, entry: &Entry<'a>) -> Result<Record> {
        let members = self.children(entry, gimli::DW_TAG_member)?;
        Ok(Record {
            is_union: entry.tag() == gimli::DW_TAG_union_type,
            is_named: entry.has_attr(gimli::DW_AT_name),
            members: members.iter().map(|member| self.read_member(member)).collect::<Result<_>>()?,
        })
    }

    fn read_member(&mut self, entry: &Entry<'a>) -> Result<Member> {
        let ty = self.type_of(entry)?;
        let bits_in = |bytes: usize| bytes.checked_mul(8).ok_or("a struct is too large");
        let bit_size = number(entry, gimli::DW_AT_bit_size);
        let width = bit_size.map_or_else(|| bits_in(ty.size), Ok)?;
        let location = bits_in(number(entry, gimli::DW_AT_data_member_location).unwrap_or(0))?;
        let start = match (number(entry, gimli::DW_AT_data_bit_offset), number(entry, gimli::DW_AT_bit_offset)) {
            (Some(start), _) => start,
            // The older form counts from the top bit of a storage unit. In a packed struct it can be negative.
            (None, Some(from_top)) if self.endian.is_big_endian() => location.wrapping_add(from_top),
            (None, Some(from_top)) => {
                let unit = bits_in(number(entry, gimli::DW_AT_byte_size).unwrap_or(ty.size))?;
                location.wrapping_add(unit).wrapping_sub(from_top).wrapping_sub(width)
            }
            (None, None) => location,
        };
        let end = start.checked_add(width).ok_or("a struct is too large")?;
        Ok(Member { name: self.name(entry)?, bits: start..end, is_bit_field: bit_size.is_some(), ty })
    }

    /// How a message names the type.
    fn spelling(&self, entry: Option<&Entry<'a>>) -> Result<String> {
        let Some(entry) = entry else { return Ok("void".into()) };
        let inner = || self.spelling(self.referent(entry)?.as_ref());
        let name = self.name(entry)?;
        let tagged = |keyword| format!("{keyword} {}", name.as_deref().unwrap_or("{…}"));
        Ok(match entry.tag() {
            gimli::DW_TAG_structure_type => tagged("struct"),
            gimli::DW_TAG_union_type => tagged("union"),
            gimli::DW_TAG_enumeration_type => tagged("enum"),
            gimli::DW_TAG_pointer_type => inner()? + "*",
            gimli::DW_TAG_array_type => inner()? + "[]",
            gimli::DW_TAG_subroutine_type => "function".into(),
            _ => name.map_or_else(inner, Ok)?,
        })
    }
}

/// Whether the tag gives another type a name or a qualifier.
fn is_alias(tag: DwTag) -> bool {
    use gimli::{DW_TAG_atomic_type, DW_TAG_const_type, DW_TAG_restrict_type, DW_TAG_typedef, DW_TAG_volatile_type};
    [DW_TAG_typedef, DW_TAG_const_type, DW_TAG_volatile_type, DW_TAG_restrict_type, DW_TAG_atomic_type].contains(&tag)
}

fn base_kind(entry: &Entry<'_>, name: &str) -> CKind {
    let Some(AttributeValue::Encoding(encoding)) = entry.attr_value(gimli::DW_AT_encoding) else { return CKind::Other };
    match encoding {
        _ if name == "char" => CKind::Integer(Sign::Either),
        gimli::DW_ATE_signed | gimli::DW_ATE_signed_char => CKind::Integer(Sign::Signed),
        gimli::DW_ATE_unsigned | gimli::DW_ATE_unsigned_char | gimli::DW_ATE_UTF => CKind::Integer(Sign::Unsigned),
        gimli::DW_ATE_boolean => CKind::Bool,
        gimli::DW_ATE_float => CKind::Float,
        gimli::DW_ATE_complex_float => {
            let size = number(entry, gimli::DW_AT_byte_size).unwrap_or(0) / 2;
            CKind::Array { element: Rc::new(CType { name: name.into(), size, kind: CKind::Float }), len: 2 }
        }
        _ => CKind::Other,
    }
}

/// A constant attribute. A negative one wraps around.
fn number(entry: &Entry<'_>, attribute: DwAt) -> Option<usize> {
    let value = entry.attr_value(attribute)?;
    value.udata_value().map(|value| value as usize).or_else(|| value.sdata_value().map(|value| value as usize))
}

//! Opens the debug sections of an object file, and reads an entry's attributes.

use std::error::Error;
use std::path::{self, Path, PathBuf};
use std::rc::Rc;

use gimli::{AttributeValue, DwAt, EndianRcSlice, Reader as _, RunTimeEndian, SectionId};
use object::{Object, ObjectSection, RelocationMap};

use crate::c::model::Location;

pub(in crate::c) type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub(super) type Section = gimli::RelocateReader<EndianRcSlice<RunTimeEndian>, Relocations>;
pub(super) type Entry = gimli::DebuggingInformationEntry<Section>;

/// An object file is not linked yet, so in ELF its references to strings are still relocations.
#[derive(Clone, Debug)]
pub(super) struct Relocations(Rc<RelocationMap>);

impl gimli::Relocate for Relocations {
    fn relocate_address(&self, offset: usize, value: u64) -> gimli::Result<u64> {
        Ok(self.0.relocate(offset as u64, value))
    }

    fn relocate_offset(&self, offset: usize, value: usize) -> gimli::Result<usize> {
        gimli::ReaderOffset::from_u64(self.0.relocate(offset as u64, value as u64))
    }
}

/// The one compilation unit of an object file.
pub(super) struct ObjectFile {
    pub(super) header: gimli::UnitHeader<Section>,
    pub(super) abbreviations: gimli::Abbreviations,
    pub(super) is_big_endian: bool,
    strings: gimli::DebugStr<Section>,
    /// The source files, by their number less one. A stand-in has no path.
    paths: Vec<Option<PathBuf>>,
}

impl ObjectFile {
    pub(super) fn parse(object: &[u8], stand_ins: &Path) -> Result<Self> {
        let file = object::File::parse(object)?;
        let section = |id| read_section(&file, id);
        let header =
            gimli::DebugInfo::from(section(SectionId::DebugInfo)?).units().next()?.ok_or("there is no unit")?;
        let abbreviations = header.abbreviations(&section(SectionId::DebugAbbrev)?.into())?;
        let paths = source_paths(section(SectionId::DebugLine)?, header.address_size())?;
        Ok(Self {
            header,
            abbreviations,
            is_big_endian: !file.is_little_endian(),
            strings: section(SectionId::DebugStr)?.into(),
            paths: paths.into_iter().map(|path| (!path.starts_with(stand_ins)).then_some(path)).collect(),
        })
    }

    pub(super) fn name(&self, entry: &Entry) -> Result<Option<String>> {
        self.text(entry, gimli::DW_AT_name)
    }

    pub(super) fn text(&self, entry: &Entry, attribute: DwAt) -> Result<Option<String>> {
        let Some(value) = entry.attr_value(attribute) else { return Ok(None) };
        Ok(Some(value.string_value(&self.strings).ok_or("a name is unreadable")?.to_string_lossy()?.into_owned()))
    }

    pub(super) fn location(&self, entry: &Entry) -> Option<Location> {
        let AttributeValue::FileIndex(number) = entry.attr_value(gimli::DW_AT_decl_file)? else { return None };
        let file = self.paths.get(usize::try_from(number).ok()?.checked_sub(1)?)?.clone()?;
        Some(Location { file, line: entry.attr_value(gimli::DW_AT_decl_line)?.udata_value()? })
    }
}

/// A section that is missing is empty.
fn read_section(file: &object::File<'_>, id: SectionId) -> Result<Section> {
    let endian = if file.is_little_endian() { RunTimeEndian::Little } else { RunTimeEndian::Big };
    let (mut data, mut map) = (Rc::default(), RelocationMap::default());
    if let Some(section) = file.section_by_name(id.name()) {
        data = section.uncompressed_data()?.into();
        if file.format() == object::BinaryFormat::Elf {
            for (offset, relocation) in section.relocations() {
                // The relocations that `add` refuses locate code and data, which no type refers to.
                _ = map.add(file, offset, relocation);
            }
        }
    }
    Ok(Section::new(EndianRcSlice::new(data, endian), Relocations(Rc::new(map))))
}

/// The files of the line table. The compiler ran in our working directory, to which they are relative.
fn source_paths(section: Section, address_size: u8) -> Result<Vec<PathBuf>> {
    let program = gimli::DebugLine::from(section).program(gimli::DebugLineOffset(0), address_size, None, None)?;
    let text = |value: Option<AttributeValue<Section>>| match value {
        Some(AttributeValue::String(text)) => text.to_string_lossy().map(|text| PathBuf::from(&*text)),
        _ => Ok(PathBuf::new()),
    };
    let path = |file: &gimli::FileEntry<Section>| {
        Ok(path::absolute(text(file.directory(program.header()))?.join(text(Some(file.path_name()))?))?)
    };
    program.header().file_names().iter().map(path).collect()
}

/// A constant attribute. A negative one wraps around.
pub(super) fn constant(entry: &Entry, attribute: DwAt) -> Option<usize> {
    let value = entry.attr_value(attribute)?;
    value.udata_value().map(|value| value as usize).or_else(|| value.sdata_value().map(|value| value as usize))
}

//! Reads some of a source's types, or all of them.

use super::error::Error;
use super::language::Language;
use super::model::{Kind, TypeId, Unit};
use super::probe::{PREFIX, Probe};
use super::source::Source;
use super::syntax::{is_constant_name, is_type_name};
use super::{alignment, kernels, nameable};

const UNUSED_TYPES: &str = "-fno-eliminate-unused-debug-types";

/// Which types are read beside the kernels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Types {
    /// Those that their parameters need.
    Used,
    /// Every one.
    All,
}

/// The answer of [`Source::find`].
#[derive(Debug)]
pub struct Found {
    /// The types that were found, and all that they refer to.
    pub unit: Unit,
    /// For each name, its type.
    pub types: Vec<Result<TypeId, Missing>>,
}

/// Why a name has no layout.
#[derive(Clone, Debug)]
pub enum Missing {
    /// It names no type. This is the compiler's complaint.
    Unknown(String),
    /// The type is declared and never defined.
    Incomplete,
    /// The type holds an `ext_vector_type`, which gcc ignores.
    NeedsClang,
    /// Its declaration was left out. This is the reason, with the fix.
    Omitted(String),
}

impl Source {
    /// Reads the types of these names. If they all exist, C needs two runs of the compiler however many there are.
    ///
    /// # Errors
    ///
    /// The source does not compile, or a name is not one by [`is_type_name`].
    pub fn find(&self, target: Option<&str>, names: &[&str]) -> Result<Found, Error> {
        let mut probe = Probe::new(self, target)?;
        let language = probe.language();
        if let Some(name) = names.iter().find(|name| !is_type_name(name, language)) {
            return Err(Error::new(format!("{name:?} cannot be the name of a {language} type"), ""));
        }
        // A pointer alone would not instantiate a template.
        let size = |name| {
            if language.is_cpp() { format!("char (*native_struct_size)[sizeof({name})];") } else { String::new() }
        };
        let questions: Vec<_> =
            names.iter().map(|name| format!("{name} *native_struct_type; {}", size(name))).collect();
        let (mut unit, answers) = probe.ask_types("", &questions)?;

        let mut types = Vec::new();
        for (answer, name) in answers.into_iter().zip(names) {
            let general = name.split('<').next().and_then(|name| name.trim().rsplit(' ').next());
            let omitted =
                unit.omitted.iter().find(|omitted| Some(&*omitted.name) == general).filter(|_| answer.is_err());
            if let Some(omitted) = omitted {
                types.push(Err(Missing::Omitted(omitted.reason.clone())));
                continue;
            }
            types.push(match answer.map(|members| members.first().map(|pointer| &unit[pointer.ty].kind)) {
                Ok(Some(&Kind::Pointer(id))) if matches!(unit.kind(id), Kind::Incomplete) => Err(Missing::Incomplete),
                Ok(Some(&Kind::Pointer(id))) if probe.needs_clang(&unit, id) => Err(Missing::NeedsClang),
                Ok(Some(&Kind::Pointer(id))) => Ok(id),
                Ok(_) => Err(Missing::Unknown("it is not a type".into())),
                Err(complaint) if complaint.contains("incomplete type") => Err(Missing::Incomplete),
                Err(complaint) => Err(Missing::Unknown(complaint)),
            });
        }
        let found = types.iter().zip(names).filter_map(|(id, name)| Some((*id.as_ref().ok()?, (*name).to_owned())));
        let records: Vec<_> = found.filter(|(id, _)| unit.record(*id).is_some()).collect();
        if let Some(complaint) = alignment::measure(&mut probe, &mut unit, "", &records)?.first() {
            return Err(Error::new("the compiler does not tell a type's alignment", complaint));
        }
        Ok(Found { unit, types })
    }

    /// Reads every type of the source, and of the files that it includes.
    ///
    /// # Errors
    ///
    /// The source does not compile, or has vectors that this compiler ignores.
    pub fn read_all(&self, target: Option<&str>) -> Result<Unit, Error> {
        read(Probe::new(self, target)?, Types::All, &[])
    }

    /// Reads the kernels too. Each of `names` that is an instance of a template is instantiated, if it can be.
    ///
    /// # Errors
    ///
    /// The source does not compile, or its language has no kernels.
    pub fn read_kernels(&self, target: Option<&str>, types: Types, names: &[&str]) -> Result<Unit, Error> {
        let mut probe = Probe::new(self, target)?;
        let language = probe.language();
        if !matches!(language, Language::Cuda | Language::OpenCl) {
            let title = format!("`{}` is read as {language}, which has no kernels", self.path.display());
            return Err(Error::new(title, "Read it as CUDA or as OpenCL C."));
        }
        probe.settings.keeps_ir = true;
        let instances = names.iter().copied().filter(|name| name.contains('<') && is_constant_name(name, language));
        read(probe, types, &Vec::from_iter(instances))
    }

    /// Every type of the source, for its names and enumerators. The alignments are not filled in.
    ///
    /// # Errors
    ///
    /// The source does not compile.
    pub fn list(&self, target: Option<&str>) -> Result<Unit, Error> {
        Ok(Probe::new(self, target)?.describe(&[], &[UNUSED_TYPES])?.0)
    }
}

fn read(mut probe: Probe<'_>, types: Types, instances: &[&str]) -> Result<Unit, Error> {
    let flags = if types == Types::All { &[UNUSED_TYPES][..] } else { &[] };
    let mut questions =
        Vec::from_iter(instances.iter().enumerate().map(|(index, name)| kernels::instantiate(index, name)));
    let (mut unit, mut ir) = probe.describe(&questions, flags)?;
    // Naming an instance of a class template, as a typedef or a pointer does, does not lay it out.
    let unmade = nameable::unmade_instances(&unit, probe.language());
    if !unmade.is_empty() {
        questions.extend(
            unmade.iter().enumerate().map(|(index, name)| format!("char {PREFIX}size{index}[sizeof({name})];")),
        );
        (unit, ir) = probe.describe(&questions, flags)?;
    }
    kernels::keep_kernels(&mut unit, &ir, instances);
    if let Some(&id) = unit.declared.iter().find(|&&id| probe.needs_clang(&unit, id)) {
        let title = format!("`{}` has an `ext_vector_type`, which gcc ignores", unit.spell(id));
        return Err(Error::new(title, "Use clang: set `CC=clang`."));
    }
    if types == Types::Used {
        let needed = kernels::needed_types(&unit);
        unit.declared.retain(|id| needed.contains(id));
    }
    let records = nameable::records(&unit, probe.language());
    probe.settings.keeps_ir = false;
    if !records.is_empty() || types == Types::All {
        alignment::measure(&mut probe, &mut unit, &nameable::undefine(&records), &records)?;
    }
    Ok(unit)
}

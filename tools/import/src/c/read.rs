//! Has the compiler read the source, once for each target.

use native_struct_reflect::c::{self, Source, TypeId, Types, Unit};

use super::catalog::Catalog;
use super::merge::{Reading, merge};
use super::{declare, select};
use crate::error::{Error, Result};
use crate::filter::Filter;
use crate::model::{Module, Target};
use crate::options::{Language, Options};
use crate::table::Table;

/// The source's types on one target, or on this machine.
struct Compiled {
    target: Option<Target>,
    language: c::Language,
    unit: Unit,
    wanted: Vec<TypeId>,
}

pub(crate) fn read(options: &Options, language: Language, filter: &Filter) -> Result<Module> {
    let (mut readings, variables) = (Vec::new(), c::environment_variables());
    let source = source(options, language);
    for Compiled { target, language, unit, wanted } in compile(options, language, filter, options.kernels)? {
        let (wanted, mut module) = declare::module(&source, &unit, language, &wanted, target.as_ref())?;
        module.skipped.extend(select::omitted(&unit, options, filter));
        module.templates.extend(select::bare_templates(&unit).filter(|_| options.kernels).cloned());
        let Some(target) = target else { return Ok(Module { variables, ..module }) };
        readings.push(Reading { target, wanted, module });
    }
    Ok(Module { variables, ..merge(&readings) })
}

pub(crate) fn show(options: &Options, language: Language, filter: &Filter) -> Result<Vec<String>> {
    let mut tables = Vec::new();
    let has_kernels = options.kernels || filter.is_empty() && matches!(language, Language::Cuda | Language::OpenCl);
    for Compiled { target, language, unit, wanted } in compile(options, language, filter, has_kernels)? {
        let suffix = target.map(|target| format!(" on {}", target.triple)).unwrap_or_default();
        let own = super::show::tables(&unit, &mut Catalog::new(&unit, language), &wanted);
        tables.extend(own.into_iter().map(|table| Table { title: table.title + &suffix, ..table }.to_string()));
        tables.extend(unit.kernels.iter().map(|kernel| super::show::kernel(&unit, kernel, &suffix)));
        let templates = select::bare_templates(&unit).filter(|_| has_kernels);
        tables.extend(templates.map(|name| format!("kernel {name}{suffix}: a template with no instance")));
        tables.extend(select::omitted(&unit, options, filter).map(|it| format!("{}{suffix}: {}", it.key, it.reason.0)));
    }
    Ok(tables)
}

fn compile(options: &Options, language: Language, filter: &Filter, has_kernels: bool) -> Result<Vec<Compiled>> {
    let source = source(options, language);
    let language = source.language.with_flags(&source.flags).map_err(Error::new)?;
    let mut all = Vec::new();
    for target in targets(options)? {
        let (triple, instances) =
            (target.as_ref().map(|it| &*it.triple), Vec::from_iter(options.instances.iter().map(|it| &**it)));
        let types = if options.kernels && filter.is_empty() { Types::Used } else { Types::All };
        let unit = if has_kernels { source.read_kernels(triple, types, &instances) } else { source.read_all(triple) };
        let unit = unit.map_err(|error| {
            let may_be_cpp = error.is_in_source && language == c::Language::C;
            let hint = if may_be_cpp { "\n\nIt was read as C. For another language, give `--language`." } else { "" };
            Error::new(format!("{error}{hint}"))
        })?;
        for name in instances {
            unit.kernel(name).map_err(|reason| Error::new(format!("cannot instantiate `{name}`, since {reason}")))?;
        }
        all.push(Compiled { target, language, wanted: select::wanted(&unit, options, filter), unit });
    }
    check_choice(&all, options, filter, has_kernels)?;
    Ok(all)
}

/// Fails unless each pattern, or the lack of any, chooses a type on some target.
fn check_choice(all: &[Compiled], options: &Options, filter: &Filter, has_kernels: bool) -> Result<()> {
    let mut names = Vec::new();
    for Compiled { unit, .. } in all {
        names.extend(unit.omitted.iter().map(|omitted| omitted.name.clone()).filter(|name| filter.matches(name)));
        for (id, name) in select::candidates(unit) {
            names.push(name.to_owned());
            // A tag with its keyword may match, but is not offered beside the bare one.
            names.extend(Some(unit.spell(id)).filter(|tagged| filter.matches(tagged)));
        }
    }
    filter.check(&names)?;
    let has_kernel = |unit: &Unit| !unit.kernels.is_empty() || has_kernels && !unit.kernel_templates.is_empty();
    let has_more = |unit| has_kernel(unit) || select::omitted(unit, options, filter).next().is_some();
    if options.kernels && !all.iter().any(|compiled| has_more(&compiled.unit)) {
        let input = options.input.display();
        return Err(Error::new(format!("`{input}` has no kernel with a body: give `-D` for a macro that they need")));
    }
    if all.iter().all(|compiled| compiled.wanted.is_empty() && !has_more(&compiled.unit)) {
        return Err(Error::new(format!(
            "`{}` declares no struct, union or enum: for kernels give `--kernels`, or name those of the files that it includes with `--type`, or give \
             `-D` for a macro that they need",
            options.input.display()
        )));
    }
    Ok(())
}

/// The targets, sorted so that their order on the command line changes nothing. `None` is this machine.
fn targets(options: &Options) -> Result<Vec<Option<Target>>> {
    if let Some((triple, _)) = options.sysroots.iter().find(|(triple, _)| !options.targets.contains(triple)) {
        return Err(Error::new(format!("there is a sysroot for {triple}, but no `--target {triple}`")));
    }
    let mut targets: Vec<Target> = Vec::new();
    let mut triples: Vec<_> = options.targets.iter().collect();
    triples.sort();
    for triple in triples {
        let predicate = c::cfg_predicate(triple).map_err(Error::new)?;
        // Two triples of one predicate have one ABI.
        if targets.iter().all(|known| known.predicate != predicate) {
            targets.push(Target { triple: triple.clone(), predicate });
        }
    }
    Ok(if targets.is_empty() { vec![None] } else { targets.into_iter().map(Some).collect() })
}

fn source(options: &Options, language: Language) -> Source {
    let language = match language {
        Language::Cpp => c::Language::Cpp,
        Language::Cuda => c::Language::Cuda,
        Language::OpenCl => c::Language::OpenCl,
        _ => c::Language::C,
    };
    let define = |(name, value): &(String, Option<String>)| (name.clone(), value.as_deref().unwrap_or("1").to_owned());
    Source {
        compiler: options.compiler.clone(),
        include_dirs: options.include_dirs.clone(),
        defines: options.defines.iter().map(define).collect(),
        flags: options.flags.clone(),
        sysroots: options.sysroots.clone(),
        ..Source::new(&options.input, language)
    }
}

//! Reads the variables that have a binding. naga says what kind of resource each type is.

use std::cell::LazyCell;
use std::collections::HashSet;

use naga::{ImageClass, ImageDimension, ScalarKind, StorageAccess, TypeInner};
use native_struct_names::resource::{Access, Dimension, Resource, SamplerKind, Samples, TexelFormat};

use super::body::Handle;
use super::compile::{length, parse};
use super::conditions::Conditions;
use super::file::Declaration;
use super::index::ItemKind;
use super::program::Program;
use super::reach::Reached;
use super::survey::{Survey, address_space};
use super::syntax;
use super::tokens::{self, UnsetFlag, spell};
use crate::shader::error::Error;
use crate::shader::selection::{AddressSpace, Selection};
use crate::shader::variable::{Variable, Variables, Wanted, filterable};

/// Lays out the types of some buffers.
type ReadBuffers<'a> = &'a dyn Fn(&[Declaration]) -> Result<Selection, Error>;

/// A variable with its numbers.
struct Numbered {
    declaration: Declaration,
    group: u32,
    binding: u32,
    /// The shader cannot do without it.
    is_needed: bool,
}

pub(super) fn read(survey: &Survey<'_>, wanted: Wanted<'_>, read_buffers: ReadBuffers<'_>) -> Result<Variables, Error> {
    survey.check_nothing_is_hidden()?;
    let (context, mut variables) = (survey.scope.context(), Variables::default());
    let reached = Reached::new(survey, context.options.entry.as_deref())?;
    let chosen = choose(survey, &reached, wanted, &mut variables.elsewhere)?;

    let (mut program, mut probes) = (Program::new(survey.scope), Vec::new());
    for Numbered { declaration, .. } in &chosen {
        Conditions::new(context, &declaration.file).hold(&declaration.item().guards)?;
        let ty = syntax::whole_variable(context, declaration, UnsetFlag::Fail)?.ty;
        probes.push(program.add_variable(&declaration.file, &ty, is_buffer(declaration))?);
    }
    let module = parse(&program)?;
    let buffers: Vec<_> = chosen.iter().map(|it| it.declaration.clone()).filter(is_buffer).collect();
    let layouts = read_buffers(&buffers)?;
    let mut matches = layouts.matches.iter();

    let (samplings, anywhere) = (reached.samplings(), LazyCell::new(|| Reached::samplings_anywhere(survey)));
    for (Numbered { declaration, group, binding, .. }, probe) in chosen.iter().zip(probes) {
        let probed = module.global_variables.iter().find(|(_, variable)| variable.name.as_ref() == Some(&probe.0));
        let (ty, count) = match probed.map(|(_, variable)| &module.types[variable.ty].inner) {
            Some(&TypeInner::BindingArray { base, size }) => (Some(&module.types[base].inner), Some(length(size))),
            ty => (ty, None),
        };
        let mut resource = if is_buffer(declaration) { buffer(survey, declaration)? } else { handle(ty) };
        let (own, is_reached) = (Handle::Variable(declaration.clone()), reached.named.contains_key(declaration));
        if let Ok(texture @ Resource::Texture { .. }) = resource
            && if is_reached { &samplings } else { &*anywhere }.textures.contains(&own)
        {
            resource = Ok(filterable(texture));
        }
        let samples =
            |other: &&Numbered| samplings.pairs.contains(&(own.clone(), Handle::Variable(other.declaration.clone())));
        let layout = if is_buffer(declaration) { matches.next() } else { None };
        variables.wanted.push(Variable {
            name: declaration.item().name.clone(),
            group: *group,
            binding: *binding,
            resource,
            count,
            reach: reached.of(declaration),
            contents: layout.map(|layout| Selection {
                types: layouts.types.clone(),
                matches: vec![layout.clone()],
                files: Vec::new(),
                notes: Vec::new(),
            }),
            samplers: chosen
                .iter()
                .filter(|other| other.group == *group)
                .filter(samples)
                .map(|it| it.binding)
                .collect(),
        });
    }
    Ok(variables)
}

/// The variables of the wanted group that the shader needs, and those of its imports that have a field.
fn choose(
    survey: &Survey<'_>,
    reached: &Reached,
    wanted: Wanted<'_>,
    elsewhere: &mut Vec<(String, u32)>,
) -> Result<Vec<Numbered>, Error> {
    let context = survey.scope.context();
    let mut used: Vec<_> = reached.named.keys().filter(|it| it.item().kind.is_variable()).cloned().collect();
    used.sort_by_key(|variable| (variable.file.path.clone(), variable.id));
    let (mut chosen, mut seen) = (Vec::new(), HashSet::new());
    for declaration in survey.declarations(ItemKind::is_variable).into_iter().chain(used) {
        let name = declaration.item().name.clone();
        let is_own = context.options.entry.is_none() && survey.owns(&declaration.file);
        let is_needed = is_own || reached.named.contains_key(&declaration);
        if !seen.insert(declaration.clone()) {
            continue;
        }
        match numbers(survey, &declaration, wanted.group) {
            Ok(Some((group, None))) => elsewhere.push((name, group)),
            Ok(Some((group, Some(binding)))) if is_needed || (wanted.has_field)(&name, binding) => {
                chosen.push(Numbered { declaration, group, binding, is_needed });
            }
            Err(error) if is_needed || (wanted.has_field)(&name, u32::MAX) => return Err(error),
            _ => {}
        }
    }
    let taken: HashSet<_> = chosen.iter().filter(|it| it.is_needed).map(|it| (it.group, it.binding)).collect();
    chosen.retain(|it| it.is_needed || !taken.contains(&(it.group, it.binding)));
    Ok(chosen)
}

/// The group of a variable that has one, and its binding too if that group is wanted.
fn numbers(
    survey: &Survey<'_>,
    variable: &Declaration,
    wanted: Option<u32>,
) -> Result<Option<(u32, Option<u32>)>, Error> {
    let context = survey.scope.context();
    let has_slot = match variable.item().kind {
        ItemKind::Buffer { .. } => address_space(variable) != AddressSpace::PushConstants,
        _ => syntax::after_address_space(&tokens::body(context, variable, UnsetFlag::Include)?).0.is_empty(),
    };
    if !has_slot {
        return Ok(None);
    }
    let parsed = syntax::variable(context, variable, UnsetFlag::Include)?;
    let group = survey.number(variable, &parsed, "group")?;
    let binding = wanted.is_none_or(|wanted| wanted == group).then(|| survey.number(variable, &parsed, "binding"));
    Ok(Some((group, binding.transpose()?)))
}

fn is_buffer(variable: &Declaration) -> bool {
    matches!(variable.item().kind, ItemKind::Buffer { .. })
}

fn buffer(survey: &Survey<'_>, variable: &Declaration) -> Result<Result<Resource, String>, Error> {
    let tokens = tokens::body(survey.scope.context(), variable, UnsetFlag::Fail)?;
    let space = syntax::after_address_space(&tokens).0;
    let words: Vec<_> = space.iter().map(|token| &*token.text).filter(|text| *text != ",").collect();
    Ok(match words[..] {
        ["uniform"] => Ok(Resource::UniformBuffer),
        ["storage"] | ["storage", "read"] => Ok(Resource::StorageBuffer { is_read_only: true }),
        ["storage", "read_write"] => Ok(Resource::StorageBuffer { is_read_only: false }),
        _ => Err(format!("a `var<{}>`", spell(space))),
    })
}

fn handle(ty: Option<&TypeInner>) -> Result<Resource, String> {
    match ty {
        Some(TypeInner::Sampler { comparison: true }) => Ok(Resource::Sampler(SamplerKind::Comparison)),
        Some(TypeInner::Sampler { comparison: false }) => Ok(Resource::Sampler(SamplerKind::Filtering)),
        Some(&TypeInner::AccelerationStructure { vertex_return }) => {
            Ok(Resource::AccelerationStructure { returns_vertices: vertex_return })
        }
        Some(&TypeInner::Image { dim, arrayed, class }) => Ok(image(dimension(dim, arrayed), class)),
        _ => Err("a variable without an address space, of a type that is no texture or sampler".into()),
    }
}

fn dimension(dimension: ImageDimension, is_arrayed: bool) -> Dimension {
    match (dimension, is_arrayed) {
        (ImageDimension::D1, false) => Dimension::D1,
        (ImageDimension::D1, true) => Dimension::D1Array,
        (ImageDimension::D2, false) => Dimension::D2,
        (ImageDimension::D2, true) => Dimension::D2Array,
        (ImageDimension::Cube, false) => Dimension::Cube,
        (ImageDimension::Cube, true) => Dimension::CubeArray,
        (ImageDimension::D3, _) => Dimension::D3,
    }
}

fn image(dimension: Dimension, class: ImageClass) -> Resource {
    let texture = |samples, is_multisampled| Resource::Texture { dimension, samples, is_multisampled };
    match class {
        ImageClass::Sampled { kind: ScalarKind::Sint, multi } => texture(Samples::Signed, multi),
        ImageClass::Sampled { kind: ScalarKind::Uint, multi } => texture(Samples::Unsigned, multi),
        ImageClass::Sampled { multi, .. } => texture(Samples::Float, multi),
        ImageClass::Depth { multi } => texture(Samples::Depth, multi),
        ImageClass::External => Resource::ExternalTexture,
        ImageClass::Storage { format, access } => {
            let access = match access {
                StorageAccess::LOAD => Access::ReadOnly,
                StorageAccess::STORE => Access::WriteOnly,
                _ if access.contains(StorageAccess::ATOMIC) => Access::Atomic,
                _ => Access::ReadWrite,
            };
            Resource::StorageTexture { dimension, access, format: Some(texel_format(format)) }
        }
    }
}

macro_rules! convert_texel_format {
    ($($name:ident)*) => {
        fn texel_format(format: naga::StorageFormat) -> TexelFormat {
            match format {
                $(naga::StorageFormat::$name => TexelFormat::$name),*
            }
        }
    };
}
native_struct_names::with_texel_formats!(convert_texel_format);

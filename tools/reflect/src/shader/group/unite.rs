//! Makes one binding of a field and of the variables that have its number.

use native_struct_names::Stages;
use native_struct_names::resource::{Dimension, Resource, SamplerKind, Samples};

use super::field::{Binding, BindingField, GroupRequest};
use super::pairing::Declared;
use crate::shader::problem::Problem;
use crate::shader::types::Length;
use crate::shader::variable::{Variable, describe_resource, filterable};

struct Union<'a> {
    request: GroupRequest<'a>,
    field: &'a BindingField,
    /// At least one. The first has the field's name, if any has.
    variables: Vec<&'a Declared>,
}

/// The binding of the field at `index`.
pub(super) fn binding(
    request: GroupRequest<'_>,
    index: usize,
    number: u32,
    declared: &[Declared],
) -> Result<Binding, Problem> {
    let field = &request.fields[index];
    let mut variables: Vec<_> = declared.iter().filter(|it| it.variable.binding == number).collect();
    variables.sort_by_key(|it| it.variable.name != field.c_name);
    let union = Union { request, field, variables };
    let blame = |message| Problem::member(index, message);

    let (resource, conflict) = union.resource().map_err(blame)?;
    let resource = union.with_attributes(resource).map_err(blame)?;
    let (count, stages) = (union.count().map_err(blame)?, union.stages().map_err(blame)?);
    let first = &union.variables[0].variable;
    let mut binding = Binding {
        name: if first.name.is_empty() { &field.c_name } else { &first.name }.clone(),
        label: first.to_string(),
        binding: number,
        resource,
        count,
        stages,
        min_size: 0,
        webgpu_size: 0,
        blocks: Vec::new(),
        refusal_by_wgpu: conflict.or_else(|| union.refusal_by_wgpu(resource, stages)),
    };
    union.add_contents(&mut binding)?;
    Ok(binding)
}

impl Union<'_> {
    fn subject(&self) -> String {
        format!("{} is {}", self.field.label, self.variables[0].label(self.request))
    }

    /// What the variables are. If they differ only in what Vulkan's layouts do not state, also wgpu's objection.
    fn resource(&self) -> Result<(Resource, Option<String>), String> {
        let resource_of = |declared: &Declared| {
            let resource = declared.variable.resource.clone().map_err(|kind| {
                let (label, variable) = (&self.field.label, declared.label(self.request));
                format!(
                    "{label} is {variable}, which is {kind}: `Bindings` cannot bind that, so bind this group by hand"
                )
            });
            resource
                .map(|resource| if declared.variable.may_be_sampled_unseen() { filterable(resource) } else { resource })
        };
        let (mut united, mut conflict) = (resource_of(self.variables[0])?, None);
        for other in &self.variables[1..] {
            let resource = resource_of(other)?;
            let difference = || {
                let (subject, other) = (self.subject(), other.label(self.request));
                let (first, second) = (describe_resource(united), describe_resource(resource));
                format!("{subject}, {first}, but {other} is {second}: make them agree, or give one another number")
            };
            let is_spirv = self.request.shaders[other.shader].0.is_spirv();
            united = match (common_resource(united, resource), united, resource) {
                (Some(common), ..) => common,
                _ if !is_spirv => return Err(difference()),
                _ if united.vulkan_type(false) == resource.vulkan_type(false) => {
                    conflict = Some(difference());
                    united
                }
                // HLSL writes a combined image sampler as its two halves.
                _ if is_part_of_combined(united) && is_part_of_combined(resource) && self.has_combined() => {
                    Resource::CombinedImageSampler
                }
                _ => return Err(difference()),
            };
        }
        Ok((united, conflict))
    }

    /// Whether one shader has a combined image sampler here, or both of its halves.
    fn has_combined(&self) -> bool {
        let has_texture = |shader| {
            self.variables
                .iter()
                .any(|it| it.shader == shader && matches!(it.variable.resource, Ok(Resource::Texture { .. })))
        };
        self.variables.iter().any(|it| match it.variable.resource {
            Ok(Resource::Sampler(_)) => has_texture(it.shader),
            ref other => *other == Ok(Resource::CombinedImageSampler),
        })
    }

    fn with_attributes(&self, resource: Resource) -> Result<Resource, String> {
        let misplaced = |key: &str, place: &str| {
            Err(format!("{}, {}, and `{key}` is for {place}: remove it", self.subject(), resource.noun()))
        };
        match resource {
            _ if self.field.has_dynamic_offset && !resource.is_buffer() => misplaced("dynamic_offset", "a buffer"),
            _ if !self.field.is_non_filtering => Ok(resource),
            Resource::Sampler(SamplerKind::Filtering) => Ok(Resource::Sampler(SamplerKind::NonFiltering)),
            Resource::Texture { samples: Samples::FilterableFloat, .. } => Ok(unfiltered(resource)),
            Resource::Texture { .. } => Ok(resource),
            _ => misplaced("non_filtering", "a texture, or a sampler that does not compare"),
        }
    }

    fn count(&self) -> Result<Option<Length>, String> {
        let (subject, mut count) = (self.subject(), self.variables[0].variable.count);
        for other in &self.variables[1..] {
            count = match (count, other.variable.count) {
                (ours, theirs) if ours == theirs => ours,
                (Some(Length::Runtime), sized @ Some(_)) | (sized @ Some(_), Some(Length::Runtime)) => sized,
                (ours, theirs) => {
                    let (ours, other, theirs) = (spell_count(ours), other.label(self.request), spell_count(theirs));
                    return Err(format!("{subject}, {ours}, but {other} is {theirs}: make them agree"));
                }
            };
        }
        match (count, self.field.has_count) {
            (Some(Length::Runtime | Length::Unknown), Some(false)) => Err(format!(
                "{subject}, {}: give the most that it holds with `#[native(count = …)]`",
                spell_count(count)
            )),
            (None | Some(Length::Fixed(_)), Some(true)) => {
                Err(format!("{subject}, {}: remove `count`", spell_count(count)))
            }
            _ => Ok(count),
        }
    }

    fn stages(&self) -> Result<Stages, String> {
        let variables = || self.variables.iter().map(|declared| &declared.variable);
        let seen = variables().fold(Stages::NONE, |stages, variable| stages | variable.reach.seen);
        let possible = variables().fold(seen, |stages, variable| stages | variable.reach.possible);
        let is_sampled = variables().any(|variable| variable.resource.as_ref().is_ok_and(|it| unfiltered(*it) != *it));
        let is_unknown =
            |it: &&Variable| !seen.contains(it.reach.possible) || !is_sampled && it.may_be_sampled_unseen();
        let doubt = variables().filter(is_unknown).find_map(|variable| variable.reach.doubt.as_ref());
        let subject = self.subject();
        match (self.field.visibility, doubt) {
            (Some(given), _) if given.contains(seen) => Ok(given),
            (Some(given), _) => {
                let (missing, all) = (seen.without(given), given | seen);
                Err(format!("{subject}, which the shader also uses in {missing}: write `visibility({all})`"))
            }
            (None, Some(doubt)) => Err(format!(
                "{subject}, and not all its uses can be seen: give its stages, as in \
                 `#[native(visibility({possible}))]`, or mend what hides them\n{}",
                doubt.with_its_detail()
            )),
            (None, None) if seen == Stages::NONE => Err(format!(
                "{subject}, which no entry point uses: give its stages, as in `#[native(visibility(vertex, fragment))]`"
            )),
            (None, None) => Ok(seen),
        }
    }

    fn refusal_by_wgpu(&self, resource: Resource, stages: Stages) -> Option<String> {
        let lack = match resource {
            _ if stages.without(Stages::ONLY_IN_VULKAN) != stages => "is visible to a stage that wgpu lacks",
            Resource::Texture { dimension: Dimension::D1Array, .. }
            | Resource::StorageTexture { dimension: Dimension::D1Array, .. } => "has 1D layers, which wgpu lacks",
            Resource::StorageTexture { format: None, .. } => "has no format that wgpu knows: state one in the shader",
            _ if self.field.has_dynamic_offset && self.variables[0].variable.count.is_some() => {
                "is an array, in which wgpu allows no dynamic offsets: remove `dynamic_offset`"
            }
            _ => return None,
        };
        Some(format!("{}, which {lack}", self.subject()))
    }

    fn add_contents(&self, binding: &mut Binding) -> Result<(), Problem> {
        let is_chosen = |declared: &Declared| declared.variable.name == self.field.c_name;
        for declared in &self.variables {
            let ((source, options), Some(contents)) =
                (&self.request.shaders[declared.shader], &declared.variable.contents)
            else {
                continue;
            };
            let (types, ty) = (&contents.types, contents.matches[0].ty);
            let webgpu_size = types.webgpu_size(ty);
            binding.webgpu_size = binding.webgpu_size.max(webgpu_size);
            binding.min_size = binding.min_size.max(if source.is_spirv() { types.head_size(ty) } else { webgpu_size });
            let has_rival = self.variables.iter().any(|other| other.shader == declared.shader && is_chosen(other));
            if is_chosen(declared) || !(self.field.chooses_variable && has_rival) {
                let block = source.bound_block(options, declared.variable.slot(), contents);
                binding.blocks.push(block.map_err(|error| Problem::unread(declared.shader, &error))?);
            }
        }
        Ok(())
    }
}

/// wgpu lets no sampler that filters sample a texture that cannot be filtered.
pub(super) fn refuse_filtering(request: GroupRequest<'_>, declared: &[Declared], bindings: &mut [Option<Binding>]) {
    let find = |bindings: &[Option<Binding>], number| {
        bindings.iter().position(|binding| binding.as_ref().is_some_and(|binding| binding.binding == number))
    };
    for texture in declared {
        let resource =
            find(bindings, texture.variable.binding).and_then(|index| Some(bindings[index].as_ref()?.resource));
        let Some(Resource::Texture { samples: Samples::Float | Samples::Signed | Samples::Unsigned, .. }) = resource
        else {
            continue;
        };
        for number in &texture.variable.samplers {
            if let Some(index) = find(bindings, *number)
                && let Some(sampler @ Binding { resource: Resource::Sampler(SamplerKind::Filtering), .. }) =
                    &mut bindings[index]
            {
                sampler.refusal_by_wgpu = Some(format!(
                    "{} is {}, which samples {}, a texture that cannot be filtered: mark it `#[native(non_filtering)]`",
                    request.fields[index].label,
                    sampler.label,
                    texture.label(request)
                ));
            }
        }
    }
}

/// What serves both. A texture that one shader samples is filterable for all.
fn common_resource(first: Resource, second: Resource) -> Option<Resource> {
    (unfiltered(first) == unfiltered(second)).then_some(if unfiltered(first) == first { second } else { first })
}

fn unfiltered(mut resource: Resource) -> Resource {
    if let Resource::Texture { samples: samples @ Samples::FilterableFloat, .. } = &mut resource {
        *samples = Samples::Float;
    }
    resource
}

fn is_part_of_combined(resource: Resource) -> bool {
    matches!(resource, Resource::Sampler(_) | Resource::Texture { .. } | Resource::CombinedImageSampler)
}

fn spell_count(count: Option<Length>) -> String {
    match count {
        None => "no array".into(),
        Some(Length::Fixed(len)) => format!("an array of {len}"),
        Some(Length::Runtime) => "an array without a length".into(),
        Some(Length::Unknown) => "an array whose length cannot be computed".into(),
    }
}

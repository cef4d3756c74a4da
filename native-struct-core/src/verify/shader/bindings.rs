//! Compares the layout of a `Bindings` struct with another shader than those that gave it.

use std::format;
use std::string::String;
use std::vec::Vec;

use native_struct_names::resource::{Resource, Samples};
use native_struct_reflect::shader::{
    self as reflect, BindingField, Blame, Buffer, GroupRequest, Length, Options, Source,
};

use super::check::sentences;
use super::convert::{self, ShaderMembers};
use crate::__private::internals::{Held, compare_held};
use crate::Binding;
use crate::verify::Report;

/// Returns the buffers whose contents were compared.
pub(super) fn check(
    shaders: &[(Source, Options); 1],
    group: u32,
    bindings: &[Binding],
    row_major_fields: &[String],
) -> Result<Vec<Buffer>, Report> {
    let [(source, options)] = shaders;
    let fields: Vec<_> = bindings.iter().map(request).collect();
    let answer = GroupRequest { shaders, group, fields: &fields, has_other_shaders: options.is_partial }.answer();
    if let Some(unread) = answer.problems.iter().find(|problem| matches!(problem.blame, Blame::Shader(..))) {
        return Err(Report::failure(unread.message.clone(), String::new()));
    }
    let (mut mismatches, mut covered) = (Vec::from_iter(answer.problems.into_iter().map(|it| it.message)), Vec::new());
    if mismatches.is_empty() && !bindings.is_empty() && answer.bindings.iter().all(Option::is_none) {
        mismatches.push("the shader has none of the struct's bindings, so nothing was compared".into());
    }
    for (ours, theirs) in bindings.iter().zip(answer.bindings) {
        let Some(theirs) = theirs else { continue };
        let subject = format!("{} is {}", ours.pairing.label, theirs.label);
        let mut found = Vec::from_iter(difference(ours, &theirs, source.is_spirv()));
        if let (true, Some(held)) = (found.is_empty(), ours.held) {
            found.extend(theirs.blocks.iter().flat_map(|block| contents(held, block, row_major_fields)));
        }
        if found.is_empty() && theirs.min_size as u64 > ours.min_size && !source.is_spirv() {
            found.push(format!("it needs {} bytes, and the layout promises {}", theirs.min_size, ours.min_size));
        }
        mismatches.extend(found.iter().map(|sentence| format!("{subject}, but {sentence}")));
        mismatches.extend(theirs.refusal_by_wgpu.filter(|_| !source.is_spirv()));
        covered.extend(theirs.blocks.into_iter().flat_map(|block| block.covered));
    }
    Report::from_mismatches(format!("the bindings do not match group {group} of the shader"), mismatches)
        .map(|()| covered)
}

fn request(binding: &Binding) -> BindingField {
    let pairing = &binding.pairing;
    BindingField {
        label: pairing.label.into(),
        c_name: pairing.c_name.into(),
        binding: pairing.is_by_number.then_some(binding.binding),
        chooses_variable: pairing.chooses_variable,
        visibility: Some(binding.stages),
        has_count: None,
        is_non_filtering: pairing.is_non_filtering,
        has_dynamic_offset: binding.has_dynamic_offset,
    }
}

/// Why the entry that the struct has does not serve this shader. Vulkan's layouts state less than WebGPU's.
fn difference(ours: &Binding, theirs: &reflect::Binding, is_vulkan: bool) -> Option<String> {
    let mut needed = theirs.resource;
    if let (Resource::Texture { samples: needed @ Samples::Float, .. }, Resource::Texture { samples, .. }) =
        (&mut needed, ours.resource)
        && samples == Samples::FilterableFloat
    {
        *needed = samples;
    }
    let is_same_kind =
        needed == ours.resource || is_vulkan && needed.vulkan_type(false) == ours.resource.vulkan_type(false);
    let has_count = match theirs.count {
        Some(Length::Fixed(len)) => ours.count == u32::try_from(len).ok(),
        other => other.is_some() == ours.count.is_some(),
    };
    if theirs.binding != ours.binding {
        Some(format!("the layout has it at binding {}: give both one number", ours.binding))
    } else if !is_same_kind {
        let [needed, given] = [needed, ours.resource].map(reflect::describe_resource);
        Some(format!("that is {needed}, and the layout has {given}: make them agree"))
    } else {
        (!has_count).then(|| {
            format!("that has another number of descriptors than the layout's {}: make them agree", ours.count())
        })
    }
}

fn contents(held: Held, read: &reflect::Block, row_major_fields: &[String]) -> Vec<String> {
    let members = ShaderMembers::of(&read.types);
    let types = members.types(&read.types);
    let (block, row_major_fields) =
        (convert::block(read, &types), Vec::from_iter(row_major_fields.iter().map(String::as_str)));
    sentences(|findings| compare_held(held, &block, &row_major_fields, findings))
}

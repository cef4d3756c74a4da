//! Reads what the attributes of a struct choose.

use native_struct_reflect::shader::{AddressSpace, Block, OptionKey, Options, Request, Selector, Subject, Usage};

use super::arguments::{Arguments, Choice};
use super::checks::{self, Check};
use super::open::Opened;
use super::shaders::Shaders;
use super::{overrides, paths};
use crate::attrs::{Encode, ShaderAttr};
use crate::errors::Errors;
use crate::model::Container;
use crate::tokens::has_value_params;

const KEYS: &[OptionKey] = &[
    OptionKey::Name,
    OptionKey::Binding,
    OptionKey::PushConstants,
    OptionKey::Entry,
    OptionKey::Element,
    OptionKey::Partial,
    OptionKey::Base,
    OptionKey::Webgl2,
];

pub(crate) fn read(container: &Container<'_>, errors: &mut Errors) -> Shaders {
    let mut shaders = Shaders::default();
    if has_value_params(&container.input.generics) {
        let message =
            "a generic struct has no one layout to compare: check each instance in a test, with `verify::Shader`";
        container.attrs.shaders.iter().for_each(|attr| errors.at(attr.span, message));
        return shaders;
    }
    let compared = container.attrs.shaders.iter().filter(|attr| !attr.has_overrides);
    let checks = Vec::from_iter(compared.filter_map(|attr| load(container, attr, &mut shaders, errors)));
    checks::write(container, &checks, &mut shaders);
    overrides::load(container, &mut shaders, errors);
    shaders
}

/// The attribute's check, or else an error. What else it says of the struct goes to `shaders`.
fn load(container: &Container<'_>, attr: &ShaderAttr, shaders: &mut Shaders, errors: &mut Errors) -> Option<Check> {
    let mut opened = Opened::new(attr, KEYS, "a struct", errors)?;
    let with_entry = opened.arguments.options.clone();
    opened.arguments.choose_by_entry();
    let answer = opened.answer(opened.source.answer(request(container, &opened.arguments)), errors)?;
    shaders.dependencies.extend(opened.watch(&answer.files, errors));
    for block in &answer.blocks {
        let is_fed = matches!(block.usage, Usage::AllInputs | Usage::SomeInputs);
        shaders.is_whole_buffer |= !block.covered.is_empty();
        shaders.is_repeated |= is_fed || !block.strides.is_empty() || block.types.runtime_array(block.ty).is_some();
        add_push_constants(&opened, &with_entry, block, shaders, errors);
    }
    let notes = paths::as_written(answer.notes.iter().map(|note| format!("\n{note}")).collect());
    Some(Check { span: opened.arguments.path.span(), blocks: answer.blocks, notes })
}

/// If the stages cannot be read, the struct is still checked, and only has no range.
fn add_push_constants(opened: &Opened, options: &Options, block: &Block, shaders: &mut Shaders, errors: &mut Errors) {
    let pushed: Vec<_> = block.covered.iter().filter(|it| it.space == AddressSpace::PushConstants).cloned().collect();
    if !pushed.is_empty() {
        let (stages, files) = opened.source.push_constant_stages(options, &pushed).unwrap_or_default();
        shaders.dependencies.extend(opened.watch(&files, errors));
        shaders.push_constants.push((stages, block.base));
    }
}

fn request<'a>(container: &'a Container<'_>, arguments: &'a Arguments) -> Request<'a> {
    let attrs = &container.attrs;
    let selector = match arguments.choice.as_ref().map(|choice| &choice.value) {
        None => Selector::Name(attrs.c_name.as_ref().unwrap_or(&container.name.text)),
        Some(Choice::Name(name)) => Selector::Name(name),
        Some(Choice::Slot(slot)) => Selector::Slot(*slot),
        Some(Choice::Entry(name)) => Selector::VertexInputs(Some(name)),
    };
    let subject = Subject::Type {
        is_vertex: attrs.vertex.is_some(),
        is_placed: attrs.encode.as_ref().is_some_and(|encode| matches!(encode.value, Encode::ByShader)),
        is_namesake: arguments.choice.is_none(),
    };
    Request { selector, subject, options: &arguments.options }
}

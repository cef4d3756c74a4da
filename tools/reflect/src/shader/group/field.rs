//! What a field says of its binding, and what the shaders add.

use native_struct_names::Stages;
use native_struct_names::resource::Resource;

use crate::shader::options::Options;
use crate::shader::request::Block;
use crate::shader::source::Source;
use crate::shader::types::Length;

/// What a struct asks of its shaders.
#[derive(Clone, Copy, Debug)]
pub struct GroupRequest<'a> {
    /// At least one.
    pub shaders: &'a [(Source, Options)],
    /// The descriptor set, or WGSL's group.
    pub group: u32,
    /// The struct's fields, in order.
    pub fields: &'a [BindingField],
    /// A field may be for a shader that is not among these.
    pub has_other_shaders: bool,
}

/// A field of a `Bindings` struct, with its attributes.
#[derive(Clone, Debug, Default)]
pub struct BindingField {
    /// How a message names it, as in "`Step::world`".
    pub label: String,
    /// The name of its variable.
    pub c_name: String,
    /// The number that chooses its binding, in place of the name.
    pub binding: Option<u32>,
    /// Of the buffers that share its binding, only the one of its name is compared.
    pub chooses_variable: bool,
    /// The stages that the user gave.
    pub visibility: Option<Stages>,
    /// Whether it has `count`. It is `None` if the caller has a length already, and compares that itself.
    pub has_count: Option<bool>,
    /// It has `non_filtering`.
    pub is_non_filtering: bool,
    /// It has `dynamic_offset`.
    pub has_dynamic_offset: bool,
}

/// All the variables at one number, as one entry of a layout.
#[derive(Clone, Debug)]
pub struct Binding {
    /// The variable's name, or the field's if it has none.
    pub name: String,
    /// How a message names it, as in "`world` (set 0, binding 1)".
    pub label: String,
    /// Its number.
    pub binding: u32,
    /// What it is.
    pub resource: Resource,
    /// How many descriptors it has, if it is an array. Unless that is fixed, the field has `count`.
    pub count: Option<Length>,
    /// The stages that can see it.
    pub stages: Stages,
    /// The least that a buffer must hold, as the shader's own API counts.
    pub min_size: usize,
    /// The same as WebGPU counts: with one element of a run-time array, and rounded up to the alignment.
    pub webgpu_size: usize,
    /// The layouts that what a buffer holds must match.
    pub blocks: Vec<Block>,
    /// Why wgpu would refuse it, if it would.
    pub refusal_by_wgpu: Option<String>,
}

impl Binding {
    /// Lines to show below a mismatch with its blocks.
    pub fn notes(&self) -> String {
        let shares_a_shader = |pair: &[Block]| pair[0].origin == pair[1].origin;
        if !self.blocks.windows(2).any(shares_a_shader) {
            return String::new();
        }
        format!(
            "\nSeveral variables share this binding, and the buffer must match each. To compare just one, name it with both \
             `binding = {}` and `c_name`.",
            self.binding
        )
    }
}

impl BindingField {
    pub(super) fn asks_for(&self, name: &str, binding: u32) -> bool {
        self.binding.map_or(self.c_name == name, |own| own == binding)
    }
}

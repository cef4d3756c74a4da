//! One pass over a module's declarations, which finds its buffers, its descriptors and its vertex inputs.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use spirv::{Decoration, ExecutionModel, Op, StorageClass, Word};

use super::annotations::{Annotations, Target};
use super::calls::Calls;
use super::descriptors::DeclaredTypes;
use super::layouts::Layouts;
use super::module::{EntryPoint, Module, Variable};
use super::words::{NAGA, Words, split_string};
use super::{columns, compilers, pointer_strides, specialization};
use crate::shader::options::{Language, Options};
use crate::shader::selection::{AddressSpace, Slot};
use crate::shader::types::{Member, TooDeep, Type};

pub(super) fn read(words: &Words, options: &Options) -> Result<Module, TooDeep> {
    let claims_hlsl = compilers::claims_hlsl(words);
    let is_hlsl = options.language.map_or(claims_hlsl, |language| language != Language::Glsl);
    let mut layouts = Layouts::new(Annotations::new(words), claims_hlsl || is_hlsl, is_hlsl);
    let (mut variables, mut inputs, mut interfaces) = (Vec::new(), HashMap::new(), Vec::new());
    let (mut declared_types, mut descriptors) = (DeclaredTypes::default(), Vec::new());
    let mut constants = specialization::declared(words, &mut layouts.annotations);
    let given = specialization::given(&constants, options);

    for (op, operands) in words.declarations() {
        layouts.constants.note(op, operands, &given);
        declared_types.note(op, operands);
        layouts.note(op, operands)?;
        match (op, operands) {
            (Op::EntryPoint, [model, _, rest @ ..]) if *model == ExecutionModel::Vertex as Word => {
                interfaces.push(split_string(rest));
            }
            (Op::Variable, &[pointer, id, class, ..]) if class == StorageClass::Input as Word => {
                inputs.extend(input(&mut layouts, id, pointer)?.map(|input| (id, Arc::new(input))));
            }
            (Op::Variable | Op::UntypedVariableKHR, &[pointer, id, class, ..]) => {
                let buffer = buffer(&mut layouts, id, pointer, class);
                let space = buffer.as_ref().map(|buffer| buffer.space);
                descriptors.extend(declared_types.descriptor(&mut layouts, (id, pointer), space));
                variables.extend(buffer);
            }
            _ => {}
        }
    }

    variables.extend(unbound_blocks(words, &layouts, &variables));
    let entry_points = interfaces.into_iter().map(|(name, ids)| {
        let mut ids = ids.to_vec();
        ids.sort_unstable();
        ids.dedup();
        EntryPoint { name, inputs: ids.iter().filter_map(|id| inputs.get(id).cloned()).collect() }
    });
    specialization::add_types(words, &layouts, &mut constants);
    let workgroup_sizes = specialization::workgroup_sizes(words, &layouts, &constants);
    let constants = constants.into_iter().map(|(_, constant)| constant).collect();
    let pointer_strides = pointer_strides::find(words, &layouts);
    let targets = layouts.addresses.values().filter_map(|(target, address)| Some((*address, layouts.get(*target)?)));
    let targets: Vec<_> = targets.collect();
    let mut types = layouts.types;
    for (address, target) in targets {
        types.set_target(address, target);
    }
    if words.generator() == NAGA {
        columns::restore(&mut types, &mut variables)?;
    }
    let ids = variables.iter().map(|variable| variable.id).chain(descriptors.iter().map(|descriptor| descriptor.id));
    let calls = Calls::new(words, &ids.collect());
    let has_language = options.language.is_some() || compilers::records_language(words);
    let (types, entry_points) = (Arc::new(types), entry_points.collect());
    Ok(Module {
        types,
        variables,
        entry_points,
        pointer_strides,
        descriptors,
        constants,
        workgroup_sizes,
        calls,
        has_language,
    })
}

/// The blocks that the host fills and binds to no slot, as in a descriptor heap or a shader record.
///
/// That is every block, unless a variable with a slot has it, or its storage class says that it is no buffer.
fn unbound_blocks(words: &Words, layouts: &Layouts, bound: &[Variable]) -> Vec<Variable> {
    use StorageClass::{Input, Output, PhysicalStorageBuffer, TaskPayloadWorkgroupEXT, Uniform, Workgroup};

    let mut accounted: HashSet<_> = bound.iter().map(|variable| variable.ty).collect();
    let (mut blocks, mut uniforms) = (Vec::new(), HashSet::new());
    for instruction in words.declarations() {
        match instruction {
            (Op::TypeStruct, &[id, ..]) => blocks.push(id),
            (Op::TypePointer, &[id, class, target]) => match StorageClass::from_u32(class) {
                Some(PhysicalStorageBuffer) => accounted.extend(layouts.get(target)),
                Some(Input | Output | TaskPayloadWorkgroupEXT | Workgroup) => {
                    accounted.extend(layouts.block(id).map(|(ty, _)| ty));
                }
                Some(Uniform) => drop(uniforms.insert(target)),
                _ => {}
            },
            _ => {}
        }
    }
    let unbound = |id| {
        let has = |decoration| layouts.annotations.decoration(Target::Id(id), decoration).is_some();
        let ty = layouts
            .get(id)
            .filter(|ty| !accounted.contains(ty) && (has(Decoration::Block) || has(Decoration::BufferBlock)))?;
        let is_uniform = has(Decoration::Block) && uniforms.contains(&id);
        let space = if is_uniform { AddressSpace::Uniform } else { AddressSpace::Storage };
        Some(Variable { name: None, slot: None, id, space, ty, rewritten: None })
    };
    blocks.into_iter().filter_map(unbound).collect()
}

/// Built-in inputs have no location, and are left out.
fn input(layouts: &mut Layouts, id: Word, pointer: Word) -> Result<Option<Member>, TooDeep> {
    let target = Target::Id(id);
    let location @ Some(_) = layouts.annotations.decoration(target, Decoration::Location) else { return Ok(None) };
    let ty = layouts.input(pointer)?;
    // `Component` counts in 32 bits.
    let is_wide =
        |id| matches!(layouts.types.get(id), Type::Scalar(number) | Type::Vector(number, _) if number.bits == 64);
    let step = if layouts.types.used_by([ty]).into_iter().any(is_wide) { 2 } else { 1 };
    let offset = layouts.annotations.decoration(target, Decoration::Component).unwrap_or(0) as usize / step;
    let name = layouts.annotations.take_name(target).map(|name| compilers::input_name(&name).into());
    Ok(Some(Member { name, offset, ty, location }))
}

fn buffer(layouts: &mut Layouts, id: Word, pointer: Word, class: Word) -> Option<Variable> {
    let target = Target::Id(id);
    let decoration = |decoration| layouts.annotations.decoration(target, decoration);
    let (ty, block) = layouts.block(pointer)?;
    // Before SPIR-V 1.3 only this decoration tells a storage buffer.
    let is_buffer_block = layouts.annotations.decoration(Target::Id(block), Decoration::BufferBlock).is_some();
    let space = match StorageClass::from_u32(class)? {
        StorageClass::PushConstant => AddressSpace::PushConstants,
        StorageClass::Uniform if !is_buffer_block => AddressSpace::Uniform,
        StorageClass::Uniform | StorageClass::StorageBuffer => AddressSpace::Storage,
        _ => return None,
    };
    let slot = match space {
        AddressSpace::PushConstants => Slot::PushConstants,
        _ => Slot::Binding {
            set: decoration(Decoration::DescriptorSet).unwrap_or(0),
            binding: decoration(Decoration::Binding)?,
        },
    };
    Some(Variable { name: layouts.annotations.take_name(target), slot: Some(slot), id, space, ty, rewritten: None })
}

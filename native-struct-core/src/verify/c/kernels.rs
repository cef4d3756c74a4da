//! Compares the fields of a `kernel` struct with the parameters of its kernel.

use std::boxed::Box;
use std::collections::HashSet;
use std::format;
use std::string::String;
use std::vec::Vec;

use native_struct_reflect::c::{Kernel, Kind, Member, Parameter, Source, Space, Types, Unit};

use super::compare::Comparison;
use super::definitions::unread;
use super::kinds;
use super::pairs::{Pair, RustField};
use super::pointees::PointeeRules;
use crate::__private::CKind;
use crate::__private::internals::Role;
use crate::verify::Report;
use crate::verify::gpu_layout::gpu_layout;
use crate::verify::report::Section;
use crate::{FieldLayout, StructLayout, TypeKind, TypeLayout};

/// A section for each struct that differs from its kernel.
pub(super) fn check(
    source: &Source,
    target: Option<&str>,
    layouts: &[&StructLayout],
    rules: &PointeeRules,
) -> Result<Vec<Section>, Report> {
    let names = Vec::from_iter(layouts.iter().map(|layout| layout.c_name()));
    let unit = source.read_kernels(target, Types::Used, &names).map_err(|error| unread(source, error))?;
    let mut comparison = Comparison::new(&unit, rules, HashSet::new());
    let section = |layout: &&StructLayout| {
        let (name, c_name) = (layout.name(), layout.c_name());
        let kernel = match unit.kernel(c_name) {
            Ok(kernel) => kernel,
            Err(reason) => {
                let problem = format!("cannot read `{c_name}` from `{}`, since {reason}", source.path.display());
                return Some(Section::without_detail(format!("`{name}` has no kernel"), [problem].into()));
            }
        };
        let mismatches = mismatches(&unit, &mut comparison, gpu_layout(layout), kernel);
        let title = format!("`{name}` differs from the kernel `{}`", unit.signature(kernel));
        (!mismatches.is_empty()).then(|| Section::without_detail(title, mismatches))
    };
    Ok(layouts.iter().filter_map(section).collect())
}

fn mismatches(unit: &Unit, comparison: &mut Comparison<'_>, layout: &StructLayout, kernel: &Kernel) -> Vec<String> {
    let fields = Vec::from_iter(layout.fields().iter().filter(|field| !matches!(field.ty().kind(), TypeKind::Marker)));
    let (parameters, owner) = (&kernel.parameters, layout.name());
    let is_for = |field: &FieldLayout, parameter: &Parameter| parameter.name.as_deref() == Some(field.c_name());
    let has_field = |parameter: &Parameter| fields.iter().any(|field| is_for(field, parameter));
    let (mut is_taken, mut places, mut problems) = (std::vec![false; parameters.len()], Vec::new(), Vec::new());
    for (index, field) in fields.iter().enumerate() {
        let (label, free) =
            (format!("`{owner}::{}`", field.name()), || (0..parameters.len()).filter(|at| !is_taken[*at]));
        let named = free().find(|at| is_for(field, &parameters[*at]));
        // Without a namesake, a field stands for the parameter in its place, unless that has a field of its own.
        let Some(at) = named.or_else(|| free().find(|at| *at == index && !has_field(&parameters[*at]))) else {
            problems.push(format!("{label} is no parameter, since the kernel has no `{}`: remove it", field.c_name()));
            continue;
        };
        let (parameter, position) = (&parameters[at], at + 1);
        if let (None, Some(name)) = (named, &parameter.name) {
            problems.push(format!("parameter {position}: {label} is named `{name}` in the kernel: rename it, or mark it `#[native(c_name = \"{name}\")]`"));
        }
        let wrong_types = types(unit, comparison, owner, field, parameter);
        problems.extend(wrong_types.into_iter().map(|problem| format!("parameter {position}: {problem}")));
        is_taken[at] = true;
        places.push((at, label));
    }
    let mut in_order = places.clone();
    in_order.sort();
    for ((at, label), _) in places.iter().zip(&in_order).filter(|(found, wanted)| found != wanted) {
        problems
            .push(format!("parameter {}: {label} is in another place: put the fields in the kernel's order", at + 1));
    }
    for (at, parameter) in parameters.iter().enumerate().filter(|(at, _)| !is_taken[*at]) {
        let (name, ty) = (parameter.name.as_deref().unwrap_or("(unnamed)"), unit.spell_parameter(parameter));
        problems.push(format!("parameter {}: `{owner}` lacks `{name}` (`{ty}`): add a field in that place", at + 1));
    }
    problems
}

fn types(
    unit: &Unit,
    comparison: &mut Comparison<'_>,
    owner: &str,
    field: &'static FieldLayout,
    parameter: &Parameter,
) -> Vec<String> {
    let (rust, c) = (field.ty(), parameter.ty);
    let refuse = |fix: &str| {
        let (name, ty) = (parameter.name.as_deref().unwrap_or("(unnamed)"), unit.spell_parameter(parameter));
        [format!("`{owner}::{}` is `{rust}`, but the kernel's `{name}` is `{ty}`: {fix}", field.name())].into()
    };
    let compared = match (parameter.space, rust.role) {
        (Space::Opaque, _) => {
            let is_handle =
                !matches!(rust.role, Role::DeviceAddress(_) | Role::LocalMemory(_)) && CKind::Handle.accepts(rust);
            return if is_handle && rust.size() == size_of::<usize>() {
                Vec::new()
            } else {
                refuse("use `MemObject<c_void>`")
            };
        }
        (Space::Local, Role::LocalMemory(_)) if points_to_void(unit, parameter) => return Vec::new(),
        (Space::Global, Role::MemObject(pointee)) | (Space::Local, Role::LocalMemory(pointee)) => {
            // What it points to is compared as behind any address on the device.
            &*Box::leak(Box::new(TypeLayout { role: Role::DeviceAddress(pointee), ..*rust }))
        }
        (Space::Global, _) => return refuse("use `MemObject<T>`"),
        (Space::Local, _) => return refuse("use `LocalMemory<T>`"),
        (Space::Private, Role::MemObject(_) | Role::LocalMemory(_)) => {
            return refuse("that type is for a pointer in OpenCL, so use a value, or in CUDA a `DeviceAddress<T>`");
        }
        (Space::Private, _) => rust,
    };
    let (layout, bits) = (Box::leak(Box::new(FieldLayout { ty: compared, ..*field })), 0..8 * unit[c].size);
    let name = Some(parameter.name.clone().unwrap_or_else(|| "(unnamed)".into()));
    comparison.argument(
        owner,
        &Pair {
            field: RustField { path: [field.name()].into(), offset: 0, layout, bit_field: None },
            index: 0,
            member: Member { name, ty: c, bits, is_bit_field: false, is_base: false, declared_align: None },
            kind: kinds::of_type(unit, c),
        },
    )
}

fn points_to_void(unit: &Unit, parameter: &Parameter) -> bool {
    matches!(unit.kind(parameter.ty), Kind::Pointer(target) if matches!(unit.kind(*target), Kind::Void))
}

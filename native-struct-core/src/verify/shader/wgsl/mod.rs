//! Reads WGSL, through naga.

mod limits;

use std::string::{String, ToString};
use std::vec::Vec;
use std::{format, thread};

use naga::front::wgsl::{ParseError, parse_str};
use naga::proc::Alignment;
use naga::{AddressSpace, ArraySize, ScalarKind, TypeInner};

use super::model::{
    Array, Buffer, Matrix, MatrixLayout, Member, Module, Number, NumberKind, Slot, Struct, Type, TypeId,
};

/// naga recurses, and a test's own thread has too little stack for what `limits` lets through.
const STACK_BYTES: usize = 256 << 20;
/// A source line longer than this is not quoted in an error.
const MAX_QUOTE: usize = 4096;

/// The first line of an error is its reason, and the rest its detail.
pub(super) fn read(source: &str) -> Result<Module, String> {
    // naga takes a byte-order mark for a stray character, and counts lines by line feeds alone.
    let source = &source.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
    limits::check(source)?;
    thread::scope(|scope| {
        let parse = || convert(&parse_str(source).map_err(|error| explain(&error, source))?);
        let parser = thread::Builder::new().name("wgsl".into()).stack_size(STACK_BYTES).spawn_scoped(scope, parse);
        let parser = parser.map_err(|error| format!("its parser's thread did not start: {error}"))?;
        parser.join().unwrap_or_else(|_| Err("naga failed on it".into()))
    })
}

fn explain(error: &ParseError, source: &str) -> String {
    let place = error.location(source).map(|at| format!("line {}, column {}: ", at.line_number, at.line_position));
    let quote = Some(error.emit_to_string(source)).filter(|quote| quote.len() <= MAX_QUOTE);
    format!("{}{}\n{}", place.unwrap_or_default(), error.message(), quote.unwrap_or_default())
}

fn convert(source: &naga::Module) -> Result<Module, String> {
    let mut module = Module::default();
    let mut ids = Vec::new();
    for (_, ty) in source.types.iter() {
        let ty = convert_type(ty, &ids, &module);
        ids.push(module.add(ty)?);
    }
    for (_, variable) in source.global_variables.iter() {
        let slot = match (variable.space, &variable.binding) {
            (AddressSpace::Uniform | AddressSpace::Storage { .. }, Some(at)) => {
                Slot::Binding { set: at.group, binding: at.binding }
            }
            (AddressSpace::Immediate, _) => Slot::PushConstants,
            _ => continue,
        };
        let ty = match source.types[variable.ty].inner {
            TypeInner::BindingArray { base, .. } => base,
            _ => variable.ty,
        };
        module.buffers.push(Buffer { name: variable.name.clone(), slot, ty: ids[ty.index()] });
    }
    Ok(module)
}

/// `ids` are those of the types before this one.
fn convert_type(ty: &naga::Type, ids: &[TypeId], module: &Module) -> Type {
    let converted = match ty.inner {
        TypeInner::Scalar(scalar) | TypeInner::Atomic(scalar) => number(scalar).map(Type::Scalar),
        TypeInner::Vector { size, scalar } => number(scalar).map(|number| Type::Vector(number, size as usize)),
        TypeInner::Matrix { columns, rows, scalar } => number(scalar).map(|number| {
            let stride = (Alignment::from(rows) * u32::from(scalar.width)) as usize;
            let layout = Some(MatrixLayout { stride, is_row_major: false });
            Type::Matrix(Matrix { number, columns: columns as usize, rows: rows as usize, layout })
        }),
        TypeInner::Array { base, size, stride } => {
            let array = |len| Type::Array(Array { element: ids[base.index()], len, stride: stride as usize });
            match size {
                ArraySize::Constant(len) => Some(array(Some(len.get() as usize))),
                ArraySize::Dynamic => Some(array(None)),
                // Only workgroup memory may have a length that an override sets.
                ArraySize::Pending(_) => None,
            }
        }
        TypeInner::Struct { ref members, span } => {
            let members = members.iter().map(|member| Member {
                name: member.name.clone(),
                offset: member.offset as usize,
                value: ids[member.ty.index()].into(),
            });
            let members: Vec<_> = members.collect();
            let is_sized = members.last().is_none_or(|last| module.runtime_array(last.value).is_none());
            // naga names its own result types with two underscores, which WGSL reserves.
            let name = ty.name.as_deref().filter(|name| !name.starts_with("__")).map(ToString::to_string);
            Some(Type::Struct(Struct { name, compiled_name: None, members, size: is_sized.then_some(span as usize) }))
        }
        _ => None,
    };
    converted.unwrap_or(Type::Other)
}

fn number(scalar: naga::Scalar) -> Option<Number> {
    let kind = match scalar.kind {
        ScalarKind::Sint => NumberKind::Signed,
        ScalarKind::Uint => NumberKind::Unsigned,
        ScalarKind::Float => NumberKind::Float,
        ScalarKind::Bool | ScalarKind::AbstractInt | ScalarKind::AbstractFloat => return None,
    };
    Some(Number { kind, bits: usize::from(scalar.width) * 8 })
}

//! Has naga lay a program out, and turns its types into ours.

use std::collections::HashMap;
use std::thread;

use naga::front::wgsl::parse_str;
use naga::proc::Alignment;
use naga::{ArraySize, Expression, Literal, ScalarKind, TypeInner};

use super::file::Declaration;
use super::program::{Probe, Program, is_probe};
use super::snippet::align_name;
use crate::shader::error::{Error, ErrorKind, Format};
use crate::shader::types::{Array, Length, Matrix, Member, Number, NumberKind, Struct, Type, TypeId, Types};

/// naga recurses, with frames that are large without optimisation. The stack is only reserved, not filled.
const STACK_BYTES: usize = 2 << 20;
const STACK_BYTES_PER_TOKEN: usize = 48 << 10;
const STACK_BYTES_PER_DECLARATION: usize = 2 << 10;

#[derive(Default)]
pub(super) struct Compiled {
    pub(super) types: Types,
    pub(super) structs: HashMap<TypeId, StructSource>,
    probed_types: HashMap<String, TypeId>,
    numbers: HashMap<String, u32>,
}

/// What the source says of a struct beyond its layout.
pub(super) struct StructSource {
    pub(super) declaration: Declaration,
    /// The `@align` of each member.
    pub(super) aligns: Vec<Option<usize>>,
}

pub(super) fn compile(program: &Program<'_>) -> Result<Compiled, Error> {
    let module = parse(program)?;
    let mut compiled = Compiled::default();
    for (_, constant) in module.constants.iter() {
        if let (Some(name), Expression::Literal(Literal::U32(number))) =
            (&constant.name, &module.global_expressions[constant.init])
        {
            compiled.numbers.insert(name.clone(), *number);
        }
    }
    let mut ids: Vec<TypeId> = Vec::new();
    for (_, ty) in module.types.iter() {
        let id = match (&ty.inner, &ty.name) {
            (TypeInner::Struct { members, span }, Some(name)) => {
                compiled.add_struct(program, name, members, *span, &ids)
            }
            (other, _) => compiled.add(convert(other, &ids).unwrap_or(Type::Other)),
        };
        ids.push(id?);
    }
    Ok(compiled)
}

pub(super) fn parse(program: &Program<'_>) -> Result<naga::Module, Error> {
    let (text, (tokens, declarations)) = (&program.text, program.recursion());
    let stack = STACK_BYTES + tokens * STACK_BYTES_PER_TOKEN + declarations * STACK_BYTES_PER_DECLARATION;
    let parsed = thread::scope(|scope| {
        let parser = thread::Builder::new().name("wgsl".into()).stack_size(stack);
        parser.spawn_scoped(scope, || parse_str(text)).map(|parser| parser.join())
    });
    match parsed {
        Ok(Ok(Ok(module))) => Ok(module),
        Ok(Ok(Err(error))) => {
            let offset = error.labels().find_map(|(span, _)| span.to_range()).map(|range| range.start);
            Err(program.error(ErrorKind::Syntax, offset, error.message()))
        }
        Ok(Err(_)) => Err(program.error(ErrorKind::Syntax, None, "naga failed on this, or on what it uses")),
        Err(error) => Err(program.error(ErrorKind::Limit, None, &format!("naga's thread did not start: {error}"))),
    }
}

impl Compiled {
    pub(super) fn ty(&self, probe: &Probe) -> TypeId {
        self.probed_types[&probe.0]
    }

    /// `None` if the attribute held something other than one number.
    pub(super) fn number(&self, probe: &Probe) -> Option<u32> {
        self.numbers.get(&probe.0).copied()
    }

    pub(super) fn add(&mut self, ty: Type) -> Result<TypeId, Error> {
        self.types.add(ty).map_err(|error| Error::unreadable(Format::Wgsl, ErrorKind::Limit, error))
    }

    /// `ids` has our id for each of naga's earlier types.
    fn add_struct(
        &mut self,
        program: &Program<'_>,
        name: &str,
        members: &[naga::StructMember],
        span: u32,
        ids: &[TypeId],
    ) -> Result<TypeId, Error> {
        if let ([only], true) = (members, is_probe(name)) {
            self.probed_types.insert(name.into(), ids[only.ty.index()]);
            return Ok(ids[only.ty.index()]);
        }
        let member = |member: &naga::StructMember| Member {
            name: member.name.clone(),
            offset: member.offset as usize,
            ty: ids[member.ty.index()],
            location: None,
        };
        let members: Vec<_> = members.iter().map(member).collect();
        let Some(declaration) = program.declarations.get(name) else {
            // The struct is one of naga's own, such as `RayDesc`.
            let (name, size) = (Some(name.into()), Some(span as usize));
            return self.add(Type::Struct(Struct { name, compiled_name: None, members, size }));
        };
        let aligns =
            (0..members.len()).map(|index| self.numbers.get(&align_name(name, index)).map(|align| *align as usize));
        let source = StructSource { declaration: declaration.clone(), aligns: aligns.collect() };
        let mut unsized_members =
            (0..).zip(&members).filter(|(_, member)| self.types.runtime_array(member.ty).is_some());
        let size = match unsized_members.next() {
            None => Some(span as usize),
            Some((index, _)) if index + 1 == members.len() => None,
            Some(_) => return Err(declaration.error(ErrorKind::Syntax, "only the last member may be a run-time array")),
        };
        let name = Some(declaration.item().name.clone());
        let id = self.add(Type::Struct(Struct { name, compiled_name: None, members, size }))?;
        self.structs.insert(id, source);
        Ok(id)
    }
}

fn convert(ty: &TypeInner, ids: &[TypeId]) -> Option<Type> {
    Some(match *ty {
        TypeInner::Scalar(scalar) | TypeInner::Atomic(scalar) => Type::Scalar(number(scalar)?),
        TypeInner::Vector { size, scalar } => Type::Vector(number(scalar)?, size as usize),
        TypeInner::Matrix { columns, rows, scalar } => Type::Matrix(Matrix {
            number: number(scalar)?,
            columns: columns as usize,
            rows: rows as usize,
            stride: (Alignment::from(rows) * u32::from(scalar.width)) as usize,
            is_row_major: false,
        }),
        TypeInner::Array { base, size, stride } => {
            let len = length(size);
            Type::Array(Array { element: ids[base.index()], len, stride: stride as usize, may_be_rows: false })
        }
        _ => return None,
    })
}

pub(super) fn number(scalar: naga::Scalar) -> Option<Number> {
    let kind = match scalar.kind {
        ScalarKind::Sint => NumberKind::Signed,
        ScalarKind::Uint => NumberKind::Unsigned,
        ScalarKind::Float => NumberKind::Float,
        ScalarKind::Bool | ScalarKind::AbstractInt | ScalarKind::AbstractFloat => return None,
    };
    Some(Number { kind, bits: usize::from(scalar.width) * 8 })
}

pub(super) fn length(size: ArraySize) -> Length {
    match size {
        ArraySize::Constant(len) => Length::Fixed(len.get() as usize),
        ArraySize::Dynamic => Length::Runtime,
        ArraySize::Pending(_) => Length::Unknown,
    }
}

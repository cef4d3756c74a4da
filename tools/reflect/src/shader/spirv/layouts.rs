//! Turns the types that a module declares into ours.
//!
//! SPIR-V states a matrix's stride and order on the member that holds it, and leaves the layout out of types that no
//! buffer holds.

use std::collections::HashMap;
use std::iter;

use spirv::{Decoration, Op, StorageClass, Word};

use super::annotations::{Annotations, Target};
use super::compilers;
use super::constants::Constants;
use crate::shader::types::{Array, Length, Matrix, Member, Number, NumberKind, Struct, TooDeep, Type, TypeId, Types};

/// How many pointers and arrays of descriptors may lead to a block. In a damaged module they may form a loop.
const MAX_INDIRECTIONS: usize = 9;

pub(super) struct Layouts {
    pub(super) types: Types,
    pub(super) annotations: Annotations,
    pub(super) constants: Constants,
    /// The target and the address type of each pointer that a buffer can hold.
    pub(super) addresses: HashMap<Word, (Word, TypeId)>,
    /// DXC or Slang wrote the module.
    has_hlsl_names: bool,
    /// The source language's rows are SPIR-V's columns.
    swaps_rows_and_columns: bool,
    known: HashMap<Word, Known>,
    /// The target of each pointer, and the element of each array without a stride.
    referents: HashMap<Word, (Word, Option<Length>)>,
    laid_out: HashMap<(TypeId, Option<MatrixLayout>), TypeId>,
}

#[derive(Clone, Copy)]
struct Known {
    ty: TypeId,
    /// It is a matrix or an array of them, which is tight until a member gives it a layout.
    awaits_layout: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct MatrixLayout {
    stride: usize,
    is_row_major: bool,
}

impl Layouts {
    pub(super) fn new(annotations: Annotations, has_hlsl_names: bool, swaps_rows_and_columns: bool) -> Self {
        Self {
            types: Types::default(),
            annotations,
            constants: Constants::default(),
            addresses: HashMap::new(),
            has_hlsl_names,
            swaps_rows_and_columns,
            known: HashMap::new(),
            referents: HashMap::new(),
            laid_out: HashMap::new(),
        }
    }

    pub(super) fn get(&self, id: Word) -> Option<TypeId> {
        self.known.get(&id).map(|known| known.ty)
    }

    /// The block of a buffer variable whose type is `pointer`, with the block's id.
    pub(super) fn block(&self, pointer: Word) -> Option<(TypeId, Word)> {
        self.referents(pointer).find_map(|(id, _)| Some((self.get(id)?, id)))
    }

    /// The id of the type of one descriptor of a variable whose type is `pointer`, and the length of each array around it.
    pub(super) fn descriptor(&self, pointer: Word) -> (Word, Vec<Length>) {
        let innermost = self.referents(pointer).last().map_or(pointer, |(id, _)| id);
        (innermost, self.referents(pointer).filter_map(|(_, len)| len).collect())
    }

    /// What lies behind a pointer, and behind that in turn, each with the length of the array that holds it.
    fn referents(&self, pointer: Word) -> impl Iterator<Item = (Word, Option<Length>)> {
        let chain = iter::successors(self.referents.get(&pointer), |(ty, _)| self.referents.get(ty));
        chain.take(MAX_INDIRECTIONS).copied()
    }

    /// The type of an input variable, whose type is `pointer`. Its arrays have no stride.
    pub(super) fn input(&mut self, pointer: Word) -> Result<TypeId, TooDeep> {
        let lens: Vec<_> = self.referents(pointer).filter_map(|(_, len)| len).collect();
        let Some((innermost, _)) = self.block(pointer) else { return self.types.add(Type::Other) };
        let mut arrays = lens.into_iter().rev();
        arrays.try_fold(innermost, |element, len| {
            self.types.add(Type::Array(Array { element, len, stride: 0, may_be_rows: false }))
        })
    }

    /// Takes in an instruction. SPIR-V declares each type before its uses, so one pass is enough.
    pub(super) fn note(&mut self, op: Op, operands: &[Word]) -> Result<(), TooDeep> {
        let scalar = |kind, bits: Word| Type::Scalar(Number { kind, bits: bits as usize });
        match (op, operands) {
            (Op::TypeInt, &[id, bits, 0]) => self.define(id, scalar(NumberKind::Unsigned, bits)),
            (Op::TypeInt, &[id, bits, _]) => self.define(id, scalar(NumberKind::Signed, bits)),
            // With another operand it is another encoding, such as bfloat16.
            (Op::TypeFloat, &[id, bits]) => self.define(id, scalar(NumberKind::Float, bits)),
            (Op::TypeVector | Op::TypeMatrix, &[id, part, len]) => self.define_numeric(op, id, part, len as usize),
            (Op::TypeArray, &[id, element, len]) => {
                let len = self.constants.get(len).and_then(|len| i32::try_from(len).ok()).filter(|len| *len > 0);
                self.define_array(id, element, len.map_or(Length::Unknown, |len| Length::Fixed(len as usize)))
            }
            (Op::TypeRuntimeArray, &[id, element]) => self.define_array(id, element, Length::Runtime),
            (Op::TypeStruct, [id, members @ ..]) => self.define_struct(*id, members),
            (Op::TypeForwardPointer, &[id, _]) => self.define(id, Type::Address(None)),
            (Op::TypePointer, &[id, class, target]) => self.define_pointer(id, class, target),
            _ => Ok(()),
        }
    }

    fn define(&mut self, id: Word, ty: Type) -> Result<(), TooDeep> {
        self.known.insert(id, Known { ty: self.types.add(ty)?, awaits_layout: false });
        Ok(())
    }

    fn define_numeric(&mut self, op: Op, id: Word, part: Word, len: usize) -> Result<(), TooDeep> {
        match (op, self.get(part).map(|part| self.types.get(part)), len) {
            (Op::TypeVector, Some(&Type::Scalar(number)), 2..=16) => self.define(id, Type::Vector(number, len)),
            (Op::TypeMatrix, Some(&Type::Vector(number, rows)), 2..=16) => {
                let stride = rows.saturating_mul(number.bits / 8);
                let matrix = Matrix { number, columns: len, rows, stride, is_row_major: false };
                let matrix = if self.swaps_rows_and_columns { compilers::transposed(matrix) } else { matrix };
                self.known.insert(id, Known { ty: self.types.add(Type::Matrix(matrix))?, awaits_layout: true });
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn define_array(&mut self, id: Word, element: Word, len: Length) -> Result<(), TooDeep> {
        match (self.annotations.decoration(Target::Id(id), Decoration::ArrayStride), self.known.get(&element)) {
            (Some(stride), Some(&element)) => {
                let may_be_rows = self.has_hlsl_names && compilers::may_be_rows(self.types.get(element.ty), len);
                let array = Array { element: element.ty, len, stride: stride as usize, may_be_rows };
                let ty = self.types.add(Type::Array(array))?;
                self.known.insert(id, Known { ty, ..element });
            }
            _ => drop(self.referents.insert(id, (element, Some(len)))),
        }
        Ok(())
    }

    fn define_pointer(&mut self, id: Word, class: Word, target: Word) -> Result<(), TooDeep> {
        if class != StorageClass::PhysicalStorageBuffer as Word {
            self.referents.insert(id, (target, None));
            return Ok(());
        }
        if self.get(id).is_none() {
            self.define(id, Type::Address(None))?;
        }
        self.addresses.insert(id, (target, self.known[&id].ty));
        Ok(())
    }

    /// A struct without offsets is the copy that a compiler makes for local variables, and has no layout.
    fn define_struct(&mut self, id: Word, member_types: &[Word]) -> Result<(), TooDeep> {
        let mut members = Vec::new();
        for (index, ty) in (0..).zip(member_types) {
            let target = Target::Member(id, index);
            let Some(offset) = self.annotations.decoration(target, Decoration::Offset) else { return Ok(()) };
            let ty = match self.known.get(ty) {
                Some(&Known { ty, awaits_layout: true }) => self.lay_out(ty, self.matrix_layout(target))?,
                Some(known) => known.ty,
                None => self.types.add(Type::Other)?,
            };
            members.push(Member {
                name: self.annotations.take_name(target),
                offset: offset as usize,
                ty,
                location: None,
            });
        }
        members.sort_by_key(|member| member.offset);

        let (mut name, mut compiled_name) = (self.annotations.take_name(Target::Id(id)), None);
        if let Some(text) = name.as_deref().filter(|_| self.has_hlsl_names) {
            if let [only] = &members[..] {
                if let Some(matrix) = compilers::stored_matrix(&self.types, text, only) {
                    let matrix = if self.swaps_rows_and_columns { matrix } else { compilers::transposed(matrix) };
                    return self.define(id, Type::Matrix(matrix));
                }
                if compilers::is_array_wrapper(text) && only.offset == 0 {
                    self.known.insert(id, Known { ty: only.ty, awaits_layout: false });
                    return Ok(());
                }
            }
            if compilers::source_name(text) != text {
                compiled_name = name.replace(compilers::source_name(text).into());
            }
        }
        self.define(id, Type::Struct(Struct { name, compiled_name, members, size: None }))
    }

    fn matrix_layout(&self, member: Target) -> Option<MatrixLayout> {
        let decoration = |decoration| self.annotations.decoration(member, decoration);
        let stride = decoration(Decoration::MatrixStride)? as usize;
        let is_row_major = decoration(Decoration::RowMajor).is_some();
        (is_row_major || decoration(Decoration::ColMajor).is_some())
            .then_some(MatrixLayout { stride, is_row_major: is_row_major != self.swaps_rows_and_columns })
    }

    /// Gives the matrix in `ty` the layout that its member states.
    fn lay_out(&mut self, ty: TypeId, layout: Option<MatrixLayout>) -> Result<TypeId, TooDeep> {
        if let Some(done) = self.laid_out.get(&(ty, layout)) {
            return Ok(*done);
        }
        let new = match (self.types.get(ty), layout) {
            (&Type::Matrix(matrix), Some(MatrixLayout { stride, is_row_major })) => {
                Type::Matrix(Matrix { stride, is_row_major, ..matrix })
            }
            (&Type::Array(array), _) => Type::Array(Array { element: self.lay_out(array.element, layout)?, ..array }),
            _ => Type::Other,
        };
        let new = self.types.add(new)?;
        self.laid_out.insert((ty, layout), new);
        Ok(new)
    }
}

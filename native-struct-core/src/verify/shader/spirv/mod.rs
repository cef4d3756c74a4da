//! Reads SPIR-V, through rspirv.

mod frame;

use std::collections::HashMap;
use std::format;
use std::string::String;
use std::vec::Vec;

use rspirv::binary::{Consumer, ParseAction, ParseState, parse_bytes};
use rspirv::dr::{Instruction, ModuleHeader, Operand};
use rspirv::spirv::{Decoration, Op, StorageClass, Word};

use super::model::{
    Array, Buffer, Matrix, MatrixLayout, Member, Module, Number, NumberKind, Slot, Struct, Type, Value,
};

/// A buffer holds a pointer as a device address.
const ADDRESS: Type = Type::Scalar(Number { kind: NumberKind::Unsigned, bits: 64 });
const MAX_DESCRIPTOR_DIMENSIONS: usize = 8;

pub(super) fn read(bytes: &[u8]) -> Result<Module, String> {
    let declarations = frame::declarations(bytes)?;
    let mut reader = Reader { is_hlsl: declarations.is_hlsl, ..Reader::default() };
    match parse_bytes(declarations.bytes, &mut reader) {
        Ok(()) => Ok(reader.module),
        Err(ParseState::ConsumerError(reason)) => Err(format!("{reason}")),
        Err(error) => Err(format!("it is damaged: among its declarations, {error}")),
    }
}

/// An id, or a member of one.
type Target = (Word, Option<u32>);

/// SPIR-V gives names and decorations first, and each type before its uses, so one pass is enough.
#[derive(Default)]
struct Reader {
    module: Module,
    is_hlsl: bool,
    names: HashMap<Target, String>,
    /// Each decoration with its number, or with zero if it has none.
    decorations: HashMap<(Target, Decoration), u32>,
    constants: HashMap<Word, u32>,
    types: HashMap<Word, Value>,
    /// The target of each pointer, and the block of each array of descriptors.
    referents: HashMap<Word, Word>,
}

impl Consumer for Reader {
    fn initialize(&mut self) -> ParseAction {
        ParseAction::Continue
    }

    fn finalize(&mut self) -> ParseAction {
        ParseAction::Continue
    }

    fn consume_header(&mut self, _: ModuleHeader) -> ParseAction {
        ParseAction::Continue
    }

    fn consume_instruction(&mut self, instruction: Instruction) -> ParseAction {
        self.instruction(&instruction)
            .map_or_else(|reason| ParseAction::Error(reason.into()), |()| ParseAction::Continue)
    }
}

impl Reader {
    fn instruction(&mut self, instruction: &Instruction) -> Result<(), String> {
        use Operand::{IdRef, LiteralBit32, LiteralString};
        let id = instruction.result_id.unwrap_or(0);
        match (instruction.class.opcode, &instruction.operands[..]) {
            (Op::Name, [IdRef(id), LiteralString(name)]) => self.name((*id, None), name),
            (Op::MemberName, [IdRef(id), LiteralBit32(index), LiteralString(name)]) => {
                self.name((*id, Some(*index)), name);
            }
            (Op::Decorate, [IdRef(id), rest @ ..]) => self.decorate((*id, None), rest),
            (Op::MemberDecorate, [IdRef(id), LiteralBit32(index), rest @ ..]) => {
                self.decorate((*id, Some(*index)), rest)
            }
            (Op::Constant | Op::SpecConstant, [LiteralBit32(value)]) => {
                self.constants.insert(id, *value);
            }
            (Op::Variable, [Operand::StorageClass(class), ..]) => {
                let buffer = instruction.result_type.and_then(|pointer| self.buffer(id, pointer, *class));
                self.module.buffers.extend(buffer);
            }
            (Op::TypeForwardPointer, [IdRef(id), ..]) => self.define(*id, ADDRESS)?,
            (Op::TypePointer, [Operand::StorageClass(class), IdRef(target)]) => {
                self.referents.insert(id, *target);
                if *class == StorageClass::PhysicalStorageBuffer {
                    self.define(id, ADDRESS)?;
                    // Pointer arithmetic steps through an array that no type declares.
                    if let Some(array) = self.array(id, *target, None) {
                        self.module.add(array)?;
                    }
                }
            }
            (Op::TypeArray | Op::TypeRuntimeArray, [IdRef(element), len @ ..]) => {
                // A specialization constant counts with its default. A length computed from one is left open.
                let len = if let [IdRef(len)] = len { self.constants.get(len).map(|len| *len as usize) } else { None };
                match self.array(id, *element, len) {
                    Some(array) => {
                        let value = Value { ty: self.module.add(array)?, ..self.types[element] };
                        self.types.insert(id, value);
                    }
                    None => drop(self.referents.insert(id, *element)),
                }
            }
            (Op::TypeStruct, members) => self.define_struct(id, members)?,
            (op, operands) => {
                if let Some(ty) = self.numeric_type(op, operands) {
                    self.define(id, ty)?;
                }
            }
        }
        Ok(())
    }

    fn name(&mut self, target: Target, name: &str) {
        if !name.is_empty() {
            self.names.insert(target, name.into());
        }
    }

    fn decorate(&mut self, target: Target, operands: &[Operand]) {
        if let [Operand::Decoration(decoration), rest @ ..] = operands {
            let number = if let [Operand::LiteralBit32(number)] = rest { *number } else { 0 };
            self.decorations.insert((target, *decoration), number);
        }
    }

    fn decoration(&self, target: Target, decoration: Decoration) -> Option<u32> {
        self.decorations.get(&(target, decoration)).copied()
    }

    fn define(&mut self, id: Word, ty: Type) -> Result<(), String> {
        self.types.insert(id, self.module.add(ty)?.into());
        Ok(())
    }

    fn numeric_type(&self, op: Op, operands: &[Operand]) -> Option<Type> {
        use Operand::{IdRef, LiteralBit32};
        let scalar = |kind, bits: &u32| Type::Scalar(Number { kind, bits: *bits as usize });
        Some(match (op, operands) {
            (Op::TypeInt, [LiteralBit32(bits), LiteralBit32(0)]) => scalar(NumberKind::Unsigned, bits),
            (Op::TypeInt, [LiteralBit32(bits), _]) => scalar(NumberKind::Signed, bits),
            (Op::TypeFloat, [LiteralBit32(bits)]) => scalar(NumberKind::Float, bits),
            (_, [IdRef(part), LiteralBit32(len)]) => {
                match (op, self.module.get(self.types.get(part)?.ty), *len as usize) {
                    (Op::TypeVector, Type::Scalar(number), len) => Type::Vector(*number, len),
                    (Op::TypeMatrix, &Type::Vector(number, height), len) => {
                        let (columns, rows) = if self.is_hlsl { (height, len) } else { (len, height) };
                        Type::Matrix(Matrix { number, columns, rows, layout: None })
                    }
                    _ => return None,
                }
            }
            _ => return None,
        })
    }

    fn array(&self, id: Word, element: Word, len: Option<usize>) -> Option<Type> {
        let stride = self.decoration((id, None), Decoration::ArrayStride)? as usize;
        Some(Type::Array(Array { element: self.types.get(&element)?.ty, len, stride }))
    }

    /// A struct without offsets is the copy that a compiler makes for local variables, and has no layout.
    fn define_struct(&mut self, id: Word, types: &[Operand]) -> Result<(), String> {
        let mut members = Vec::new();
        for (index, ty) in (0..).zip(types) {
            let target = (id, Some(index));
            let Some(offset) = self.decoration(target, Decoration::Offset) else { return Ok(()) };
            let known = ty.id_ref_any().and_then(|ty| self.types.get(&ty).copied());
            let mut value = known.map_or_else(|| self.module.add(Type::Other).map(Value::from), Ok)?;
            value.matrices = self.matrix_layout(target).or(value.matrices);
            members.push(Member { name: self.names.remove(&target), offset: offset as usize, value });
        }
        let (mut name, mut compiled_name) = (self.names.remove(&(id, None)), None);
        if let Some(text) = name.as_deref().filter(|_| self.is_hlsl) {
            if let Some(matrix) = self.slang_matrix(text, &members) {
                return self.define(id, matrix);
            }
            // Slang wraps each array in a struct of its own.
            if let ([array], true) = (&members[..], text.starts_with("_Array_")) {
                self.types.insert(id, array.value);
                return Ok(());
            }
            if source_name(text) != text {
                compiled_name = name.replace(source_name(text).into());
            }
        }
        self.define(id, Type::Struct(Struct { name, compiled_name, members, size: None }))
    }

    fn matrix_layout(&self, member: Target) -> Option<MatrixLayout> {
        let stride = self.decoration(member, Decoration::MatrixStride)? as usize;
        let is_row_major = self.decoration(member, Decoration::RowMajor).is_some();
        (is_row_major || self.decoration(member, Decoration::ColMajor).is_some())
            .then_some(MatrixLayout { stride, is_row_major: is_row_major != self.is_hlsl })
    }

    /// Slang stores a matrix as a struct around an array of vectors, and only the struct's name gives the order.
    fn slang_matrix(&self, name: &str, members: &[Member]) -> Option<Type> {
        let ([member], Some(name)) = (members, name.strip_prefix("_MatrixStorage_")) else { return None };
        let Type::Array(Array { element, len: Some(count), stride }) = *self.module.get(member.value.ty) else {
            return None;
        };
        let Type::Vector(number, len) = *self.module.get(element) else { return None };
        let is_row_major = !name.contains("_ColMajor");
        let (columns, rows) = if is_row_major { (len, count) } else { (count, len) };
        Some(Type::Matrix(Matrix { number, columns, rows, layout: Some(MatrixLayout { stride, is_row_major }) }))
    }

    fn buffer(&mut self, id: Word, pointer: Word, class: StorageClass) -> Option<Buffer> {
        let target = (id, None);
        let slot = match class {
            StorageClass::Uniform | StorageClass::StorageBuffer => Slot::Binding {
                set: self.decoration(target, Decoration::DescriptorSet).unwrap_or(0),
                binding: self.decoration(target, Decoration::Binding)?,
            },
            StorageClass::PushConstant => Slot::PushConstants,
            _ => return None,
        };
        let referents = core::iter::successors(self.referents.get(&pointer), |ty| self.referents.get(ty));
        // The bound is for a damaged module, in which the chain may be a loop.
        let Value { ty, .. } = *referents.take(MAX_DESCRIPTOR_DIMENSIONS + 1).find_map(|ty| self.types.get(ty))?;
        Some(Buffer { name: self.names.remove(&target), slot, ty })
    }
}

/// A struct's name without what DXC puts before it, and Slang after it.
fn source_name(name: &str) -> &str {
    let prefixes = ["type.ConstantBuffer.", "type.PushConstant.", "type."];
    let name = prefixes.iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(name);
    let suffixes = ["_std140", "_std430", "_natural", "_scalar", "_default", "_c"];
    suffixes.iter().find_map(|suffix| name.strip_suffix(suffix)).unwrap_or(name)
}

//! Checks that bytes are a whole SPIR-V module, and keeps the instructions that bear on layout.
//!
//! rspirv panics on a string that runs past the end and on some `OpSpecConstantOp`, and refuses any opcode or
//! decoration newer than itself. It meets none of these in what is kept.

use std::collections::HashSet;
use std::format;
use std::string::String;
use std::vec::Vec;

use rspirv::spirv::{Decoration, MAGIC_NUMBER, Op, SourceLanguage};

const HEADER_WORDS: usize = 5;
/// The numbers of DXC and Slang in the Khronos registry of generators.
const HLSL_GENERATORS: [u32; 2] = [14, 40];

pub(super) struct Declarations {
    /// A header and the kept instructions, in little-endian order.
    pub(super) bytes: Vec<u8>,
    /// The source was HLSL or Slang, whose rows are SPIR-V's columns.
    pub(super) is_hlsl: bool,
}

pub(super) fn declarations(bytes: &[u8]) -> Result<Declarations, String> {
    let words = words(bytes)?;
    let (header, mut rest) = words.split_at_checked(HEADER_WORDS).ok_or("it is cut short within its header")?;
    let mut kept = header.to_vec();
    let mut is_hlsl = HLSL_GENERATORS.contains(&(header[2] >> 16));
    let mut functions = Functions::default();
    while let [first, ..] = rest {
        let at = (words.len() - rest.len()) * 4;
        let Some((instruction @ [_, operands @ ..], tail)) = rest.split_at_checked((first >> 16) as usize) else {
            return Err(format!("it is cut short or damaged: the instruction at byte {at} has an impossible length"));
        };
        rest = tail;
        let Some(op) = Op::from_u32(first & 0xFFFF) else { continue };
        functions.note(op, operands);
        if let (Op::Source, [language, ..]) = (op, operands) {
            is_hlsl |=
                matches!(SourceLanguage::from_u32(*language), Some(SourceLanguage::HLSL | SourceLanguage::Slang));
        }
        if bears_on_layout(op, operands) && !functions.is_open {
            kept.extend(instruction);
        }
    }
    if !functions.are_whole() {
        return Err("it is cut short: the code of a function is missing".into());
    }
    Ok(Declarations { bytes: kept.into_iter().flat_map(u32::to_le_bytes).collect(), is_hlsl })
}

fn words(bytes: &[u8]) -> Result<Vec<u32>, String> {
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    let (words, odd_bytes) = bytes.as_chunks();
    let decode = match words.first() {
        Some(magic) if *magic == MAGIC_NUMBER.to_le_bytes() => u32::from_le_bytes,
        Some(magic) if *magic == MAGIC_NUMBER.to_be_bytes() => u32::from_be_bytes,
        _ => return Err(what_else(bytes).into()),
    };
    if !odd_bytes.is_empty() {
        return Err(format!("it is cut short or damaged: its {} bytes are not a whole number of words", bytes.len()));
    }
    Ok(words.iter().copied().map(decode).collect())
}

fn what_else(bytes: &[u8]) -> &'static str {
    match bytes {
        [] => "it is empty",
        [b'D', b'X', b'B', b'C', ..] => "it is DirectX bytecode: compile with `-spirv`",
        _ if bytes.iter().take(64).all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace()) => {
            "it is text: compile it first, as with `glslangValidator -V`"
        }
        _ => "it does not start with SPIR-V's magic number",
    }
}

fn bears_on_layout(op: Op, operands: &[u32]) -> bool {
    use Decoration::{ArrayStride, Binding, ColMajor, DescriptorSet, MatrixStride, Offset, RowMajor};
    match (op, operands) {
        (Op::Decorate, [_, decoration, ..]) | (Op::MemberDecorate, [_, _, decoration, ..]) => matches!(
            Decoration::from_u32(*decoration),
            Some(ArrayStride | Binding | ColMajor | DescriptorSet | MatrixStride | Offset | RowMajor)
        ),
        // With a third operand it is another encoding, such as bfloat16.
        (Op::TypeFloat, _) => operands.len() <= 2,
        // A longer constant is 64 bits wide, and its type may be one that is not kept.
        (Op::Constant | Op::SpecConstant, _) => operands.len() <= 3,
        (Op::Name | Op::MemberName | Op::Variable | Op::TypePointer | Op::TypeForwardPointer, _) => true,
        (Op::TypeInt | Op::TypeVector | Op::TypeMatrix | Op::TypeArray | Op::TypeRuntimeArray | Op::TypeStruct, _) => {
            true
        }
        _ => false,
    }
}

/// Functions come last, so a module that is cut between two instructions lacks one, or the end of one.
#[derive(Default)]
struct Functions {
    needed: HashSet<u32>,
    defined: HashSet<u32>,
    is_open: bool,
}

impl Functions {
    fn note(&mut self, op: Op, operands: &[u32]) {
        match (op, operands) {
            (Op::EntryPoint, [_, function, ..]) | (Op::FunctionCall, [_, _, function, ..]) => {
                self.needed.insert(*function);
            }
            (Op::Function, [_, function, ..]) => {
                self.defined.insert(*function);
                self.is_open = true;
            }
            (Op::FunctionEnd, _) => self.is_open = false,
            _ => {}
        }
    }

    fn are_whole(&self) -> bool {
        !self.is_open && !self.defined.is_empty() && self.needed.is_subset(&self.defined)
    }
}

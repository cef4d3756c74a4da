//! Splits bytes into instructions, and checks that they are a whole SPIR-V module.

use std::collections::HashSet;
use std::iter;

use spirv::{MAGIC_NUMBER, Op, Word};

const HEADER_WORDS: usize = 5;
/// Numbers in the Khronos registry of generators.
pub(super) const DXC: Word = 14;
pub(super) const TINT: Word = 23;
pub(super) const RUST_GPU: Word = 27;
pub(super) const NAGA: Word = 28;
pub(super) const SLANG: Word = 40;

/// The words of a whole module.
#[derive(Debug)]
pub(super) struct Words(Vec<Word>);

impl Words {
    pub(super) fn new(bytes: &[u8]) -> Result<Self, String> {
        let words = Self(decode(bytes)?);
        let mut rest = words.0.get(HEADER_WORDS..).ok_or("it is cut short within its header")?;
        while !rest.is_empty() {
            let at = (words.0.len() - rest.len()) * 4;
            split_instruction(&mut rest).ok_or_else(|| {
                format!("it is cut short or damaged: the instruction at byte {at} has an impossible length")
            })?;
        }
        if !words.has_whole_functions() {
            return Err("it is cut short: the code of a function is missing".into());
        }
        Ok(words)
    }

    /// The number of its compiler in the Khronos registry.
    pub(super) fn generator(&self) -> Word {
        match self.0[2] {
            // naga writes its number where the version belongs.
            NAGA => NAGA,
            word => word >> 16,
        }
    }

    /// Each instruction with its operands, but for those that are newer than this reader.
    pub(super) fn instructions(&self) -> impl Iterator<Item = (Op, &[Word])> {
        let mut rest = &self.0[HEADER_WORDS..];
        iter::from_fn(move || split_instruction(&mut rest))
            .filter_map(|(opcode, operands)| Some((Op::from_u32(opcode)?, operands)))
    }

    /// The instructions before the first function.
    pub(super) fn declarations(&self) -> impl Iterator<Item = (Op, &[Word])> {
        self.instructions().take_while(|(op, _)| *op != Op::Function)
    }

    /// Functions come last, so a module that is cut between two instructions lacks one, or the end of one.
    fn has_whole_functions(&self) -> bool {
        let (mut needed, mut defined, mut is_open) = (HashSet::new(), HashSet::new(), false);
        for instruction in self.instructions() {
            match instruction {
                (Op::EntryPoint, [_, function, ..]) | (Op::FunctionCall, [_, _, function, ..]) => {
                    needed.insert(*function);
                }
                (Op::Function, [_, function, ..]) => {
                    defined.insert(*function);
                    is_open = true;
                }
                (Op::FunctionEnd, _) => is_open = false,
                _ => {}
            }
        }
        !is_open && !defined.is_empty() && needed.is_subset(&defined)
    }
}

/// The string that starts `operands`, and the operands after it.
pub(super) fn split_string(operands: &[Word]) -> (String, &[Word]) {
    let bytes: Vec<_> = operands.iter().flat_map(|word| word.to_le_bytes()).take_while(|byte| *byte != 0).collect();
    (String::from_utf8_lossy(&bytes).into(), operands.get(bytes.len() / 4 + 1..).unwrap_or_default())
}

fn split_instruction<'a>(rest: &mut &'a [Word]) -> Option<(Word, &'a [Word])> {
    let first = *rest.first()?;
    let (instruction, tail) = rest.split_at_checked((first >> 16) as usize)?;
    *rest = tail;
    Some((first & 0xFFFF, instruction.get(1..)?))
}

fn decode(bytes: &[u8]) -> Result<Vec<Word>, String> {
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

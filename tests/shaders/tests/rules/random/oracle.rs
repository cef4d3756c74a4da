//! Asks real compilers where each number of a struct lies. None of the project's own readers takes part.

use std::collections::HashMap;
use std::fs;
use std::process::Command;

use naga::TypeInner;
use native_struct_test_support::{glslang, pinned, slang};
use rspirv::dr::{Instruction, Module, Operand};
use rspirv::spirv::{Decoration, Op, Word};

use super::model::{Case, Language, Type};
use super::render;

/// A case's root, as a compiler laid it out.
pub(super) struct Layout {
    /// Its stride in an array.
    pub(super) size: usize,
    /// The offset of each scalar in it, in rising order.
    pub(super) offsets: Vec<usize>,
}

/// Each root is the element of an array in the buffer whose binding is the case's number.
pub(super) fn spirv(cases: &[Case], rule: &str) -> Vec<u8> {
    if rule == "hlsl_cbuffer" {
        let flags = ["-fvk-use-dx-layout", "-preserve-params", "-matrix-layout-column-major"];
        slang::compile(&render::hlsl(cases), &flags).unwrap()
    } else {
        glslang::compile(&render::glsl(cases, rule), &[]).unwrap()
    }
}

pub(super) fn from_spirv(bytes: &[u8]) -> Vec<Layout> {
    let module = rspirv::dr::load_bytes(bytes).unwrap();
    let spirv = Spirv::new(&module);
    let variables = module.types_global_values.iter().filter(|item| item.class.opcode == Op::Variable);
    let mut buffers: Vec<_> = variables
        .filter_map(|variable| {
            let binding = spirv.decorations.get(&(variable.result_id?, None, Decoration::Binding))?;
            Some((*binding, spirv.items[&variable.result_type?].operands[1].unwrap_id_ref()))
        })
        .collect();
    buffers.sort_unstable();
    buffers.into_iter().map(|(_, block)| spirv.element_of(block)).collect()
}

struct Spirv<'a> {
    items: HashMap<Word, &'a Instruction>,
    /// By id, member and kind, with their number or else zero.
    decorations: HashMap<(Word, Option<u32>, Decoration), usize>,
}

/// How a member stores its matrices.
#[derive(Clone, Copy, Default)]
struct Matrices {
    stride: usize,
    is_row_major: bool,
}

impl<'a> Spirv<'a> {
    fn new(module: &'a Module) -> Self {
        let decoration = |item: &Instruction| {
            let (member, rest) = match &item.operands[1..] {
                [Operand::LiteralBit32(member), rest @ ..] => (Some(*member), rest),
                rest => (None, rest),
            };
            let number = if let [_, Operand::LiteralBit32(number)] = rest { *number as usize } else { 0 };
            ((item.operands[0].unwrap_id_ref(), member, rest[0].unwrap_decoration()), number)
        };
        Self {
            items: module.types_global_values.iter().filter_map(|item| Some((item.result_id?, item))).collect(),
            decorations: module.annotations.iter().map(decoration).collect(),
        }
    }

    /// The element of the array that is all that `ty` holds.
    fn element_of(&self, ty: Word) -> Layout {
        let part = self.items[&ty].operands[0].unwrap_id_ref();
        let Some(&size) = self.decorations.get(&(ty, None, Decoration::ArrayStride)) else {
            return self.element_of(part);
        };
        Layout { size, offsets: self.offsets(part, Matrices::default()) }
    }

    fn offsets(&self, ty: Word, matrices: Matrices) -> Vec<usize> {
        let item = self.items[&ty];
        let part = || item.operands[0].unwrap_id_ref();
        match item.class.opcode {
            Op::TypeInt | Op::TypeFloat => vec![0],
            Op::TypeVector => repeat(&[0], self.number(ty, 1), self.number(part(), 0) / 8),
            Op::TypeMatrix => {
                let (columns, rows) = (self.number(ty, 1), self.number(part(), 1));
                let width = self.number(self.items[&part()].operands[0].unwrap_id_ref(), 0) / 8;
                let (count, len) = if matrices.is_row_major { (rows, columns) } else { (columns, rows) };
                repeat(&repeat(&[0], len, width), count, matrices.stride)
            }
            Op::TypeArray => {
                let len = self.number(item.operands[1].unwrap_id_ref(), 0);
                repeat(&self.offsets(part(), matrices), len, self.decorations[&(ty, None, Decoration::ArrayStride)])
            }
            Op::TypeStruct => (0..).zip(&item.operands).flat_map(|member| self.member_offsets(ty, member)).collect(),
            other => panic!("unexpected {other:?}"),
        }
    }

    fn member_offsets(&self, owner: Word, (index, ty): (u32, &Operand)) -> Vec<usize> {
        let decoration = |kind| self.decorations.get(&(owner, Some(index), kind)).copied();
        let matrices = Matrices {
            stride: decoration(Decoration::MatrixStride).unwrap_or(0),
            is_row_major: decoration(Decoration::RowMajor).is_some(),
        };
        shift(self.offsets(ty.unwrap_id_ref(), matrices), decoration(Decoration::Offset).unwrap())
    }

    fn number(&self, id: Word, operand: usize) -> usize {
        self.items[&id].operands[operand].unwrap_literal_bit32() as usize
    }
}

pub(super) fn from_naga(case: &Case, is_uniform: bool) -> Layout {
    let (source, size) = render::wgsl(case, 0, is_uniform);
    let module = naga::front::wgsl::parse_str(&format!("{}{source}", render::WGSL_HEADER)).unwrap();
    let (root, _) = module.types.iter().find(|(_, ty)| ty.name.as_ref() == Some(&case.root().name)).unwrap();
    // In a uniform buffer, an array's stride must be a multiple of 16.
    Layout { size: if is_uniform { size.next_multiple_of(16) } else { size }, offsets: naga_offsets(&module, root) }
}

fn naga_offsets(module: &naga::Module, ty: naga::Handle<naga::Type>) -> Vec<usize> {
    let inner = &module.types[ty].inner;
    match *inner {
        TypeInner::Scalar(_) => vec![0],
        TypeInner::Vector { size, scalar } => repeat(&[0], size as usize, scalar.width.into()),
        TypeInner::Matrix { columns, rows, scalar } => {
            let stride = inner.size(module.to_ctx()) as usize / columns as usize;
            repeat(&repeat(&[0], rows as usize, scalar.width.into()), columns as usize, stride)
        }
        TypeInner::Array { base, size: naga::ArraySize::Constant(len), stride } => {
            repeat(&naga_offsets(module, base), len.get() as usize, stride as usize)
        }
        TypeInner::Struct { ref members, .. } => {
            members.iter().flat_map(|member| shift(naga_offsets(module, member.ty), member.offset as usize)).collect()
        }
        ref other => panic!("unexpected {other:?}"),
    }
}

/// The offset and size of each `(struct, member)`. The member `-` is the whole struct.
pub(super) type Numbers = HashMap<(String, String), (usize, usize)>;

/// Has clang lay out the cases as OpenCL C, or with NVIDIA's own vector types.
pub(super) fn clang_numbers(cases: &[Case], language: Language) -> Numbers {
    let (mut keys, mut expressions) = (Vec::new(), String::new());
    for item in cases.iter().flat_map(|case| &case.0) {
        let owner = &item.name;
        keys.push((owner.clone(), "-".to_owned()));
        expressions += &format!("0, sizeof({owner}),\n");
        for (name, _) in item.members() {
            keys.push((owner.clone(), name.to_owned()));
            expressions += &format!("__builtin_offsetof({owner}, {name}), sizeof((({owner} *)0)->{name}),\n");
        }
    }
    let folder = tempfile::tempdir().unwrap();
    let mut clang = Command::new("clang");
    let (file, qualifier) = if language == Language::Cuda {
        clang.arg("-std=c++17").args(pinned::cuda_toolkit_includes().map(|dir| format!("-I{}", dir.display())));
        ("cases.cpp", "")
    } else {
        clang.args(["--target=spir64", "-cl-std=CL1.2"]);
        ("cases.cl", "__constant")
    };
    let source = format!("{}{qualifier} unsigned long numbers[] = {{ {expressions} }};", render::c(cases, language));
    fs::write(folder.path().join(file), source).unwrap();
    let output = clang.current_dir(&folder).args(["-w", "-S", "-emit-llvm", "-o", "-", file]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let text = String::from_utf8(output.stdout).unwrap();
    let list = text.lines().find_map(|line| line.strip_prefix("@numbers")?.split_once("] [")?.1.split_once(']'));
    let numbers: Vec<usize> = list.unwrap().0.split(", ").map(|number| number[4..].parse().unwrap()).collect();
    assert_eq!(numbers.len(), 2 * keys.len());
    keys.into_iter().zip(numbers.chunks(2).map(|pair| (pair[0], pair[1]))).collect()
}

pub(super) fn from_clang(case: &Case, numbers: &Numbers) -> Layout {
    let root = &case.root().name;
    let (_, size) = numbers[&(root.clone(), "-".into())];
    Layout { size, offsets: c_offsets(&Type::Struct(root.clone()), size, case, numbers) }
}

/// `size` is that of `ty`.
fn c_offsets(ty: &Type, size: usize, case: &Case, numbers: &Numbers) -> Vec<usize> {
    match *ty {
        Type::Scalar(_) => vec![0],
        Type::Vector(scalar, len) => repeat(&[0], len, scalar[1..].parse::<usize>().unwrap() / 8),
        Type::Matrix { scalar, columns, rows } => {
            c_offsets(&Type::Array(Box::new(Type::Vector(scalar, rows)), columns), size, case, numbers)
        }
        Type::Array(ref element, len) => repeat(&c_offsets(element, size / len, case, numbers), len, size / len),
        Type::Struct(ref owner) => {
            let offsets = |(name, ty): (&str, _)| {
                let (offset, size) = numbers[&(owner.clone(), name.into())];
                shift(c_offsets(ty, size, case, numbers), offset)
            };
            case.find(owner).members().flat_map(offsets).collect()
        }
    }
}

fn repeat(offsets: &[usize], count: usize, stride: usize) -> Vec<usize> {
    (0..count).flat_map(|index| offsets.iter().map(move |offset| index * stride + offset)).collect()
}

fn shift(offsets: Vec<usize>, by: usize) -> Vec<usize> {
    offsets.into_iter().map(|offset| offset + by).collect()
}

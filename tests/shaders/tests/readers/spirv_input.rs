//! SPIR-V that is cut, foreign or unusual. The modules are built here, so that no compiler is needed.

use native_struct_core::verify::Shader;
use native_struct_core::{Bool32, NativeStruct};
use native_struct_tests_shaders::{error, mismatches, structs};
use rspirv::binary::Assemble;
use rspirv::dr::{Builder, Operand};
use rspirv::spirv::{
    AddressingModel, Decoration, ExecutionModel, FunctionControl, MemoryModel, Op, SourceLanguage, StorageClass,
};

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
pub(crate) struct Light {
    color: [f32; 4],
    weights: [f32; 5],
    _pad0: [u8; 12],
    basis: [[f32; 4]; 4],
}

/// A compute shader with `Light` at binding 0, and `depth` arrays within each other beside it.
pub(crate) fn module(depth: usize) -> Vec<u32> {
    let number = |value| [Operand::LiteralBit32(value)];
    let mut b = Builder::new();
    b.memory_model(AddressingModel::Logical, MemoryModel::GLSL450);
    b.source(SourceLanguage::GLSL, 450, None, None::<&str>);
    let (float, uint) = (b.type_float(32, None), b.type_int(32, 0));
    let (vector, five) = (b.type_vector(float, 4), b.constant_bit32(uint, 5));
    let (array, matrix) = (b.type_array(float, five), b.type_matrix(vector, 4));
    b.decorate(array, Decoration::ArrayStride, number(4));
    let light = b.type_struct([vector, array, matrix]);
    b.name(light, "Light");
    for (index, (name, offset)) in (0..).zip([("color", 0), ("weights", 16), ("basis", 48)]) {
        b.member_name(light, index, name);
        b.member_decorate(light, index, Decoration::Offset, number(offset));
    }
    b.member_decorate(light, 2, Decoration::MatrixStride, number(16));
    b.member_decorate(light, 2, Decoration::ColMajor, []);
    let pointer = b.type_pointer(None, StorageClass::StorageBuffer, light);
    let variable = b.variable(pointer, None, StorageClass::StorageBuffer, None);
    b.decorate(variable, Decoration::Binding, number(0));
    (0..depth).fold(uint, |element, _| {
        let array = b.type_array(element, five);
        b.decorate(array, Decoration::ArrayStride, number(4));
        array
    });

    let (void, helper) = (b.type_void(), b.id());
    let signature = b.type_function(void, []);
    for id in [None, Some(helper)] {
        let function = b.begin_function(void, id, FunctionControl::NONE, signature).unwrap();
        b.begin_block(None).unwrap();
        if function != helper {
            b.entry_point(ExecutionModel::GLCompute, function, "main", []);
            b.function_call(void, None, helper, []).unwrap();
        }
        b.ret().unwrap();
        b.end_function().unwrap();
    }
    b.module().assemble()
}

pub(crate) fn bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

#[track_caller]
fn assert_holds_light(bytes: &[u8]) {
    Shader::spirv(bytes).unwrap().check::<Light>("Light").unwrap();
}

#[test]
fn unaligned_and_byte_swapped_modules_are_read() {
    let words = module(0);
    for shift in 0..4 {
        assert_holds_light(&[vec![0; shift], bytes(&words)].concat()[shift..]);
    }
    assert_holds_light(&words.iter().flat_map(|word| word.to_be_bytes()).collect::<Vec<_>>());
    assert_holds_light(&["\u{FEFF}".as_bytes(), &bytes(&words)].concat());
}

#[test]
fn a_module_cut_at_any_byte_is_refused() {
    let whole = bytes(&module(0));
    for len in 4..whole.len() {
        let error = error(Shader::spirv(&whole[..len]));
        assert!(error.starts_with("cannot read the SPIR-V: it is cut short"), "{len}: {error}");
    }
}

#[test]
fn foreign_bytes_are_called_what_they_are() {
    let reason = |bytes: &[u8]| error(Shader::spirv(bytes)).replace("cannot read the SPIR-V: ", "");
    assert_eq!(reason(b""), "it is empty");
    assert_eq!(reason(b"#version 450\r\n"), "it is text: compile it first, as with `glslangValidator -V`");
    assert_eq!(reason(b"DXBC\x01\x02\x03\x04"), "it is DirectX bytecode: compile with `-spirv`");
    assert_eq!(reason(b"\x7FELF\x02\x01\x01\0"), "it does not start with SPIR-V's magic number");
    assert_eq!(reason(&vec![0; (64 << 20) + 1]), "it has 67108865 bytes, and the limit is 64 MiB");
}

#[test]
fn types_nested_beyond_the_limit_are_refused() {
    assert_holds_light(&bytes(&module(128)));
    assert_eq!(error(Shader::spirv(&bytes(&module(129)))), "cannot read the SPIR-V: its types nest over 128 deep");
}

#[test]
fn instructions_that_the_parser_cannot_take_are_passed_over() {
    let future_opcode = [2 << 16 | 0xFFF0, 1];
    let future_decoration = [3 << 16 | Op::Decorate as u32, 1, 0xFFF0];
    let parser_panic = [5 << 16 | Op::SpecConstantOp as u32, 1, 99, Op::Constant as u32, 0];
    let mut words = module(0);
    words.splice(5..5, [&future_opcode[..], &future_decoration, &parser_panic].concat());
    assert_holds_light(&bytes(&words));
}

/// A struct of a `bool`, a `float4x4` and a `float4[4]`, as Slang writes it.
fn slang_module(name: &str, matrix_name: &str) -> Shader {
    let number = |value| [Operand::LiteralBit32(value)];
    let mut b = Builder::new();
    b.source(SourceLanguage::Slang, 1, None, None::<String>);
    let (float, int) = (b.type_float(32, None), b.type_int(32, 1));
    let (vector, four) = (b.type_vector(float, 4), b.constant_bit32(int, 4));
    let vectors = b.type_array(vector, four);
    b.decorate(vectors, Decoration::ArrayStride, number(16));
    let matrix = b.type_struct([vectors]);
    let array = b.id();
    b.type_struct_id(Some(array), [vectors]);
    let model = b.type_struct([int, matrix, array]);
    b.name(array, "_Array_std140_vector4");
    b.name(matrix, matrix_name);
    b.name(model, name);
    for (owner, index, offset) in [(matrix, 0, 0), (array, 0, 0), (model, 0, 0), (model, 1, 16), (model, 2, 80)] {
        b.member_decorate(owner, index, Decoration::Offset, number(offset));
    }
    let void = b.type_void();
    let signature = b.type_function(void, []);
    b.begin_function(void, None, FunctionControl::NONE, signature).unwrap();
    b.end_function().unwrap();
    Shader::spirv(&bytes(&b.module().assemble())).unwrap()
}

#[test]
fn the_names_and_wrappers_of_hlsl_compilers_are_seen_through() {
    structs! { struct Model { visible: Bool32, _pad0: [u8; 12], world: [[f32; 4]; 4], colors: [[f32; 4]; 4] } }
    for name in ["Model_std140", "type.ConstantBuffer.Model", "type.Model"] {
        let shader = slang_module(name, "_MatrixStorage_float4x4_ColMajorstd140");
        shader.check::<Model>("Model").unwrap();
        shader.check::<Model>(name).unwrap();
    }
    let by_rows = slang_module("Model_std140", "_MatrixStorage_float4x4std140");
    assert!(mismatches(by_rows.check::<Model>("Model"))[0].contains("is row-major"));
    assert!(error(by_rows.check::<Model>("Model")).ends_with("array<vec4<f32>, 4>, stride 16"));
}

//! What the compilers of HLSL and Slang do to names, arrays and matrices.

use spirv::{Op, SourceLanguage};

use super::words::{DXC, NAGA, RUST_GPU, SLANG, TINT, Words};
use crate::shader::types::{Array, Length, Matrix, Member, NumberKind, Type, Types};

/// Whether the module says that it comes from HLSL or Slang. Stripping may lose that, and Slang says it of GLSL too.
pub(super) fn claims_hlsl(words: &Words) -> bool {
    let is_hlsl =
        |language| matches!(SourceLanguage::from_u32(language), Some(SourceLanguage::HLSL | SourceLanguage::Slang));
    let mut declarations = words.declarations();
    matches!(words.generator(), DXC | SLANG)
        || declarations.any(|instruction| matches!(instruction, (Op::Source, [language, ..]) if is_hlsl(*language)))
}

/// Whether the module names its language, or a compiler that tells which convention for matrices it has.
pub(super) fn records_language(words: &Words) -> bool {
    let is_known = |language| language != SourceLanguage::Unknown as u32;
    let mut declarations = words.declarations();
    matches!(words.generator(), DXC | NAGA | RUST_GPU | SLANG | TINT)
        || declarations.any(|instruction| matches!(instruction, (Op::Source, [language, ..]) if is_known(*language)))
}

/// Whether an integer matrix has this shape. Slang and DXC write one as an array of its rows.
pub(super) fn may_be_rows(element: &Type, len: Length) -> bool {
    matches!((element, len), (Type::Vector(number, 2..=4), Length::Fixed(2..=4)) if number.kind != NumberKind::Float)
}

/// A struct's name without what DXC and Slang put around it.
pub(super) fn source_name(name: &str) -> &str {
    let prefixes = ["type.ConstantBuffer.", "type.PushConstant.", "type.", "SLANG_ParameterGroup_"];
    let name = prefixes.iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(name);
    let suffixes = ["_std140", "_std430", "_natural", "_scalar", "_default", "_c"];
    suffixes.iter().find_map(|suffix| name.strip_suffix(suffix)).unwrap_or(name)
}

/// An input's name without that of the parameter that held it, as in `input.position`.
pub(super) fn input_name(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}

/// Slang wraps each array in a struct of its own.
pub(super) fn is_array_wrapper(name: &str) -> bool {
    name.starts_with("_Array_")
}

/// Slang may store a matrix as a struct around an array of vectors, and then only the struct's name gives the order.
/// Rows and columns are Slang's.
pub(super) fn stored_matrix(types: &Types, name: &str, member: &Member) -> Option<Matrix> {
    let name = name.strip_prefix("_MatrixStorage_")?;
    let Type::Array(Array { element, len: Length::Fixed(count @ 1..=4), stride, .. }) = *types.get(member.ty) else {
        return None;
    };
    let Type::Vector(number, len) = *types.get(element) else { return None };
    let is_row_major = !name.contains("_ColMajor");
    let (columns, rows) = if is_row_major { (len, count) } else { (count, len) };
    Some(Matrix { number, columns, rows, stride, is_row_major })
}

/// The same bytes in a language that swaps the words for rows and columns.
pub(super) fn transposed(matrix: Matrix) -> Matrix {
    Matrix { columns: matrix.rows, rows: matrix.columns, is_row_major: !matrix.is_row_major, ..matrix }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shader::types::{Number, NumberKind};

    #[test]
    fn a_long_array_is_no_matrix_whatever_its_wrapper_is_called() {
        let mut types = Types::default();
        let element = types.add(Type::Vector(Number { kind: NumberKind::Float, bits: 32 }, 2)).unwrap();
        for (len, is_matrix) in [(4, true), (400_000_000, false)] {
            let ty = types
                .add(Type::Array(Array { element, len: Length::Fixed(len), stride: 8, may_be_rows: false }))
                .unwrap();
            let member = Member { name: None, offset: 0, ty, location: None };
            assert_eq!(stored_matrix(&types, "_MatrixStorage_float2x4_ColMajor", &member).is_some(), is_matrix);
        }
    }
}

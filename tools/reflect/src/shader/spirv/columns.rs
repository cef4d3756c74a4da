//! Undoes naga's splitting of matrices.
//!
//! A uniform buffer cannot hold columns that are 8 bytes apart, so naga gives it a copy of its type in which each
//! matrix of two rows is so many vectors. The original is in the module too, and is found by splitting it likewise.

use std::collections::HashMap;

use super::module::Variable;
use crate::shader::selection::AddressSpace;
use crate::shader::types::{Length, Matrix, Member, Struct, TooDeep, Type, Types};

/// A type with its matrices split. Types are equal after splitting if they have the same `SplitTypeId`.
#[derive(PartialEq, Eq, Hash)]
enum SplitType {
    Leaf(Type),
    Array(SplitTypeId, Length, usize),
    Struct(Vec<(Option<String>, usize, SplitTypeId)>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct SplitTypeId(usize);

#[derive(Default)]
struct SplitTypes {
    ids: HashMap<SplitType, SplitTypeId>,
    /// By the index of each type.
    of_types: Vec<SplitTypeId>,
    /// Whether each type has a matrix to split.
    has_matrix: Vec<bool>,
}

pub(super) fn restore(types: &mut Types, variables: &mut [Variable]) -> Result<(), TooDeep> {
    let has_names = types.iter().any(|(_, ty)| matches!(ty, Type::Struct(Struct { name: Some(_), .. })));
    let (mut shapes, mut originals) = (SplitTypes::default(), HashMap::new());
    for (id, ty) in types.iter() {
        let shape = shapes.split(types, ty, has_names);
        let has_matrix = two_rows(ty).is_some() || ty.parts().any(|part| shapes.has_matrix[part.index()]);
        shapes.of_types.push(shape);
        shapes.has_matrix.push(has_matrix);
        if has_matrix {
            // The name tells apart two structs with the same members.
            originals.entry((shape, struct_name(ty).map(String::from))).or_insert(id);
        }
    }
    for variable in variables.iter_mut().filter(|variable| variable.space == AddressSpace::Uniform) {
        // naga always puts a block of one member around a copy.
        let Type::Struct(Struct { members, name: None, .. }) = types.get(variable.ty) else { continue };
        let [copy] = &members[..] else { continue };
        if shapes.has_matrix[copy.ty.index()] {
            continue;
        }
        let shape = shapes.of_types[copy.ty.index()];
        let name = struct_name(types.get(copy.ty)).and_then(|name| name.strip_prefix("std140_"));
        let original = originals.get(&(shape, name.map(String::from))).or_else(|| originals.get(&(shape, None)));
        if let Some(&ty) = original {
            let members = vec![Member { name: None, ty, ..*copy }];
            variable.rewritten = Some(variable.ty);
            variable.ty = types.add(Type::Struct(Struct::unnamed(members)))?;
        }
    }
    Ok(())
}

impl SplitTypes {
    fn intern(&mut self, shape: SplitType) -> SplitTypeId {
        let next = SplitTypeId(self.ids.len());
        *self.ids.entry(shape).or_insert(next)
    }

    fn split(&mut self, types: &Types, ty: &Type, has_names: bool) -> SplitTypeId {
        let shape = match (ty, two_rows(ty)) {
            (_, Some(matrix)) => SplitType::Struct(self.columns(matrix, has_names.then_some(""), 0)),
            (Type::Array(array), _) => SplitType::Array(self.of_types[array.element.index()], array.len, array.stride),
            (Type::Struct(block), _) => {
                let mut members = Vec::new();
                for Member { name, offset, ty, .. } in &block.members {
                    if let Some(matrix) = two_rows(types.get(*ty)) {
                        let prefix = name.as_ref().map(|name| format!("{name}_"));
                        members.extend(self.columns(matrix, prefix.as_deref(), *offset));
                    } else {
                        members.push((name.clone(), *offset, self.of_types[ty.index()]));
                    }
                }
                SplitType::Struct(members)
            }
            _ => SplitType::Leaf(ty.clone()),
        };
        self.intern(shape)
    }

    fn columns(
        &mut self,
        matrix: Matrix,
        prefix: Option<&str>,
        start: usize,
    ) -> Vec<(Option<String>, usize, SplitTypeId)> {
        let vector = self.intern(SplitType::Leaf(Type::Vector(matrix.number, 2)));
        let column = |index: usize| {
            let offset = start.saturating_add(matrix.stride.saturating_mul(index));
            (prefix.map(|prefix| format!("{prefix}col{index}")), offset, vector)
        };
        (0..matrix.columns).map(column).collect()
    }
}

fn two_rows(ty: &Type) -> Option<Matrix> {
    match ty {
        Type::Matrix(matrix) if matrix.rows == 2 && !matrix.is_row_major => Some(*matrix),
        _ => None,
    }
}

fn struct_name(ty: &Type) -> Option<&str> {
    if let Type::Struct(ty) = ty { ty.name.as_deref() } else { None }
}

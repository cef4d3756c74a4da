//! Finds where naga's layout is not the specification's, which Tint and so the browsers follow.
//!
//! A struct is aligned as its most aligned member. The specification counts a member's `@align` in that, and naga
//! counts only the member's type.

use super::compile::{Compiled, StructSource};
use crate::shader::error::{Error, ErrorKind};
use crate::shader::types::{Struct, Type, TypeId};

/// A type's layout by the specification.
#[derive(Clone, Default)]
struct Specified {
    align: usize,
    /// The specified size, if it is greater than naga's.
    greater_size: Option<GreaterSize>,
}

#[derive(Clone)]
pub(super) struct GreaterSize {
    pub(super) size: usize,
    /// The edit after which naga agrees.
    edit: String,
}

impl GreaterSize {
    pub(super) fn explain(&self, name: &str, naga: usize) -> String {
        disagreement(&format!("the size of `{name}`"), naga, self.size, &self.edit)
    }
}

/// Fails if naga and the specification put any byte of `chosen` in different places. Its size may still differ.
pub(super) fn check(compiled: &Compiled, chosen: TypeId) -> Result<Option<GreaterSize>, Error> {
    // A type that only a constant uses is in no buffer, so its errors are kept until something holds it.
    let mut known: Vec<Result<Specified, Error>> = Vec::new();
    for (id, ty) in compiled.types.iter() {
        let vector_align = |bits: usize, len: usize| bits / 8 * len.next_power_of_two();
        let aligned = |align| Ok(Specified { align, greater_size: None });
        known.push(match ty {
            Type::Scalar(number) => aligned(number.bits / 8),
            Type::Vector(number, len) => aligned(vector_align(number.bits, *len)),
            Type::Matrix(matrix) => aligned(vector_align(matrix.number.bits, matrix.rows)),
            Type::Array(array) => known[array.element.index()].clone().and_then(|element| {
                match (&element.greater_size, compiled.structs.get(&array.element)) {
                    (Some(greater), Some(source)) => Err(stride_dispute(source, array.stride, greater)),
                    _ => Ok(element),
                }
            }),
            Type::Struct(block) if compiled.structs.contains_key(&id) => {
                check_struct(block, &compiled.structs[&id], &known)
            }
            Type::Struct(_) | Type::Address(_) | Type::Other => aligned(1),
        });
    }
    known.swap_remove(chosen.index()).map(|specified| specified.greater_size)
}

pub(super) fn stride_dispute(element: &StructSource, naga: usize, greater: &GreaterSize) -> Error {
    let subject = format!("the stride of an array of `{}`", element.declaration.item().name);
    element.declaration.error(ErrorKind::Disputed, disagreement(&subject, naga, greater.size, &greater.edit))
}

fn check_struct(block: &Struct, source: &StructSource, known: &[Result<Specified, Error>]) -> Result<Specified, Error> {
    let owner = &source.declaration.item().name;
    let (mut align, mut align_edit) = (1, String::new());
    // Where the previous member ends, if that is later than naga has it.
    let mut overhang: Option<GreaterSize> = None;
    for (member, stated) in block.members.iter().zip(&source.aligns) {
        let (ty, name) = (known[member.ty.index()].clone()?, member.name.as_deref().unwrap_or_default());
        let member_align = stated.unwrap_or(ty.align);
        let own_edit = || format!("write `@align({member_align})` on `{owner}::{name}`");
        let pushed = overhang.take().filter(|end| end.size > member.offset);
        let offset = pushed.as_ref().map_or(member.offset, |end| end.size).next_multiple_of(member_align);
        if offset != member.offset {
            let edit = pushed.map_or_else(own_edit, |end| end.edit);
            let message = disagreement(&format!("the offset of `{owner}::{name}`"), member.offset, offset, &edit);
            return Err(source.declaration.error(ErrorKind::Disputed, message));
        }
        if member_align > align {
            (align, align_edit) = (member_align, own_edit());
        }
        overhang = ty.greater_size.map(|greater| GreaterSize { size: offset + greater.size, ..greater });
    }
    let greater_size = block.size.and_then(|naga| {
        let end = overhang.filter(|end| end.size > naga).unwrap_or(GreaterSize { size: naga, edit: align_edit });
        Some(GreaterSize { size: end.size.next_multiple_of(align), ..end }).filter(|greater| greater.size > naga)
    });
    Ok(Specified { align, greater_size })
}

fn disagreement(subject: &str, naga: usize, specified: usize, edit: &str) -> String {
    format!(
        "compilers disagree on {subject}: naga (wgpu) says {naga}, and the WGSL specification and Tint say \
         {specified}. To make both say {specified}, {edit}"
    )
}

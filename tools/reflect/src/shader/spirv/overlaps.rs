//! Refuses members that share bytes. A compiler fixes the offsets by a specialization constant's default, so another
//! value can make an array reach into what follows it.

use std::collections::HashMap;

use crate::shader::types::{Array, Length, Member, Type, TypeId, Types};

/// Fails with the first two parts of `root` that overlap.
pub(super) fn check(types: &Types, root: TypeId) -> Result<(), String> {
    // The end of each type's last number. Some rules put the next member there.
    let mut ends = HashMap::<TypeId, usize>::new();
    for id in types.used_by([root]) {
        let end_of = |member: &Member| member.offset.saturating_add(ends[&member.ty]);
        let end = match types.get(id) {
            Type::Matrix(matrix) => {
                let (count, len) = matrix.vectors();
                repeated(count, matrix.stride, (matrix.number.bits / 8).saturating_mul(len))
            }
            Type::Array(Array { element, len, stride, .. }) => {
                let end = ends[element];
                if end > *stride && *len != Length::Fixed(1) {
                    let name = types.name(id);
                    return Err(format!(
                        "the elements of `{name}` overlap: each has {end} bytes, and the stride is {stride}"
                    ));
                }
                if let Length::Fixed(len) = len { repeated(*len, *stride, end) } else { 0 }
            }
            Type::Struct(block) => {
                if let Some([first, next]) = block.members.windows(2).find(|pair| end_of(&pair[0]) > pair[1].offset) {
                    let (owner, end, start) = (types.name(id), end_of(first), next.offset);
                    let [first, next] = [first, next].map(|member| member.name.as_deref().unwrap_or("(unnamed)"));
                    return Err(format!(
                        "the members of `{owner}` overlap: `{first}` ends at {end}, and `{next}` starts at {start}"
                    ));
                }
                block.members.last().map_or(0, end_of)
            }
            _ => types.size(id).unwrap_or(0),
        };
        ends.insert(id, end);
    }
    Ok(())
}

fn repeated(count: usize, stride: usize, last: usize) -> usize {
    count.saturating_sub(1).saturating_mul(stride).saturating_add(last)
}

//! Finds where naga_oil moves a member. It passes a module's structs on as text without their `@size` and `@align`.

use std::collections::HashMap;

use super::compile::Compiled;
use crate::shader::error::{Error, ErrorKind};
use crate::shader::types::{Member, Type, TypeId};

/// Fails if any byte of a type lies elsewhere once the attributes are dropped, or if an element changes its size.
///
/// Each side is a program with the type's id in that program.
pub(super) fn check(stated: (&Compiled, TypeId), dropped: (&Compiled, TypeId), is_element: bool) -> Result<(), Error> {
    let mut layouts = Layouts { stated: stated.0, dropped: dropped.0, culprits: HashMap::new() };
    match layouts.compare(stated.1, dropped.1)? {
        Some(culprit) if is_element => Err(layouts.stride_error(stated.1, dropped.1, culprit)),
        _ => Ok(()),
    }
}

struct Layouts<'a> {
    stated: &'a Compiled,
    dropped: &'a Compiled,
    /// The answer of `compare` for each type so far.
    culprits: HashMap<TypeId, Option<TypeId>>,
}

impl Layouts<'_> {
    /// Fails if a member moves. If the type only shrinks, gives the struct whose attributes are the cause.
    fn compare(&mut self, stated: TypeId, dropped: TypeId) -> Result<Option<TypeId>, Error> {
        if let Some(culprit) = self.culprits.get(&stated) {
            return Ok(*culprit);
        }
        let culprit = match (self.stated.types.get(stated), self.dropped.types.get(dropped)) {
            (Type::Array(array), Type::Array(other)) => match self.compare(array.element, other.element)? {
                Some(culprit) => return Err(self.stride_error(array.element, other.element, culprit)),
                None => None,
            },
            (Type::Struct(block), Type::Struct(other)) => {
                let mut shrunk_member = None;
                for (member, moved) in block.members.iter().zip(&other.members) {
                    if member.offset != moved.offset {
                        let name = format!("{}::{}", self.stated.types.name(stated), name_of(member));
                        let effect = format!("reads `{name}` at {}, not {}", moved.offset, member.offset);
                        return Err(self.error(&effect, shrunk_member.unwrap_or(stated)));
                    }
                    shrunk_member = self.compare(member.ty, moved.ty)?;
                }
                (block.size != other.size).then(|| shrunk_member.unwrap_or(stated))
            }
            _ => None,
        };
        self.culprits.insert(stated, culprit);
        Ok(culprit)
    }

    fn stride_error(&self, stated: TypeId, dropped: TypeId, culprit: TypeId) -> Error {
        let name = self.stated.types.name(stated);
        let wide = self.stated.types.size(stated).unwrap_or_default();
        let narrow = self.dropped.types.size(dropped).unwrap_or_default();
        self.error(&format!("gives an array of `{name}` the stride {narrow}, not {wide}"), culprit)
    }

    fn error(&self, effect: &str, culprit: TypeId) -> Error {
        let message = format!(
            "naga_oil drops `@size` and `@align` from a struct that is imported, and so {effect}. To make both agree, \
             replace them in `{}` with padding members such as `_pad_a: u32`: {}",
            self.stated.types.name(culprit),
            self.gaps(culprit).join(", ")
        );
        self.stated.structs[&culprit].declaration.error(ErrorKind::Disputed, message)
    }

    /// The padding that a struct has with its attributes.
    fn gaps(&self, ty: TypeId) -> Vec<String> {
        let types = &self.stated.types;
        let Type::Struct(block) = types.get(ty) else { return Vec::new() };
        let starts = block.members.iter().skip(1).map(|next| next.offset).chain(block.size);
        let gap = |(member, next): (&Member, usize)| {
            let len = next - member.offset - types.size(member.ty)?;
            (len > 0).then(|| format!("{len} bytes after `{}`", name_of(member)))
        };
        block.members.iter().zip(starts).filter_map(gap).collect()
    }
}

fn name_of(member: &Member) -> &str {
    member.name.as_deref().unwrap_or_default()
}

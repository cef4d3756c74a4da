//! Makes one change to a struct, at any depth.

use super::declaration::{Generator, Member, Number, Qualifier, Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mutation {
    Swap,
    Retype,
    Drop,
    /// A member becomes padding, so that nothing moves.
    Blank,
    Rename,
    Resize,
    Add,
    /// Padding is put in, at the end too.
    Pad,
    Realign,
    Transpose,
    RowMajor,
}

impl Mutation {
    pub(crate) const ALL: [Self; 11] = [
        Self::Swap,
        Self::Retype,
        Self::Drop,
        Self::Blank,
        Self::Rename,
        Self::Resize,
        Self::Add,
        Self::Pad,
        Self::Realign,
        Self::Transpose,
        Self::RowMajor,
    ];

    /// Whether it gives a member a qualifier, which only those of the outermost struct can have.
    pub(crate) fn qualifies(self) -> bool {
        matches!(self, Self::Realign | Self::RowMajor)
    }

    /// The changed struct, unless a few tries find nothing that this can change.
    pub(crate) fn apply(self, members: &[Member], generator: &mut Generator) -> Option<Vec<Member>> {
        (0..20).find_map(|_| {
            let mut mutant = members.to_vec();
            self.apply_within(&mut mutant, generator).map(|()| mutant)
        })
    }

    fn apply_within(self, members: &mut Vec<Member>, generator: &mut Generator) -> Option<()> {
        let (index, other) = (generator.rng.usize(..members.len()), generator.rng.usize(..members.len()));
        if let Type::Struct(inner) = innermost(&mut members[index].ty)
            && !self.qualifies()
            && generator.rng.usize(..4) > 0
        {
            return self.apply_within(inner, generator);
        }
        let member = &mut members[index];
        match self {
            Self::Swap => (index != other).then(|| members.swap(index, other)),
            Self::Retype => retype(innermost(&mut member.ty), generator),
            Self::Drop => (members.len() > 1).then(|| drop(members.remove(index))),
            Self::Blank => (!member.is_padding()).then(|| member.name = generator.name("_pad")),
            Self::Rename => (!member.is_padding()).then(|| member.name = generator.name("renamed")),
            Self::Resize => resize(&mut member.ty, generator),
            Self::Add | Self::Pad => {
                let added = if self == Self::Add { generator.member(0) } else { generator.padding() };
                members.insert(index + generator.rng.usize(..2), added);
                Some(())
            }
            Self::Realign => (index > 0).then(|| member.qualifier = Some(Qualifier::Align32)),
            Self::Transpose => match innermost(&mut member.ty) {
                Type::Matrix { columns, rows } => (columns != rows).then(|| std::mem::swap(columns, rows)),
                _ => None,
            },
            Self::RowMajor => {
                matches!(member.ty, Type::Matrix { .. }).then(|| member.qualifier = Some(Qualifier::RowMajor))
            }
        }
    }
}

fn innermost(ty: &mut Type) -> &mut Type {
    match ty {
        Type::Array(element, _) => innermost(element),
        _ => ty,
    }
}

fn retype(ty: &mut Type, generator: &mut Generator) -> Option<()> {
    let (Type::Scalar(number) | Type::Vector(number, _)) = ty else { return None };
    let other = generator.rng.choice(Number::ALL).filter(|other| other != number)?;
    *number = other;
    Some(())
}

fn resize(ty: &mut Type, generator: &mut Generator) -> Option<()> {
    let (len, least) = match ty {
        Type::Array(element, _) if generator.rng.bool() => return resize(element, generator),
        Type::Array(_, len) => (len, 1),
        Type::Matrix { columns, .. } if generator.rng.bool() => (columns, 2),
        Type::Vector(_, len) | Type::Matrix { rows: len, .. } => (len, 2),
        Type::Scalar(_) | Type::Struct(_) => return None,
    };
    let other = generator.rng.usize(least..=4);
    (other != *len).then(|| *len = other)
}

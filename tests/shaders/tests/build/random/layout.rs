//! Where a shader reads each number. This shares no code with what it tests, and the right pairs prove it.

use super::declaration::{Member, Number, Qualifier, Type};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Rule {
    Std140,
    /// For these types, WGSL's storage buffers too.
    Std430,
}

/// One number of a struct.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Leaf {
    /// As in `.lights[1].basis[2][0]`.
    pub(crate) path: String,
    pub(crate) offset: usize,
    pub(crate) number: Number,
    pub(crate) kind: LeafKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum LeafKind {
    Real,
    Padding,
    /// The fourth number of an element or a column of three.
    Spare,
}

impl Rule {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Std140 => "std140",
            Self::Std430 => "std430",
        }
    }

    fn aggregate_align(self, align: usize) -> usize {
        if self == Self::Std140 { align.max(16) } else { align }
    }

    fn align(self, ty: &Type) -> usize {
        match ty {
            Type::Scalar(_) => 4,
            Type::Vector(_, len) => 4 * len.next_power_of_two(),
            Type::Matrix { rows, .. } => self.aggregate_align(4 * rows.next_power_of_two()),
            Type::Array(element, _) => self.aggregate_align(self.align(element)),
            Type::Struct(members) => {
                self.aggregate_align(members.iter().map(|member| self.member_align(member)).max().unwrap())
            }
        }
    }

    fn member_align(self, member: &Member) -> usize {
        if member.qualifier == Some(Qualifier::Align32) { 32 } else { self.align(&in_memory(member)) }
    }

    pub(crate) fn size(self, ty: &Type) -> usize {
        match ty {
            Type::Scalar(_) => 4,
            Type::Vector(_, len) => 4 * len,
            Type::Matrix { columns, rows } => columns * self.stride(&Type::Vector(Number::Float, *rows)),
            Type::Array(element, len) => len * self.stride(element),
            Type::Struct(members) => {
                let (last, offset) = self.offsets(members).pop().unwrap();
                (offset + self.size(&in_memory(last))).next_multiple_of(self.align(ty))
            }
        }
    }

    pub(crate) fn stride(self, element: &Type) -> usize {
        self.size(element).next_multiple_of(self.aggregate_align(self.align(element)))
    }

    pub(crate) fn offsets(self, members: &[Member]) -> Vec<(&Member, usize)> {
        let mut end = 0_usize;
        let place = |member| {
            let offset = end.next_multiple_of(self.member_align(member));
            end = offset + self.size(&in_memory(member));
            (member, offset)
        };
        members.iter().map(place).collect()
    }

    /// Every number of a struct, with each matrix column by column.
    pub(crate) fn leaves(self, members: &[Member]) -> Vec<Leaf> {
        let mut leaves = Vec::new();
        for (member, offset) in self.offsets(members) {
            let inner = match (&member.ty, member.qualifier) {
                (Type::Matrix { columns, rows }, Some(Qualifier::RowMajor)) => self.row_major_leaves(*columns, *rows),
                (ty, _) => self.type_leaves(ty),
            };
            let inner = within(inner, format!(".{}", member.name), offset);
            let kind = |leaf: &Leaf| if member.is_padding() { LeafKind::Padding } else { leaf.kind };
            leaves.extend(inner.map(|leaf| Leaf { kind: kind(&leaf), ..leaf }));
        }
        leaves
    }

    fn type_leaves(self, ty: &Type) -> Vec<Leaf> {
        match ty {
            Type::Scalar(number) => vec![leaf(String::new(), 0, *number)],
            Type::Vector(number, len) => {
                (0..*len).map(|index| leaf(format!("[{index}]"), 4 * index, *number)).collect()
            }
            Type::Matrix { columns, rows } => self.element_leaves(&Type::Vector(Number::Float, *rows), *columns),
            Type::Array(element, len) => self.element_leaves(element, *len),
            Type::Struct(members) => self.leaves(members),
        }
    }

    fn element_leaves(self, element: &Type, len: usize) -> Vec<Leaf> {
        let mut inner = self.type_leaves(element);
        if let Type::Vector(number, 3) = element {
            inner.push(Leaf { kind: LeafKind::Spare, ..leaf("[3]".into(), 12, *number) });
        }
        (0..len).flat_map(|index| within(inner.clone(), format!("[{index}]"), index * self.stride(element))).collect()
    }

    fn row_major_leaves(self, columns: usize, rows: usize) -> Vec<Leaf> {
        let stride = self.stride(&Type::Vector(Number::Float, columns));
        let cells = (0..columns).flat_map(|column| (0..rows).map(move |row| (column, row)));
        cells
            .map(|(column, row)| leaf(format!("[{column}][{row}]"), row * stride + 4 * column, Number::Float))
            .collect()
    }
}

fn leaf(path: String, offset: usize, number: Number) -> Leaf {
    Leaf { path, offset, number, kind: LeafKind::Real }
}

fn within(leaves: Vec<Leaf>, step: String, offset: usize) -> impl Iterator<Item = Leaf> {
    leaves.into_iter().map(move |leaf| Leaf { path: step.clone() + &leaf.path, offset: offset + leaf.offset, ..leaf })
}

/// A type with the member's size and alignment.
fn in_memory(member: &Member) -> Type {
    match (&member.ty, member.qualifier) {
        (Type::Matrix { columns, rows }, Some(Qualifier::RowMajor)) => Type::Matrix { columns: *rows, rows: *columns },
        (ty, _) => ty.clone(),
    }
}

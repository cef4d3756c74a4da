//! The buffer types of a shader, whatever its language. Every number is the shader compiler's.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};

use native_struct_names::likeness_hash;

/// How deep types may nest.
pub(super) const MAX_DEPTH: usize = 128;

/// A set of types, in which each contains only those before it.
#[derive(Clone, Debug, Default)]
pub struct Types {
    /// Each type with its depth.
    list: Vec<(Type, usize)>,
}

/// One of the [`Types`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TypeId(usize);

/// A type with its layout.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// A number, atomic or not.
    Scalar(Number),
    /// So many numbers, side by side.
    Vector(Number, usize),
    /// A matrix.
    Matrix(Matrix),
    /// An array.
    Array(Array),
    /// A struct or block.
    Struct(Struct),
    /// A 64-bit device address, with its target if that has a layout. The target may contain the address.
    Address(Option<TypeId>),
    /// Something that no buffer holds, such as a texture or WGSL's `bool`.
    Other,
}

/// The type of a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Number {
    /// How its bits are read.
    pub kind: NumberKind,
    /// Its width.
    pub bits: usize,
}

/// How the bits of a number are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NumberKind {
    /// In two's complement.
    Signed,
    /// Without a sign.
    Unsigned,
    /// As IEEE 754 says.
    Float,
}

/// A matrix, whose rows and columns are those of the source language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Matrix {
    /// The type of its components.
    pub number: Number,
    /// How many columns it has.
    pub columns: usize,
    /// How many rows it has.
    pub rows: usize,
    /// The bytes from one column to the next, or from one row if it is row-major.
    pub stride: usize,
    /// The components of a row lie side by side.
    pub is_row_major: bool,
}

/// An array.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Array {
    /// The type of its elements.
    pub element: TypeId,
    /// How many there are.
    pub len: Length,
    /// The bytes from one to the next.
    pub stride: usize,
    /// It may be the rows of an integer matrix, which Slang writes just as it does an array of vectors.
    pub may_be_rows: bool,
}

/// The length of an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Length {
    /// A constant. A specialization constant counts with its default, unless a define has its name.
    Fixed(usize),
    /// As many as the buffer has room for.
    Runtime,
    /// A constant that the reader cannot compute. No check of such an array may pass.
    Unknown,
}

/// A struct or block.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Struct {
    /// Its name in the source.
    pub name: Option<String>,
    /// The name that a compiler made of `name`, if it is another.
    pub(super) compiled_name: Option<String>,
    /// In the order of their offsets.
    pub members: Vec<Member>,
    /// The least that a buffer must hold, where the language says: in WGSL, without a run-time array.
    pub size: Option<usize>,
}

/// A member of a struct, or a vertex input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Member {
    /// Its name, unless the module was stripped.
    pub name: Option<String>,
    /// Where it starts. For a vertex input it is the index of its first component within its location.
    pub offset: usize,
    /// Its type.
    pub ty: TypeId,
    /// The location of a vertex input, or the first of them for a matrix or an array.
    pub location: Option<u32>,
}

/// A type would nest over [`MAX_DEPTH`] deep.
#[derive(Debug)]
pub(super) struct TooDeep;

impl Types {
    pub(super) fn add(&mut self, ty: Type) -> Result<TypeId, TooDeep> {
        let depth = ty.parts().map(|part| self.list[part.0].1 + 1).max().unwrap_or(0);
        if depth > MAX_DEPTH {
            return Err(TooDeep);
        }
        self.list.push((ty, depth));
        Ok(TypeId(self.list.len() - 1))
    }

    /// Gives an address the target that was declared after it.
    #[cfg(feature = "spirv")]
    pub(super) fn set_target(&mut self, address: TypeId, target: TypeId) {
        if let Type::Address(slot) = &mut self.list[address.0].0 {
            *slot = Some(target);
        }
    }

    /// The type that `id` stands for.
    pub fn get(&self, id: TypeId) -> &Type {
        &self.list[id.0].0
    }

    /// Every type, after those that it contains.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (TypeId, &Type)> {
        self.list.iter().enumerate().map(|(index, (ty, _))| (TypeId(index), ty))
    }

    /// Some types and those that lie within them at any depth, in the order of [`iter`](Self::iter).
    pub fn used_by(&self, roots: impl IntoIterator<Item = TypeId>) -> Vec<TypeId> {
        let (mut used, mut pending) = (BTreeSet::new(), Vec::from_iter(roots));
        while let Some(id) = pending.pop() {
            if used.insert(id) {
                pending.extend(self.get(id).parts());
            }
        }
        used.into_iter().collect()
    }

    /// The structs that a type is or holds at any depth.
    fn structs_in(&self, root: TypeId) -> impl Iterator<Item = &Struct> {
        let ids = self.used_by([root]).into_iter();
        ids.filter_map(|id| if let Type::Struct(owner) = self.get(id) { Some(owner) } else { None })
    }

    /// Whether a member at any depth has no name. A compiler gives none to the struct or array that it wraps in a block.
    pub(super) fn lacks_names(&self, root: TypeId) -> bool {
        let is_wrapper =
            |owner: &Struct| matches!(&owner.members[..], [only] if self.structs_in(only.ty).next().is_some());
        self.structs_in(root)
            .any(|owner| owner.members.iter().any(|member| member.name.is_none()) && !is_wrapper(owner))
    }

    /// The offset of a type's first number.
    pub(super) fn start(&self, id: TypeId) -> usize {
        match self.get(id) {
            Type::Struct(block) => {
                block.members.first().map_or(0, |first| first.offset.saturating_add(self.start(first.ty)))
            }
            _ => 0,
        }
    }

    /// Whether a block has members before its run-time array.
    pub(super) fn has_head(&self, id: TypeId) -> bool {
        match self.get(id) {
            Type::Struct(block) => !matches!(&block.members[..], [only] if !self.has_head(only.ty)),
            _ => false,
        }
    }

    /// The run-time array that a type is or ends in.
    pub fn runtime_array(&self, id: TypeId) -> Option<Array> {
        match self.get(id) {
            Type::Array(array) if array.len == Length::Runtime => Some(*array),
            Type::Struct(block) => self.runtime_array(block.members.last()?.ty),
            _ => None,
        }
    }

    /// The bytes of a type, if they are fixed. Where the language gives a struct no size, it ends with its last member.
    pub fn size(&self, id: TypeId) -> Option<usize> {
        match self.get(id) {
            Type::Scalar(number) => Some(number.bits / 8),
            Type::Vector(number, len) => (number.bits / 8).checked_mul(*len),
            Type::Matrix(matrix) => matrix.stride.checked_mul(matrix.vectors().0),
            Type::Array(Array { len: Length::Fixed(len), stride, .. }) => stride.checked_mul(*len),
            Type::Struct(Struct { size: Some(size), .. }) => Some(*size),
            Type::Struct(block) => block.members.last().and_then(|last| last.offset.checked_add(self.size(last.ty)?)),
            Type::Address(_) => Some(8),
            Type::Array(_) | Type::Other => None,
        }
    }

    /// The bytes before a block's run-time array, or all of them if it has none.
    pub(super) fn head_size(&self, id: TypeId) -> usize {
        match self.get(id) {
            Type::Struct(Struct { size: None, members, .. }) => {
                members.last().map_or(0, |last| last.offset.saturating_add(self.head_size(last.ty)))
            }
            _ => self.size(id).unwrap_or(0),
        }
    }

    /// The least that WebGPU binds for a block: a run-time array has one element, and a struct is rounded up.
    pub(super) fn webgpu_size(&self, id: TypeId) -> usize {
        let size = self.head_size(id).saturating_add(self.runtime_array(id).map_or(0, |array| array.stride));
        let align_of = |id| match self.get(id) {
            Type::Scalar(number) => number.bits / 8,
            Type::Vector(number, len) => number.bits / 8 * len.next_power_of_two(),
            Type::Matrix(matrix) => matrix.number.bits / 8 * matrix.vectors().1.next_power_of_two(),
            _ => 1,
        };
        let align =
            if let Type::Struct(_) = self.get(id) { self.used_by([id]).into_iter().map(align_of).max() } else { None };
        size.checked_next_multiple_of(align.unwrap_or(1)).unwrap_or(size)
    }

    /// A type's name in WGSL's notation.
    pub fn name(&self, id: TypeId) -> String {
        match self.get(id) {
            Type::Scalar(number) => number.to_string(),
            Type::Vector(number, len) => format!("vec{len}<{number}>"),
            Type::Matrix(Matrix { number, columns, rows, .. }) => format!("mat{columns}x{rows}<{number}>"),
            Type::Array(Array { element, len, .. }) => match len {
                Length::Fixed(len) => format!("array<{}, {len}>", self.name(*element)),
                Length::Runtime => format!("array<{}>", self.name(*element)),
                Length::Unknown => format!("array<{}, ?>", self.name(*element)),
            },
            Type::Struct(ty) => ty.name.as_deref().unwrap_or("(unnamed)").into(),
            Type::Address(_) => "u64".into(),
            Type::Other => "(no layout)".into(),
        }
    }

    /// What follows a type's name in a table, as in ", stride 64, columns 16 apart".
    pub fn strides(&self, id: TypeId) -> String {
        match self.get(id) {
            Type::Array(array) => format!(", stride {}{}", array.stride, self.strides(array.element)),
            Type::Matrix(Matrix { stride, is_row_major: true, .. }) => format!(", rows {stride} apart"),
            Type::Matrix(Matrix { stride, .. }) => format!(", columns {stride} apart"),
            _ => String::new(),
        }
    }
}

impl TypeId {
    /// Its place in [`Types::iter`].
    pub fn index(self) -> usize {
        self.0
    }
}

impl Type {
    /// The types that lie directly within it.
    pub fn parts(&self) -> impl Iterator<Item = TypeId> {
        let (element, members) = match self {
            Self::Array(array) => (Some(array.element), &[][..]),
            Self::Struct(block) => (None, &block.members[..]),
            _ => (None, &[][..]),
        };
        element.into_iter().chain(members.iter().map(|member| member.ty))
    }
}

impl Struct {
    /// A struct that has no name, and no size beyond that of its members.
    pub fn unnamed(members: Vec<Member>) -> Self {
        Self { members, ..Self::default() }
    }

    /// The `likeness_hash` and the index of each named member, sorted. It is empty if they are few enough to try in turn.
    pub fn by_name(&self) -> Vec<(u32, usize)> {
        const FEW: usize = 16;
        if self.members.len() <= FEW {
            return Vec::new();
        }
        let entry = |(index, member): (usize, &Member)| Some((likeness_hash(member.name.as_ref()?), index));
        self.members.iter().enumerate().filter_map(entry).collect::<BTreeSet<_>>().into_iter().collect()
    }
}

impl Matrix {
    /// How many vectors lie in memory, and the length of each.
    pub fn vectors(&self) -> (usize, usize) {
        if self.is_row_major { (self.rows, self.columns) } else { (self.columns, self.rows) }
    }
}

impl Display for TooDeep {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "its types nest over {MAX_DEPTH} deep")
    }
}

impl Display for Number {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let letter = match self.kind {
            NumberKind::Signed => 'i',
            NumberKind::Unsigned => 'u',
            NumberKind::Float => 'f',
        };
        write!(f, "{letter}{}", self.bits)
    }
}

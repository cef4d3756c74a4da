//! A shader's types as plain data, which the derive writes as constants and `verify::Shader` builds at run time.

/// A struct or block that a Rust struct must match, with what the user said about it.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    /// Where to find it, such as its file and its binding. It may be empty.
    pub origin: &'a str,
    /// The types that it uses. Each contains only those before it.
    pub types: &'a [Type<'a>],
    /// Its own type.
    pub ty: TypeId,
    /// The same bytes as a compiler rewrote them. To match either type is right.
    pub rewritten: Option<TypeId>,
    /// Each stride at which the shader steps through values of it.
    pub strides: &'a [usize],
    /// What the shader does with it.
    pub usage: Usage,
    /// What of it the Rust struct stands for.
    pub part: Part,
    /// The offset at which the Rust struct's bytes start.
    pub base: usize,
    /// The Rust struct may have fields that this stage does not declare.
    pub is_partial: bool,
}

/// What a shader does with a [`Block`].
#[derive(Clone, Copy)]
pub enum Usage {
    /// It reads its bytes.
    Buffer,
    /// It reads its bytes as a uniform, under WebGL 2.
    Webgl2Uniform,
    /// Its members are vertex inputs, all of which must be fed.
    AllInputs,
    /// Its members are vertex inputs, of which other Rust structs may feed some.
    SomeInputs,
}

/// What of a [`Block`] a Rust struct stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// The block itself, or its element if it is nothing but a run-time array.
    Whole,
    /// The block itself, even if it is nothing but a run-time array.
    Buffer,
    /// An element of the run-time array at its end.
    Element,
}

/// An index into [`Block::types`].
#[derive(Clone, Copy)]
pub struct TypeId(pub usize);

/// A type with its layout.
#[derive(Clone, Copy)]
pub enum Type<'a> {
    /// A number.
    Scalar(Number),
    /// So many numbers, side by side.
    Vector(Number, usize),
    /// A matrix.
    Matrix(Matrix),
    /// An array.
    Array(Array),
    /// A struct or block.
    Struct(Struct<'a>),
    /// A 64-bit device address.
    Address,
    /// Something that no buffer holds, such as a texture.
    Other,
}

/// The type of a number, with its width in bits.
#[derive(Clone, Copy)]
pub enum Number {
    /// In two's complement.
    Signed(usize),
    /// Without a sign.
    Unsigned(usize),
    /// As IEEE 754 says.
    Float(usize),
}

/// A matrix, whose rows and columns are those of the source language.
#[derive(Clone, Copy)]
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
#[derive(Clone, Copy)]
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
#[derive(Clone, Copy)]
pub enum Length {
    /// A constant.
    Fixed(usize),
    /// As many as the buffer has room for.
    Runtime,
    /// A constant that the reader could not compute.
    Unknown,
}

/// A struct or block.
#[derive(Clone, Copy)]
pub struct Struct<'a> {
    /// Its name, unless the module was stripped.
    pub name: Option<&'a str>,
    /// In the order of their offsets.
    pub members: &'a [ShaderMember<'a>],
    /// The `likeness_hash` and the index of each member, sorted. It is empty if there are few.
    pub by_name: &'a [(u32, usize)],
    /// The least that a buffer must hold, where the language says.
    pub size: Option<usize>,
}

/// A member of a struct, or a vertex input.
#[derive(Clone, Copy)]
pub struct ShaderMember<'a> {
    /// Its name, unless the module was stripped.
    pub name: Option<&'a str>,
    /// Where it starts. For a vertex input it is the index of its first component within its location.
    pub offset: usize,
    /// Its type.
    pub ty: TypeId,
    /// The first location of a vertex input.
    pub location: Option<u32>,
}

impl Number {
    pub(crate) const ADDRESS: Self = Self::Unsigned(64);

    #[inline]
    pub(crate) const fn bits(self) -> usize {
        let (Self::Signed(bits) | Self::Unsigned(bits) | Self::Float(bits)) = self;
        bits
    }

    #[inline]
    pub(crate) const fn size(self) -> usize {
        self.bits() / 8
    }
}

impl Matrix {
    /// How many vectors lie in memory, and the length of each.
    #[inline]
    pub(crate) const fn vectors(&self) -> (usize, usize) {
        if self.is_row_major { (self.rows, self.columns) } else { (self.columns, self.rows) }
    }

    /// The bytes from one column to the next, and from one row to the next.
    #[inline]
    pub(crate) const fn steps(&self) -> (usize, usize) {
        if self.is_row_major { (self.number.size(), self.stride) } else { (self.stride, self.number.size()) }
    }
}

//! What the comparison can find.

use crate::model::layout::{FieldLayout, ShaderHint, StructLayout, TypeLayout};
use crate::model::shader::model::{Number, ShaderMember};
use crate::model::shader::value::Value;
use crate::model::vertex;

/// WebGL 2 binds a uniform buffer in multiples of this many bytes.
pub(super) const WEBGL2_ALIGN: usize = 16;

/// How many fields and members a struct may have, with those of the structs around it. A `const fn` cannot allocate.
pub(super) const MAX_TWINS: usize = 32_768;

/// Collects mismatches in a slice. Those for which it has no room are only counted.
pub struct Mismatches<'s, 'a> {
    slots: &'s mut [Option<Mismatch<'a>>],
    count: usize,
}

impl<'s, 'a> Mismatches<'s, 'a> {
    pub const fn new(slots: &'s mut [Option<Mismatch<'a>>]) -> Self {
        Self { slots, count: 0 }
    }

    pub const fn count(&self) -> usize {
        self.count
    }

    pub(super) const fn add(&mut self, mismatch: Mismatch<'a>) {
        if self.count < self.slots.len() {
            self.slots[self.count] = Some(mismatch);
        }
        self.count += 1;
    }
}

#[derive(Clone, Copy)]
pub enum Mismatch<'a> {
    Field(FieldOf, FieldProblem<'a>),
    /// A member that no field of the struct stands for.
    Member(&'static StructLayout, MemberOf<'a>, MemberProblem),
    /// The outermost type, and the block.
    Whole(&'static TypeLayout, Value<'a>, WholeProblem),
    /// A field that gives vertex attributes, and the location of the one that is wrong.
    Attribute(FieldOf, u32, AttributeProblem<'a>),
    /// A vertex input that nothing feeds, at this location. The field has a name that is near its own.
    Unfed(MemberOf<'a>, u32, Option<FieldOf>),
    /// A vertex input, at this location, that either of two fields could feed.
    Rivals(MemberOf<'a>, u32, [FieldOf; 2]),
    /// A partial struct, of which the shader declares no field at all.
    NothingCompared(&'static StructLayout),
    /// A struct that is past `MAX_TWINS`.
    TooLarge(&'static StructLayout),
    NoVertex(vertex::problem::Problem),
}

#[derive(Clone, Copy)]
pub struct FieldOf {
    pub(super) owner: &'static StructLayout,
    pub(super) field: &'static FieldLayout,
}

#[derive(Clone, Copy)]
pub struct MemberOf<'a> {
    pub(super) member: &'a ShaderMember<'a>,
    /// Its place in its struct, which stands for a missing name.
    pub(super) index: usize,
    pub(super) value: Value<'a>,
}

/// What decides where a Rust type's bytes go, and so what can be done about a mismatch.
#[derive(Clone, Copy)]
pub enum PlacedBy {
    Rust,
    Rule,
    Shader,
}

#[derive(Clone, Copy)]
pub enum FieldProblem<'a> {
    NotInShader(PlacedBy),
    /// It belongs to a partial struct that its shaders place, and none of them declares it.
    InNoStage,
    /// It belongs to another stage, and lies where this one reads a member.
    Overlaps(MemberOf<'a>),
    Named(&'a str),
    Offset {
        ours: usize,
        theirs: usize,
        fix: Move<'a>,
    },
    Type(Value<'a>, Difference, PlacedBy),
}

/// How a field gets to its member's offset.
#[derive(Clone, Copy)]
pub enum Move<'a> {
    ToFront,
    After(MemberOf<'a>),
    /// By so many bytes more than the field above it.
    By(i128, PlacedBy),
    /// The shader's members start late, as those of one stage's push constants do.
    WithBase(usize),
    /// It is padding, and its name may be all that is wrong.
    OrRename,
}

/// How two types differ.
#[derive(Clone, Copy)]
pub enum Difference {
    Type,
    UnknownLength,
    Hint(ShaderHint),
    Stride {
        rust: usize,
        shader: usize,
    },
    /// An element that is a struct, whose own size is the thing to change.
    StructStride {
        layout: &'static StructLayout,
        rust: usize,
        shader: usize,
    },
    Order {
        is_row_major: bool,
    },
}

#[derive(Clone, Copy)]
pub enum MemberProblem {
    Missing(PlacedBy),
    /// The field of its name starts with `_`, so the encoder skips it.
    Skipped(&'static FieldLayout),
    /// It is a run-time array, into which a struct of this size reaches.
    Overlapped(usize),
    /// It starts before this `base`.
    BeforeBase(usize),
}

#[derive(Clone, Copy)]
pub enum WholeProblem {
    Type(Difference, PlacedBy),
    ElementType(Difference, PlacedBy),
    Stride {
        rust: usize,
        shader: usize,
        by: PlacedBy,
    },
    Size {
        rust: usize,
        shader: usize,
        by: PlacedBy,
    },
    UnknownSize,
    NoRuntimeArray,
    /// The block is nothing but a run-time array, so it cannot place a struct.
    NeedsElement,
    /// A buffer of one value is bound to a run-time array of such values.
    NeedsSlice,
    /// A buffer of a struct that leaves out the run-time array is bound to the block.
    NeedsTail,
    /// A buffer of a slice is bound to a block that has members before its run-time array.
    SliceOfHead,
    /// A buffer of a slice is bound to a block that has no run-time array.
    SliceOfValue,
    /// A uniform of this size.
    Webgl2(usize),
    /// The block is vertex input, of which only a whole struct can be the twin.
    NotAVertex,
    /// The struct is encoded, and no buffer in this file holds the shader's struct of locations.
    EncodedVertex,
}

#[derive(Clone, Copy)]
pub enum AttributeProblem<'a> {
    NotRead,
    /// Its name starts with `_`, and no input there is named like it.
    MayBePadding,
    /// The input of the field's name is another one.
    Crossed {
        named: MemberOf<'a>,
        location: u32,
    },
    Type(MemberOf<'a>),
    /// It gives floats where the shader reads its integers.
    Normalized(MemberOf<'a>),
    /// It gives narrow integers where the shader reads floats.
    NotNormalized(MemberOf<'a>),
    /// The user said that it feeds a location at which there is no input.
    NoSuchInput,
    /// Its input shares the location with the one that this other field feeds, and the two cannot be one attribute.
    Apart(FieldOf),
    /// Inputs share the location, or start late in it, and take this many components of this type together.
    Components(Number, usize),
    /// A field of another struct has the location too.
    Shared(FieldOf),
}

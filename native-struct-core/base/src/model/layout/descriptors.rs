//! The descriptors of structs, fields and types, which refer to each other.

use core::any::TypeId;

use super::encoding::Encoding;
use super::pointee::Pointee;
use crate::model::vertex::format::VertexFormat;

/// The layout of a derived struct or union. `Display` draws it as a table.
///
/// ```
/// use native_struct_core::prelude::*;
///
/// #[derive(NativeStruct, Clone, Copy)]
/// #[repr(C)]
/// struct Sample {
///     channel: u8,
///     value: f32,
/// }
///
/// assert_eq!(Sample::LAYOUT.fields()[1].offset(), 4);
/// assert_eq!(
///     Sample::LAYOUT.to_string(),
///     "\
/// struct Sample: size 8, align 4
/// offset  size  field      type
///      0     1  channel    u8
///      1     3  (padding)
///      4     4  value      f32"
/// );
/// ```
#[derive(Clone, Copy, Debug)]
pub struct StructLayout {
    #[doc(hidden)]
    pub name: &'static str,
    #[doc(hidden)]
    pub c_name: &'static str,
    #[doc(hidden)]
    pub size: usize,
    #[doc(hidden)]
    pub align: usize,
    #[doc(hidden)]
    pub is_union: bool,
    /// As declared. In a union they are all at offset zero. In a struct they do not overlap, and they are ordered by offset
    /// unless it is encoded and has no `tail`.
    #[doc(hidden)]
    pub fields: &'static [FieldLayout],
    /// Where `encode` puts the fields. Without it, the GPU gets Rust's own bytes.
    #[doc(hidden)]
    pub encoding: Option<Encoding>,
    /// It has `wgsl(…)` or `spirv(…)`, so a real shader judges its placement.
    #[doc(hidden)]
    pub has_shader: bool,
    /// It has `kernel`, so its fields are a kernel's arguments.
    #[doc(hidden)]
    pub is_kernel: bool,
    /// It has `repr(align(…))`, whether or not its fields need as much.
    #[doc(hidden)]
    pub has_repr_align: bool,
    /// Where `CHeader` starts to follow pointers. Only a derived struct has it, and only under `verify-c`.
    #[doc(hidden)]
    pub known_type: Option<fn() -> KnownType>,
}

/// A type that a derive has seen.
#[derive(Clone, Copy)]
pub struct KnownType {
    /// As `AnyType` gives it.
    pub id: TypeId,
    /// There is none if the type is no `NativeType`.
    pub layout: Option<&'static TypeLayout>,
    /// Reports the types that its fields are made of.
    pub walk_fields: Option<fn(Listener<'_>)>,
}

/// Receives each type that a walk finds.
#[cfg_attr(not(feature = "pointees"), expect(unreachable_pub))]
pub type Listener<'a> = &'a dyn Fn(KnownType);

/// One field of a [`StructLayout`].
#[derive(Clone, Copy, Debug)]
pub struct FieldLayout {
    #[doc(hidden)]
    pub name: &'static str,
    #[doc(hidden)]
    pub c_name: &'static str,
    #[doc(hidden)]
    pub offset: usize,
    #[doc(hidden)]
    pub ty: &'static TypeLayout,
    #[doc(hidden)]
    pub bits: &'static [BitField],
    #[doc(hidden)]
    pub hint: Option<ShaderHint>,
    #[doc(hidden)]
    pub count: Option<CountField>,
    /// It has `declared`: it is padding that the shader declares too.
    #[doc(hidden)]
    pub is_declared: bool,
    /// It starts with `_`, but must pair with a member of the struct's shader, and so is no padding.
    #[doc(hidden)]
    pub is_data: bool,
    /// How many arrays lie around one whose length is no literal, if its type has one such as `[u32; N]`.
    #[doc(hidden)]
    pub named_length_level: Option<usize>,
    /// It has `as` or `unsafe(as = …)`, so `ty` describes another type than its own.
    #[doc(hidden)]
    pub is_retyped: bool,
    /// It stands for a run-time array: it is an empty array with `tail`, or a `Vec`.
    #[doc(hidden)]
    pub is_tail: bool,
    /// Its `location`, from which a vertex's count goes on. The first field of a vertex always has one.
    #[doc(hidden)]
    pub location: Option<u32>,
    /// It has `normalized`: a shader reads its integers as floats of at most 1.
    #[doc(hidden)]
    pub is_normalized: bool,
    /// Its `format`, as which a vertex shader reads its four bytes.
    #[doc(hidden)]
    pub packed_format: Option<&'static VertexFormat>,
}

/// The field that `len` or `byte_len` names.
#[derive(Clone, Copy, Debug)]
pub struct CountField {
    /// Its place among the struct's fields.
    pub(crate) index: usize,
    pub unit: CountUnit,
}

/// What a count field counts.
#[derive(Clone, Copy, Debug)]
pub enum CountUnit {
    /// `len = count`
    Elements,
    /// `byte_len = count`
    Bytes,
}

/// What a field's `array`, `matrix` or `vector` attribute tells the shader checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShaderHint {
    /// `[f32; 3]` is `float[3]`, not `vec3`.
    Array,
    /// `[[f32; 2]; 2]` is `mat2`, not `vec2[2]`, and `[f32; 16]` is `mat4`.
    Matrix,
    /// `[f32; 8]` is `float8`, not `float[8]`.
    Vector,
}

/// One C bitfield inside an integer field.
#[derive(Clone, Copy, Debug)]
pub struct BitField {
    pub(crate) name: &'static str,
    pub(crate) c_name: &'static str,
    pub(crate) position: u32,
    pub(crate) width: u32,
    /// Without one, it has the sign of the integer that holds it.
    pub(crate) sign: Option<Sign>,
}

/// The `signed` or `unsigned` before a bitfield's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Signed,
    Unsigned,
}

/// The size, alignment and shape of a field's type. `Display` prints its name.
#[derive(Clone, Copy, Debug)]
pub struct TypeLayout {
    #[doc(hidden)]
    pub name: TypeName,
    #[doc(hidden)]
    pub size: usize,
    #[doc(hidden)]
    pub align: usize,
    #[doc(hidden)]
    pub kind: TypeKind,
    #[doc(hidden)]
    pub role: Role,
}

/// What a type is to the other side, where its bytes alone do not say.
#[derive(Clone, Copy, Debug)]
pub enum Role {
    /// Its bytes say all.
    Plain,
    /// An array of scalars, of which the first so many are a vector's components.
    Vector(usize),
    /// An array of columns.
    Matrix,
    /// [`Padded`](crate::Padded) around this type.
    Padded(&'static TypeLayout),
    /// A Rust enum, which is valid only with one of these values.
    Enum(&'static [u32]),
    /// A pointer, with what is known of its target.
    Pointer(&'static Pointee),
    /// A 64-bit address on the device.
    DeviceAddress(&'static Pointee),
    /// An OpenCL memory object, as a kernel's argument.
    MemObject(&'static Pointee),
    /// The size in bytes of an OpenCL kernel's local memory.
    LocalMemory(&'static Pointee),
}

/// Where a type's printed name comes from.
#[derive(Clone, Copy, Debug)]
pub enum TypeName {
    /// A name that is known at compile time.
    Fixed(&'static str),
    /// That of a newtype, whose descriptor is otherwise that of what it wraps.
    Newtype(&'static str),
    /// `core::any::type_name`, which names a pointer's target without describing it. A description would make a
    /// linked struct's descriptor depend on itself.
    Compiler(fn() -> &'static str),
    /// An array, named after its element and length.
    Array(&'static TypeLayout, usize),
    /// A generic type, named after itself and its argument.
    Generic(&'static str, &'static TypeLayout),
}

/// The shape of a type. A `repr(transparent)` newtype has the shape of what it wraps.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum TypeKind {
    /// A number or a truth value.
    Scalar(Scalar),
    /// A pointer to data or to a function.
    Pointer,
    /// Elements side by side.
    #[non_exhaustive]
    Array {
        /// The type of each element.
        element: &'static TypeLayout,
        /// The number of elements.
        len: usize,
    },
    /// A derived struct or union.
    Struct(&'static StructLayout),
    /// `PhantomData` or a `host` field, which the other side does not see.
    Marker,
    /// A type that implements [`NativeType`](crate::NativeType) by hand: only its size and alignment are known.
    Opaque,
}

/// How a scalar's bytes are read. Its width is [`TypeLayout::size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scalar {
    /// `i8` to `i128`.
    Signed,
    /// `u8` to `u128`.
    Unsigned,
    /// `isize`, whose width depends on the target.
    Isize,
    /// `usize`, whose width depends on the target.
    Usize,
    /// A floating-point number.
    Float,
    /// Rust's one-byte `bool`.
    Bool,
    /// [`Bool32`](crate::Bool32).
    Bool32,
}

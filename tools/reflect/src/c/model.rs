//! The types of a C-family source, as a compiler laid them out for one target.

use std::collections::BTreeSet;
use std::ops::{Index, Range};
use std::path::PathBuf;

/// The types that were read from one source. They refer to each other by [`TypeId`], since pointers form cycles.
#[derive(Clone, Debug, Default)]
pub struct Unit {
    pub(super) types: Vec<Type>,
    /// Each typedef, struct, union and enum outside a function, ordered by file and line. Unnamed enums are among them.
    pub declared: Vec<TypeId>,
    /// Every file that the compiler read, but for our stand-ins.
    pub files: Vec<PathBuf>,
    /// Whether plain `char` is signed.
    pub is_char_signed: bool,
    /// Each kernel that has a body, and each instance of one, if kernels were asked for.
    pub kernels: Vec<Kernel>,
    /// The names of the kernels that are templates.
    pub kernel_templates: BTreeSet<String>,
    /// The declarations of a CUDA source that could not be read.
    pub omitted: Vec<Omitted>,
}

/// A function that the host launches.
#[derive(Clone, Debug)]
pub struct Kernel {
    /// With its scopes and template arguments: `sim::scale<float, 4>`.
    pub name: String,
    /// The names that were asked for, and mean it.
    pub(super) aliases: Vec<String>,
    /// As clang mangles it.
    pub(super) symbol: String,
    pub(super) is_static: bool,
    pub(super) location: Option<Location>,
    /// In order.
    pub parameters: Vec<Parameter>,
}

/// A parameter of a [`Kernel`].
#[derive(Clone, Debug)]
pub struct Parameter {
    /// Those of a pack all have one name.
    pub name: Option<String>,
    /// Its type.
    pub ty: TypeId,
    /// Where OpenCL has what it points to.
    pub space: Space,
}

/// An address space of OpenCL's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    /// That of a value, and of each parameter in CUDA.
    Private,
    /// `__global` or `__constant`.
    Global,
    /// `__local`.
    Local,
    /// That of an image, a sampler, a pipe or a queue, which the host passes as a handle.
    Opaque,
}

/// A declaration that needs a header which is missing.
#[derive(Clone, Debug)]
pub struct Omitted {
    /// With its scopes.
    pub name: String,
    /// What it is.
    pub declares: Declares,
    /// As the compiler found it.
    pub file: PathBuf,
    /// A clause such as "it depends on `CUDA_VERSION`", and the fix.
    pub reason: String,
}

/// What a declaration is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Declares {
    /// A struct, a class, a union or an enum, with its members.
    Type,
    /// A kernel, or an instance of one.
    Kernel,
    /// A kernel that is a template.
    KernelTemplate,
    /// Any other function that decides no type and no constant.
    Function,
    /// Anything else.
    Other,
}

/// A type of a [`Unit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TypeId(pub(super) usize);

/// One type.
#[derive(Clone, Debug)]
pub struct Type {
    /// The tag, the typedef's name, or a built-in name. In C++ it has its scopes: `sim::Row<float, 4>`.
    pub name: Option<String>,
    /// The size in bytes. It is 0 for `void`, a function, an incomplete type and a flexible array.
    pub size: usize,
    /// The alignment as a member. It is the compiler's answer for the types that were asked for, and after
    /// `Source::read_all` for all that the source can name. That of an anonymous member follows from the offsets.
    pub align: usize,
    /// What `aligned`, `alignas` or `__align__` asked of it, where the compiler says.
    pub(super) declared_align: Option<usize>,
    /// Where it is declared. A built-in type, and a type of our stand-ins, has no place.
    pub location: Option<Location>,
    /// What it is.
    pub kind: Kind,
}

/// A line of a file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location {
    /// An absolute path.
    pub file: PathBuf,
    /// Counted from 1.
    pub line: u64,
}

/// What a type is.
#[derive(Clone, Debug)]
pub enum Kind {
    /// `void`.
    Void,
    /// A built-in number. Its name is spelled as clang does: `unsigned long`, `signed char`, `long double`.
    Number(Number),
    /// A number in the byte order that the target does not have, by gcc's `scalar_storage_order`.
    Reversed(Number),
    /// Another name for a type.
    Typedef(TypeId),
    /// A `const` type.
    Const(TypeId),
    /// A type that is `volatile`, `restrict` or `_Atomic`.
    Qualified(TypeId),
    /// A pointer, or a C++ reference. A callback is a pointer to a [`Kind::Function`].
    Pointer(TypeId),
    /// One dimension of an array. A complex number is an array of two, with a name.
    Array {
        /// The type of each element.
        element: TypeId,
        /// The number of elements, which is 0 for a flexible array member.
        len: usize,
    },
    /// A SIMD or OpenCL vector. A vector of three has the size of four.
    Vector {
        /// The type of each component.
        element: TypeId,
        /// The number of components.
        len: usize,
    },
    /// A function.
    Function(Signature),
    /// An enum.
    Enum(Enum),
    /// A struct, a class or a union.
    Record(Record),
    /// A struct, a union or an enum that is declared and never defined.
    Incomplete,
    /// Anything else, such as a pointer to a member.
    Other,
}

/// How the bytes of a number are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    /// A signed integer.
    Signed,
    /// An unsigned integer.
    Unsigned,
    /// Plain `char`, whose sign depends on the target.
    Char,
    /// `_Bool` or `bool`.
    Bool,
    /// An IEEE 754 float, or `long double`. CUDA's `__half` is one, though NVIDIA declares it as a struct.
    Float,
    /// `__bf16`, or CUDA's `__nv_bfloat16`.
    BrainFloat,
}

/// The parameters and the result of a function.
#[derive(Clone, Debug)]
pub struct Signature {
    /// The type of the result, which may be [`Kind::Void`].
    pub result: TypeId,
    /// The types of the parameters.
    pub parameters: Vec<TypeId>,
    /// Whether it ends in `...`, or is C's `()`, which leaves the parameters open.
    pub is_variadic: bool,
    /// How it is called on this target.
    pub convention: Convention,
}

/// A calling convention. Only clang tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    /// The target's default.
    C,
    /// `__stdcall`, on 32-bit x86.
    Stdcall,
    /// Any other.
    Other,
}

/// An enum.
#[derive(Clone, Debug)]
pub struct Enum {
    /// Whether the integer that holds it is signed. On MSVC's targets it is, unless the source says otherwise.
    pub is_signed: bool,
    /// Whether it is an `enum class`.
    pub is_scoped: bool,
    /// The values, in the order of declaration.
    pub enumerators: Vec<Enumerator>,
}

/// A named value of an enum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Enumerator {
    /// The name, without any scope.
    pub name: String,
    /// The value.
    pub value: i128,
}

/// A struct, a class or a union.
#[derive(Clone, Debug)]
pub struct Record {
    /// Whether the members share their bytes.
    pub is_union: bool,
    /// Whether it has virtual functions or bases of its own, and so a hidden pointer that `members` leaves out.
    pub is_virtual: bool,
    /// The `n` of `#pragma pack(n)`, or 1 for `packed`, if that moved a member or lowered the alignment.
    pub pack: Option<usize>,
    /// Base classes, then members. Unnamed bitfields, static members and empty bases are left out.
    pub members: Vec<Member>,
}

/// A member of a [`Record`].
#[derive(Clone, Debug)]
pub struct Member {
    /// `None` for an anonymous struct or union, and for a base class.
    pub name: Option<String>,
    /// Its type.
    pub ty: TypeId,
    /// Its bits, counted from the start of the record in the target's bit order.
    pub bits: Range<usize>,
    /// Whether it is a bitfield. One that fills its type may count as a plain member.
    pub is_bit_field: bool,
    /// Whether it is a base class.
    pub is_base: bool,
    /// What `aligned` or `alignas` asked of it or of its type, where the compiler says.
    pub declared_align: Option<usize>,
}

impl Member {
    /// Bytes from the start of the record.
    pub fn offset(&self) -> usize {
        self.bits.start / 8
    }
}

impl Index<TypeId> for Unit {
    type Output = Type;

    fn index(&self, id: TypeId) -> &Type {
        &self.types[id.0]
    }
}

impl Unit {
    /// `id`, then what each typedef and qualifier stands for: `size_t`, then `unsigned long`.
    pub fn aliases(&self, id: TypeId) -> impl Iterator<Item = TypeId> + '_ {
        std::iter::successors(Some(id), |&id| match self[id].kind {
            Kind::Typedef(inner) | Kind::Const(inner) | Kind::Qualified(inner) => Some(inner),
            _ => None,
        })
    }

    /// The type under all typedefs and qualifiers.
    pub fn resolve(&self, id: TypeId) -> TypeId {
        self.aliases(id).last().unwrap_or(id)
    }

    /// What the type is under all typedefs and qualifiers.
    pub fn kind(&self, id: TypeId) -> &Kind {
        &self[self.resolve(id)].kind
    }

    /// The struct or union that the type is, if it is one.
    pub fn record(&self, id: TypeId) -> Option<&Record> {
        match self.kind(id) {
            Kind::Record(record) => Some(record),
            _ => None,
        }
    }

    /// Whether the type, or the elements of an array, are `const`.
    pub fn is_const(&self, id: TypeId) -> bool {
        self.aliases(id).any(|id| match self[id].kind {
            Kind::Const(_) => true,
            Kind::Array { element, .. } => self.is_const(element),
            _ => false,
        })
    }

    /// As [`spell`](Self::spell), with the address space.
    pub fn spell_parameter(&self, parameter: &Parameter) -> String {
        let ty = self.spell(parameter.ty);
        match parameter.space {
            Space::Opaque => match ty.strip_prefix("struct opencl_") {
                Some(name) => name.trim_end_matches('*').into(),
                None => format!("pipe {ty}"),
            },
            Space::Private => ty,
            Space::Global => format!("__global {ty}"),
            Space::Local => format!("__local {ty}"),
        }
    }

    /// How a message names the type, such as `struct node*` or `float[3][4]`. Only a pointee shows its `const`.
    pub fn spell(&self, id: TypeId) -> String {
        let ty = &self[id];
        let tagged = |keyword| format!("{keyword} {}", ty.name.as_deref().unwrap_or("{…}"));
        match &ty.kind {
            Kind::Record(record) if record.is_union => tagged("union"),
            Kind::Record(_) | Kind::Incomplete => tagged("struct"),
            Kind::Enum(_) => tagged("enum"),
            Kind::Const(inner) | Kind::Qualified(inner) => self.spell(*inner),
            Kind::Pointer(pointee) => match (&self[*pointee].kind, self.spell(*pointee)) {
                (Kind::Const(_), target) if target.ends_with('*') => format!("{target} const*"),
                (Kind::Const(_), target) => format!("const {target}*"),
                (_, target) => format!("{target}*"),
            },
            Kind::Function(_) => "function".into(),
            Kind::Array { element, len } | Kind::Vector { element, len } if ty.name.is_none() => {
                let mut spelling = self.spell(*element);
                spelling.insert_str(spelling.find('[').unwrap_or(spelling.len()), &format!("[{len}]"));
                spelling
            }
            _ => ty.name.clone().unwrap_or_else(|| "(unnamed)".into()),
        }
    }
}

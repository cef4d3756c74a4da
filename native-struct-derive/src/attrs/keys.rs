//! The keys that `#[native(…)]` takes in each place.

/// How a key is written.
pub(crate) struct Syntax<K> {
    pub(super) key: K,
    pub(super) name: &'static str,
    /// A use of the key, for errors.
    pub(crate) example: &'static str,
}

pub(crate) const fn syntax<K>(key: K, name: &'static str, example: &'static str) -> Syntax<K> {
    Syntax { key, name, example }
}

/// The keys of one place.
pub(crate) trait Key: Copy + PartialEq + 'static {
    const ALL: &[Syntax<Self>];

    /// The keys that are put here by mistake, and where they belong.
    type Misplaced: Key;
    const PLACE_OF_MISPLACED: &str;

    fn may_repeat(self) -> bool {
        false
    }

    /// A use of the first key, with what surrounds it.
    fn example_in_place() -> String {
        format!("#[native({})]", Self::ALL[0].example)
    }

    #[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
    fn name(self) -> &'static str {
        Self::ALL.iter().find(|syntax| syntax.key == self).map_or("", |syntax| syntax.name)
    }

    fn find(name: &str) -> Option<&'static Syntax<Self>> {
        Self::ALL.iter().find(|syntax| syntax.name == name)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ContainerKey {
    Size,
    Align,
    Layout,
    Encode,
    Wgsl,
    Spirv,
    Vertex,
    Kernel,
    Extends,
    CName,
    RenameAll,
    Default,
    SetAll,
    NoAccessors,
    Buffer,
    NoBuffer,
    Crate,
}

pub(crate) const CRATE_EXAMPLE: &str = "crate = my_crate::native_struct_core";

impl Key for ContainerKey {
    const ALL: &[Syntax<Self>] = &[
        syntax(Self::Size, "size", "size = 16"),
        syntax(Self::Align, "align", "align = 4"),
        syntax(Self::Layout, "layout", "layout(std430)"),
        syntax(Self::Encode, "encode", "encode(std140)"),
        syntax(Self::Wgsl, "wgsl", "wgsl(\"shaders/scene.wgsl\")"),
        syntax(Self::Spirv, "spirv", "spirv(\"$OUT_DIR/scene.spv\")"),
        syntax(Self::Vertex, "vertex", "vertex"),
        syntax(Self::Kernel, "kernel", "kernel"),
        syntax(Self::Extends, "extends", "extends(Root, Other<'_>)"),
        syntax(Self::CName, "c_name", "c_name = \"sampler_desc\""),
        syntax(Self::RenameAll, "rename_all", "rename_all = \"camelCase\""),
        syntax(Self::Default, "default", "default = false"),
        syntax(Self::SetAll, "set_all", "set_all"),
        syntax(Self::NoAccessors, "no_accessors", "no_accessors"),
        syntax(Self::Buffer, "buffer", "buffer = Samplers"),
        syntax(Self::NoBuffer, "no_buffer", "no_buffer"),
        syntax(Self::Crate, "crate", CRATE_EXAMPLE),
    ];

    type Misplaced = FieldKey;
    const PLACE_OF_MISPLACED: &str = "a field";

    fn may_repeat(self) -> bool {
        matches!(self, Self::Wgsl | Self::Spirv | Self::Extends)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FieldKey {
    Offset,
    Default,
    CName,
    Name,
    Readonly,
    Skip,
    Len,
    ByteLen,
    Tail,
    Cstr,
    Bits,
    Next,
    Array,
    Matrix,
    Vector,
    Declared,
    Location,
    Normalized,
    Format,
    Id,
    Host,
    As,
    Unsafe,
}

impl Key for FieldKey {
    const ALL: &[Syntax<Self>] = &[
        syntax(Self::Offset, "offset", "offset = 8"),
        syntax(Self::Default, "default", "default = 1"),
        syntax(Self::CName, "c_name", "c_name = \"maxEventID\""),
        syntax(Self::Name, "name", "name = kind"),
        syntax(Self::Readonly, "readonly", "readonly"),
        syntax(Self::Skip, "skip", "skip"),
        syntax(Self::Len, "len", "len = count"),
        syntax(Self::ByteLen, "byte_len", "byte_len = size"),
        syntax(Self::Tail, "tail", "tail"),
        syntax(Self::Cstr, "cstr", "cstr"),
        syntax(Self::Bits, "bits", "bits(index: 24, signed bias: 8)"),
        syntax(Self::Next, "next", "next"),
        syntax(Self::Array, "array", "array"),
        syntax(Self::Matrix, "matrix", "matrix"),
        syntax(Self::Vector, "vector", "vector"),
        syntax(Self::Declared, "declared", "declared"),
        syntax(Self::Location, "location", "location = 4"),
        syntax(Self::Normalized, "normalized", "normalized"),
        syntax(Self::Format, "format", "format = unorm10_10_10_2"),
        syntax(Self::Id, "id", "id = 3"),
        syntax(Self::Host, "host", "host"),
        syntax(Self::As, "as", "as = [u32; 3]"),
        syntax(Self::Unsafe, "unsafe", "unsafe(as = i32)"),
    ];

    type Misplaced = ContainerKey;
    const PLACE_OF_MISPLACED: &str = "the struct";
}

/// The keys of `#[derive(NativeType)]`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TypeKey {
    Crate,
    Wgsl,
}

impl Key for TypeKey {
    const ALL: &[Syntax<Self>] = &[
        syntax(Self::Crate, "crate", CRATE_EXAMPLE),
        syntax(Self::Wgsl, "wgsl", "wgsl(\"shaders/scene.wgsl\", prefix = \"BLEND_\")"),
    ];

    type Misplaced = ContainerKey;
    const PLACE_OF_MISPLACED: &str = "a struct that derives `NativeStruct`";

    fn may_repeat(self) -> bool {
        self == Self::Wgsl
    }
}

//! Which names a shader may give a struct or a member.

use super::target::Target;

/// WGSL, "Keyword Summary" and "Reserved Words".
const WGSL: &str = "alias break case const const_assert continue continuing default diagnostic discard else enable false \
    fn for if let loop override requires return struct switch true var while NULL Self abstract active alignas alignof \
    as asm asm_fragment async attribute auto await become cast catch class co_await co_return co_yield coherent \
    column_major common compile compile_fragment concept const_cast consteval constexpr constinit crate debugger \
    decltype delete demote demote_to_helper do dynamic_cast enum explicit export extends extern external fallthrough \
    filter final finally friend from fxgroup get goto groupshared highp impl implements import inline instanceof \
    interface layout lowp macro macro_rules match mediump meta mod module move mut mutable namespace new nil noexcept \
    noinline nointerpolation non_coherent noncoherent noperspective null nullptr of operator package packoffset \
    partition pass patch pixelfragment precise precision premerge priv protected pub public readonly ref regardless \
    register reinterpret_cast require resource restrict self set shared sizeof smooth snorm static static_assert \
    static_cast std subroutine super target template this thread_local throw trait try type typedef typeid typename \
    typeof union unless unorm unsafe unsized use using varying virtual volatile wgsl where with writeonly yield";

/// GLSL 4.60, "Keywords", but for those that `is_glsl_type` knows, with those of Vulkan's extensions.
const GLSL: &str = "const uniform buffer shared attribute varying coherent volatile restrict readonly writeonly \
    atomic_uint layout centroid flat smooth noperspective patch sample invariant precise break continue do for while \
    switch case default if else subroutine in out inout int void bool true false float double discard return uint lowp \
    mediump highp precision struct common partition active asm class union enum typedef template this resource goto \
    inline noinline public static extern external interface long short half fixed unsigned superp input output filter \
    sizeof cast namespace using sampler samplerShadow subpassInput isubpassInput usubpassInput subpassInputMS \
    isubpassInputMS usubpassInputMS VULKAN";

impl Target {
    /// Whether a member may have this name. Nothing else can reach the text, so a name never becomes code.
    #[inline]
    pub(super) fn allows_member(self, name: &str) -> bool {
        let is_word = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        let is_identifier = is_word && name != "_" && name.starts_with(|first: char| !first.is_ascii_digit());
        let is_among = |words: &str| words.split(' ').any(|word| word == name);
        let is_reserved = match self {
            Self::Wgsl => is_among(WGSL) || name.starts_with("__"),
            Self::Glsl(_) => is_among(GLSL) || is_glsl_type(name) || name.starts_with("gl_") || name.starts_with("GL_"),
        };
        is_identifier && !is_reserved
    }

    /// WGSL lets a struct hide one of its own types, which the other structs need.
    #[inline]
    pub(super) fn allows_struct(self, name: &str) -> bool {
        let hides_type = matches!(name, "array" | "f16" | "f32" | "i32" | "u32") || is_vector_or_matrix(name);
        self.allows_member(name) && !hides_type
    }
}

#[inline]
fn is_vector_or_matrix(name: &str) -> bool {
    matches!(
        name.as_bytes(),
        [b'v', b'e', b'c', b'2'..=b'4']
            | [b'm', b'a', b't', b'2'..=b'4']
            | [b'm', b'a', b't', b'2'..=b'4', b'x', b'2'..=b'4']
    )
}

/// Such as `u16vec2`, `float16_t` and `isampler2DArray`.
#[inline]
fn is_glsl_type(name: &str) -> bool {
    let after = |prefixes: &[&str], is_rest: &dyn Fn(&str) -> bool| {
        prefixes.iter().any(|prefix| name.strip_prefix(prefix).is_some_and(is_rest))
    };
    let is_sized = |rest: &str| ["8_t", "16_t", "32_t", "64_t"].contains(&rest);
    let is_numeric = |rest: &str| is_vector_or_matrix(rest.trim_start_matches(|digit: char| digit.is_ascii_digit()));
    let is_image = |rest: &str| {
        let shape = ["sampler", "image", "texture"].iter().find_map(|kind| rest.strip_prefix(kind));
        shape.is_some_and(|shape| ["1D", "2D", "3D", "Cube", "Buffer"].iter().any(|start| shape.starts_with(start)))
    };
    after(&["int", "uint", "float"], &is_sized)
        || after(&["", "b", "d", "f", "h", "i", "u"], &is_numeric)
        || after(&["", "i", "u"], &is_image)
}

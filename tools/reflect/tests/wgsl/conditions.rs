//! Flags and constants, in the preprocessor's spelling and in WESL's.

use native_struct_reflect::shader::{ErrorKind, Selector, Slot};

use crate::support::{members, read, refusal, select};

#[test]
fn each_spelling_of_a_chain_takes_one_branch() {
    let sources = [
        "struct S {\n#ifdef A\na: f32,\n#else ifdef B\nb: f32,\n#else\nc: f32,\n#endif\n}",
        "struct S {\n# if A // why\na: f32,\n#elif defined(B)\nb: f32,\n#else\nc: f32,\n#endif // A\n}",
        "#ifndef A\n#ifdef B\nstruct S { b: f32 }\n#else\nstruct S { c: f32 }\n#endif\n#else\nstruct S { a: f32 }\n#endif",
        "#ifdef A\nstruct S { a: f32\n#else if B == true\nstruct S { b: f32\n#else\nstruct S { c: f32\n#endif\n}",
        "struct S { @if(A) a: f32, @elif(B) b: f32, @else c: f32 }",
        "struct S { @if(A) { a: f32, } @elif(B) { b: f32 } @else { c: f32, } }",
        "@if(A) struct S { a: f32 } @elif(B) struct S { b: f32 } @else struct S { c: f32 }",
        "@if(A) { struct S { a: f32 } } @else { @if(B) struct S { b: f32 } @else { struct S { c: f32 } } }",
        "struct S { @if(A) a: f32, @if(!A && B) b: f32, @if(!(A || B)) c: f32, }",
    ];
    for source in sources {
        assert_eq!(read(source, "A"), "a: f32 at 0", "{source}");
        assert_eq!(read(source, "A=false B"), "b: f32 at 0", "{source}");
        assert_eq!(read(source, "A=false B=false"), "c: f32 at 0", "{source}");
        for (given, lacking) in [("B=false", "A"), ("A=false", "B")] {
            let error = refusal(source, given);
            assert_eq!(error.kind, ErrorKind::Define, "{source}: {error}");
            assert!(error.message.contains(&format!("as `{lacking}` or `{lacking} = false`")), "{source}: {error}");
        }
    }
}

#[test]
fn a_flag_that_decides_nothing_needed_is_not_asked_for() {
    let source = "
        #ifdef A
        struct Other { a: f32 }
        #endif
        @if(B) const N = 2;
        struct S {
        #ifdef EMPTY
            // Nothing.
        #endif
            @if(false && C) c: f32,
            @location(#{LOCATION}) d: f32,
        }
        @if(D) @group(#{GROUP}) @binding(0) var<uniform> s: S;
        fn f() { @if(E) { let x = #{F}; } }";
    assert_eq!(read(source, ""), "d: f32 at 0");
}

#[test]
fn numbers_are_compared_and_zero_is_defined_but_not_true() {
    let source = "struct S {\n#if N >= 3\na: f32,\n#endif\n#ifdef N\nb: f32,\n#endif\n@if(N) c: f32, z: f32 }";
    assert_eq!(read(source, "N=3"), "a: f32 at 0, b: f32 at 4, c: f32 at 8, z: f32 at 12");
    assert_eq!(read(source, "N=0"), "b: f32 at 0, z: f32 at 4");
    assert_eq!(read(source, "N=false"), "z: f32 at 0");
}

#[test]
fn a_constant_reaches_a_length_in_each_spelling() {
    for length in
        ["#{N}", "#{N}u", "#N", "N", "constants::N", "u32(constants::N)", "HALF * 2", "max(N, 1)", "(N >> 1) << 1"]
    {
        let source = format!("const HALF = #{{N}} / 2;\nstruct S {{ a: array<f32, {length}>, b: u32 }}");
        assert_eq!(read(&source, "N=6"), "a: array<f32, 6> at 0, b: u32 at 24", "{length}");
        let error = refusal(&source, "");
        assert!(error.message.contains("`N`") && error.message.contains("defines") && error.place.is_some(), "{error}");
    }
    assert_eq!(
        read("import constants::N; struct S { a: array<vec#{M}<f32>, N> }", "N=2 M=4"),
        "a: array<vec4<f32>, 2> at 0"
    );
}

#[test]
fn constants_may_be_tables_vectors_and_structs() {
    let source = "
        struct Limits { lights: u32 }
        const LIMITS = Limits(3);
        const SIZES = array<u32, 2>(16, 32);
        const TILE = vec2u(2, 4);
        struct S { a: array<f32, LIMITS.lights>, @align(SIZES[0]) @size(SIZES[1]) b: f32, c: array<u32, TILE.x * TILE.y> }";
    assert_eq!(read(source, ""), "a: array<f32, 3> at 0, b: f32 at 16, c: array<u32, 8> at 48");
}

#[test]
fn the_shaders_own_defines_count_from_their_line_on() {
    let source = "
        #ifdef BIG
        #define N 8u
        #else
        #define N 2
        #endif
        #define ON
        #define OFF
        #undef OFF
        struct S { a: array<f32, N>, @if(ON && !OFF) b: f32, @if(LATER) c: f32 }
        #define LATER";
    assert_eq!(read(source, "BIG LATER=false"), "a: array<f32, 8> at 0, b: f32 at 32");
    assert!(refusal(source, "LATER=false").message.contains("`BIG`"));
}

#[test]
fn a_variable_may_be_split_by_conditions() {
    let source = "
        @group(1)
        #ifdef A
        @binding(2)
        #else
        @binding(3)
        #endif
        #ifdef STORAGE
        var<storage> items: array<vec4f>;
        #else
        var<uniform> items: array<vec4f, 4>;
        #endif";
    let at = |binding, given| select(source, given, Selector::Slot(Slot::Binding { set: 1, binding }));
    assert_eq!(members(&at(2, "A STORAGE").unwrap()), "array<vec4<f32>>");
    assert_eq!(members(&at(3, "A=false STORAGE=false").unwrap()), "array<vec4<f32>, 4>");
    assert_eq!(at(3, "A STORAGE").unwrap_err().kind, ErrorKind::NotFound);
    assert_eq!(at(2, "STORAGE").unwrap_err().kind, ErrorKind::Define);
    assert_eq!(at(2, "A").unwrap_err().kind, ErrorKind::Define);
}

#[test]
fn a_malformed_condition_is_an_error_where_it_is_needed() {
    for condition in
        ["#if\na: f32,\n#endif", "#if A B\na: f32,\n#endif", "#else\na: f32,", "@else a: f32,", "@if(A &) a: f32,"]
    {
        let error = refusal(&format!("struct T {{ t: f32 }}\nstruct S {{\n{condition}\nb: f32 }}"), "A B");
        assert_eq!((error.kind, error.place.unwrap().line), (ErrorKind::Syntax, 3), "{condition}");
    }
}

#[test]
fn an_include_guard_need_not_be_given_but_a_default_must() {
    let source = "#ifndef COMMON\n#define COMMON\n#define N (4)\nstruct S { a: array<f32, N> }\n#endif";
    assert_eq!(read(source, ""), "a: array<f32, 4> at 0");
    let source = "#ifndef N\n#define N 4\n#endif\nstruct S { a: array<f32, N> }";
    assert_eq!(refusal(source, "").kind, ErrorKind::Define);
    assert_eq!(read(source, "N=false"), "a: array<f32, 4> at 0");
}

#[test]
fn a_macro_of_c_comes_before_any_declaration() {
    let source = "const N = 2;\n#define N 3\nstruct S { a: array<f32, N> }";
    assert_eq!(read(&format!("#undef OTHER\n{source}"), ""), "a: array<f32, 3> at 0");
    assert!(refusal(source, "").message.contains("naga_oil takes the declaration"));
    assert!(refusal("#define f32 f16\nstruct S { a: f32 }", "").message.contains("only an integer"));
}

#[test]
fn members_from_an_included_file_are_never_skipped() {
    let source = "struct S { a: f32,\n#ifdef MORE\n#include \"more.wgsl\"\n#endif\n}";
    assert!(refusal(source, "MORE").message.contains("included within `S`"));
    assert_eq!(read(source, "MORE=false"), "a: f32 at 0");
}

//! Source that is built to exhaust a parser.

use native_struct_reflect::shader::{ErrorKind, Source};

use crate::support::{read, refusal};

/// Makes declarations that send a recursive parser about so deep, and that end in the constant `N`.
type Recipe = fn(usize) -> String;

fn chain(count: usize, first: &str, link: fn(usize) -> String, last: &str) -> String {
    (1..=count).map(link).chain([format!("{first}\n{}\n", last.replace('?', &count.to_string()))]).collect()
}

/// Each with a depth within the limits, and one beyond them.
const RECURSIONS: [(Recipe, usize, usize); 9] = [
    (|n| format!("const N = {}1{};", "(".repeat(n), ")".repeat(n)), 60, 500),
    (|n| format!("const N = {}1{};", "abs(".repeat(n), ")".repeat(n)), 60, 50_000),
    (|n| format!("const N = 1{};", " * 1".repeat(n)), 2040, 50_000),
    (|n| format!("const N = {}1;", "~~".repeat(n)), 2040, 50_000),
    (|n| format!("const N = vec2(1){}.x;", ".yx".repeat(n)), 2040, 50_000),
    (|n| chain(n, "const c0 = 1;", |i| format!("const c{i} = c{0} * c{0};\n", i - 1), "const N = c?;"), 3000, 50_000),
    (
        |n| {
            chain(
                n,
                "const c0 = array(1, 1);",
                |i| format!("const c{i} = array(c{0}, c{0});\n", i - 1),
                "const N = select(1, 1, true || c?[0][0][0][0] == 1);",
            )
        },
        3,
        30,
    ),
    (
        |n| {
            chain(
                n,
                "const c0 = vec2(1);",
                |i| format!("const c{i} = vec2(c{0}.x, c{0}.y);\n", i - 1),
                "const N = c?.x;",
            )
        },
        8,
        30,
    ),
    (|n| format!("{}const N = 1;\n", "#if true\n".repeat(n)), 1000, 500_000),
];

#[test]
fn what_is_needed_may_go_deep_within_the_limits() {
    for (index, (recipe, depth, _)) in RECURSIONS.iter().enumerate() {
        let source = format!("struct S {{ a: array<f32, N> }}\n{}", recipe(*depth));
        assert_eq!(read(&source, ""), "a: array<f32, 1> at 0", "recipe {index}");
    }
}

#[test]
fn what_is_needed_is_refused_beyond_the_limits() {
    for (index, (recipe, _, depth)) in RECURSIONS.iter().enumerate() {
        let error = refusal(&format!("struct S {{ a: array<f32, N> }}\n{}", recipe(*depth)), "");
        assert_eq!(error.kind, ErrorKind::Limit, "recipe {index}: {error}");
    }
}

#[test]
fn what_is_not_needed_has_no_such_limits() {
    let function =
        format!("fn f(x: i32) {{\n{}if b {{}}{} }}", "let y = x + 1;\n".repeat(10_000), " else if b {}".repeat(5000));
    let huge = "const y = array<f32, 500000000>() == array<f32, 500000000>();".into();
    let deep = RECURSIONS[..8].iter().map(|(recipe, _, depth)| recipe(*depth.min(&5000)));
    for other in deep.chain([function, huge]) {
        assert_eq!(read(&format!("{other}\nstruct S {{ a: f32 }}"), ""), "a: f32 at 0");
    }
}

#[test]
fn a_needed_zero_value_of_a_huge_type_is_refused() {
    for value in ["array<f32, 500000000>()", "Huge()", "Holder( )"] {
        let source = format!(
            "alias Huge = array<f32, 500000000>; struct Holder {{ a: Huge }}
             const SAME = {value} == {value}; struct S {{ a: array<f32, select(1, 2, SAME)> }}"
        );
        assert_eq!(refusal(&source, "").kind, ErrorKind::Limit, "{value}");
    }
}

#[test]
fn types_nest_128_deep_and_no_deeper() {
    let nested = |n| chain(n, "alias S0 = f32;", |i| format!("struct S{i} {{ s: S{} }}\n", i - 1), "alias S = S?;");
    assert_eq!(read(&nested(128), ""), "s: S127 at 0");
    for depth in [129, 2000] {
        assert_eq!(refusal(&nested(depth), "").to_string(), "cannot read the WGSL: its types nest over 128 deep");
    }
    assert!(refusal(&format!("alias S = {}f32{};", "array<".repeat(800), ", 1>".repeat(800)), "").message.len() < 200);
}

#[test]
fn source_over_64_mib_is_refused() {
    let error = Source::wgsl(&" ".repeat((64 << 20) + 1)).unwrap_err();
    assert_eq!(error.to_string(), "cannot read the WGSL: it has 67108865 bytes, and the limit is 64 MiB");
}

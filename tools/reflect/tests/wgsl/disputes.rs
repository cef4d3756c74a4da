//! Layouts on which naga and the specification differ.

use native_struct_reflect::shader::{ErrorKind, Selector, Type};

use crate::support::{read, refusal, select};

const INNER: &str = "struct Inner { @align(16) a: f32 } struct Short { i: Inner, y: f32 }";

#[test]
fn a_disputed_offset_is_refused_with_the_edit_that_settles_it() {
    let source = format!("{INNER} struct S {{ x: f32, i: Inner, y: f32 }}");
    assert_eq!(
        refusal(&source, "").message,
        "compilers disagree on the offset of `S::i`: naga (wgpu) says 4, and the WGSL specification and Tint say 16. To \
         make both say 16, write `@align(16)` on `S::i`"
    );
    assert_eq!(read(&source.replace("f32, i:", "f32, @align(16) i:"), ""), "x: f32 at 0, i: Inner at 16, y: f32 at 32");
}

#[test]
fn a_dispute_is_found_at_any_depth() {
    let disputes = [
        ("struct S { x: f32, i: array<Inner, 2> }", "offset of `S::i`", "`S::i`"),
        ("struct S { s: Short, z: f32 }", "offset of `S::z`: naga (wgpu) says 20", "`Short::i`"),
        ("struct S { s: array<Short> }", "stride of an array of `Short`", "`Short::i`"),
        ("struct M { x: f32, i: Inner } struct S { v: vec4f, m: array<M, 2> }", "offset of `M::i`", "`M::i`"),
        (
            "struct S { i: Inner, y: f32 } @group(0) @binding(0) var<storage> all: array<S>;",
            "stride of an array of `S`",
            "`S::i`",
        ),
    ];
    for (source, subject, edited) in disputes {
        let error = refusal(&format!("{INNER} {source}"), "");
        assert_eq!(error.kind, ErrorKind::Disputed);
        assert!(
            error.message.contains(subject) && error.message.ends_with(&format!("`@align(16)` on {edited}")),
            "{error}"
        );
    }
}

#[test]
fn layouts_that_come_out_the_same_are_not_disputed() {
    assert_eq!(read(&format!("{INNER} struct S {{ x: vec4f, i: Inner }}"), ""), "x: vec4<f32> at 0, i: Inner at 16");
    assert_eq!(read(&format!("{INNER} struct S {{ s: Short, v: vec4f }}"), ""), "s: Short at 0, v: vec4<f32> at 32");
}

#[test]
fn a_disputed_size_alone_counts_as_the_greater() {
    let selection = select(INNER, "", Selector::Name("Short")).unwrap();
    assert!(matches!(selection.types.get(selection.matches[0].ty), Type::Struct(short) if short.size == Some(32)));
    assert!(selection.notes[0].contains("the size of `Short`: naga (wgpu) says 20"), "{:?}", selection.notes);
}

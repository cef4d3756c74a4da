//! Random constant expressions, each with a twin that the GPU computes from numbers that no compiler can see.

use std::fmt::Write;

use fastrand::Rng;

const CONSTANTS: usize = 150;

#[derive(Clone, Copy, PartialEq)]
enum Type {
    U32,
    I32,
    F32,
    Bool,
}

/// An expression in which each number `n` is written as `«n»`, and each earlier constant as `‹name›`.
fn expression(rng: &mut Rng, ty: Type, depth: usize, earlier: &[(String, Type)]) -> String {
    let known: Vec<_> = earlier.iter().filter(|(_, other)| *other == ty).collect();
    if depth == 0 {
        return match (ty, rng.choice(known).filter(|_| rng.u8(..4) == 0)) {
            (_, Some((name, _))) => format!("‹{name}›"),
            (Type::U32, _) => format!("«{}u»", rng.u32(0..200)),
            (Type::I32, _) => format!("«{}i»", rng.i32(-200..200)),
            (Type::F32, _) => format!("«{:?}f»", rng.i32(-64..64) as f32 / 4.0),
            (Type::Bool, _) => format!("«{}»", rng.bool()),
        };
    }
    // Each form keeps its value small and exact, so that nothing overflows or rounds.
    let forms: &[&str] = match ty {
        Type::U32 => &[
            "(U + U) % «256u»",
            "U * U % «251u»",
            "(U << «3u» | U) >> «3u»",
            "U ^ U",
            "U / (U + «1u»)",
            "min(U, U)",
            "u32(abs(I))",
            "countOneBits(U)",
            "select(U, U, B)",
            "vec3(U, U, U).zxy.x",
            "u32(B)",
            "array(U, U)[1]",
        ],
        Type::I32 => &[
            "(I - I) / «2i»",
            "-I",
            "max(I, I)",
            "i32(F)",
            "clamp(I, «-9i», «9i»)",
            "i32(U) - «128i»",
            "sign(I)",
            "(vec2(I, I) / «3i»).y",
        ],
        Type::F32 => &[
            "floor(F + F) / «2.0f»",
            "f32(I) / «8.0f»",
            "min(F, F)",
            "abs(F)",
            "trunc(F * «0.5f»)",
            "select(F, F, B)",
            "ceil(F)",
            "f32(U & «15u»)",
        ],
        Type::Bool => &["U < U", "I >= I", "F == F", "B && B", "B || !B", "all(vec2(B, B))"],
    };
    let mut text = String::from("(");
    let form = rng.choice(forms).unwrap().as_bytes();
    for (index, part) in str::from_utf8(form).unwrap().char_indices() {
        let is_word = |at: Option<&u8>| at.is_some_and(u8::is_ascii_alphanumeric);
        let ty = match part {
            _ if is_word(form.get(index + 1)) || is_word(form.get(index.wrapping_sub(1))) => None,
            'U' => Some(Type::U32),
            'I' => Some(Type::I32),
            'F' => Some(Type::F32),
            'B' => Some(Type::Bool),
            _ => None,
        };
        text += &ty.map_or_else(|| part.into(), |ty| expression(rng, ty, depth - 1, earlier));
    }
    text + ")"
}

pub fn files(rng: &mut Rng) -> Vec<(String, String)> {
    let (mut constants, mut declarations, mut body, mut values) =
        (Vec::new(), String::new(), String::new(), String::new());
    for index in 0..CONSTANTS {
        let (name, ty) = (format!("C{index}"), rng.choice([Type::U32, Type::I32, Type::F32, Type::Bool]).unwrap());
        let depth = rng.usize(0..4);
        let text = expression(rng, ty, depth, &constants);
        _ = writeln!(declarations, "const {name} = {};", text.replace(['«', '‹'], "(").replace(['»', '›'], ")"));
        _ = writeln!(body, "let run_{name} = {};", hidden(&text));
        _ = writeln!(body, "results[{index}] = f32(run_{name});");
        let value = format!("shader_const!(wgsl(\"$OUT_DIR/constants.wgsl\"), {name})");
        _ = writeln!(
            values,
            "{},",
            if ty == Type::Bool { format!("u8::from({value}).into()") } else { format!("f64::from({value})") }
        );
        constants.push((name, ty));
    }
    let shader = format!(
        "{declarations}@group(0) @binding(0) var<storage, read_write> results: array<f32>;
         @compute @workgroup_size(1) fn main() {{ let is_running = arrayLength(&results) > 1u;\n{body} }}"
    );
    vec![("constants.wgsl".into(), shader), ("constants.rs".into(), format!("[{values}]"))]
}

/// Each number is chosen by a condition that is known only at run time.
fn hidden(text: &str) -> String {
    let mut pieces = text.split(['«', '»']);
    let mut result = pieces.next().unwrap().to_owned();
    while let (Some(number), Some(rest)) = (pieces.next(), pieces.next()) {
        let other = match number.chars().last() {
            Some('e') => "false".to_owned(),
            suffix => format!("1{}", suffix.unwrap()),
        };
        _ = write!(result, "select({other}, {number}, is_running){rest}");
    }
    result.replace('‹', "run_").replace('›', "")
}

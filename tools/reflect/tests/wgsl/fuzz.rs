//! Mangles a shader of every dialect, and asks each question of it. `FUZZ_SECONDS` makes it run for that long.

use std::time::{Duration, Instant};
use std::{env, panic};

use fastrand::Rng;
use native_struct_reflect::shader::{ErrorKind, Options, Selector, Slot, Source};

use crate::support::{Project, defines};

const MAIN: &str = r#"enable f16;
#import app::{lib::{Light as Lamp, N}, absent::x}
#import "lib.wgsl" as lib
#include <lib.wgsl>
@if(A && !B) import package::lib::*;
#define COUNT 3
const SIZES = array<u32, 2>(16, 32u); const TILE: vec2i = vec2(2, 4) << vec2(1u);
const M = mat2x2f(1., 2, 3, 4) * vec2(1.5, 0x1p2);
const PAIR = Pair(max(1, -TILE.yx[0]) % 7, 2h);
alias Items = array<Lamp>;
struct Pair { a: i32, @align(16) b: f16 }
struct S {
#ifdef A
    a: array<vec3<f32>, #{K}u>, /* a /* b */ */
#else ifdef B
    b: mat3x2f,
#endif
    @if(K >= 2 || B) @size(SIZES[1]) c: atomic<u32>, @else { d: lib::Light, }
    e: array<array<f16, COUNT>, u32(M.x) + u32(PAIR.a) * constants::K>,
    @align(16) pair: Pair,
    items: Items,
}
@if(A) { @group(N - 2) @binding(0) var<storage, read_write> s: S; } @elif(B) var<immediate> s: binding_array<S, 2>;
struct V { @location(0) @interpolate(flat) p: vec2u, @builtin(vertex_index) i: u32 }
@vertex fn vs(v: V, @location(N) t: f32) -> @builtin(position) vec4f { if true { const N = 1; } }
"#;
const LIB: &str = "#define_import_path app::lib\n#import main\nconst N = 2;\nstruct Light { color: array<vec4f, N> }\n";

const PIECES: [&str; 36] = [
    "{",
    "}",
    "(",
    ")",
    "()",
    "<",
    ">",
    "[",
    "/*",
    "//",
    "\"",
    "é",
    "\u{2028}",
    "\0",
    "\n",
    "#",
    "@",
    "::",
    ",",
    ";",
    "-",
    "0",
    "4294967295",
    "2147483647",
    "-9223372036854775808",
    "1e39",
    "array<",
    "\n#else\n",
    "\n#endif\n",
    "@else",
    "super::",
    "/ 0",
    "modf(1.5)",
    "bitcast<u32>(1f)",
    "vec4()",
    ".xyzw",
];

fn mangle(rng: &mut Rng, source: &str) -> String {
    let words = source.split_inclusive(|c: char| !c.is_alphanumeric());
    let words: Vec<_> = words
        .flat_map(|word| <[&str; 2]>::from(word.split_at(word.len() - 1)))
        .filter(|word| !word.is_empty())
        .collect();
    let mut mangled = words.clone();
    for _ in 0..rng.usize(1..4) {
        let (at, from) = (rng.usize(..mangled.len()), rng.usize(..words.len() - 12));
        let removed = at..mangled.len().min(at + rng.usize(..3));
        let added = match rng.u8(..4) {
            0 => &[][..],
            1 => &words[from..from + rng.usize(1..12)],
            2 => &words[from..=from],
            _ => &PIECES[rng.usize(..PIECES.len())..][..1],
        };
        mangled.splice(removed, added.iter().copied());
    }
    mangled.concat()
}

/// How many of the questions have an answer.
fn ask(project: &Project, options: &Options) -> usize {
    let Ok(source) = Source::wgsl_file(&project.path("main.wgsl")) else { return 0 };
    assert!(source.buffers(options).err().is_none_or(|error| error.kind == ErrorKind::Syntax));
    let slot = Selector::Slot(Slot::Binding { set: 0, binding: 0 });
    let selectors = [Selector::Name("S"), Selector::Name("Light"), slot, Selector::VertexInputs(None)];
    selectors.into_iter().filter(|selector| source.select(options, *selector).is_ok()).count()
}

#[test]
fn mangled_source_never_panics() {
    let project = Project::new(&[("main.wgsl", MAIN), ("lib.wgsl", LIB)]);
    let options = Options { imports: vec![project.path("")], ..defines("A B=false K=2") };
    Source::wgsl_file(&project.path("main.wgsl")).unwrap().select(&options, Selector::Name("S")).unwrap();
    assert_eq!(ask(&project, &options), 4);

    let seconds = env::var("FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let (mut rng, end) = (Rng::with_seed(seconds), Instant::now() + Duration::from_secs(seconds));
    let (mut rounds, mut answers) = (0, 0);
    while rounds < 300 || Instant::now() < end {
        let (main, lib) =
            if rng.u8(..8) == 0 { (MAIN.into(), mangle(&mut rng, LIB)) } else { (mangle(&mut rng, MAIN), LIB.into()) };
        project.write("main.wgsl", main.as_bytes());
        project.write("lib.wgsl", lib.as_bytes());
        answers += panic::catch_unwind(|| ask(&project, &options)).unwrap_or_else(|_| panic!("{main}\n\n{lib}"));
        rounds += 1;
    }
    println!("{rounds} shaders");
    assert!((rounds..rounds * 7 / 2).contains(&answers), "{answers} answers in {rounds} rounds");
}

//! Feeds the derives random and mangled input. They must never panic: each input gives impls or an error.

use fastrand::Rng;
use proc_macro2::TokenStream;

use crate::{derive, native_struct, native_type};

const CONTAINER_OPTIONS: &str = "size = 16|align = 4|layout ( std140 , opencl )|c_name = \"struct s\"|default|\
    rename_all = \"camelCase\"|default = false|set_all|buffer = Many|buffer = r#type|no_buffer|crate = :: a :: b|\
    encode|encode ( std430 )|wgsl ( \"a.wgsl\" , partial )|spirv ( \"a.spv\" )|vertex|kernel|extends ( A , B < '_ > )|no_accessors";
const FIELD_OPTIONS: &str = "offset = 1 << 2|default = f :: < A , B > ( )|c_name = \"é\"|name = r#fn|name = a|readonly|\
    skip|len = a|byte_len = r#type|cstr|bits ( a : 1 , _ : 2 , r#in : 3 as \"In\" )|bits ( x : 65535 , y : 0 )|array|\
    matrix|unsafe ( as = [ i32 ; N ] )|tail|declared|vector|next|location = 1 + 2|normalized|format = unorm8x4|id = 3|host|as = [ u32 ; 3 ]|\
    bits ( signed a : 1 , unsigned _ : 2 , signed : 3 )";
const TYPES: &str = "u32|u32|u8|i128|f32|bool|[u8; 4]|[u8; 0]|[c_char; N]|[[T; 2]; Self::N]|Ptr<'a, T>|PtrMut<'static, Self>|\
    *const u8|PhantomData<T>|String|Vec<T>|Vec<[u8; 4]>|&'a str|()|(u32)|fn()|<T as U>::V|m!()|dyn Any|!|_|Option<for<'x> fn(&'x u8)>";
const NAMES: &str = "a|b|set_a|a_mut|r#type|gen|_pad|__|all|A|ß|ŉ|名";
const REPRS: &str = "C|C|C|C|C, packed|C, packed(2)|C, align(8)|transparent|u32||packed()|C,,|1";
const GENERICS: &str = "|||<'a>|<'a, 'b: 'a>|<A: Copy = u8, const N: usize = 2>|<'a, T: ?Sized>|<>";
const NOISE: &str = "=|,|,|<|>|->|::|_|'a|#|$|-1|0|99999999999999999999999|1.5|\"\"|\"\\0\"|b\"x\"|'c'|()|[]|{}|(,)|\
    Self|self|crate|as|unsafe|r#x|true|len";

fn pick(rng: &mut Rng, choices: &'static str) -> &'static str {
    rng.choice(choices.split('|').collect::<Vec<_>>()).unwrap()
}

/// A `#[native(…)]` of valid options, in which some tokens may have been dropped, doubled or replaced.
fn attribute(rng: &mut Rng, options: &'static str) -> String {
    let chosen: Vec<_> = (0..rng.usize(..3)).map(|_| pick(rng, options)).collect();
    let text = chosen.join(" , ");
    let mut words: Vec<_> = text.split(' ').collect();
    while rng.u8(..6) == 0 {
        let index = rng.usize(..words.len());
        if !matches!(words[index], "(" | ")" | "[" | "]" | "\"struct" | "s\"") {
            match rng.u8(..4) {
                0 => words[index] = "",
                1 => words.insert(index, words[index]),
                2 => words.insert(index, pick(rng, NOISE)),
                _ => words[index] = pick(rng, NOISE),
            }
        }
    }
    match rng.u8(..60) {
        0 => "#[native]".into(),
        1 => "#[native = 1]".into(),
        _ => format!("#[native({})]", words.join(" ")),
    }
}

fn item(rng: &mut Rng) -> String {
    let form = rng.u8(..12);
    let fields: String = (0..rng.usize(..4))
        .map(|_| {
            let name = if form == 0 { String::new() } else { format!("{}:", pick(rng, NAMES)) };
            format!("{} {name} {},", attribute(rng, FIELD_OPTIONS), pick(rng, TYPES))
        })
        .collect();
    let (name, generics) = (pick(rng, NAMES), pick(rng, GENERICS));
    let declaration = match form {
        0 => format!("struct {name}{generics}({fields});"),
        1 => format!("enum {name}{generics} {{ A {{ {fields} }} }}"),
        2 => format!("enum {name}{generics} {{ A, r#type = 1 << 2 }}"),
        3 | 4 => format!("union {name}{generics} {{ {fields} }}"),
        _ => format!("pub(in crate) struct {name}{generics} where u8: Copy {{ {fields} }}"),
    };
    format!("#[repr({})] {} {declaration}", pick(rng, REPRS), attribute(rng, CONTAINER_OPTIONS))
}

/// `FUZZ_CASES` asks for a longer run.
#[test]
fn derives_never_panic() {
    let cases = std::env::var("FUZZ_CASES").map_or(3_000, |cases| cases.parse().expect("`FUZZ_CASES` is a number"));
    let mut accepted = 0;
    for seed in 0..cases {
        let source = item(&mut Rng::with_seed(seed));
        let input: TokenStream = source.parse().unwrap_or_else(|_| panic!("seed {seed} does not lex: {source}"));
        for expand in [native_struct, native_type] {
            let output = std::panic::catch_unwind(|| derive(input.clone(), expand).to_string());
            let output = output.unwrap_or_else(|_| panic!("seed {seed} panics: {source}"));
            assert!(output.contains("compile_error") || output.contains("unsafe impl"), "seed {seed}: {source}");
            accepted += u64::from(!output.contains("compile_error"));
        }
    }
    assert!(accepted > cases / 50, "only {accepted} inputs reached the expansion");
}

//! Mangles SPIR-V, and asks each question of it. `FUZZ_SECONDS` makes the test of real modules run for that long.

use std::time::{Duration, Instant};
use std::{env, panic};

use fastrand::Rng;
use native_struct_core::NativeStruct;
use native_struct_core::verify::{Selector, Shader, SourceLanguage};
use native_struct_test_support::{glslang, slang};

use crate::spirv_input::{Light, bytes, module};

const FIRST: Selector<'_> = Selector::Binding { set: 0, binding: 0 };

fn mangle(rng: &mut Rng, whole: &[u32]) -> Vec<u32> {
    let mut words = whole.to_vec();
    for _ in 0..rng.usize(1..4) {
        let at = rng.usize(..words.len());
        words[at] = match rng.u8(..6) {
            0 => rng.u32(..),
            1 => words[at] ^ 1 << rng.u32(..32),
            2 => words[at] & 0xFFFF_0000 | rng.u32(..80),
            3 => u32::MAX,
            _ => rng.u32(..whole[3].max(24)),
        };
    }
    words
}

#[test]
fn mangled_modules_never_panic() {
    let (whole, mut rng) = (module(2), Rng::with_seed(6));
    let (mut refused, mut passed) = (0, 0);
    for _ in 0..20_000 {
        let Ok(shader) = Shader::spirv(&bytes(&mangle(&mut rng, &whole))) else {
            refused += 1;
            continue;
        };
        passed += usize::from(shader.check::<Light>("Light").is_ok());
        drop(shader.check_element::<Light>(FIRST));
    }
    assert!(refused > 1000 && passed > 1000 && refused + passed < 19_000, "{refused} refused, {passed} passed");
}

/// Whether the module could be read.
fn ask(words: &[u32]) -> bool {
    let Ok(shader) = Shader::spirv(&bytes(words)) else { return false };
    drop(shader.clone().source(SourceLanguage::Glsl).constant("N", 7).check::<Light>(FIRST));
    for selector in [FIRST, Selector::PushConstants, Selector::Name("Node"), Selector::Name("Model")] {
        drop((shader.check::<Light>(selector), shader.check_element::<Light>(selector)));
    }
    drop((shader.check_vertex_inputs("main", &[Light::LAYOUT]), shader.unchecked_buffers()));
    true
}

#[test]
#[ignore = "needs glslangValidator, and a network for slangc"]
fn mangled_modules_of_real_compilers_never_panic() {
    let mut modules = vec![
        glslang::compile(crate::glslang::EVERYTHING, &["-S", "vert"]).unwrap(),
        slang::compile(crate::slang::MODEL, &[]).unwrap(),
    ];
    // As if naga had written them, which takes another way through the reader.
    modules.extend(modules.clone().into_iter().map(|module| [&module[..8], &[28, 0, 0, 0], &module[12..]].concat()));
    let words = |module: &Vec<u8>| module.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect::<Vec<_>>();
    let modules: Vec<_> = modules.iter().map(words).collect();

    let seconds = env::var("FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let (mut rng, end) = (Rng::with_seed(seconds), Instant::now() + Duration::from_secs(seconds));
    let (mut rounds, mut read) = (0, 0);
    while rounds < 1000 || Instant::now() < end {
        let mangled = mangle(&mut rng, &modules[rounds % modules.len()]);
        read += usize::from(panic::catch_unwind(|| ask(&mangled)).unwrap_or_else(|_| panic!("{mangled:?}")));
        rounds += 1;
    }
    println!("{rounds} modules");
    assert!((rounds / 3..rounds).contains(&read), "{read} of {rounds} were read");
}

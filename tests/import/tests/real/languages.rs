//! C++, CUDA and OpenCL C.

use native_struct_import::Import;

use crate::scratch::{Scratch, fixture};

#[test]
#[ignore = "needs g++ and clang"]
fn structs_of_each_language_pass_the_strict_check_and_clippy() {
    let scratch = Scratch::new("languages", &["verify-c"], "");
    let mut checks = String::new();
    for (language, file) in [("cpp", "classes.hpp"), ("cuda", "kernel.cu"), ("opencl", "kernel.cl")] {
        let file = fixture(file);
        scratch.import(language, &Import::new(&file));
        checks += &format!("CHeader::{language}({file:?}).strict().check_all({language}::LAYOUTS).unwrap();\n");
    }
    let uses = "
        let particle = cpp::SimParticle::DEFAULT.with_mass(2.0).with_phase(cpp::SimPhase::LIQUID);
        let (cuda, opencl) = (cuda::Params::OFFSET_COLOR, opencl::Params::OFFSET_WEIGHTS);
        println!(\"{:?} {} {cuda} {opencl}\", particle.phase, cpp::LAYOUTS.len());";
    let start = "use native_struct_core::{prelude::*, verify::CHeader};\nmod cpp;\nmod cuda;\nmod opencl;";
    scratch.write("main", &format!("{start}\nfn main() {{\n{checks}{uses}\n}}\n"));
    assert_eq!(scratch.expect(&["run"]), "LIQUID 4 32 32\n");
    scratch.expect(&["clippy", "--", "-Dwarnings"]);
}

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

#[test]
#[ignore = "needs g++ and clang"]
fn initializers_aligned_typedefs_and_empty_members_are_imported_as_either_compiler_has_them() {
    let source = r#"
        int later();
        enum class Mode { Off, On };
        struct Point { float x = 2, y; };
        struct Params {
            float scale = 1.5f; int count; Mode mode = Mode::On; int steps[3] = {1, -2}; Point same, other{0, 4};
            unsigned low : 3 = 5, high : 5 = 1; bool is_on = true; void *next = nullptr;
        };
        struct Partly { int first = 3, late = later(), after = late + 1, twice = first * 2; const char *name = "x"; };
        struct Signs { float zero = -0.0f; int late = later(), half = late / 2; };
        union Either { int whole; float real = 2.5f; };
        struct Tag {};
        struct Slim { [[no_unique_address]] Tag tag; int id; };
        struct pair { long long a, b; };
        typedef struct pair pair16 __attribute__((aligned(16)));
        typedef struct { char c; } small __attribute__((aligned(16)));
        struct Holder { char first; pair16 wide; small narrow; char last; };"#;
    let main = r#"
        use native_struct_core::{prelude::*, verify::CHeader};
        mod api;
        fn main() {
            CHeader::cpp("api.hpp").flag("-std=c++20").check_all(api::LAYOUTS).unwrap();
            let (params, partly) = (api::Params::DEFAULT, api::Partly::DEFAULT);
            println!("{} {:?} {:?} {:?} {:?}", params.scale, params.mode, params.steps, params.same, params.other);
            println!("{} {} {} {:?}", params.low(), params.high(), params.is_on, [partly.first, partly.after, partly.twice]);
            println!("{:?} {} {}", api::Slim::DEFAULT, api::Pair16::ALIGNOF, api::Holder::OFFSET_LAST);
            println!("{:?} {}", api::Signs::DEFAULT.zero, unsafe { api::Either::DEFAULT.real });
        }"#;
    for compiler in ["g++", "clang++"] {
        let scratch = Scratch::new("initializers", &["verify-c"], "");
        let module =
            scratch.import("api", &Import::new(scratch.file("api.hpp", source)).compiler(compiler).flag("-std=c++20"));
        assert_eq!(module.matches("could not be read").count(), 5, "{module}");
        scratch.write("main", main);
        let expected = "1.5 ON [1, -2, 0] Point { x: 2.0, y: 0.0 } Point { x: 0.0, y: 4.0 }\n5 1 true [3, 0, 6]\n\
            Slim { id: 0 } 16 33\n-0.0 2.5\n";
        assert_eq!(scratch.expect(&["run"]), expected, "{module}");
    }
}

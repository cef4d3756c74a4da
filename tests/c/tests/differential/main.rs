//! Random C structs beside their derived twins, which the build script writes. For more, or for others:
//!
//! ```sh
//! DIFFERENTIAL_TYPES=1000 DIFFERENTIAL_SEED=2 cargo test -p native-struct-tests-c --test differential
//! ```

mod case;
mod tape;

mod twins {
    use native_struct_core::prelude::*;

    use crate::case::{Case, case};
    use crate::tape::{Tape, Value, narrow, picked_member};

    include!(concat!(env!("OUT_DIR"), "/twins.rs"));
}

use fastrand::Rng;
// The library links the C code.
use native_struct_tests_c as _;

use self::case::{Case, Language, Sample};
use self::tape::Tape;
use self::twins::{CASES, SEED};

const VALUES_PER_TYPE: usize = 16;

/// Each type, several times over, with the numbers to put in it.
fn trials() -> impl Iterator<Item = (&'static Case, Tape)> {
    let mut rng = Rng::with_seed(SEED);
    CASES.iter().flat_map(|case| [case; VALUES_PER_TYPE]).map(move |case| (case, Tape::random(&mut rng)))
}

#[test]
fn twins_have_the_size_and_alignment_of_c() {
    for case in CASES {
        assert_eq!(case.rust.layout(), case.c.layout(), "{case}");
    }
}

#[test]
fn c_reads_what_the_setters_wrote() {
    for (case, tape) in trials() {
        let [ours, theirs] = [Language::Rust, Language::C].map(|writer| Sample::write(case, writer, &tape, 0));
        assert_eq!(ours.read(Language::C), theirs.read(Language::C), "{case}");
    }
}

#[test]
fn getters_read_what_c_wrote() {
    for (case, tape) in trials() {
        let sample = Sample::write(case, Language::C, &tape, 0xFF);
        assert_eq!(sample.read(Language::Rust), sample.read(Language::C), "{case}");
    }
}

#[test]
fn write_to_gives_the_bytes_of_c_with_zero_padding() {
    for (case, tape) in trials() {
        let expected = Sample::c_bytes(case, &tape);
        for writer in [Language::Rust, Language::C] {
            match Sample::write(case, writer, &tape, 0xFF).write_to() {
                Some(bytes) => assert_eq!(bytes, expected, "written by {writer:?}, {case}"),
                None => assert!(case.has_union, "only a union may rule out `write_to`, {case}"),
            }
        }
    }
}

#[test]
fn twins_cover_every_shape() {
    let count = |test: &dyn Fn(&Case) -> bool| CASES.iter().filter(|case| test(case)).count();
    for shape in ["union", "packed", "#pragma pack", "aligned", " int32_t :0", "uint8_t :0", "][", "    R"] {
        assert_ne!(count(&|case| case.declaration.contains(shape)), 0, "no type has `{shape}`: ask for more types");
    }
    assert_ne!(count(&|case| case.has_union && case.write_to.is_some()), 0, "no union has `write_to`");
    assert_ne!(count(&|case| case.layout.holes().count() > 0 && case.write_to.is_some()), 0, "nothing has padding");
}

//! The random C structs of `tests/c`, beside what the importer makes of them.

#[allow(dead_code, reason = "tests/c also compares `write_to`")]
#[path = "../../../c/tests/differential/case.rs"]
mod case;
#[path = "../../../c/tests/differential/tape.rs"]
mod tape;

mod twins {
    use native_struct_core::prelude::*;

    use crate::case::{Case, case};
    use crate::tape::{Tape, Value, narrow, picked_member};

    include!(concat!(env!("OUT_DIR"), "/twins.rs"));
}

use fastrand::Rng;

use self::case::{Language, Sample};
use self::tape::Tape;
use self::twins::{CASES, SEED};

const VALUES_PER_TYPE: usize = 16;

#[test]
fn c_reads_what_the_setters_wrote_and_the_getters_what_c_wrote() {
    let mut rng = Rng::with_seed(SEED);
    assert!(CASES.len() > 100);
    for case in CASES.iter().flat_map(|case| [case; VALUES_PER_TYPE]) {
        let tape = Tape::random(&mut rng);
        let [ours, theirs] = [Language::Rust, Language::C].map(|writer| Sample::write(case, writer, &tape, 0xFF));
        let expected = theirs.read(Language::C);
        assert_eq!(ours.read(Language::C), expected, "written by Rust, {case}");
        assert_eq!(theirs.read(Language::Rust), expected, "read by Rust, {case}");
    }
}

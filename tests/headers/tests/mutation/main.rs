//! Takes random structs that are right, makes one change in Rust or in C, and sees both `CHeader::check` and the
//! generated assertions refuse each.
//!
//! For a longer run set `NATIVE_STRUCT_CASES`, and for other structs `NATIVE_STRUCT_SEED`.

mod model;
mod mutate;
mod render;

use std::{env, fs};

use native_struct_test_support::UserCrate;

use crate::model::{Generator, Record};
use crate::mutate::{CHANGES, Change, Expected, Refusal};

struct Case {
    before: Record,
    after: Record,
    change: Change,
    expected: Expected,
}

impl Case {
    fn new(index: usize, random: &mut Generator) -> Self {
        let change = CHANGES[index % CHANGES.len()];
        loop {
            let before = random.case(index);
            let mut after = before.clone();
            if let Some(expected) = mutate::apply(change, &mut after, random) {
                return Self { before, after, change, expected };
            }
        }
    }
}

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |value| value.parse().unwrap_or_else(|_| panic!("`{name}` is not a number")))
}

fn write_version<'a>(package: &UserCrate, name: &str, records: impl Iterator<Item = &'a Record> + Clone) {
    let layouts: String = records.clone().map(|record| format!("{}::LAYOUT, ", record.name)).collect();
    let rust = format!(
        "use native_struct_core::{{NativeStruct, StructLayout}};\npub const LAYOUTS: &[&StructLayout] = &[{layouts}];\n{}",
        records.clone().map(render::rust).collect::<String>()
    );
    let c = format!("#include <stdint.h>\n{}", records.map(render::c).collect::<String>());
    package.write(&format!("src/{name}.rs"), rust).write(&format!("{name}.h"), c);
}

#[test]
#[ignore = "needs clang"]
fn every_change_that_alters_what_is_read_is_refused() {
    let mut random = Generator::new(setting("NATIVE_STRUCT_SEED", 1));
    let cases: Vec<_> =
        (0..setting("NATIVE_STRUCT_CASES", 135)).map(|index| Case::new(index as usize, &mut random)).collect();
    let package = UserCrate::new("mutants-of-c", &["verify-c"]);
    write_version(&package, "before", cases.iter().map(|case| &case.before));
    write_version(&package, "after", cases.iter().map(|case| &case.after));
    package.write("src/main.rs", include_str!("program.rs.in"));
    fs::create_dir(package.path("examples")).unwrap();
    package.shell("cargo run --quiet -- \"$(rustc --print host-tuple)\"").unwrap();

    let read = |name: &str| fs::read_to_string(package.path(name)).unwrap();
    let compile = |pair: &str| package.shell(&format!("cargo check --quiet --message-format short --example {pair}"));
    for pair in ["before-before", "after-after"] {
        assert_eq!(read(&format!("{pair}.check")) + &read(&format!("{pair}.refused")), "", "{pair}");
        compile(pair).unwrap();
    }

    let (moved, mut refusals) = (read("moved"), 0);
    for (side, pair) in ["before-after", "after-before"].into_iter().enumerate() {
        let report = read(&format!("{pair}.check"));
        let errors = read(&format!("{pair}.refused")) + &compile(pair).unwrap_err().0;
        for Case { before, after, change, expected } in &cases {
            let name = format!("`{}`", before.name);
            if expected[side] == Refusal::Always || moved.contains(&name) {
                let context = format!("{change:?} in {pair}:\n{}{}", render::c(before), render::c(after));
                assert!(report.contains(&format!("{name} differs")), "the check passed {context}");
                // Only `check` compares pointees.
                assert!(*change == Change::Repoint || errors.contains(&name), "the assertions passed {context}");
                refusals += 1;
            }
        }
    }
    println!("{refusals} of {} pairs had to be refused, and were", 2 * cases.len());
    assert!(refusals > cases.len());
}

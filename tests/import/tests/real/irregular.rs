//! Random structs that have no obvious Rust twin: bitfields of mixed types, among members that are packed or aligned.

use fastrand::Rng;
use native_struct_import::Import;

use crate::scratch::Scratch;

const RECORDS: usize = 150;

/// Each with the widest bitfield that it allows on every target.
const INTEGERS: [(&str, u32); 9] = [
    ("_Bool", 1),
    ("char", 8),
    ("unsigned char", 8),
    ("short", 16),
    ("int", 32),
    ("unsigned", 32),
    ("long", 32),
    ("enum mode", 32),
    ("unsigned long long", 64),
];

struct Dice {
    rng: Rng,
    members: usize,
}

impl Dice {
    fn record(&mut self, index: usize) -> String {
        let members = self.members(index, 1);
        match self.rng.u8(..8) {
            0 => format!("struct __attribute__((packed)) s{index} {{ {members}}};\n"),
            1 => format!("struct __attribute__((aligned(16))) s{index} {{ {members}}};\n"),
            2 => {
                let pack = 1 << self.rng.u8(..3);
                format!("#pragma pack({pack})\nstruct s{index} {{ {members}}};\n#pragma pack()\n")
            }
            _ => format!("struct s{index} {{ {members}}};\n"),
        }
    }

    fn members(&mut self, earlier: usize, depth: usize) -> String {
        (0..self.rng.u8(1..6)).map(|_| self.member(earlier, depth)).collect()
    }

    fn member(&mut self, earlier: usize, depth: usize) -> String {
        self.members += 1;
        let (name, (ty, bits)) = (format!("m{}", self.members), self.rng.choice(INTEGERS).unwrap());
        let most = if self.rng.bool() { bits } else { bits.min(6) };
        let width = self.rng.u32(1..=most);
        match self.rng.u8(..20) {
            0 => format!("{ty} : {}; char {name}; ", width - 1),
            1 => format!("{ty} {name} __attribute__((aligned(8))); "),
            2 => format!("{ty} {name}[3]; "),
            3 => format!("double {name}; "),
            4 if earlier > 0 => format!("struct s{} {name}; ", self.rng.usize(..earlier)),
            5 if depth > 0 => format!("struct {{ {}}}; ", self.members(earlier, depth - 1)),
            6 if depth > 0 => format!("union {{ float {name}; struct {{ {}}}; }}; ", self.members(earlier, depth - 1)),
            7..=10 => format!("{ty} {name}; "),
            _ => format!("{ty} {name} : {width}; "),
        }
    }
}

#[test]
#[ignore = "needs clang, and the targets that `cargo xtask setup` installs"]
fn each_struct_is_either_right_or_named_as_left_out() {
    const TARGETS: [&str; 3] = ["x86_64-unknown-linux-gnu", "i686-unknown-linux-gnu", "i686-pc-windows-msvc"];
    let mut dice = Dice { rng: Rng::with_seed(1), members: 0 };
    let records: String = (0..RECORDS).map(|index| dice.record(index)).collect();
    let scratch = Scratch::new("irregular", &[], "[features]\ncheck = [\"native-struct-core/verify-c\"]");
    let header = scratch.file("irregular.h", &format!("enum mode {{ OFF, ON }};\n{records}"));

    let host = Import::new(&header).generate().unwrap();
    let left_out = host.skipped().iter().filter(|it| !it.to_string().contains(".anonymous`:")).count();
    assert!(left_out < RECORDS / 5, "{:#?}", host.skipped());
    scratch.write("host", host.source());
    scratch
        .write("targets", TARGETS.into_iter().fold(Import::new(&header), Import::target).generate().unwrap().source());
    let program = format!(
        "#![deny(warnings)]
        #[cfg(feature = \"check\")] mod host;
        #[cfg(not(feature = \"check\"))] mod targets;
        fn main() {{
            #[cfg(feature = \"check\")] {{
                native_struct_core::verify::CHeader::new({header:?}).strict().check_all(host::LAYOUTS).unwrap();
                print!(\"{{}}\", host::LAYOUTS.len());
            }}
        }}"
    );
    scratch.write("main", &program);
    assert_eq!(scratch.expect(&["run", "--features", "check"]), (RECORDS - left_out).to_string());
    for target in &TARGETS[1..] {
        scratch.expect(&["check", "--target", target]);
    }
}

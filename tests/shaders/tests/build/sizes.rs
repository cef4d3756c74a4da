//! Very wide and very deep structs get a verdict, within what rustc allows a constant.

use native_struct_test_support::UserCrate;

use crate::cargo::{BUILD, check};

const WIDTH: usize = 2000;
const MAX_DEPTH: usize = 48;
const DERIVE: &str = "#[derive(native_struct_core::NativeStruct, Clone, Copy)] #[repr(C)]";

fn list(order: impl Iterator<Item = usize>, item: impl Fn(usize) -> String) -> String {
    order.map(|index| item(index) + ", ").collect()
}

/// A crate with a struct `Wide` of these fields, beside a shader whose members are named `member_…`.
fn wide(name: &str, options: &str, fields: &str, main: &str) -> UserCrate {
    let user = UserCrate::new(name, BUILD);
    let members = list(0..WIDTH, |index| format!("member_{index}: u32"));
    let source = format!(
        "use native_struct_core::prelude::*;
        {DERIVE} #[native(no_accessors, wgsl(\"a.wgsl\"), {options})] struct Wide {{ {fields} }} fn main() {{ {main} }}"
    );
    user.write("a.wgsl", format!("struct Wide {{ {members} }}")).write("src/main.rs", source);
    user
}

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn two_thousand_fields_in_any_order_reach_their_members() {
    let shuffled = (0..WIDTH).map(|index| index * 1237 % WIDTH);
    for order in [Vec::from_iter((0..WIDTH).rev()), shuffled.collect()] {
        let fields = list(order.into_iter(), |index| format!("#[native(default = {index})] member_{index}: u32"));
        let main =
            format!("assert!(u32::read_gpu_vec(&Wide::DEFAULT.gpu_bytes()).unwrap().into_iter().eq(0..{WIDTH}));");
        wide("wide-right", "encode", &fields, &main).run(&["run"]);
    }
}

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn two_thousand_misnamed_fields_give_one_list() {
    let (renamed, extra) = ("is named `member_7` in the shader", "is not in the shader");
    for (options, stem, words) in [
        ("encode", "other_", extra),
        ("encode", "ber_", renamed),
        ("encode", "member", renamed),
        ("encode(std430)", "other_", renamed),
        ("", "member", renamed),
    ] {
        let fields = list(0..WIDTH, |index| format!("{stem}{index}: u32"));
        let errors = check(&wide("wide-misnamed", options, &fields, "Wide::DEFAULT.gpu_bytes();"));
        let [error] = &errors[..] else { panic!("{options}, {stem}: {errors:?}") };
        assert!(error.message.contains(&format!("`Wide::{stem}7` {words}")), "{options}, {stem}: {error:?}");
        assert!(error.message.ends_with("00 more"), "{error:?}");
    }
}

/// A crate whose struct `S0` has these options, and starts a chain of so many structs.
fn deep(options: &str, depth: usize) -> UserCrate {
    let fields =
        |level: usize| if level + 1 < depth { format!("id: u32, inner: S{}", level + 1) } else { "id: u32".into() };
    let declare =
        |prefix: &str| String::from_iter((0..depth).map(|n| format!("{prefix} struct S{n} {{ {} }}\n", fields(n))));
    let structs = declare(DERIVE).replacen("struct S0", &format!("#[native({options})] struct S0"), 1);
    let main = format!("fn main() {{ assert_eq!(S0::DEFAULT.gpu_bytes().len(), {}) }}", 4 * depth);
    let user = UserCrate::new("deep", BUILD);
    user.write("a.wgsl", declare(""))
        .write("src/main.rs", format!("use native_struct_core::prelude::*;\n{structs}{main}"));
    user
}

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn the_stated_depth_works_and_the_next_is_refused_in_so_many_words() {
    for options in [r#"wgsl("a.wgsl")"#, r#"wgsl("a.wgsl"), encode"#, "encode(std430)", "layout(std430)"] {
        deep(options, MAX_DEPTH).run(&["run"]);
        let errors = check(&deep(options, MAX_DEPTH + 1));
        assert!(matches!(&errors[..], [error] if error.message.contains("over 48 deep")), "{options}: {errors:?}");
    }
}

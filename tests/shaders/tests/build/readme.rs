//! Keeps the README's first screen true.

use native_struct_test_support::UserCrate;

use crate::cargo::{BUILD, check};

const README: &str = include_str!("../../../../README.md");

fn first_block(language: &str) -> &'static str {
    let (_, rest) = README.split_once(&format!("```{language}")).unwrap();
    rest.split_once('\n').unwrap().1.split_once("```").unwrap().0
}

#[test]
fn the_first_example_gives_the_error_that_is_shown_after_its_shader_changes() {
    // What binds the struct would need wgpu.
    let (declaration, _) = first_block("rust").split_once("#[derive(Bindings)]").unwrap();
    let declaration = String::from_iter(declaration.lines().filter(|line| !line.contains("wgpu")));
    let user = UserCrate::new("readme", BUILD);
    user.write("src/main.rs", declaration + "fn main() {}");
    let errors = check(user.write("shaders/light.wgsl", first_block("wgsl")));
    assert!(errors.is_empty(), "{errors:#?}");

    let errors = check(user.write("shaders/light.wgsl", first_block("wgsl").replace("color", "tint")));
    let [error] = &errors[..] else { panic!("{errors:#?}") };
    let shown = first_block("text").trim_start_matches("error[E0080]: evaluation panicked: ");
    assert_eq!(Vec::from_iter(error.message.lines()), Vec::from_iter(shown.lines().map(str::trim)));
}

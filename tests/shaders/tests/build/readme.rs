//! Keeps the README's first screen true.

use native_struct_test_support::UserCrate;

use crate::cargo::{BUILD, check};

const README: &str = include_str!("../../../../README.md");

/// Plain arrays in place of glam, which spares the user's crate a dependency.
const WITHOUT_GLAM: [(&str, &str); 4] = [
    ("use glam::{Mat3, Vec3};", "type Vec3 = [f32; 3]; type Mat3 = [Vec3; 3];"),
    ("Vec3::ZERO", "[0.0; 3]"),
    ("Vec3::ONE", "[1.0; 3]"),
    ("Mat3::ZERO", "[[0.0; 3]; 3]"),
];

fn first_block(language: &str) -> &'static str {
    let (_, rest) = README.split_once(&format!("```{language}")).unwrap();
    rest.split_once('\n').unwrap().1.split_once("```").unwrap().0
}

#[test]
fn the_first_example_gives_the_error_that_is_shown_after_its_shader_changes() {
    let body =
        WITHOUT_GLAM.iter().fold(first_block("rust").to_owned(), |body, (glam, plain)| body.replace(glam, plain));
    let user = UserCrate::new("readme", BUILD);
    user.write("src/main.rs", format!("fn main() {{\n{body}}}"));
    let errors = check(user.write("shaders/light.wgsl", first_block("wgsl")));
    assert!(errors.is_empty(), "{errors:#?}");

    let errors = check(user.write("shaders/light.wgsl", first_block("wgsl").replace("color", "tint")));
    let [error] = &errors[..] else { panic!("{errors:#?}") };
    let shown = first_block("text").trim_start_matches("error[E0080]: evaluation panicked: ");
    assert_eq!(Vec::from_iter(error.message.lines()), Vec::from_iter(shown.lines().map(str::trim)));
}

//! Constants, enums and overrides: each mistake is one error of `cargo check`.

use native_struct_test_support::UserCrate;
use native_struct_tests_shaders::compile_with_naga;

use crate::cargo::{BUILD, Mistake, assert_one_error_each, check};

const SHADER: &str = "
    const MAX_LIGHTS: u32 = 4 * 4;
    const LARGE = 300;
    const TURN = mat2x2f(1, 0, 0, 1);
    const FROM_HOST = #{COUNT} + 1u;
    const IMPORTED = MISSING * 2u;
    const BLEND_OPAQUE = 0u;
    const BLEND_ADD = 1u;
    override samples: u32;
    @id(3) override gain: f32 = 1.0;
    @compute @workgroup_size(samples) fn step() {}";

macro_rules! blend {
    ($variants:literal) => {
        concat!(
            "#[derive(NativeType, Clone, Copy)] #[repr(u32)] #[native(wgsl(\"a.wgsl\", prefix = \"BLEND_\"))] enum Blend ",
            $variants
        )
    };
}

macro_rules! quality {
    ($fields:literal) => {
        concat!("#[derive(NativeStruct)] #[native(wgsl(\"a.wgsl\", overrides))] struct Quality ", $fields)
    };
}

const MISTAKES: &[Mistake<'_>] = &[
    (r#"const N: u32 = shader_const!(wgsl("a.wgsl"), MAX_LIGHT);"#, "MAX_LIGHT", "`MAX_LIGHTS`"),
    (r#"const N: u32 = shader_const!(wgsl("a.wgsl"), samples);"#, "samples", "override"),
    (r#"const N: u32 = shader_const!(wgsl("a.wgsl"), TURN);"#, "TURN", "is no number"),
    (r#"const N: u32 = shader_const!(wgsl("a.wgsl"), FROM_HOST);"#, "\"a.wgsl", "`COUNT`"),
    (r#"const N: u32 = shader_const!(wgsl("a.wgsl"), IMPORTED);"#, "\"a.wgsl", "`MISSING`"),
    (r#"const N: u32 = shader_const!(spirv("a.spv"), N);"#, "\"a.spv", "specialization constant"),
    (r#"const N: u32 = shader_const!(wgsl("a.wgsl", partial), LARGE);"#, "partial", "`partial`"),
    (r#"const N: [u32; 3] = workgroup_size!(wgsl("a.wgsl"), stpe);"#, "stpe", "`step`"),
    (r#"const N: [u32; 3] = workgroup_size!(wgsl("a.wgsl"), step);"#, "\"a.wgsl", "`samples`"),
    (blend!("{ Opaque, Add = 2 }"), "Add", "`BLEND_ADD`"),
    (blend!("{ Opaque }"), "Blend", "lacks the shader's `BLEND_ADD = 1`"),
    (blend!("{ Opaque, Add, Multiply }"), "Multiply", "is not in the shader"),
    (blend!("{ Opaque, Ad }"), "Ad ", "if it is `BLEND_ADD`"),
    (
        r#"native_enum! { #[native(wgsl("a.wgsl", prefix = "BLEND_"))] struct Blend(u32) { OPAQUE = 0, ADD = 3 } }"#,
        "ADD",
        "`BLEND_ADD`",
    ),
    (quality!("{ gain: f32 }"), "Quality", "`samples` has no default, and no field"),
    (quality!("{ samples: i32 }"), "samples:", "`u32`"),
    (quality!("{ sample: u32 }"), "sample:", "if it is `samples`"),
    (quality!("{ samples: u32, #[native(id = 4)] volume: f32 }"), "volume", "`#[native(id = 3)]`"),
];

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn each_mistake_is_one_error_at_its_token() {
    let user = UserCrate::new("constants", BUILD);
    user.write("a.wgsl", SHADER).write("a.spv", compile_with_naga("@compute @workgroup_size(1) fn main() {}", true));
    let shared = "use native_struct_core::{native_enum, prelude::*, shader_const, workgroup_size};";
    assert_one_error_each(&user, &format!("{shared} {}", blend!("{ Opaque, Add }")), MISTAKES);
    let too_large = (r#"const N: u8 = shader_const!(wgsl("a.wgsl"), LARGE);"#, "LARGE", "out of range");
    assert_one_error_each(&user, shared, &[too_large]);
}

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn an_edit_to_an_imported_constant_reaches_the_next_check() {
    let user = UserCrate::new("constant-edits", BUILD);
    let program = r#"fn main() { let _: [u8; native_struct_core::shader_const!(wgsl("a.wgsl", imports("b.wgsl")), A)] = [0; 4]; }"#;
    user.write("src/main.rs", program).write("a.wgsl", "#import b\nconst A = B * 2;");
    assert!(check(user.write("b.wgsl", "const B = 2;")).is_empty());
    let errors = check(user.write("b.wgsl", "const B = 3;"));
    assert!(matches!(&errors[..], [error] if error.message == "mismatched types"), "{errors:?}");
}

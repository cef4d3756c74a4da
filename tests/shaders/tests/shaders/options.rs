//! Each option, on the attribute and on `verify::Shader`. That this file compiles is the test of the attribute's.

use native_struct_core::verify::{Selector, Shader, SourceLanguage};
use native_struct_tests_shaders::{error, glsl, mismatches, structs, wgsl};

fn water() -> Shader {
    Shader::wgsl_file("shaders/water.wgsl").unwrap()
}

structs! {
    struct Wave { direction: [f32; 2], height: f32, _pad0: f32 }
    #[native(wgsl("shaders/water.wgsl", imports("shaders/common"), defines(FOAM = false, WAVES = 2)))]
    struct Water { level: f32, _pad0: f32, waves: [Wave; 2] }
    #[native(c_name = "Water", wgsl("shaders/water.wgsl", imports("shaders/common/wave.wgsl"), defines(FOAM, WAVES = 1)))]
    struct Foamy { level: f32, _pad0: [u8; 12], foam: [f32; 3], _pad1: f32, waves: [Wave; 1] }
}

#[test]
fn imports_flags_and_constants_complete_a_fragment() {
    let shader = water().imports("shaders/common");
    let calm = shader.clone().flag("FOAM", false).constant("WAVES", 2);
    calm.check::<Water>("Water").unwrap();
    assert!(mismatches(calm.check::<Foamy>("Water"))[0].starts_with("`Foamy::foam`"));
    shader.clone().flag("FOAM", true).constant("WAVES", 1).check::<Foamy>("Water").unwrap();

    assert!(error(shader.clone().constant("WAVES", 2).check::<Water>("Water")).contains("`FOAM`"));
    assert!(error(shader.flag("FOAM", false).check::<Water>("Water")).contains("`WAVES`"));
}

#[test]
fn a_stage_may_declare_only_some_fields() {
    structs! {
        #[native(wgsl("shaders/water.wgsl", name = "VertexPush", partial))]
        #[native(wgsl("shaders/water.wgsl", name = "FragmentPush", partial))]
        struct Both { model: [[f32; 4]; 4], tint: [f32; 4] }
        struct Renamed { model: [[f32; 4]; 4], color: [f32; 4] }
        struct Short { model: [[f32; 4]; 4] }
    }
    assert!(mismatches(water().check::<Both>("VertexPush"))[0].starts_with("`Both::tint` is not in the shader"));
    let stage = water().partial();
    stage.check::<Both>("VertexPush").unwrap();
    stage.check::<Both>("FragmentPush").unwrap();
    assert!(mismatches(stage.check::<Renamed>("FragmentPush"))[0].contains("is named `tint`"));
    assert!(mismatches(stage.check::<Short>("FragmentPush"))[0].contains("lacks the shader's `tint`"));
}

#[test]
fn another_stages_field_may_not_lie_in_a_member() {
    structs! { struct S { _pad: f32, other: f32, _pad0: [f32; 2] } }
    assert_eq!(
        mismatches(wgsl("struct S { color: vec4f }").partial().check::<S>("S")),
        [
            "`S::other` lies where this shader reads `color`: give the stages' members different offsets, or one name",
            "`S` lacks the shader's `color` (`vec4<f32>` at 0): add a field of type `[f32; 4]`"
        ]
    );
}

#[test]
fn a_struct_may_start_within_its_block() {
    structs! {
        #[native(wgsl("shaders/water.wgsl", push_constants, base = 64))]
        struct Late { tint: [f32; 4], frame: u32, _pad0: [u8; 12] }
        struct Short { tint: [f32; 4], frame: u32 }
    }
    let check = |base| water().base(base).check::<Late>(Selector::PushConstants);
    check(64).unwrap();
    assert!(mismatches(check(0)).contains(
        &"`Late` lacks the shader's `model` (`mat4x4<f32>` at 0): add a field of type `[[f32; 4]; 4]`".into()
    ));
    assert!(
        mismatches(check(60)).contains(&"`Late` starts at 60, but the shader's `model` is at 0: change `base`".into())
    );
    assert_eq!(mismatches(check(80))[0], "`Late` starts at 80, but the shader's `tint` is at 64: change `base`");
    assert!(mismatches(water().base(64).check::<Short>("Push"))[0].contains("has size 20, but the shader's has 32"));
}

#[test]
#[ignore = "needs glslangValidator"]
fn a_block_that_starts_late_is_told_its_base() {
    structs! { struct Tint { color: [f32; 4], gain: f32 } }
    let members = "layout(push_constant) uniform Push { layout(offset = 64) vec4 color; float gain; };";
    let wrapped = "struct Tint { vec4 color; float gain; };
        layout(push_constant) uniform Push { layout(offset = 64) Tint tint; };";
    assert_eq!(
        mismatches(glsl(members, &[]).base(0).check::<Tint>("Push"))[0],
        "`Tint::color` is at 0, but the shader reads it at 64: pad the struct's start, or if its bytes start there, \
         write `base(64)`"
    );
    for (source, flags) in [(members, &[][..]), (members, &["-g0"]), (wrapped, &[]), (wrapped, &["-g0"])] {
        glsl(source, flags).base(64).check::<Tint>(Selector::PushConstants).unwrap();
        assert!(glsl(source, flags).base(48).check::<Tint>(Selector::PushConstants).is_err());
    }
}

#[test]
fn webgl2_refuses_a_uniform_of_an_odd_size_in_the_shader() {
    structs! {
        #[native(wgsl("shaders/scene.wgsl", binding(0, 0), webgl2))]
        struct Light { intensity: f32, _pad0: [u8; 12], color: [f32; 3], _pad1: f32, basis: [[f32; 4]; 3] }
        struct Time { seconds: f32, _pad0: [u8; 12] }
    }
    wgsl(include_str!("../../shaders/scene.wgsl")).webgl2().check::<Light>("Light").unwrap();
    let source = "struct Time { seconds: f32 } @group(0) @binding(0) var<uniform> time: Time;";
    wgsl(source).check::<Time>("Time").unwrap();
    wgsl(&source.replace("uniform", "storage")).webgl2().check::<Time>("Time").unwrap();
    assert_eq!(
        mismatches(wgsl(source).webgl2().check::<Time>("Time")),
        ["`Time` has size 4, and WebGL 2 needs a multiple of 16: add 12 bytes of padding to its end in the shader"]
    );
}

#[test]
fn buffers_are_listed_until_a_struct_has_passed_against_them() {
    structs! {
        #[native(wgsl("shaders/scene.wgsl", name = "Particles", element))]
        struct Particle { position: [f32; 3], age: f32 }
        struct Count { count: u32 }
    }
    let shader = wgsl(include_str!("../../shaders/scene.wgsl"));
    let all = [
        "set 0, binding 0: `light: Light`",
        "set 1, binding 2: `particles: Particles`",
        "set 1, binding 3: `previous: array<Particle>`",
    ];
    assert!(shader.check::<Count>("Light").is_err());
    shader.check_element::<Particle>("Particles").unwrap();
    assert_eq!(shader.unchecked_buffers().unwrap(), all);
    shader.clone().partial().check::<Particle>("Particle").unwrap();
    assert_eq!(shader.unchecked_buffers().unwrap(), all[..2]);
    shader.check::<Count>("Particles").unwrap();
    assert_eq!(shader.unchecked_buffers().unwrap(), all[..1]);
}

#[test]
fn wgsl_takes_no_source_language() {
    structs! { struct Fog { near: f32 } }
    let text = wgsl("struct Fog { near: f32 } @group(0) @binding(0) var<uniform> fog: Fog;");
    text.check::<Fog>("Fog").unwrap();
    let result = text.source(SourceLanguage::Hlsl).check::<Fog>("Fog");
    assert_eq!(error(result), "`source` says what SPIR-V was compiled from, and this is WGSL: remove `source`");
}

#[test]
#[ignore = "needs glslangValidator"]
fn spirv_takes_no_imports() {
    structs! { struct Fog { near: f32 } }
    let binary = glsl("layout(binding = 0) uniform Fog { float near; };", &[]);
    binary.check::<Fog>("Fog").unwrap();
    let binary = binary.imports("shaders/common");
    assert_eq!(error(binary.check::<Fog>("Fog")), "SPIR-V has no imports: remove `imports`");
    assert_eq!(error(binary.unchecked_buffers()), "SPIR-V has no imports: remove `imports`");
}

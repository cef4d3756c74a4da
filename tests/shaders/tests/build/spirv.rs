//! `spirv(…)` on what glslang and slangc write, with the bytes that `encode` then gives.

use native_struct_test_support::UserCrate;
use native_struct_test_support::{glslang, slang};

use crate::cargo::{BUILD, check, run};

/// `show` prints a value's GPU bytes as floats, after it has read them back.
const HEADER: &str = r#"
#![allow(warnings)]
use native_struct_core::{Spaced, WithTail, prelude::*};

macro_rules! structs {
    ($($(#[$attr:meta])* struct $name:ident $fields:tt)+) => {
        $(#[derive(NativeStruct, Clone, Copy, Debug, PartialEq)] #[repr(C)] $(#[$attr])* struct $name $fields)+
    };
}

fn print(bytes: &[u8]) {
    let floats = bytes.chunks(4).map(|word| f32::from_ne_bytes(word.try_into().unwrap()).to_string());
    println!("{}", Vec::from_iter(floats).join(" "));
}

macro_rules! show {
    ($name:ident $fields:tt) => {
        let value = $name $fields;
        assert_eq!($name::read_gpu(&value.gpu_bytes()).unwrap(), value);
        print(&value.gpu_bytes());
    };
}
"#;

fn glsl(declarations: &str, flags: &[&str]) -> Vec<u8> {
    glslang::compile(&format!("#version 450\n{declarations}\nvoid main() {{}}"), flags).unwrap()
}

#[test]
#[ignore = "needs glslangValidator"]
fn explicit_offsets_row_major_matrices_and_stages_are_followed() {
    let program = r#"
        structs! {
            #[native(spirv("$OUT_DIR/vertex.spv"), encode)]
            struct Model { gain: f32, rows: [[f32; 2]; 3], weights: [f32; 2] }
            #[native(spirv("$OUT_DIR/vertex.spv"), encode)]
            struct Bones { scale: f32, #[native(tail)] bones: [[[f32; 2]; 2]; 0] }
            #[native(spirv("$OUT_DIR/vertex.spv", push_constants, partial), encode)]
            #[native(spirv("fragment.spv", push_constants, partial, base = 0))]
            struct Push { tint: [f32; 2], shift: [f32; 2] }
            #[native(spirv("fragment.spv", push_constants, base = 16), encode)]
            struct Tint { tint: [f32; 2] }
            #[native(spirv("stripped.spv", push_constants, base = 16))]
            struct Plain { any_name: [f32; 2] }
        }
        fn main() {
            show!(Model { gain: 9.0, rows: [[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]], weights: [7.0, 8.0] });
            show!(Push { shift: [1.0, 2.0], tint: [3.0, 4.0] });
            show!(Tint { tint: [3.0, 4.0] });
            print(&Spaced::new(&[Tint { tint: [1.0, 2.0] }; 2], 16).unwrap().gpu_bytes());

            let (head, bones) = (Bones { scale: 9.0, bones: [] }, [[[1.0, 2.0], [3.0, 4.0]]; 2]);
            let bytes = WithTail::new(&head, &bones).unwrap().gpu_bytes().to_vec();
            assert_eq!(WithTail::<Bones>::read(&bytes).unwrap(), (head, bones.to_vec()));
            print(&bytes);
        }"#;
    let vertex = "
        layout(std140, binding = 0) uniform Model {
            layout(row_major) mat3x2 rows; float weights[2]; layout(offset = 72) float gain;
        };
        layout(std430, binding = 1) buffer Bones { float scale; layout(row_major) mat2 bones[]; };
        layout(push_constant) uniform Push { vec2 shift; };";
    let fragment = "layout(push_constant) uniform Push { layout(offset = 16) vec2 tint; };";
    let build_script = r#"fn main() {
        std::fs::copy("compiled.spv", std::env::var("OUT_DIR").unwrap() + "/vertex.spv").unwrap();
    }"#;
    let user = UserCrate::new("glsl", BUILD);
    user.write("src/main.rs", [HEADER, program].concat()).write("build.rs", build_script);
    user.write("compiled.spv", glsl(vertex, &[])).write("fragment.spv", glsl(fragment, &[]));
    assert_eq!(
        run(user.write("stripped.spv", glsl(fragment, &["-g0"]))),
        ["1 3 5 0 2 4 6 0 7 0 0 0 8 0 0 0 0 0 9", "1 2 0 0 3 4", "3 4", "1 2 0 0 1 2", "9 0 1 3 2 4 1 3 2 4"]
    );
}

#[test]
#[ignore = "needs a network, for slangc"]
fn the_cbuffer_packing_of_d3d_is_followed() {
    let program = r#"
        structs! {
            struct Inner { x: f32, y: f32 }
            #[native(spirv("shader.spv", binding(0, 0)), encode)]
            struct Params { a: f32, b: [f32; 2], c: [f32; 3], weights: [f32; 2], d: f32, inner: Inner, e: f32,
                            columns: [[f32; 2]; 2], f: f32, rows: [[f32; 2]; 3] }
        }
        fn main() {
            show!(Params {
                a: 1.0, b: [2.0, 3.0], c: [4.0, 5.0, 6.0], weights: [7.0, 8.0], d: 9.0,
                inner: Inner { x: 10.0, y: 11.0 }, e: 12.0, columns: [[13.0, 14.0], [15.0, 16.0]], f: 17.0,
                rows: [[18.0, 19.0], [20.0, 21.0], [22.0, 23.0]],
            });
        }"#;
    let source = r#"
        struct Inner { float x; float y; };
        struct Params {
            float a; float2 b; float3 c; float weights[2]; float d; Inner inner; float e;
            column_major float2x2 columns; float f; row_major float2x3 rows;
        };
        ConstantBuffer<Params> params;
        RWStructuredBuffer<float> result;
        [shader("compute")] [numthreads(1, 1, 1)] void main() { result[0] = params.a; }"#;
    let user = UserCrate::new("slang", BUILD);
    user.write("shader.spv", slang::compile(source, &["-fvk-use-dx-layout"]).unwrap());
    let registers = [
        "1 2 3 0",
        "4 5 6 0",
        "7 0 0 0",
        "8 9 0 0",
        "10 11 12 0",
        "13 14 0 0",
        "15 16 17 0",
        "18 20 22 0",
        "19 21 23 0",
    ];
    assert_eq!(run(user.write("src/main.rs", [HEADER, program].concat())), [registers.join(" ")]);
}

#[test]
#[ignore = "needs glslangValidator"]
fn what_spirv_cannot_place_or_holds_transposed_is_refused() {
    let program = r#"
        structs! {
            #[native(spirv("stripped.spv", binding(0, 0)), encode)]
            struct Nameless { world: [[f32; 4]; 4] }
            #[native(spirv("stripped.spv", binding(0, 0), source = hlsl))]
            struct Transposed { world: [[f32; 4]; 4] }
            #[native(spirv("twice.spv"))]
            struct Blur { weights: [f32; 5] }
        }
        fn main() {}"#;
    let hlsl =
        "cbuffer Model : register(b0) { row_major float4x4 world; }; RWStructuredBuffer<float> result : register(u1);
        [numthreads(1, 1, 1)] void main() { result[0] = world[0][0]; }";
    let twice = "struct Blur { float weights[5]; };
        layout(std140, binding = 0) uniform A { Blur a; }; layout(std430, binding = 1) buffer B { Blur b; };";
    let user = UserCrate::new("refused-spirv", BUILD);
    user.write("stripped.spv", glslang::compile(hlsl, &["-D", "-g0", "-e", "main"]).unwrap());
    let errors = check(user.write("twice.spv", glsl(twice, &[])).write("src/main.rs", [HEADER, program].concat()));
    let [nameless, transposed, twice] = &errors[..] else { panic!("{errors:#?}") };
    assert!(nameless.message.starts_with("stripped.spv: `encode` places each field"), "{nameless:?}");
    assert!(transposed.message.contains("is row-major: make it column-major there, or write `encode` alone"));
    assert!(twice.message.contains("has stride 4") && twice.message.contains("The shader has 2 layouts"), "{twice:?}");
}

#[test]
#[ignore = "needs a network"]
fn an_integer_matrix_of_slang_gets_its_rows_and_a_block_that_naga_wraps_its_fields() {
    let slang = r#"struct Wide { int3x4 m; }; struct Square { int2x2 m; }; RWStructuredBuffer<Wide> a; RWStructuredBuffer<Square> b;
        [shader("compute")] [numthreads(1, 1, 1)] void main() { a[0].m[1][2] = b[0].m[0][1]; }"#;
    let wgsl =
        "struct Fog { near: f32, far: f32 } @group(0) @binding(0) var<uniform> fog: Fog; var<immediate> pushed: Fog;
        @compute @workgroup_size(1) fn main() { let x = fog.near + pushed.far; }";
    let program = r#"
        structs! {
            #[native(spirv("slang.spv"), encode)]
            struct Wide { m: [[i32; 3]; 4] }
            #[native(spirv("slang.spv"), encode)]
            struct Square { #[native(matrix)] m: [[i32; 2]; 2] }
            #[native(spirv("naga.spv", binding(0, 0)), spirv("naga.spv", push_constants, entry = "main"), encode)]
            struct Fog { far: f32, near: f32 }
        }
        fn main() {
            // Each number is its row and its column.
            let wide = Wide { m: [[0, 10, 20], [1, 11, 21], [2, 12, 22], [3, 13, 23]] };
            println!("{:?}", i32::read_gpu_vec(&wide.gpu_bytes()).unwrap());
            println!("{:?}", i32::read_gpu_vec(&Square { m: [[0, 10], [1, 11]] }.gpu_bytes()).unwrap());
            show!(Fog { far: 2.0, near: 1.0 });
        }"#;
    let user = UserCrate::new("wrapped", BUILD);
    user.write("slang.spv", slang::compile(slang, &[]).unwrap());
    user.write("naga.spv", native_struct_tests_shaders::compile_with_naga(wgsl, true));
    let lines = run(user.write("src/main.rs", format!("{HEADER}{program}")));
    assert_eq!(lines, ["[0, 1, 2, 3, 10, 11, 12, 13, 20, 21, 22, 23]", "[0, 1, 10, 11]", "1 2"]);
}

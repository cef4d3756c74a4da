//! Random groups: variables of every kind, which entry points reach through calls, past locals that hide their names.

use std::fmt::Write;

use fastrand::Rng;

const GROUPS: usize = 60;

struct Kind {
    /// What follows `var`, with `@` for the name.
    declaration: &'static str,
    field: &'static str,
    /// Statements that use it. `$` is the group's sampler, and `%` its comparison sampler.
    uses: &'static [&'static str],
    /// Vertices cannot use it without a feature.
    is_writable: bool,
}

const fn kind(declaration: &'static str, field: &'static str, uses: &'static [&'static str]) -> Kind {
    Kind { declaration, field, uses, is_writable: false }
}

const VIEW: &str = "&'a wgpu::TextureView";
const SAMPLER: &str = "&'a wgpu::Sampler";

const KINDS: &[Kind] = &[
    kind("<uniform> @: Light", "&'a GpuBuffer<Light>", &["let a = @.range;", "let a = (@).color.x;"]),
    kind("<uniform> @: mat4x4f", "&'a GpuBuffer<[[f32; 4]; 4]>", &["let a = @[1];"]),
    kind("<uniform> @: vec3u", "&'a GpuBuffer<[u32; 3]>", &["let a = @.y;"]),
    kind("<storage> @: array<Light>", "&'a GpuBuffer<[Light]>", &["let a = arrayLength(&@);", "let a = @[0].range;"]),
    kind("<storage, read> @: List", "&'a GpuBuffer<List>", &["let p = &@; let a = (*p).items[1];"]),
    kind("<storage> @: array<vec2f, 3>", "&'a GpuBuffer<[[f32; 2]; 3]>", &["let a = @[2];"]),
    Kind {
        is_writable: true,
        ..kind("<storage, read_write> @: array<atomic<u32>>", "&'a GpuBuffer<[u32]>", &["atomicAdd(&@[0], 1u);"])
    },
    Kind { is_writable: true, ..kind("<storage, read_write> @: List", "&'a GpuBuffer<List>", &["@.items[0] = 1u;"]) },
    kind(
        " @: texture_2d<f32>",
        VIEW,
        &[
            "let a = textureLoad(@, vec2(0), 0);",
            "let a = textureDimensions(@);",
            "let a = textureSampleLevel(@, $, vec2(0.5), 0.0);",
            "let a = textureGather(1, @, $, vec2(0.5));",
            "let a = sampled(array<f32, 2>(1.0, 2.0), @, $);",
            "let a = passed_on($, (@));",
            "let a = loaded(@);",
        ],
    ),
    kind(" @: Layers", VIEW, &["let a = textureNumLayers(@);", "let a = textureSampleLevel(@, $, vec2(0.5), 1, 0.0);"]),
    kind(" @: texture_cube<f32>", VIEW, &["let a = textureSampleGrad(@, $, vec3(1.0), vec3(0.0), vec3(0.0));"]),
    kind(" @: texture_cube_array<f32>", VIEW, &["let a = textureNumLevels(@);"]),
    kind(" @: texture_1d<i32>", VIEW, &["let a = textureLoad(@, 0, 0);"]),
    kind(" @: texture_3d<u32>", VIEW, &["let a = textureLoad(@, vec3(0), 0);"]),
    kind(" @: texture_multisampled_2d<f32>", VIEW, &["let a = textureLoad(@, vec2(0), 1);"]),
    kind(" @: texture_depth_multisampled_2d", VIEW, &["let a = textureNumSamples(@);"]),
    kind(" @: texture_depth_2d", VIEW, &["let a = textureSampleCompareLevel(@, %, vec2(0.5), 0.5);"]),
    kind(" @: texture_depth_cube", VIEW, &["let a = textureGatherCompare(@, %, vec3(0.5), 0.5);"]),
    kind(" @: texture_storage_2d<r32float, read>", VIEW, &["let a = textureLoad(@, vec2(0));"]),
    Kind {
        is_writable: true,
        ..kind(" @: texture_storage_3d<rgba8unorm, write>", VIEW, &["textureStore(@, vec3(0), vec4(1.0));"])
    },
    Kind {
        is_writable: true,
        ..kind(" @: texture_storage_2d_array<r32uint, read_write>", VIEW, &["let a = textureDimensions(@);"])
    },
];

const PRELUDE: &str = "
struct Light { range: f32, color: vec3f }
struct List { origin: vec4f, items: array<u32> }
alias Layers = texture_2d_array<f32>;
const FIRST = 2;
fn sampled(weights: array<f32, 2>, image: texture_2d<f32>, how: sampler) -> vec4f { return textureSampleLevel(image, how, vec2(weights[0]), 0.0); }
fn passed_on(how: sampler, image: texture_2d<f32>) -> vec4f { return sampled(array(0.0, 1.0), image, how); }
fn loaded(image: texture_2d<f32>) -> vec4f { return textureLoad(image, vec2(0), 0); }
";

/// Statements that name `@` and do not use the variable.
const DECOYS: &[&str] = &[
    "{ let @ = 1; let b = @; }",
    "for (var @ = 0; @ < 2; @++) { let b = @; }",
    "{ var @: array<u32, 2>; @[0] = 1u; }",
    "{ const @ = 2; switch 1 { case @: {} default: {} } }",
    "loop { let @ = true; continuing { break if @; } }",
    "// @\n",
    "/* @ /* @ */ @ */",
];

/// Places for a statement, `#`, that does use `@`.
const PLACES: &[&str] = &[
    "{ # }",
    "if FIRST > 3 {} else { # }",
    "{ { let @ = 1; } # }",
    "{ for (var @ = 0; @ < 1; @++) {} # }",
    "{ # let @ = 1; }",
    "loop { # break; }",
];

const STAGES: [(&str, &str, &str); 3] = [
    ("vertex", "@vertex fn vertex_main() -> @builtin(position) vec4f", "return vec4(0.0);"),
    ("fragment", "@fragment fn fragment_main() -> @location(0) vec4f", "return vec4(0.0);"),
    ("compute", "@compute @workgroup_size(1) fn compute_main()", ""),
];

pub fn files(rng: &mut Rng) -> Vec<(String, String)> {
    let (mut files, mut rust, mut cases) = (Vec::new(), String::new(), String::new());
    for index in 0..GROUPS {
        let (group, (shader, fields)) = (index % 3, group(rng, index % 3));
        let file = format!("group{index}.wgsl");
        _ = writeln!(
            rust,
            "#[derive(Bindings)] #[native(wgsl(\"$OUT_DIR/{file}\"), group = {group})] struct Group{index}<'a> {{ {fields} }}"
        );
        _ = writeln!(cases, "(include_str!(\"{file}\"), Group{index}::GROUP, layout_entries::<Group{index}<'_>>),");
        files.push((file, shader));
    }
    files.push(("groups.rs".into(), format!("{rust}const CASES: &[Case] = &[{cases}];")));
    files
}

/// A shader, and the fields of its struct.
fn group(rng: &mut Rng, group: usize) -> (String, String) {
    let mut variables: Vec<_> =
        (0..rng.usize(1..8)).map(|index| (format!("v{index}"), rng.choice(KINDS).unwrap())).collect();
    let samplers = [kind(" @: sampler", SAMPLER, &[]), kind(" @: sampler_comparison", SAMPLER, &[])];
    let (mut helpers, mut bodies) = (String::new(), [const { String::new() }; 3]);
    for (name, kind) in &variables {
        // Each is used in some stage, and named without a use in any.
        let stages = if kind.is_writable { 1..3 } else { 0..3 };
        for round in 0..rng.usize(1..3) {
            let mut statement = rng.choice(PLACES).unwrap().replace('#', rng.choice(kind.uses).unwrap());
            for depth in 0..rng.usize(0..3) {
                _ = writeln!(helpers, "fn {name}_{round}_{depth}() {{ {} }}", fill(&statement, name));
                statement = format!("{name}_{round}_{depth}();");
            }
            bodies[rng.usize(stages.clone())] += &fill(&statement, name);
        }
        _ = writeln!(helpers, "fn {name}_unreached() {{ {} }}", fill(rng.choice(kind.uses).unwrap(), name));
        _ = writeln!(helpers, "fn {name}_hidden({name}: u32) -> u32 {{ return {name}; }}");
        bodies[rng.usize(0..3)] += &format!("{} {name}_hidden(1u);", fill(rng.choice(DECOYS).unwrap(), name));
    }
    let is_reached = |sampler: &str| {
        let reached =
            helpers.lines().filter(|line| !line.contains("_unreached")).chain(bodies.iter().map(String::as_str));
        reached.into_iter().any(|code| code.contains(sampler))
    };
    let attributes =
        ["smooth_one", "comparing"].map(|name| if is_reached(name) { "" } else { "#[native(visibility(compute))]" });
    let first_sampler = variables.len();
    variables.extend(["smooth_one", "comparing"].map(String::from).into_iter().zip(&samplers));

    let mut numbers: Vec<usize> = (2..20).collect();
    rng.shuffle(&mut numbers);
    let (mut shader, mut fields) = (PRELUDE.to_owned(), Vec::new());
    for (index, ((name, kind), number)) in variables.iter().zip(numbers).enumerate() {
        let number = if rng.bool() { number.to_string() } else { format!("FIRST + {}", number - 2) };
        _ = writeln!(shader, "@binding({number}) @group({group}) var{};", fill(kind.declaration, name));
        let attribute = index.checked_sub(first_sampler).map_or("", |sampler| attributes[sampler]);
        fields.push(format!("{attribute} {name}: {},", kind.field));
    }
    for ((_, head, end), body) in STAGES.iter().zip(&bodies) {
        _ = writeln!(shader, "{head} {{ {body} {end} }}");
    }
    rng.shuffle(&mut fields);
    (shader + &helpers, fields.concat())
}

fn fill(text: &str, name: &str) -> String {
    text.replace('@', name).replace('$', "smooth_one").replace('%', "comparing")
}

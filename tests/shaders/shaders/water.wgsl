// A fragment in naga_oil's dialect: it needs an import, a flag and a constant.
#import common::wave::Wave

struct Water {
    level: f32,
#ifdef FOAM
    foam: vec3f,
#endif
    waves: array<Wave, #{WAVES}>,
}

// Each stage pushes its own part.
struct Push {
    model: mat4x4f,
    tint: vec4f,
    frame: u32,
}

struct VertexPush {
    model: mat4x4f,
}

struct FragmentPush {
    @size(64) _vertex_stage_pad: f32,
    tint: vec4f,
}

struct Spread {
    @size(12) a: f32,
    @align(32) b: vec2u,
    is_lit: u32,
    basis: mat3x3f,
    slots: array<Slot, 2>,
}

struct Slot {
    @size(16) value: f32,
}

@group(0) @binding(0) var<storage> water: Water;
var<immediate> push: Push;

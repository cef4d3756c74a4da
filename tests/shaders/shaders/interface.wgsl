const MAX_LIGHTS: u32 = 2 * 4;
const UP = vec3(0.0, 1.0, 0.0);
const HAS_FOG = MAX_LIGHTS > 4;
const SHADOWS = 1 << 3;
const BLEND_OPAQUE = 0u;
const BLEND_ALPHA_MASK = 4u;

@id(7) override samples: u32;
@id(2) override is_fast: bool = false;

struct Fog { near: f32, far: f32 }

@group(1) @binding(4) var<uniform> fog: Fog;
@group(1) @binding(2) var map: texture_2d<f32>;

@compute @workgroup_size(MAX_LIGHTS, samples)
fn step() {
    _ = fog;
    _ = map;
}

@vertex
fn lit(@location(3) position: vec4f, @location(0) normal: vec4f, @location(1) tint: vec4f) {
    _ = fog;
}

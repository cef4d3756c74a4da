// shaders/light.wgsl
struct Light { position: vec3f, color: vec3f, casts_shadow: u32 }
@group(0) @binding(0) var<storage> lights: array<Light>;
@fragment fn main() -> @location(0) vec4f { return vec4f(lights[0].color, 1); }

// shaders/material.wgsl
@group(1) @binding(0) var<uniform> tint: vec4f;
@group(1) @binding(3) var albedo: texture_2d<f32>;
@group(1) @binding(4) var smooth_sampler: sampler;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    return tint * textureSample(albedo, smooth_sampler, uv);
}

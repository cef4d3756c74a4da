@group(0) @binding(0) var<uniform> tint: vec4f;
@group(0) @binding(1) var<storage> weights: array<f32>;
@group(0) @binding(2) var nearest: sampler;

@fragment
fn main() {
    _ = tint;
    _ = weights[0];
    _ = nearest;
}

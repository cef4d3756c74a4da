// Draws each particle as a textured square. Positions are in pixels.

struct View {
    size: vec2f,
}

@group(0) @binding(1) var<uniform> view: View;
@group(0) @binding(3) var pattern: texture_2d<f32>;
@group(0) @binding(0) var nearest: sampler;

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) color: vec3f,
}

@vertex
fn vs_main(@location(0) position: vec2f, @location(1) uv: vec2f, @location(2) center: vec3f, @location(3) color: vec3f) -> Fragment {
    let place = (center.xy + position) / view.size;
    return Fragment(vec4f(place * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.5, 1.0), uv, color);
}

@fragment
fn fs_main(fragment: Fragment) -> @location(0) vec4f {
    return textureSample(pattern, nearest, fragment.uv) * vec4f(fragment.color, 1.0);
}

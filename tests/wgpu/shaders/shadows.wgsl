// Draws a flat square below each particle, from the same mesh at other locations.

const DROP = 32.0;

struct View {
    size: vec2f,
}

@group(0) @binding(1) var<uniform> view: View;

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) shade: vec4f,
}

@vertex
fn vs_main(@location(0) center: vec3f, @location(1) shade: vec4f, @location(5) position: vec4f) -> Fragment {
    let place = (center.xy + position.xy + vec2f(0.0, DROP)) / view.size;
    return Fragment(vec4f(place * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), position.zw), shade);
}

@fragment
fn fs_main(fragment: Fragment) -> @location(0) vec4f {
    return fragment.shade;
}

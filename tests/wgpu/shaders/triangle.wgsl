// Blends the colors of a triangle's corners.

struct Vertex {
    @location(0) position: vec3f,
    @location(1) color: vec4f,
    @location(2) brightness: f32,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) color: vec4f,
}

@vertex
fn vs_main(vertex: Vertex) -> Fragment {
    return Fragment(vec4f(vertex.position, 1.0), vec4f(vertex.color.rgb * vertex.brightness, vertex.color.a));
}

@fragment
fn fs_main(fragment: Fragment) -> @location(0) vec4f {
    return fragment.color;
}

// shaders/mesh.wgsl
@vertex
fn vs_main(@location(0) position: vec4f, @location(5) color: vec4f, @location(6) tint: vec4f) -> @builtin(position) vec4f {
    return position;
}

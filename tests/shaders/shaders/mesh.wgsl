// An instanced mesh, with a shadow pass that reads less of each vertex.
struct Vertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) color: vec4f,
}

struct Placement {
    @location(5) model_0: vec4f,
    @location(6) model_1: vec4f,
    @location(7) model_2: vec4f,
    @location(8) model_3: vec4f,
}

@vertex
fn vs_main(vertex: Vertex, placement: Placement, @location(9) material: u32) -> @builtin(position) vec4f {
    let model = mat4x4f(placement.model_0, placement.model_1, placement.model_2, placement.model_3);
    return model * vec4f(vertex.position, 1.0);
}

@vertex
fn vs_shadow(@location(0) position: vec3f, @builtin(instance_index) cascade: u32) -> @builtin(position) vec4f {
    return vec4f(position, 1.0);
}

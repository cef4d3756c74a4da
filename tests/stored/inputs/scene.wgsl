struct Light { position: vec3f, @size(16) power: f32, basis: mat3x3f, _pad0: u32, isOn: u32 }
struct Scene { count: u32, lights: array<Light> }
struct Vertex { @location(0) position: vec3f, @location(2) tint: vec4f }

@group(0) @binding(0) var<storage> scene: Scene;

@vertex fn main(vertex: Vertex) {}

// Lights and particles, as a renderer might declare them.
struct Light {
    intensity: f32,
    color: vec3<f32>,
    basis: mat3x3<f32>,
}

struct Particle {
    position: vec3<f32>,
    age: f32,
}

struct Particles {
    count: atomic<u32>,
    items: array<Particle>,
}

@group(0) @binding(0) var<uniform> light: Light;
@group(1) @binding(2) var<storage, read_write> particles: Particles;
@group(1) @binding(3) var<storage> previous: array<Particle>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3<u32>) {
    /* A particle ages faster in bright light. */
    particles.items[id.x].age = previous[id.x].age + light.intensity;
}

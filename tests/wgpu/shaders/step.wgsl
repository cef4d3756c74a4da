// Moves one batch of particles on by one step.

const BATCH_LEN = 250u;

override speed: f32 = 1.0;

struct World {
    seconds: f32,
    gravity: vec3f,
    rotation: mat3x3f,
    has_gravity: u32,
}

struct Batch {
    first: u32,
    tint: vec3f,
}

struct Particle {
    mass: f32,
    center: vec3f,
    velocity: vec3f,
    color: vec3f,
    is_alive: u32,
}

@group(0) @binding(0) var<uniform> world: World;
@group(0) @binding(4) var<uniform> batch: Batch;
@group(0) @binding(2) var<storage, read_write> particles: array<Particle>;

@compute @workgroup_size(64)
fn advance(@builtin(global_invocation_id) id: vec3u) {
    let index = batch.first + id.x;
    if id.x >= BATCH_LEN || particles[index].is_alive == 0u {
        return;
    }
    var particle = particles[index];
    if world.has_gravity != 0u {
        particle.velocity += world.gravity * particle.mass * world.seconds;
    }
    particle.center = world.rotation * particle.center + particle.velocity * world.seconds * speed;
    particle.color *= batch.tint;
    particles[index] = particle;
}

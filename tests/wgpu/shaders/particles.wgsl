// Moves one batch of particles on by one step.

struct World {
    step: f32,
    gravity: vec3f,
    rotation: mat3x3f,
    has_gravity: u32,
}

struct Batch {
    first: u32,
    tint: vec3f,
    len: u32,
}

struct Particle {
    mass: f32,
    position: vec3f,
    velocity: vec3f,
    color: vec3f,
    is_alive: u32,
}

struct Swarm {
    count: u32,
    moved: atomic<u32>,
    particles: array<Particle>,
}

@group(0) @binding(0) var<uniform> world: World;
@group(0) @binding(1) var<uniform> batch: Batch;
@group(0) @binding(2) var<storage, read_write> swarm: Swarm;

@compute @workgroup_size(1)
fn advance(@builtin(global_invocation_id) id: vec3u) {
    let index = batch.first + id.x;
    if id.x >= batch.len || index >= swarm.count || swarm.particles[index].is_alive == 0u {
        return;
    }
    var particle = swarm.particles[index];
    if world.has_gravity != 0u {
        particle.velocity += world.gravity * particle.mass * world.step;
    }
    particle.position = world.rotation * particle.position + particle.velocity * world.step;
    particle.color *= batch.tint;
    swarm.particles[index] = particle;
    atomicAdd(&swarm.moved, 1u);
}

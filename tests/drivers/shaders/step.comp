#version 450

// Moves one batch of particles on by one step.
layout(local_size_x_id = 0) in;
layout(constant_id = 4) const float SPEED = 1.0;
layout(constant_id = 2) const bool HAS_GRAVITY = false;

struct Particle {
    float mass;
    vec3 center;
    vec3 velocity;
    vec3 color;
};

layout(set = 0, binding = 3) uniform Batch {
    uint first;
    vec3 tint;
    uint len;
} batch;

layout(set = 0, binding = 1) buffer Swarm {
    Particle particles[];
};

layout(push_constant) uniform World {
    float seconds;
    mat3 rotation;
    vec3 gravity;
};

void main() {
    if (gl_GlobalInvocationID.x >= batch.len) {
        return;
    }
    uint index = batch.first + gl_GlobalInvocationID.x;
    Particle particle = particles[index];
    if (HAS_GRAVITY) {
        particle.velocity += gravity * particle.mass * seconds;
    }
    particle.center = rotation * particle.center + particle.velocity * seconds * SPEED;
    particle.color *= batch.tint;
    particles[index] = particle;
}

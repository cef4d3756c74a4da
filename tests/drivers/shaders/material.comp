#version 450
// Copies every member of one material to the output. With UNIFORM defined, it reads a std140 uniform buffer.

struct Material {
    float roughness;
    vec3 tint;
    mat3 basis;
    float weights[3];
    vec2 tiling;
};

layout(push_constant) uniform Dispatch { uint index; };
layout(std430, binding = 1) writeonly buffer Output { float values[]; };

#ifdef UNIFORM
layout(std140, binding = 0) uniform Current { Material current; };
#else
layout(std430, binding = 0) readonly buffer Materials { Material materials[]; };
#define current materials[index]
#endif

void main() {
    uint at = index * 18;
    values[at++] = current.roughness;
    for (int i = 0; i < 3; i++) values[at++] = current.tint[i];
    for (int i = 0; i < 9; i++) values[at++] = current.basis[i / 3][i % 3];
    for (int i = 0; i < 3; i++) values[at++] = current.weights[i];
    for (int i = 0; i < 2; i++) values[at++] = current.tiling[i];
}

#version 450

layout(location = 0) in vec4 shade;
layout(location = 0) out vec4 pixel;

layout(push_constant) uniform Filter {
    float exposure;
    mat3 mixer;
};

void main() {
    pixel = vec4(mixer * shade.rgb * exposure, shade.a);
}

#version 450

// Positions are in pixels.
layout(set = 0, binding = 2) uniform View {
    vec2 size;
} view;

layout(location = 0) in vec2 inPosition;
layout(location = 0, component = 2) in vec2 inUv;
layout(location = 2) in vec3 inCenter;
layout(location = 3) in vec3 inColor;

layout(location = 0) out vec2 uv;
layout(location = 1) out vec4 color;

void main() {
    gl_Position = vec4((inCenter.xy + inPosition) / view.size * 2.0 - 1.0, 0.5, 1.0);
    uv = inUv;
    color = vec4(inColor, 1.0);
}

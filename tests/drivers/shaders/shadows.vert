#version 450

// The same mesh at other locations, half the image further down.
layout(set = 0, binding = 2) uniform View {
    vec2 size;
} view;

layout(location = 0) in vec3 center;
layout(location = 1) in vec4 shade;
layout(location = 5) in vec4 position;

layout(location = 0) out vec4 color;

void main() {
    gl_Position = vec4((center.xy + position.xy) / view.size * 2.0 - vec2(1.0, 0.0), position.zw);
    color = shade;
}

#version 450

// The second layer is a pattern, from which the first is taken away.
layout(set = 0, binding = 0) uniform sampler2D layers[2];

layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 color;
layout(location = 0) out vec4 pixel;

void main() {
    pixel = texture(layers[1], uv) * color - texture(layers[0], uv);
}

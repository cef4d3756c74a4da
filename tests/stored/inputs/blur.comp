// glslangValidator --target-env vulkan1.1 -o blur.spv blur.comp
#version 450
layout(std140, binding = 0) uniform Blur { float weights[3]; layout(row_major) mat2x3 skew; bool is_on; };
void main() {}

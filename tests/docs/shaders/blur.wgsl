// shaders/blur.wgsl
const MAX_TAPS = 2 * 8;
const EDGE_CLAMP = 0u;
const EDGE_WRAP = 1u;
override radius: f32;

@compute @workgroup_size(8, 8)
fn blur() {}

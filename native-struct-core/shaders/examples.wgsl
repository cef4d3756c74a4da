// The shader of the examples in the API docs.
const MAX_LIGHTS: u32 = 4 * 4;

@compute @workgroup_size(8, 8)
fn blur() {}

@vertex
fn draw(@location(3) position: vec3f) -> @builtin(position) vec4f { return vec4f(position, 1); }

// shaders/lamp.wgsl
struct Lamp { power: f32, color: vec3f, basis: mat3x3f, is_on: u32 }

// shaders/light.wgsl
struct Light { position: vec3f, color: vec3f, basis: mat3x3f, casts_shadow: u32 }

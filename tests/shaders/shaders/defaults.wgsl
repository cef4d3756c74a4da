struct Clock { time: u32, z: u32 }
struct Hidden { _time: u32, x: u32, reserved: u32, _p1: u32 }
struct Outer { id: u32, clock: Clock }
struct Flat { id: f32, model: mat4x4f, bones: array<mat4x4f, 2> }
struct Halves { a: f16, b: f16, c: f16 }
struct Element { a: f16, b: f16, c: f16 }
struct Particle { @location(0) position: vec3f, @location(1) velocity: vec3f }
struct Corner { @location(0) pos: vec4f, @location(1) uv: vec2f }

@group(0) @binding(0) var<uniform> halves: Halves;
@group(0) @binding(1) var<storage> elements: array<Element>;
@group(0) @binding(2) var<storage> particles: array<Particle>;

@vertex fn draw(particle: Particle) -> @builtin(position) vec4f { return vec4f(particle.position, 1); }

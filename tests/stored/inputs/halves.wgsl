enable f16;
struct Halves { a: f16, b: f16, c: f16 }
@group(0) @binding(0) var<uniform> halves: Halves;

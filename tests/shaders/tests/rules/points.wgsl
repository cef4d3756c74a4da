struct Points { count: u32, items: array<vec3f> }

enable wgpu_ray_query, wgpu_ray_query_vertex_return, wgpu_binding_array;

@group(0) @binding(0) var video: texture_external;
@group(0) @binding(1) var scene: acceleration_structure<vertex_return>;
@group(0) @binding(2) var scenes: binding_array<acceleration_structure, 3>;

@fragment
fn main() -> @location(0) vec4f {
    var query: ray_query<vertex_return>;
    rayQueryInitialize(&query, scene, RayDesc(RAY_FLAG_NONE, 0xFFu, 0.1, 9.0, vec3(0.0), vec3(1.0)));
    _ = scenes[1];
    return textureLoad(video, vec2(0));
}

struct Cell { value: u32 }

@group(1) @binding(0) var<storage> cells: binding_array<Cell, 2>;
@group(1) @binding(1) var images: binding_array<texture_2d<f32>>;
@group(1) @binding(2) var samplers: binding_array<sampler, 2>;

@compute @workgroup_size(1)
fn arrays() {
    _ = cells[0].value;
    _ = cells[1].value;
    _ = textureDimensions(images[2]).x;
    _ = u32(textureSampleLevel(images[0], samplers[1], vec2(0.5), 0.0).a);
}

@group(2) @binding(0) var heights: texture_2d<f32>;
@group(2) @binding(1) var nearest: sampler;
@group(2) @binding(2) var counts: texture_storage_2d<r32uint, atomic>;

@compute @workgroup_size(1)
fn unfiltered() {
    textureAtomicAdd(counts, vec2(0), u32(textureSampleLevel(heights, nearest, vec2(0.5), 0.0).x));
}

struct Cell { value: u32 }
struct List { origin: vec4f, items: array<u32> }

@group(0) @binding(0) var<storage, read_write> results: array<u32>;
@group(0) @binding(1) var<storage> list: List;
@group(0) @binding(2) var<storage> range: array<u32>;
@group(0) @binding(3) var<storage> slice: Cell;

@compute @workgroup_size(1)
fn ranges() {
    results[0] = arrayLength(&list.items);
    results[1] = arrayLength(&range);
    results[2] = range[0];
    results[3] = slice.value;
}

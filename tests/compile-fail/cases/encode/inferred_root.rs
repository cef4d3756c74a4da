use native_struct_core::{GpuField, gpu_field};

fn main() {
    let _: GpuField<[u8], bool> = gpu_field!([_], [0]);
}

use native_struct_core::prelude::*;

fn main() {
    let points = vec![[0.0_f32; 3]; 2];
    let _ = points.gpu_bytes();
}

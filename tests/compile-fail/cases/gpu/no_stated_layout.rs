use native_struct_core::{GpuData, Spaced, prelude::*};

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Lamp {
    a: [f32; 3],
    b: [f32; 3],
}

fn upload(_: &(impl GpuData + ?Sized)) {}

fn each_spelling(lamp: Lamp, borrowed: &Lamp, slice: &[Lamp], array: [Lamp; 2], many: Vec<Lamp>) {
    let _ = many.gpu_bytes();
    let _ = lamp.gpu_bytes();
    let _ = borrowed.gpu_size();
    let _ = slice.gpu_bytes();
    let _ = array.write_gpu(&mut [0; 48]);
    upload(&lamp);
    upload(slice);
    let _ = Spaced::new(slice, 256);
    let _ = Lamp::GPU_SIZE;
    let _ = Lamp::read_gpu_vec(&[]);
}

fn generic<T: NativeStruct>(value: &T) {
    let _ = value.gpu_bytes();
}

fn main() {}

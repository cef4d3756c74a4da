//! The upload of structs without padding.

use std::hint::black_box;

use native_struct_core::prelude::*;

use crate::work::{Work, inputs};

#[derive(NativeStruct, Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
#[native(size = 80, layout(c))]
struct Instance {
    transform: [[f32; 4]; 4],
    tint: [f32; 3],
    id: u32,
}

fn instance(id: u32) -> Instance {
    Instance { transform: [[id as f32; 4]; 4], tint: [0.25, 0.5, 0.75], id }
}

pub(crate) fn work(len: usize) -> Work {
    let instances = inputs(len, instance);
    Work::new(size_of_val(instances))
        .variant("native-struct", |output| instances.copy_to(output).expect("the output has room"))
        .variant("`memcpy`", |output| output.copy_from_slice(bytemuck::cast_slice(instances)))
}

/// Each variant shows the address of the slice's bytes, so they agree only if neither made a copy.
pub(crate) fn borrow(len: usize) -> Work {
    let instances = inputs(len, instance);
    let show = |bytes: &[u8], output: &mut [u8]| output.copy_from_slice(&bytes.as_ptr().addr().to_ne_bytes());
    Work::new(size_of::<usize>())
        .variant("native-struct", move |output| show(&black_box(instances).gpu_bytes(), output))
        .variant("bytemuck", move |output| show(bytemuck::cast_slice(black_box(instances)), output))
}

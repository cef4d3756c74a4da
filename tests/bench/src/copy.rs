//! The upload of structs without padding.

use native_struct_core::prelude::*;

use crate::work::{Work, inputs};

#[derive(NativeStruct, Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
#[native(size = 80)]
struct Instance {
    transform: [[f32; 4]; 4],
    tint: [f32; 3],
    id: u32,
}

pub(crate) fn work(len: usize) -> Work {
    let instances = inputs(len, |id| Instance { transform: [[id as f32; 4]; 4], tint: [0.25, 0.5, 0.75], id });
    Work::new(size_of_val(instances))
        .variant("native-struct", |output| instances.copy_to(output).expect("the output has room"))
        .variant("`memcpy`", |output| output.copy_from_slice(bytemuck::cast_slice(instances)))
}

//! A kernel reads each member where the rule `opencl` puts it.

use native_struct_core::prelude::*;

use super::pocl::Pocl;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(layout(opencl))]
struct Sphere {
    position: [f32; 3],
    _pad0: [u8; 4],
    color: [f32; 3],
    _pad1: [u8; 4],
    radius: f32,
    _pad2: [u8; 12],
}

#[test]
#[ignore = "needs PoCL"]
fn opencl_reads_every_member_of_a_struct_with_float3() {
    const KERNEL: &str = "
        typedef struct { float3 position, color; float radius; } Sphere;
        kernel void copy(global const Sphere *spheres, global float *values) {
            Sphere sphere = spheres[get_global_id(0)];
            values += get_global_id(0) * 7;
            vstore3(sphere.position, 0, values);
            vstore3(sphere.color, 1, values);
            values[6] = sphere.radius;
        }";
    let sent = Vec::from_iter((1..=21_u8).map(f32::from));
    let spheres = sent.as_chunks().0.iter().map(|&[x, y, z, r, g, b, radius]| {
        Sphere::ZEROED.with_position([x, y, z]).with_color([r, g, b]).with_radius(radius)
    });
    let spheres: Vec<_> = spheres.collect();
    assert_eq!((Sphere::OFFSET_RADIUS, Sphere::SIZEOF), (32, 48));

    let mut bytes = vec![0; size_of_val(&spheres[..])];
    spheres.copy_to(&mut bytes).unwrap();
    // SAFETY: the buffers hold three spheres and 21 floats, which is what three work items touch.
    let read = unsafe { Pocl::lock().copy(KERNEL, &bytes, spheres.len(), sent.len()) };
    assert_eq!(read, sent);
}

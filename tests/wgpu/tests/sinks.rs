//! The mapped memory of each release of wgpu is a sink.

use glam::{Vec3, vec3};
use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(wgsl_storage))]
struct Light {
    range: f32,
    color: Vec3,
}

const LIGHT: Light = Light { range: 1.0, color: vec3(2.0, 3.0, 4.0) };

macro_rules! sink_tests {
    ($($module:ident = $wgpu:ident),+) => {$(
        mod $module {
            use $wgpu::WriteOnly;

            use super::*;

            #[test]
            fn write_only_memory_gets_the_encoded_bytes_and_no_more() {
                let mut bytes = [0xAA; 36];
                LIGHT.write_gpu(WriteOnly::from_mut(&mut bytes[..])).unwrap();
                let expected = [1.0_f32, 0.0, 0.0, 0.0, 2.0, 3.0, 4.0, 0.0].map(f32::to_ne_bytes);
                assert_eq!(bytes.split_at(32), (expected.as_flattened(), &[0xAA; 4][..]));
            }

            #[test]
            fn short_write_only_memory_is_refused_and_left_alone() {
                let mut bytes = [0xAA; 31];
                let error = LIGHT.write_gpu(WriteOnly::from_mut(&mut bytes[..])).unwrap_err().to_string();
                assert!(error.contains("31") && error.contains("32"), "{error}");
                assert_eq!(bytes, [0xAA; 31]);
            }
        }
    )+};
}

sink_tests!(release_30 = wgpu_30, release_31 = wgpu);

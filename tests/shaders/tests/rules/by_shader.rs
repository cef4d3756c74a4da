//! The size of a struct that a shader places.

use glam::Vec3;
use native_struct_core::prelude::*;
use native_struct_tests_shaders::structs;

#[test]
fn an_array_that_stands_for_a_run_time_one_has_a_whole_stride_for_each_element() {
    structs! {
        #[native(wgsl("tests/rules/points.wgsl"), encode)]
        struct Points { count: u32, items: [Vec3; 4] }
    }
    assert_eq!(Points::GPU_SIZE, 16 + 4 * 16);
}

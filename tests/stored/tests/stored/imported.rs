//! Modules that the import tool wrote from each kind of source: they compile without a warning, and mean the same.
#![deny(warnings)]

use native_struct_core::prelude::*;
use native_struct_core::verify::CHeader;
use native_struct_core::{StructChain, WithTail};

macro_rules! modules {
    ($($name:ident),+) => {$(
        #[allow(dead_code, unreachable_pub)]
        mod $name {
            include!(concat!("../../3f7b7b5/imported/", stringify!($name), ".rs"));
        }
    )+};
}

modules!(blur, device, scene, vulkan);

#[test]
fn module_from_a_header_matches_that_header() {
    CHeader::new("inputs/device.h").strict().check_all(device::LAYOUTS).unwrap();
    assert_eq!(device::Job::DEFAULT.with_mask(1).with_index(2).bits, 0x0100_0002);
}

#[test]
fn module_from_a_registry_counts_and_chains() {
    let (mut root, mut lanes) = (vulkan::VkRootInfo::DEFAULT.with_p_weights(&[0.5; 3]), vulkan::VkLaneInfo::DEFAULT);
    assert_eq!((root.s_type.0, root.weight_count, lanes.s_type.0), (3, 3, 7));
    StructChain::new(&mut root).push(&mut lanes);
}

#[test]
fn module_from_wgsl_reads_and_writes_the_stored_bytes() {
    let stored = include_bytes!("../../3f7b7b5/encoded/scene.bin");
    let (head, lights) = WithTail::<scene::Scene>::read(stored).unwrap();
    assert_eq!((head.count, lights[0].is_on, lights[1].power), (2, 1, 60.0));
    assert_eq!(*WithTail::new(&head, &lights).unwrap().gpu_bytes(), *stored);
    assert_eq!((scene::Vertex::VERTEX_ATTRIBUTES[1].location(), scene::Vertex::DEFAULT.gpu_size()), (2, 32));
}

#[test]
fn module_from_spirv_reads_and_writes_the_stored_bytes() {
    let stored = include_bytes!("../../3f7b7b5/encoded/blur.bin");
    let blur = blur::Blur::read_gpu(stored).unwrap();
    assert_eq!((blur.weights[2], blur.skew[1], blur.is_on), (0.75, [4.0, 5.0, 6.0], 1));
    assert_eq!(*blur.gpu_bytes(), *stored);
}

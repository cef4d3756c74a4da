//! The query of performance blocks, against the stand-in driver.

use native_struct_bindings::vulkan::*;
use native_struct_core::NativeStruct;
use native_struct_tests_c::stand_in::{Count, fill_chain};

const EACH_COUNT: [Count; 3] = [Count::Written, Count::Total, Count::Unchanged];

/// Queries a device that has `total(call)` blocks during each call. Also returns the number of calls.
fn query(count: Count, total: impl Fn(u32) -> u32) -> (Result<GpaPerfBlocks, GpaQueryError>, u32) {
    let mut calls = 0;
    let result = GpaPerfBlocks::query(|properties| {
        // SAFETY: the struct is a chain of one.
        unsafe { fill_chain(properties.as_mut_ptr().cast(), total(calls), count) };
        calls += 1;
    });
    (result, calls)
}

/// The stand-in numbers its blocks from 1 in `instance_count`.
#[track_caller]
fn assert_complete(blocks: &GpaPerfBlocks, total: u32) {
    assert_eq!(Vec::from_iter(blocks.iter().map(|block| block.instance_count)), Vec::from_iter(1..=total));
}

#[test]
fn two_calls_return_every_block() {
    for count in EACH_COUNT {
        let (blocks, calls) = query(count, |_| 3);
        assert_complete(&blocks.unwrap(), 3);
        assert_eq!(calls, 2, "{count:?}");
    }
}

#[test]
fn blocks_are_found_by_type_and_not_by_index() {
    let blocks = query(Count::Written, |_| 3).0.unwrap();
    let mut expected = VkGpaPerfBlockPropertiesAMD::create();
    expected.set_all(VkGpaPerfBlockAMD::SQ, VkGpaPerfBlockPropertiesFlagsAMD::empty(), 3, 102, 202, 302, 402);
    assert_eq!(blocks.find(VkGpaPerfBlockAMD::SQ), Some(&expected));
    assert_eq!(blocks.find(VkGpaPerfBlockAMD::CPF), None);
    assert_eq!(blocks.into_buffer()[2], expected);
}

#[test]
fn block_of_an_unknown_type_is_kept_and_printed() {
    let blocks = query(Count::Written, |_| 3).0.unwrap();
    let unknown = blocks.find(VkGpaPerfBlockAMD(999)).unwrap();
    assert_eq!(unknown.max_event_id, 101);
    assert!(format!("{unknown:?}").contains("block_type: VkGpaPerfBlockAMD(999)"));
}

#[test]
fn count_of_zero_takes_one_call() {
    let (blocks, calls) = query(Count::Written, |_| 0);
    assert_eq!((blocks.unwrap().len(), calls), (0, 1));
}

#[test]
fn count_that_changes_between_the_calls_gives_the_later_list() {
    for count in EACH_COUNT {
        for later in [0, 1, 2, 4, 5, 40] {
            let (blocks, _) = query(count, |call| if call == 0 { 3 } else { later });
            assert_complete(&blocks.unwrap(), later);
        }
    }
}

#[test]
fn count_that_never_stops_growing_is_an_error() {
    for count in EACH_COUNT {
        let error = query(count, |call| call + 1).0.unwrap_err();
        assert_eq!(error.to_string(), "the driver's list of performance blocks grew in each of 8 queries");
    }
}

#[test]
fn driver_follows_a_chain_linked_by_hand() {
    let mut last = VkPhysicalDeviceGpaProperties2AMD::create();
    let mut first = VkPhysicalDeviceGpaPropertiesAMD::create();
    // SAFETY: both structs outlive the call, and `first` is not used in a chain again.
    unsafe { fill_chain(first.set_p_next(last.as_mut_ptr().cast()).as_mut_ptr().cast(), 7, Count::Written) };
    assert_eq!((first.max_sqtt_se_buffer_size, first.shader_engine_count, first.perf_block_count), (1 << 33, 4, 7));
    assert_eq!(last.revision_id, 0xC1);
}

//! A stand-in for a Vulkan driver that has `VK_AMD_gpa_interface`.

use core::ffi::c_void;

/// What a driver leaves in `perfBlockCount` after it has written blocks. No valid-usage rule decides that.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub enum Count {
    /// How many it wrote.
    Written,
    /// How many it has.
    Total,
    /// What the caller put there.
    Unchanged,
}

unsafe extern "C" {
    /// Fills the GPA structs of a chain, as a device with `total` blocks.
    ///
    /// # Safety
    ///
    /// `chain` must be a valid chain of output structs.
    #[link_name = "stand_in_fill_chain"]
    pub fn fill_chain(chain: *mut c_void, total: u32, count: Count);
}

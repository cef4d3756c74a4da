//! The two-call query of a device's performance blocks.

use core::error::Error;
use core::fmt;
use core::ops::Deref;

use native_struct_core::{AllocError, NativeStruct, StructBuffer};

use super::{VkGpaPerfBlockAMD, VkGpaPerfBlockPropertiesAMD, VkPhysicalDeviceGpaPropertiesAMD};

/// How often the list may outgrow its buffer before the query gives up.
const ATTEMPTS: usize = 8;

/// Marks a slot that the driver has not written. It obeys the valid-usage rules, which a layer might apply.
const UNWRITTEN: VkGpaPerfBlockPropertiesAMD = VkGpaPerfBlockPropertiesAMD::DEFAULT.with_instance_count(u32::MAX);

/// The performance blocks of a device, in the driver's order. It derefs to a slice.
///
/// ```
/// use native_struct_bindings::vulkan::{GpaPerfBlocks, VkGpaPerfBlockAMD};
///
/// # fn get_physical_device_properties2<T>(_: &mut T) {}
/// let blocks = GpaPerfBlocks::query(|properties| get_physical_device_properties2(properties))?;
/// if let Some(sequencer) = blocks.find(VkGpaPerfBlockAMD::SQ) {
///     println!("{} instances", sequencer.instance_count);
/// }
/// # Ok::<(), native_struct_bindings::vulkan::GpaQueryError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GpaPerfBlocks(StructBuffer<VkGpaPerfBlockPropertiesAMD>);

impl GpaPerfBlocks {
    /// Asks the driver for the count, and then for the blocks.
    ///
    /// `call` must chain its argument to a `VkPhysicalDeviceProperties2`, and pass that to
    /// `vkGetPhysicalDeviceProperties2`. It gets a new struct each time. It runs once if there are no blocks, as with
    /// a driver that lacks the extension, and otherwise twice. If the list grows in between, the query starts over.
    ///
    /// # Errors
    ///
    /// If the list never stops growing, or there is no memory for it.
    pub fn query(mut call: impl FnMut(&mut VkPhysicalDeviceGpaPropertiesAMD<'_>)) -> Result<Self, GpaQueryError> {
        let mut count_after_call = |slots: &mut [VkGpaPerfBlockPropertiesAMD]| {
            let mut properties = VkPhysicalDeviceGpaPropertiesAMD::DEFAULT.with_perf_blocks(slots);
            call(&mut properties);
            properties.perf_block_count
        };
        for _ in 0..ATTEMPTS {
            let expected = count_after_call(&mut []);
            if expected == 0 {
                return Ok(Self::default());
            }
            // The call has no `VK_INCOMPLETE`, so only a spare slot that stays empty shows that nothing was cut off.
            let capacity = expected.saturating_add(1) as usize;
            let mut blocks = StructBuffer::try_create(capacity).map_err(GpaQueryError::Alloc)?;
            blocks.fill(UNWRITTEN);
            let reported = count_after_call(&mut blocks) as usize;
            let written = blocks.iter().take(reported).take_while(|block| **block != UNWRITTEN).count();
            if written < capacity && reported <= capacity {
                blocks.truncate(written);
                return Ok(Self(blocks));
            }
        }
        Err(GpaQueryError::Unstable)
    }

    /// The block of this type, if the device has one. A block's index says nothing about its type.
    #[must_use]
    pub fn find(&self, block_type: VkGpaPerfBlockAMD) -> Option<&VkGpaPerfBlockPropertiesAMD> {
        self.iter().find(|block| block.block_type == block_type)
    }

    /// The buffer that holds the blocks.
    #[must_use]
    pub fn into_buffer(self) -> StructBuffer<VkGpaPerfBlockPropertiesAMD> {
        self.0
    }
}

impl Deref for GpaPerfBlocks {
    type Target = [VkGpaPerfBlockPropertiesAMD];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<'a> IntoIterator for &'a GpaPerfBlocks {
    type Item = &'a VkGpaPerfBlockPropertiesAMD;
    type IntoIter = core::slice::Iter<'a, VkGpaPerfBlockPropertiesAMD>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// Why [`GpaPerfBlocks::query`] has no complete list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GpaQueryError {
    /// In every attempt, the driver had more blocks than it had just counted.
    Unstable,
    /// There is no memory for as many blocks as the driver counted.
    Alloc(AllocError),
}

impl fmt::Display for GpaQueryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unstable => write!(f, "the driver's list of performance blocks grew in each of {ATTEMPTS} queries"),
            Self::Alloc(_) => f.write_str("there is no memory for the driver's list of performance blocks"),
        }
    }
}

impl Error for GpaQueryError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match self {
            Self::Unstable => None,
            Self::Alloc(error) => Some(error),
        }
    }
}

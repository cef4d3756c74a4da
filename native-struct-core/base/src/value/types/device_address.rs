//! An address in a device's memory.

use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::marker::PhantomData;

use super::markers::unsafe_impl_leaf;
use crate::model::layout::pointee::Pointee;
use crate::model::layout::{Role, Scalar, TypeKind, TypeLayout};

/// The 64-bit address of a `T` in a device's memory. The host cannot follow it.
///
/// It stands for a pointer in a CUDA or OpenCL kernel, for a shader's buffer reference, and for an integer such as
/// `CUdeviceptr` or `VkDeviceAddress`. Unlike a raw pointer it has 64 bits on every host, and is `Send` and `Sync`.
///
/// ```
/// use native_struct_core::{DeviceAddress, prelude::*};
///
/// #[derive(NativeStruct, Clone, Copy)]
/// #[repr(C)]
/// struct Batch {
///     positions: DeviceAddress<[f32; 4]>,
///     count: u64,
/// }
///
/// let batch = Batch { positions: DeviceAddress::new(0x7F00_0000_0000), count: 256 };
/// assert_eq!(batch.positions.get(), 0x7F00_0000_0000);
/// ```
#[repr(transparent)]
#[doc(alias = "CUdeviceptr", alias = "VkDeviceAddress", alias = "buffer_reference")]
pub struct DeviceAddress<T> {
    address: u64,
    target: PhantomData<fn() -> T>,
}

impl<T> DeviceAddress<T> {
    /// The null address.
    pub const NULL: Self = Self::new(0);

    /// The address that the driver gave as this number.
    #[inline]
    pub const fn new(address: u64) -> Self {
        Self { address, target: PhantomData }
    }

    /// The address as a number.
    #[inline]
    pub const fn get(self) -> u64 {
        self.address
    }

    /// Whether the address is null.
    #[inline]
    pub const fn is_null(self) -> bool {
        self.address == 0
    }

    /// The same address with another target type.
    #[inline]
    pub const fn cast<U>(self) -> DeviceAddress<U> {
        DeviceAddress::new(self.address)
    }
}

// Derives would demand the same traits of `T`.
impl<T> Clone for DeviceAddress<T> {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for DeviceAddress<T> {}

impl<T> Default for DeviceAddress<T> {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl<T> PartialEq for DeviceAddress<T> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.address == other.address
    }
}

impl<T> Eq for DeviceAddress<T> {}

impl<T> PartialOrd for DeviceAddress<T> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for DeviceAddress<T> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.address.cmp(&other.address)
    }
}

impl<T> Hash for DeviceAddress<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.address.hash(state);
    }
}

impl<T> fmt::Debug for DeviceAddress<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "DeviceAddress({:#x})", self.address)
    }
}

impl<T> From<u64> for DeviceAddress<T> {
    #[inline]
    fn from(address: u64) -> Self {
        Self::new(address)
    }
}

impl<T> From<DeviceAddress<T>> for u64 {
    #[inline]
    fn from(address: DeviceAddress<T>) -> Self {
        address.get()
    }
}

const fn descriptor<T>() -> TypeLayout {
    let integer = TypeLayout::named_by_compiler::<DeviceAddress<T>>(TypeKind::Scalar(Scalar::Unsigned));
    TypeLayout { role: Role::DeviceAddress(Pointee::either::<T>()), ..integer }
}

// SAFETY: a transparent `u64` with no invariant, which nothing on the host follows.
unsafe_impl_leaf!([T] DeviceAddress<T> = descriptor::<T>(), AnyBits);

//! bytemuck's traits for our field types, so that a struct of them can derive `Pod` too.

use bytemuck::{AnyBitPattern, Pod, Zeroable};

use crate::value::types::{Bool32, CStrPtr, DeviceAddress, F16, Padded, Ptr, PtrMut};

// SAFETY: a transparent integer with no invariant.
unsafe impl Zeroable for Bool32 {}
// SAFETY: as above.
unsafe impl Pod for Bool32 {}
// SAFETY: as above.
unsafe impl Zeroable for F16 {}
// SAFETY: as above.
unsafe impl Pod for F16 {}
// SAFETY: as above. It holds no `T`.
unsafe impl<T> Zeroable for DeviceAddress<T> {}
// SAFETY: as above.
unsafe impl<T: 'static> Pod for DeviceAddress<T> {}

// SAFETY: a `T` and then padding, which may hold anything.
unsafe impl<T: Zeroable> Zeroable for Padded<T> {}
// SAFETY: as above.
unsafe impl<T: AnyBitPattern> AnyBitPattern for Padded<T> {}

// SAFETY: zeros are `NULL`.
unsafe impl<T> Zeroable for Ptr<'_, T> {}
// SAFETY: as above.
unsafe impl<T> Zeroable for PtrMut<'_, T> {}
// SAFETY: as above.
unsafe impl Zeroable for CStrPtr<'_> {}

//! Gives a method call on a struct that cannot be uploaded the error that lists the choices.
//!
//! rustc shows a trait's notes for a missing method only if the receiver is no reference. So the methods exist, and their
//! bound fails.

use super::data::GpuData;
#[cfg(feature = "alloc")]
use super::gpu_bytes::GpuBytes;
use super::sink::GpuSink;
use crate::value::bytes::BytesError;
use crate::value::types::Padded;

/// A derived struct that does not say where its layout comes from, or an array or a slice of them.
#[doc(hidden)]
pub trait UnstatedLayout {
    fn gpu_size(&self) -> usize
    where
        Self: GpuData,
    {
        GpuData::gpu_size(self)
    }

    #[cfg(feature = "alloc")]
    fn gpu_bytes(&self) -> GpuBytes<'_>
    where
        Self: GpuData,
    {
        GpuData::gpu_bytes(self)
    }

    fn write_gpu(&self, sink: impl GpuSink) -> Result<(), BytesError>
    where
        Self: GpuData,
    {
        GpuData::write_gpu(self, sink)
    }
}

#[diagnostic::do_not_recommend]
impl<T: UnstatedLayout> UnstatedLayout for [T] {}

#[diagnostic::do_not_recommend]
impl<T: UnstatedLayout, const N: usize> UnstatedLayout for [T; N] {}

#[diagnostic::do_not_recommend]
impl<T: UnstatedLayout> UnstatedLayout for Padded<T> {}

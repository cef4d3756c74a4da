//! A buffer that knows what it holds, and the writes to it.

use core::fmt;
use core::marker::PhantomData;
use core::ops::Deref;

use super::wgpu::{self, BufferSize, BufferUsages, Device, Queue, WriteOnly};
use crate::__private::held;
use crate::__private::internals::{Items, Root};
use crate::{BytesError, Fills, GpuData, GpuElement, GpuField, HasItems};

const COPY_ALIGN: u64 = wgpu::COPY_BUFFER_ALIGNMENT;

/// A `wgpu::Buffer` that holds a `T`: one value, or a slice `[E]`. It derefs to the buffer.
///
/// As a field of a [`Bindings`](trait@crate::Bindings) struct, its `T` is compared with the shader's variable. It is rounded
/// up to 4 bytes, and is never smaller than WebGPU can bind, so a shader sees one element of zeros in an empty one.
///
#[cfg_attr(all(feature = "build-wgsl", feature = "wgpu-31"), doc = "```")]
#[cfg_attr(not(all(feature = "build-wgsl", feature = "wgpu-31")), doc = "```ignore")]
/// # use {::wgpu_31 as wgpu, native_struct_core::{prelude::*, wgpu_31::*, *}};
/// #[derive(NativeStruct)]
/// #[native(wgsl("shaders/light.wgsl"), encode)]
/// struct Light { position: [f32; 3], color: [f32; 3], casts_shadow: bool }
///
/// fn dim(device: &wgpu::Device, queue: &wgpu::Queue, lights: &[Light]) -> Result<Vec<Light>, ReadError> {
///     let buffer = GpuBuffer::new(device, "lights", wgpu::BufferUsages::STORAGE | wgpu::BufferUsages::COPY_SRC, lights);
///     buffer.write_part(queue, gpu_field!([Light], [7].color), &[0.5; 3]);
///     buffer.read(device, queue)
/// }
/// ```
pub struct GpuBuffer<T: ?Sized> {
    pub(super) buffer: wgpu::Buffer,
    /// The bytes of the value. The buffer may have more.
    pub(super) value_size: u64,
    held: PhantomData<fn(&T)>,
}

impl<T: Root + ?Sized> GpuBuffer<T> {
    /// Makes a buffer that holds `value`. It adds `COPY_DST` to `usage`, unless that has `MAP_WRITE`.
    ///
    /// An array may be held as itself or as a slice. If nothing else says which, write `GpuBuffer::<[E]>::new`.
    #[track_caller]
    pub fn new<'l>(
        device: &Device,
        label: impl Into<Option<&'l str>>,
        usage: BufferUsages,
        value: &(impl Fills<T> + ?Sized),
    ) -> Self {
        let data = value.__data();
        let this = Self::create(device, label.into(), usage, data.gpu_size() as u64, true);
        // If there is no mapping, wgpu has reported why.
        if let Ok(mut mapped) = this.buffer.get_mapped_range_mut(..) {
            data.write_gpu(mapped.slice(..)).expect("the buffer was made for these bytes");
            drop(mapped);
            this.buffer.unmap();
        }
        this
    }

    fn create(device: &Device, label: Option<&str>, usage: BufferUsages, value_size: u64, is_mapped: bool) -> Self {
        let usage = if usage.contains(BufferUsages::MAP_WRITE) { usage } else { usage | BufferUsages::COPY_DST };
        let size = value_size.max(const { held::<T>().least_size() } as u64).next_multiple_of(COPY_ALIGN);
        let buffer =
            device.create_buffer(&wgpu::BufferDescriptor { label, size, usage, mapped_at_creation: is_mapped });
        Self { buffer, value_size, held: PhantomData }
    }

    /// Encodes `value` straight into the queue's staging memory. If it has fewer elements than the buffer, the rest stay.
    ///
    /// # Panics
    ///
    /// If it has more elements, or fewer whose bytes are no multiple of 4.
    #[track_caller]
    pub fn write(&self, queue: &Queue, value: &(impl Fills<T> + ?Sized)) {
        let data = value.__data();
        self.stage(queue, "write", (0, data.gpu_size() as u64), |sink| data.write_gpu(sink));
    }

    /// Writes elements from `index` on. The count before a run-time array stays as it is.
    ///
    /// # Panics
    ///
    /// If they end past [`len`](Self::len), or their offset or their size is no multiple of 4.
    #[track_caller]
    pub fn write_at(&self, queue: &Queue, index: usize, items: &[T::Item])
    where
        T: HasItems,
    {
        let (count, len) = (items.len(), self.len());
        assert!(
            index <= len && count <= len - index,
            "`write_at` of {count} elements at {index}, in a buffer of {len}"
        );
        let (offset, items) = (T::__START as u64 + index as u64 * T::__STRIDE as u64, Items::<T>(items));
        self.stage(queue, "write_at", (offset, items.gpu_size() as u64), |sink| items.write_gpu(sink));
    }

    /// Writes the part that [`gpu_field!`](crate::gpu_field) names, and no other byte.
    ///
    /// # Panics
    ///
    /// If it ends past the buffer's value, or its offset or its size is no multiple of 4.
    #[track_caller]
    pub fn write_part<F>(&self, queue: &Queue, field: GpuField<T, F>, value: &F) {
        self.stage(queue, "write_part", (field.offset(), field.size()), |sink| field.__alone().write(sink, value));
    }

    /// How many elements it has: those of a slice, or of the run-time array that ends a struct.
    pub fn len(&self) -> usize
    where
        T: HasItems,
    {
        self.value_size.saturating_sub(T::__START as u64).checked_div(T::__STRIDE as u64).unwrap_or(0) as usize
    }

    /// Whether it has no elements.
    pub fn is_empty(&self) -> bool
    where
        T: HasItems,
    {
        self.len() == 0
    }

    #[inline]
    #[track_caller]
    fn stage(
        &self,
        queue: &Queue,
        call: &str,
        (offset, size): (u64, u64),
        fill: impl FnOnce(WriteOnly<'_, [u8]>) -> Result<(), BytesError>,
    ) {
        let Some(staged) = BufferSize::new(staged_size(call, offset, size, self.value_size)) else { return };
        // If there is no staging memory, wgpu has reported why.
        if let Some(mut view) = queue.write_buffer_with(&self.buffer, offset, staged) {
            fill(view.slice(..)).expect("the staging memory was made for these bytes");
            view.slice(size as usize..).fill(0);
        }
    }
}

/// The bytes that wgpu copies for a write. Only the whole value is rounded up, since what follows it is nobody's.
#[track_caller]
fn staged_size(call: &str, offset: u64, size: u64, value_size: u64) -> u64 {
    assert!(offset + size <= value_size, "`{call}` of {size} bytes at {offset}, in a buffer that holds {value_size}");
    let is_copyable = offset.is_multiple_of(COPY_ALIGN) && size.is_multiple_of(COPY_ALIGN);
    assert!(
        is_copyable || size == value_size || size == 0,
        "`{call}` of {size} bytes at {offset}, but wgpu copies only multiples of {COPY_ALIGN}: write a part around them"
    );
    size.next_multiple_of(COPY_ALIGN)
}

impl<E: GpuElement> GpuBuffer<[E]> {
    /// Makes a buffer of `len` elements whose bytes are all zero. It adds `COPY_DST` as [`new`](Self::new) does.
    ///
    /// # Panics
    ///
    /// If the size overflows.
    #[track_caller]
    pub fn zeroed<'l>(device: &Device, label: impl Into<Option<&'l str>>, usage: BufferUsages, len: usize) -> Self {
        let stride = <[E]>::__STRIDE as u64;
        let size = stride.checked_mul(len as u64).filter(|size| i64::try_from(*size).is_ok());
        let Some(size) = size else { panic!("`zeroed` of {len} elements of {stride} bytes overflows") };
        Self::create(device, label.into(), usage, size, false)
    }
}

impl<T: ?Sized> Deref for GpuBuffer<T> {
    type Target = wgpu::Buffer;

    fn deref(&self) -> &wgpu::Buffer {
        &self.buffer
    }
}

/// Another handle to the same buffer.
impl<T: ?Sized> Clone for GpuBuffer<T> {
    fn clone(&self) -> Self {
        Self { buffer: self.buffer.clone(), ..*self }
    }
}

impl<T: ?Sized> fmt::Debug for GpuBuffer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GpuBuffer").field("buffer", &self.buffer).field("value_size", &self.value_size).finish()
    }
}

//! Reads a typed buffer back.

use core::error::Error;
use core::task::{Poll, Waker};
use core::{fmt, future};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::vec::Vec;

use super::buffer::GpuBuffer;
use super::wgpu::{self, BufferAsyncError, BufferUsages, Device, PollType, Queue};
use crate::__private::internals::ReadTail;
use crate::{BytesError, ReadBack, WithTail};

/// Why a [`GpuBuffer`] could not be read.
#[derive(Debug)]
#[non_exhaustive]
pub enum ReadError {
    /// Its usage has neither `COPY_SRC` nor `MAP_READ`.
    Usage,
    /// The device could not be waited for.
    Poll(wgpu::PollError),
    /// Its bytes could not be mapped: it is destroyed or mapped already, or the device is lost.
    Map,
    /// `read` returned before the bytes did, as it does on the web.
    WouldBlock,
    /// Its bytes are no value of its type.
    Bytes(BytesError),
}

/// A buffer that is being mapped. It is unmapped when this is dropped.
struct Mapping {
    buffer: wgpu::Buffer,
    value_size: usize,
    state: Arc<Mutex<MapState>>,
}

#[derive(Default)]
struct MapState {
    result: Option<Result<(), BufferAsyncError>>,
    waker: Option<Waker>,
}

impl<T: ?Sized> GpuBuffer<T> {
    /// Waits for all that was submitted, and gives the value: a `T`, or a `Vec` for a slice.
    ///
    /// # Errors
    ///
    /// If the buffer has neither `COPY_SRC` nor `MAP_READ`, if wgpu fails, or if the bytes are no value of the type.
    pub fn read(&self, device: &Device, queue: &Queue) -> Result<T::Owned, ReadError>
    where
        T: ReadBack,
    {
        self.start(device, queue)?.wait(device, T::__read)
    }

    /// As [`read`](Self::read), for a struct with a `tail`: it gives the elements too.
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read).
    pub fn read_with_tail(&self, device: &Device, queue: &Queue) -> Result<(T, Vec<T::Element>), ReadError>
    where
        T: ReadTail + Sized,
    {
        self.start(device, queue)?.wait(device, WithTail::<T>::read)
    }

    /// As [`read`](Self::read), for the web, where nothing can wait. Elsewhere the future keeps polling the device.
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read).
    pub fn read_async(
        &self,
        device: &Device,
        queue: &Queue,
    ) -> impl Future<Output = Result<T::Owned, ReadError>> + use<T>
    where
        T: ReadBack,
    {
        let (mapping, device) = (self.start(device, queue), device.clone());
        async move {
            let mapping = mapping?;
            future::poll_fn(|context| mapping.poll(&device, context.waker())).await?;
            mapping.decode(T::__read)
        }
    }

    fn start(&self, device: &Device, queue: &Queue) -> Result<Mapping, ReadError> {
        let mut commands = device.create_command_encoder(&Default::default());
        let buffer = if self.usage().contains(BufferUsages::MAP_READ) {
            self.buffer.clone()
        } else if self.usage().contains(BufferUsages::COPY_SRC) {
            let (label, usage) = (Some("GpuBuffer::read"), BufferUsages::MAP_READ | BufferUsages::COPY_DST);
            let copy = device.create_buffer(&wgpu::BufferDescriptor {
                label,
                size: self.size(),
                usage,
                mapped_at_creation: false,
            });
            commands.copy_buffer_to_buffer(&self.buffer, 0, &copy, 0, None);
            copy
        } else {
            return Err(ReadError::Usage);
        };
        // Also without a copy, this sends the writes that the queue has staged.
        queue.submit([commands.finish()]);

        let state = Arc::<Mutex<MapState>>::default();
        let shared = Arc::clone(&state);
        buffer.map_async(wgpu::MapMode::Read, .., move |result| {
            let waiting = core::mem::replace(&mut *lock(&shared), MapState { result: Some(result), waker: None });
            waiting.waker.into_iter().for_each(Waker::wake);
        });
        Ok(Mapping { buffer, value_size: self.value_size as usize, state })
    }
}

fn lock(state: &Mutex<MapState>) -> MutexGuard<'_, MapState> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Mapping {
    fn wait<V>(self, device: &Device, read: fn(&[u8]) -> Result<V, BytesError>) -> Result<V, ReadError> {
        // Another thread that polls the device may be about to call back.
        while lock(&self.state).result.is_none() {
            device.poll(PollType::wait_indefinitely()).map_err(ReadError::Poll)?;
            if cfg!(target_family = "wasm") {
                break;
            }
        }
        self.decode(read)
    }

    fn poll(&self, device: &Device, waker: &Waker) -> Poll<Result<(), ReadError>> {
        device.poll(PollType::Poll).map_err(ReadError::Poll)?;
        let mut state = lock(&self.state);
        if state.result.is_some() {
            return Poll::Ready(Ok(()));
        }
        // Only a browser calls back by itself.
        if cfg!(target_family = "wasm") {
            state.waker = Some(waker.clone())
        } else {
            waker.wake_by_ref()
        }
        Poll::Pending
    }

    fn decode<V>(&self, read: fn(&[u8]) -> Result<V, BytesError>) -> Result<V, ReadError> {
        let result = lock(&self.state).result.clone();
        result.ok_or(ReadError::WouldBlock)?.map_err(|_| ReadError::Map)?;
        let bytes = self.buffer.get_mapped_range(..).map_err(|_| ReadError::Map)?;
        read(&bytes[..self.value_size]).map_err(ReadError::Bytes)
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        let has_failed = matches!(lock(&self.state).result, Some(Err(_)));
        if !has_failed {
            self.buffer.unmap();
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("cannot read the buffer: ")?;
        match self {
            Self::Usage => f.write_str("give it the usage `COPY_SRC` or `MAP_READ`"),
            Self::Poll(error) => error.fmt(f),
            Self::Map => f.write_str("it is destroyed or mapped already, or the device is lost"),
            Self::WouldBlock => f.write_str("nothing can wait on the web, so call `read_async`"),
            Self::Bytes(error) => error.fmt(f),
        }
    }
}

impl Error for ReadError {}

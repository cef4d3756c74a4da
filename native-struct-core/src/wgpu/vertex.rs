//! wgpu's `VertexBufferLayout`.

use super::wgpu::{VertexAttribute, VertexBufferLayout, VertexFormat, VertexStepMode};
use crate::__private::internals::{MAX_ATTRIBUTES, Message};
use crate::__private::{Component, Packing};
use crate::{VertexInputs, VertexLayout};

/// The vertex buffers of one pipeline, from [`vertex_inputs!`](crate::vertex_inputs).
///
#[cfg_attr(all(feature = "build-wgsl", feature = "wgpu-31"), doc = "```")]
#[cfg_attr(not(all(feature = "build-wgsl", feature = "wgpu-31")), doc = "```ignore")]
/// # use {::wgpu_31 as wgpu, native_struct_core::{prelude::*, wgpu_31::*, *}};
/// #[derive(NativeStruct, Clone, Copy)]
/// #[repr(C)]
/// #[native(vertex)]
/// struct Vertex { uv: [f32; 2], position: [f32; 3] }
///
/// let inputs = vertex_inputs!(wgsl("shaders/examples.wgsl", entry = "draw"), Vertex);
/// let buffers = VertexBuffers::new(&inputs, [wgpu::VertexStepMode::Vertex]);
/// let layouts = buffers.layouts(); // for `wgpu::VertexState::buffers`
/// ```
#[derive(Clone, Debug)]
pub struct VertexBuffers<const N: usize>([VertexBuffer; N]);

#[derive(Clone, Copy, Debug)]
struct VertexBuffer {
    stride: u64,
    step_mode: VertexStepMode,
    slots: [VertexAttribute; MAX_ATTRIBUTES],
    len: usize,
}

impl<const N: usize> VertexBuffers<N> {
    /// Gives each struct its step mode.
    ///
    /// # Panics
    ///
    /// If WebGPU does not allow a format, an offset or a stride. For WGSL, `vertex_inputs!` has refused that already.
    #[track_caller]
    pub const fn new(inputs: &[VertexInputs; N], step_modes: [VertexStepMode; N]) -> Self {
        let (mut buffers, mut index) = ([VertexBuffer::EMPTY; N], 0);
        while index < N {
            buffers[index] = VertexBuffer { step_mode: step_modes[index], ..VertexBuffer::of(&inputs[index]) };
            index += 1;
        }
        Self(buffers)
    }

    /// The `buffers` of a `VertexState`. The struct at each index is fed from the slot of that number.
    pub fn layouts(&self) -> [Option<VertexBufferLayout<'_>>; N] {
        self.0.each_ref().map(|buffer| Some(buffer.layout(buffer.step_mode)))
    }
}

/// The layout of a vertex buffer of `T`s, with every attribute at the struct's own location.
///
/// The build fails, naming the field and the fix, if WebGPU does not allow one of its formats or offsets, or its stride.
pub const fn vertex_layout<T: VertexLayout>(step_mode: VertexStepMode) -> VertexBufferLayout<'static> {
    let buffer: &'static VertexBuffer = const { &VertexBuffer::of(&VertexInputs::of::<T>()) };
    buffer.layout(step_mode)
}

impl VertexBuffer {
    const EMPTY: Self = Self {
        stride: 0,
        step_mode: VertexStepMode::Vertex,
        slots: [VertexAttribute { format: VertexFormat::Uint8, offset: 0, shader_location: 0 }; MAX_ATTRIBUTES],
        len: 0,
    };

    #[track_caller]
    const fn of(inputs: &VertexInputs) -> Self {
        if let Some(problem) = inputs.webgpu_problem() {
            let mut message = Message::new();
            problem.write(&mut message);
            message.panic()
        }
        let (mut this, mut rest) = (Self { stride: inputs.stride() as u64, ..Self::EMPTY }, inputs.attributes());
        while let [attribute, after @ ..] = rest {
            let Some(format) = convert(attribute.format) else {
                Message::new()
                    .text("this release of wgpu lacks the format of `")
                    .text(attribute.field.name)
                    .text("`")
                    .panic()
            };
            this.slots[this.len] =
                VertexAttribute { format, offset: attribute.offset as u64, shader_location: attribute.location };
            (this.len, rest) = (this.len + 1, after);
        }
        this
    }

    const fn layout(&self, step_mode: VertexStepMode) -> VertexBufferLayout<'_> {
        VertexBufferLayout { array_stride: self.stride, step_mode, attributes: self.slots.split_at(self.len).0 }
    }
}

const fn convert(format: crate::VertexFormat) -> Option<VertexFormat> {
    use VertexFormat::*;

    let by_len = match (format.component, format.component_size) {
        _ if matches!(format.packing, Packing::Bgra) => return Some(Unorm8x4Bgra),
        (Component::Unorm, _) if matches!(format.packing, Packing::TenBits) => return Some(Unorm10_10_10_2),
        _ if matches!(format.packing, Packing::TenBits) => return super::SNORM_10_10_10_2,
        (Component::Uint, 1) => [Some(Uint8), Some(Uint8x2), None, Some(Uint8x4)],
        (Component::Sint, 1) => [Some(Sint8), Some(Sint8x2), None, Some(Sint8x4)],
        (Component::Unorm, 1) => [Some(Unorm8), Some(Unorm8x2), None, Some(Unorm8x4)],
        (Component::Snorm, 1) => [Some(Snorm8), Some(Snorm8x2), None, Some(Snorm8x4)],
        (Component::Uint, 2) => [Some(Uint16), Some(Uint16x2), None, Some(Uint16x4)],
        (Component::Sint, 2) => [Some(Sint16), Some(Sint16x2), None, Some(Sint16x4)],
        (Component::Unorm, 2) => [Some(Unorm16), Some(Unorm16x2), None, Some(Unorm16x4)],
        (Component::Snorm, 2) => [Some(Snorm16), Some(Snorm16x2), None, Some(Snorm16x4)],
        (Component::Float, 2) => [Some(Float16), Some(Float16x2), None, Some(Float16x4)],
        (Component::Uint, 4) => [Some(Uint32), Some(Uint32x2), Some(Uint32x3), Some(Uint32x4)],
        (Component::Sint, 4) => [Some(Sint32), Some(Sint32x2), Some(Sint32x3), Some(Sint32x4)],
        (Component::Float, 4) => [Some(Float32), Some(Float32x2), Some(Float32x3), Some(Float32x4)],
        (Component::Float, 8) => [Some(Float64), Some(Float64x2), Some(Float64x3), Some(Float64x4)],
        _ => return None,
    };
    by_len[format.len - 1]
}

//! wgpu's resources as the fields of a `Bindings` struct, and the bind group that they make.

use alloc::vec::Vec;

use super::buffer::GpuBuffer;
use super::wgpu::{self, BindingResource, BufferBinding, BufferSize};
use crate::__private::held;
use crate::__private::internals::Root;
use crate::bindings::private::{Api, BindField, FieldType};
use crate::bindings::{Binding, Descriptors, FieldKind};

/// This release of wgpu.
pub enum Wgpu {}

/// One resource.
pub enum One<'a> {
    /// A range of a buffer.
    Buffer(BufferBinding<'a>),
    /// A `GpuBuffer`, and the size of its value.
    Typed(&'a wgpu::Buffer, u64),
    /// Anything but a buffer.
    Other(BindingResource<'a>),
}

macro_rules! fields {
    ($($ty:ty: $kind:ident, |$field:ident| $one:expr;)+) => {$(
        impl BindField for $ty {
            type Api = Wgpu;
            const TYPE: FieldType = FieldType::of::<Wgpu>(FieldKind::$kind);

            #[inline]
            fn bound(&self) -> Descriptors<One<'_>> {
                let $field = self;
                Descriptors::One($one)
            }
        }
    )+};
}

fields! {
    wgpu::Buffer: Buffer, |buffer| One::Buffer(buffer.as_entire_buffer_binding());
    BufferBinding<'_>: Buffer, |range| One::Buffer(range.clone());
    wgpu::BufferSlice<'_>: Buffer, |slice| {
        let size = BufferSize::new(slice.size()).expect("an empty slice of a buffer cannot be bound");
        One::Buffer(BufferBinding { buffer: slice.buffer(), offset: slice.offset(), size: Some(size) })
    };
    wgpu::TextureView: TextureView, |view| One::Other(BindingResource::TextureView(view));
    wgpu::ExternalTexture: ExternalTexture, |texture| One::Other(BindingResource::ExternalTexture(texture));
    wgpu::Sampler: Sampler, |sampler| One::Other(BindingResource::Sampler(sampler));
    wgpu::Tlas: AccelerationStructure, |scene| One::Other(BindingResource::AccelerationStructure(scene));
}

impl<T: Root + ?Sized> BindField for GpuBuffer<T> {
    type Api = Wgpu;
    const TYPE: FieldType = FieldType { held: Some(held::<T>()), ..FieldType::of::<Wgpu>(FieldKind::Buffer) };

    #[inline]
    fn bound(&self) -> Descriptors<One<'_>> {
        Descriptors::One(One::Typed(&self.buffer, self.value_size))
    }
}

impl<'a> One<'a> {
    fn resource(&self, binding: &Binding) -> BindingResource<'a> {
        match self {
            Self::Buffer(range) if binding.has_dynamic_offset && range.size.is_none() => {
                let size = BufferSize::new(binding.size_of_one(binding.webgpu_size));
                BindingResource::Buffer(BufferBinding { size, ..range.clone() })
            }
            Self::Buffer(range) => BindingResource::Buffer(range.clone()),
            // `arrayLength` counts the bytes that are bound, so those are no more than the value and the shader need.
            Self::Typed(buffer, value_size) => {
                let size = (*value_size).max(binding.webgpu_size).next_multiple_of(wgpu::COPY_BUFFER_ALIGNMENT);
                BindingResource::Buffer(BufferBinding { buffer, offset: 0, size: BufferSize::new(size) })
            }
            Self::Other(resource) => resource.clone(),
        }
    }
}

/// The resources of an array, in the list of their kind.
#[derive(Default)]
struct Lists<'a> {
    buffers: Vec<BufferBinding<'a>>,
    views: Vec<&'a wgpu::TextureView>,
    samplers: Vec<&'a wgpu::Sampler>,
    scenes: Vec<&'a wgpu::Tlas>,
}

impl<'a> Lists<'a> {
    fn of(field: &Descriptors<One<'a>>, binding: &Binding) -> Self {
        let mut lists = Self::default();
        let Descriptors::Many(resources) = field else { return lists };
        for resource in resources {
            match resource.resource(binding) {
                BindingResource::Buffer(range) => lists.buffers.push(range),
                BindingResource::TextureView(view) => lists.views.push(view),
                BindingResource::Sampler(sampler) => lists.samplers.push(sampler),
                BindingResource::AccelerationStructure(scene) => lists.scenes.push(scene),
                _ => panic!("{} is an array of a kind of which wgpu binds none", binding.pairing.label),
            }
        }
        lists
    }

    fn resource(&self) -> BindingResource<'_> {
        match self {
            Self { buffers, .. } if !buffers.is_empty() => BindingResource::BufferArray(buffers),
            Self { samplers, .. } if !samplers.is_empty() => BindingResource::SamplerArray(samplers),
            Self { scenes, .. } if !scenes.is_empty() => BindingResource::AccelerationStructureArray(scenes),
            Self { views, .. } => BindingResource::TextureViewArray(views),
        }
    }
}

impl Api for Wgpu {
    const NAME: &'static str = super::NAME;
    type Bound<'a> = Descriptors<One<'a>>;
    /// With the label of the group.
    type Target<'a> = (&'a wgpu::Device, &'a wgpu::BindGroupLayout, &'a str);
    type Output = wgpu::BindGroup;

    fn bind<const N: usize>(
        target: Self::Target<'_>,
        bindings: &[Binding],
        fields: [Self::Bound<'_>; N],
    ) -> Self::Output {
        let (device, layout, label) = target;
        let lists: [_; N] = core::array::from_fn(|index| Lists::of(&fields[index], &bindings[index]));
        let entries: [_; N] = core::array::from_fn(|index| wgpu::BindGroupEntry {
            binding: bindings[index].binding,
            resource: match &fields[index] {
                Descriptors::One(one) => one.resource(&bindings[index]),
                Descriptors::Many(_) => lists[index].resource(),
            },
        });
        device.create_bind_group(&wgpu::BindGroupDescriptor { label: Some(label), layout, entries: &entries })
    }
}

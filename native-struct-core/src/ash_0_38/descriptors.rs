//! The layout of a `Bindings` struct, and the writes that fill a set from one.

use alloc::vec::Vec;
use core::slice;

use ::ash_0_38::{Device, vk};

use crate::bindings::private::{Api, Bind, BindField, FieldType};
use crate::bindings::{Binding, Bindings, Descriptors, FieldKind};

/// The bindings of the set layout of `T`, in the order of its fields.
pub fn layout_bindings<T: Bindings>() -> Vec<vk::DescriptorSetLayoutBinding<'static>> {
    let describe = |binding: &Binding| {
        vk::DescriptorSetLayoutBinding::default()
            .binding(binding.binding())
            .descriptor_type(descriptor_type(binding))
            .descriptor_count(binding.count())
            .stage_flags(vk::ShaderStageFlags::from_raw(binding.vulkan_stages()))
    };
    T::BINDINGS.iter().map(describe).collect()
}

/// What a descriptor pool needs for so many sets of `T`. The lists of several structs may be joined.
pub fn pool_sizes<T: Bindings>(sets: u32) -> Vec<vk::DescriptorPoolSize> {
    let size = |binding: &Binding| vk::DescriptorPoolSize {
        ty: descriptor_type(binding),
        descriptor_count: binding.count().saturating_mul(sets),
    };
    T::BINDINGS.iter().map(size).collect()
}

/// Writes every field of `resources` to its binding of `set`.
///
/// A buffer's `range` that is 0 or `WHOLE_SIZE` is all that follows its offset, or one value if the offset is dynamic.
/// Dynamic offsets are later given in the order of their bindings' numbers.
///
/// # Panics
///
/// If a slice is longer than its array, or a `range` is shorter than the shader's block. Nothing is written then.
///
/// # Safety
///
/// As for `vkUpdateDescriptorSets`: `set` must have the layout of `T` and not be in use, and each resource must be
/// valid for its binding.
pub unsafe fn update<T: Bind<Ash>>(device: &Device, set: vk::DescriptorSet, resources: &T) {
    resources.bind(VouchedSet { device, set });
}

fn descriptor_type(binding: &Binding) -> vk::DescriptorType {
    vk::DescriptorType::from_raw(binding.vulkan_type())
}

/// This release of ash.
pub enum Ash {}

/// A set that the caller of [`update`] has vouched for. Nothing else can make one.
pub struct VouchedSet<'a> {
    device: &'a Device,
    set: vk::DescriptorSet,
}

/// One descriptor.
#[derive(Clone, Copy)]
pub enum One {
    /// A uniform or a storage buffer.
    Buffer(vk::DescriptorBufferInfo),
    /// An image, a sampler or both.
    Image(vk::DescriptorImageInfo),
    /// A texel buffer.
    View(vk::BufferView),
    /// An acceleration structure.
    Scene(vk::AccelerationStructureKHR),
}

macro_rules! fields {
    ($($ty:ty: $kind:ident, $one:expr;)+) => {$(
        impl BindField for $ty {
            type Api = Ash;
            const TYPE: FieldType = FieldType::of::<Ash>(FieldKind::$kind);

            #[inline]
            fn bound(&self) -> Descriptors<One> {
                Descriptors::One($one(*self))
            }
        }
    )+};
}

fields! {
    vk::DescriptorBufferInfo: Buffer, One::Buffer;
    vk::Buffer: Buffer, |buffer| One::Buffer(vk::DescriptorBufferInfo::default().buffer(buffer));
    vk::DescriptorImageInfo: ImageInfo, One::Image;
    vk::Sampler: Sampler, |sampler| One::Image(vk::DescriptorImageInfo::default().sampler(sampler));
    vk::BufferView: BufferView, One::View;
    vk::AccelerationStructureKHR: AccelerationStructure, One::Scene;
}

impl Api for Ash {
    const NAME: &'static str = "ash_0_38";
    type Bound<'a> = Descriptors<One>;
    type Target<'a> = VouchedSet<'a>;
    type Output = ();

    fn bind<const N: usize>(target: VouchedSet<'_>, bindings: &[Binding], mut fields: [Descriptors<One>; N]) {
        for (field, binding) in fields.iter_mut().zip(bindings) {
            prepare(field, binding);
        }
        let writes: [_; N] = core::array::from_fn(|index| match &fields[index] {
            Descriptors::One(one) => write(target.set, &bindings[index], 0, one),
            Descriptors::Many(_) => None,
        });
        let (mut plain, mut len) = ([vk::WriteDescriptorSet::default(); N], 0);
        for write in writes.into_iter().flatten() {
            (plain[len], len) = (write, len + 1);
        }
        target.send(&plain[..len]);
        for (field, binding) in fields.iter().zip(bindings) {
            target.send_rest(field, binding);
        }
    }
}

/// Fills in the ranges, and checks what Vulkan would not.
fn prepare(field: &mut Descriptors<One>, binding: &Binding) {
    let descriptors = match field {
        Descriptors::One(one) => slice::from_mut(one),
        Descriptors::Many(many) => many,
    };
    let (label, len, count, least) = (binding.pairing.label, descriptors.len(), binding.count(), binding.min_size);
    assert!(len <= count as usize, "{label} has {len} descriptors, and its array has {count}");
    for descriptor in descriptors {
        if let One::Buffer(vk::DescriptorBufferInfo { range, .. }) = descriptor {
            *range = match *range {
                0 | vk::WHOLE_SIZE if binding.has_dynamic_offset => binding.size_of_one(least),
                0 => vk::WHOLE_SIZE,
                given => given,
            };
            assert!(*range >= least, "{label} has a range of {range} bytes, and the shader's block has {least}");
        }
    }
}

/// The write of one element of a binding. An acceleration structure has none, since it goes in a chain.
fn write<'a>(
    set: vk::DescriptorSet,
    binding: &Binding,
    element: u32,
    one: &'a One,
) -> Option<vk::WriteDescriptorSet<'a>> {
    let write = start(set, binding, element);
    match one {
        One::Buffer(buffer) => Some(write.buffer_info(slice::from_ref(buffer))),
        One::Image(image) => Some(write.image_info(slice::from_ref(image))),
        One::View(view) => Some(write.texel_buffer_view(slice::from_ref(view))),
        One::Scene(_) => None,
    }
}

fn start<'a>(set: vk::DescriptorSet, binding: &Binding, element: u32) -> vk::WriteDescriptorSet<'a> {
    let write = vk::WriteDescriptorSet::default().dst_set(set).dst_binding(binding.binding).dst_array_element(element);
    write.descriptor_type(descriptor_type(binding)).descriptor_count(1)
}

impl VouchedSet<'_> {
    /// Writes a field that is an array or an acceleration structure.
    fn send_rest(&self, field: &Descriptors<One>, binding: &Binding) {
        let descriptors = match field {
            Descriptors::One(scene @ One::Scene(_)) => slice::from_ref(scene),
            Descriptors::One(_) => return,
            Descriptors::Many(many) => many,
        };
        let mut writes = Vec::new();
        for (element, one) in (0..).zip(descriptors) {
            writes.extend(write(self.set, binding, element, one));
            if let One::Scene(scene) = one {
                let mut link = vk::WriteDescriptorSetAccelerationStructureKHR::default()
                    .acceleration_structures(slice::from_ref(scene));
                self.send(&[start(self.set, binding, element).push_next(&mut link)]);
            }
        }
        self.send(&writes);
    }

    fn send(&self, writes: &[vk::WriteDescriptorSet<'_>]) {
        if !writes.is_empty() {
            // SAFETY: the caller of `update` vouches for the set and the resources. Each write borrows its descriptor.
            unsafe { self.device.update_descriptor_sets(writes, &[]) };
        }
    }
}

//! C reads every field that Rust set, and Rust reads every field that C wrote.

use std::array;
use std::fmt::Debug;
use std::ptr;

use native_struct_bindings::cuda::{CudaAddressMode, CudaFilterMode, CudaTextureDesc, CudaTextureFlags};
use native_struct_bindings::opencl::{ClImageDesc, ClMem, ClMemObjectType};
use native_struct_bindings::vulkan::{
    VkGpaPerfBlockAMD, VkGpaPerfBlockPropertiesAMD, VkGpaPerfBlockPropertiesFlagsAMD,
};
use native_struct_core::prelude::*;
use native_struct_core::{Bump, StructBuffer};
use native_struct_tests_c::fields::{self, Read, Write};

/// More than any of the structs has.
const MAX_NUMBERS: usize = 32;

/// A descriptor as a list of numbers, one for each scalar in it.
trait Numbers: NativeStruct + Debug {
    const C: (Read, Write);

    /// Values that differ between members and between indices, and that reach the high bytes of each member.
    fn sample(index: usize) -> Vec<f64>;
    fn set(&mut self, numbers: &[f64]);
    fn get(&self) -> Vec<f64>;

    /// What the struct holds after `set(&sample(index))`.
    fn settable_sample(index: usize) -> Vec<f64> {
        Self::sample(index)
    }
}

fn word(index: usize, member: usize) -> f64 {
    (0x4100_0000 + 0x1_0000 * member + index) as f64
}

impl Numbers for VkGpaPerfBlockPropertiesAMD {
    const C: (Read, Write) = fields::PERF_BLOCK;

    fn sample(index: usize) -> Vec<f64> {
        (0..7).map(|member| word(index, member)).collect()
    }

    fn set(&mut self, n: &[f64]) {
        self.set_block_type(VkGpaPerfBlockAMD(n[0] as i32))
            .set_flags(VkGpaPerfBlockPropertiesFlagsAMD::from_bits_retain(n[1] as u32))
            .set_instance_count(n[2] as u32)
            .set_max_event_id(n[3] as u32)
            .set_max_global_only_counters(n[4] as u32)
            .set_max_global_shared_counters(n[5] as u32)
            .set_max_streaming_counters(n[6] as u32);
    }

    fn get(&self) -> Vec<f64> {
        vec![
            self.block_type().0.into(),
            self.flags().bits().into(),
            self.instance_count().into(),
            self.max_event_id().into(),
            self.max_global_only_counters().into(),
            self.max_global_shared_counters().into(),
            self.max_streaming_counters().into(),
        ]
    }
}

impl Numbers for ClImageDesc {
    const C: (Read, Write) = fields::IMAGE_DESC;

    fn sample(index: usize) -> Vec<f64> {
        let above_32_bits = ((usize::MAX as u64 >> 32) << 16 & !0xFFFF_FFFF) as f64;
        let is_word = |member| matches!(member, 0 | 7 | 8);
        (0..10).map(|member| word(index, member) + if is_word(member) { 0.0 } else { above_32_bits }).collect()
    }

    fn set(&mut self, n: &[f64]) {
        self.set_image_type(ClMemObjectType(n[0] as u32))
            .set_image_width(n[1] as usize)
            .set_image_height(n[2] as usize)
            .set_image_depth(n[3] as usize)
            .set_image_array_size(n[4] as usize)
            .set_image_row_pitch(n[5] as usize)
            .set_image_slice_pitch(n[6] as usize)
            .set_num_mip_levels(n[7] as u32)
            .set_num_samples(n[8] as u32)
            .set_buffer(ClMem(ptr::without_provenance_mut(n[9] as usize)));
    }

    fn get(&self) -> Vec<f64> {
        vec![
            self.image_type().0.into(),
            self.image_width() as f64,
            self.image_height() as f64,
            self.image_depth() as f64,
            self.image_array_size() as f64,
            self.image_row_pitch() as f64,
            self.image_slice_pitch() as f64,
            self.num_mip_levels().into(),
            self.num_samples().into(),
            self.buffer().0.addr() as f64,
        ]
    }
}

impl Numbers for CudaTextureDesc {
    const C: (Read, Write) = fields::TEXTURE_DESC;

    fn sample(index: usize) -> Vec<f64> {
        let number = |member| match member {
            7..14 => -0.25 - (member + 100 * index) as f64,
            _ => word(index, member),
        };
        (0..26).map(number).collect()
    }

    fn set(&mut self, n: &[f64]) {
        self.set_address_mode(array::from_fn(|axis| CudaAddressMode(n[axis] as u32)))
            .set_filter_mode(CudaFilterMode(n[3] as u32))
            .set_flags(CudaTextureFlags::from_bits_retain(n[4] as u32))
            .set_max_anisotropy(n[5] as u32)
            .set_mipmap_filter_mode(CudaFilterMode(n[6] as u32))
            .set_mipmap_level_bias(n[7] as f32)
            .set_min_mipmap_level_clamp(n[8] as f32)
            .set_max_mipmap_level_clamp(n[9] as f32);
        for channel in 0..4 {
            self.set_border_color_at(channel, n[10 + channel] as f32);
        }
    }

    fn get(&self) -> Vec<f64> {
        let words = [self.filter_mode().0, self.flags().bits(), self.max_anisotropy(), self.mipmap_filter_mode().0];
        let levels = [self.mipmap_level_bias(), self.min_mipmap_level_clamp(), self.max_mipmap_level_clamp()];
        let words = self.address_mode().map(|mode| mode.0).into_iter().chain(words).map(f64::from);
        let floats = levels.into_iter().chain(*self.border_color()).map(f64::from);
        words.chain(floats).chain(self.reserved().map(f64::from)).collect()
    }

    /// `reserved` has no setter, and must reach C as zeros.
    fn settable_sample(index: usize) -> Vec<f64> {
        let mut numbers = Self::sample(index);
        numbers[14..].fill(0.0);
        numbers
    }
}

fn c_reads_what_rust_set<T: Numbers>(items: &mut [T]) {
    for (index, item) in items.iter_mut().enumerate() {
        item.set(&T::sample(index));
    }
    for index in 0..items.len() {
        let mut numbers = [f64::NAN; MAX_NUMBERS];
        // SAFETY: the index is in range, and there is room for every number.
        let count = unsafe { T::C.0(items.as_ptr().cast(), index, numbers.as_mut_ptr()) };
        assert_eq!(numbers[..count], T::settable_sample(index), "at {index}");
    }
}

fn rust_reads_what_c_wrote<T: Numbers>(items: &mut [T]) {
    for index in 0..items.len() {
        let mut numbers = T::sample(index);
        let expected = numbers.len();
        numbers.resize(MAX_NUMBERS, 0.0);
        // SAFETY: the index is in range, there are enough numbers, and the descriptors are valid for any bits.
        assert_eq!(unsafe { T::C.1(items.as_mut_ptr().cast(), index, numbers.as_ptr()) }, expected);
    }
    for (index, item) in items.iter().enumerate() {
        assert_eq!(item.get(), T::sample(index), "at {index}");
    }
}

fn in_each_kind_of_buffer<T: Numbers>(check: fn(&mut [T])) {
    check(&mut StructBuffer::create(5));
    check(&mut StructBuffer::create_in(5, &Bump::new()));
    check(&mut StructBuffer::create_in(5, &MemoryStack::push()));
}

macro_rules! tests {
    ($($module:ident: $ty:ty),+) => {$(
        mod $module {
            use super::*;

            #[test]
            fn c_reads_every_field_of_one() {
                c_reads_what_rust_set(&mut [<$ty>::create()]);
            }

            #[test]
            fn c_reads_every_field_in_a_buffer() {
                in_each_kind_of_buffer::<$ty>(c_reads_what_rust_set);
            }

            #[test]
            fn rust_reads_every_field_of_one() {
                rust_reads_what_c_wrote(&mut [<$ty>::create()]);
            }

            #[test]
            fn rust_reads_every_field_in_a_buffer() {
                in_each_kind_of_buffer::<$ty>(rust_reads_what_c_wrote);
            }
        }
    )+};
}

tests!(perf_block: VkGpaPerfBlockPropertiesAMD, image_desc: ClImageDesc, texture_desc: CudaTextureDesc);

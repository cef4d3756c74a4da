//! bytemuck's and serde's traits for our own field types.

use bytemuck::{AnyBitPattern, NoUninit, Pod, Zeroable};
use native_struct_core::prelude::*;
use native_struct_core::{Bool32, CStrPtr, DeviceAddress, F16, Padded, Ptr, PtrMut};
use static_assertions::assert_not_impl_any;

assert_not_impl_any!(Padded<f32>: NoUninit);
assert_not_impl_any!(Padded<bool>: AnyBitPattern);
assert_not_impl_any!(CStrPtr<'static>: AnyBitPattern);

#[test]
fn struct_of_our_types_derives_pod() {
    #[derive(NativeStruct, Pod, Zeroable, Clone, Copy)]
    #[repr(C)]
    struct Draw {
        vertices: DeviceAddress<f32>,
        visible: Bool32,
        scale: [F16; 2],
    }
    let draw = Draw { vertices: DeviceAddress::new(64), visible: Bool32::TRUE, scale: [F16::from_bits(7); 2] };
    assert_eq!(bytemuck::bytes_of(&draw), draw.as_bytes());
}

#[test]
fn zeroed_pointers_are_null_and_padding_takes_any_bytes() {
    assert!(Ptr::<u8>::zeroed().is_null() && PtrMut::<u8>::zeroed().is_null() && CStrPtr::zeroed().is_null());
    assert_eq!(bytemuck::pod_read_unaligned::<Padded<u8>>(&[7; 16]), Padded(7));
}

#[test]
fn serde_writes_each_as_what_it_wraps() {
    let values = (Bool32(7), F16::from_bits(0x3C00), Padded([1.5_f32, 2.0]), DeviceAddress::<u8>::new(u64::MAX));
    let text = serde_json::to_string(&values).unwrap();
    assert_eq!(text, "[7,15360,[1.5,2.0],18446744073709551615]");
    assert_eq!(values, serde_json::from_str(&text).unwrap());
    assert!(serde_json::from_str::<F16>("65536").is_err());
}

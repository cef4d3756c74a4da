//! Runs each Rust form of `docs/from-lwjgl.md`. `claims.rs` checks that none is missing.

#[test]
fn the_forms_for_layout_work() {
    use core::ffi::c_long;
    use native_struct_bindings::cuda::CudaTextureDesc as Desc;
    use native_struct_core::prelude::*;

    assert_eq!((Desc::SIZEOF, Desc::ALIGNOF, Desc::OFFSET_FLAGS), (104, 4, 16));
    assert_eq!(Desc::LAYOUT.fields()[0].name(), "address_mode");

    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C, packed(2))]
    struct Packed {
        value: u32,
    }

    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C, align(16))]
    struct Aligned {
        value: u32,
    }

    assert_eq!((Packed::ALIGNOF, Aligned::ALIGNOF), (2, 16));
    assert!(size_of::<c_long>() <= size_of::<usize>());
}

#[test]
fn the_forms_for_fields_work() {
    use native_struct_bindings::{cuda::CudaTextureDesc as Desc, vulkan::*};
    use native_struct_core::{field, prelude::*};

    let mut desc = Desc::create();
    desc.set_max_anisotropy(16);
    assert_eq!((desc.max_anisotropy(), desc.with_max_anisotropy(8).max_anisotropy()), (16, 8));

    desc.set_border_color([0.5; 4]);
    desc.set_border_color_at(3, 1.0);
    desc.border_color_mut()[0] = 0.0;
    assert_eq!((desc.border_color(), desc.border_color_at(3)), (&[0.0, 0.5, 0.5, 1.0], 1.0));
    desc.set_reserved([0; 12]);
    desc.set_reserved_at(0, 0);
    assert_eq!((desc.reserved(), desc.reserved_at(0)), (&[0; 12], 0));

    let mut block = VkGpaPerfBlockPropertiesAMD::create();
    let (kind, flags) = (VkGpaPerfBlockAMD::SQ, block.flags());
    assert_eq!(block.set_all(kind, flags, 4, 511, 2, 2, 8).max_event_id(), 511);

    let target = &mut Desc::create();
    *target = desc;
    Desc::clear(&mut desc);
    assert_eq!((target.max_anisotropy(), desc), (16, Desc::ZEROED));

    let address = desc.as_mut_ptr();
    // SAFETY: the address is that of a live struct, which nothing else uses meanwhile.
    unsafe {
        field!(Desc, max_anisotropy).write(address, 2);
        field!(Desc, border_color).write(address, [1.0; 4]);
        field!(Desc, border_color).at(1).write(address, 0.25);
        assert_eq!(field!(Desc, max_anisotropy).read(address), 2);
        assert_eq!(field!(Desc, border_color).at(1).read(address), 0.25);
        let view = &raw mut (*address).border_color;
        assert_eq!(*view, [1.0, 0.25, 1.0, 1.0]);
    }
}

#[test]
fn the_forms_for_allocation_work() {
    use native_struct_bindings::cuda::{CudaTextureDesc as Desc, CudaTextureDescBuffer as DescBuffer};
    use native_struct_core::{Malloc, NativeBox, StructBuffer, prelude::*};

    let frame = MemoryStack::push();
    let boxed = NativeBox::<Desc, _>::create_in(Malloc);
    assert_eq!([*NativeBox::<Desc>::create(), *boxed, *frame.create::<Desc>()], [Desc::create(); 3]);
    drop(boxed);

    NativeBox::<Desc, _>::uninit_in(Malloc).write(Desc::DEFAULT);
    NativeBox::<Desc, _>::uninit_in(&frame).write(Desc::DEFAULT);

    let buffer: StructBuffer<Desc> = DescBuffer::create(4);
    assert_eq!(buffer, DescBuffer::create_in(4, Malloc));
    assert_eq!(DescBuffer::create_in(4, &frame), *frame.create_slice::<Desc>(4));
    assert_eq!(DescBuffer::with_capacity_in(4, Malloc).spare_capacity_mut().len(), 4);
    assert_eq!(DescBuffer::with_capacity_in(4, &frame).spare_capacity_mut().len(), 4);
    assert!(DescBuffer::try_create(usize::MAX).is_err());
}

#[test]
fn the_forms_for_addresses_and_bytes_work() {
    use native_struct_bindings::{cuda::CudaTextureDesc as Desc, opencl::ClImageDesc};
    use native_struct_core::prelude::*;

    let mut desc = Desc::DEFAULT.with_max_anisotropy(4);
    assert_eq!(desc.as_ptr(), desc.as_bytes().as_ptr().cast());
    let address = desc.as_mut_ptr();
    // SAFETY: the address is that of one live struct, and each borrow ends before the next begins.
    unsafe {
        Desc::from_mut_ptr(address).unwrap().max_anisotropy += 1;
        Desc::slice_from_mut_ptr(address, 1).unwrap()[0].max_anisotropy += 1;
        assert_eq!(Desc::from_ptr(address), Desc::slice_from_ptr(address, 1).unwrap().first());
        assert_eq!(Desc::from_ptr(core::ptr::null()), None);
    }

    #[repr(align(4))]
    struct Mapped([u8; 104]);
    let bytes = &mut Mapped([0; 104]).0;
    desc.write_to(bytes).unwrap();
    Desc::view_mut(bytes).unwrap().max_anisotropy += 1;
    assert_eq!((Desc::view(bytes).unwrap().max_anisotropy, Desc::read_from(bytes).unwrap().max_anisotropy), (7, 7));
    assert!(Desc::view(&bytes[..8]).is_err());

    let image = ClImageDesc::image_1d(16);
    assert!(image.buffer().is_null());

    let (descs, is_valid) = ([desc], |desc: &Desc| desc.max_anisotropy <= 16);
    assert!(descs.iter().all(is_valid));
}

//! The arguments of a kernel, as CUDA and OpenCL take them.

use core::ffi::c_void;
use core::mem::MaybeUninit;
use core::{fmt, ptr, slice};

use super::codec::Codec;
use super::element::GpuElement;
use crate::model::layout::{Role, TypeLayout};
use crate::model::placement::{Placed, Placement};

/// A struct with `#[native(kernel)]`, which has one field for each parameter of a kernel.
///
/// ```
/// use native_struct_core::{DeviceAddress, prelude::*};
///
/// /// `__global__ void scale(int n, float factor, float *values)`
/// #[derive(NativeStruct)]
/// #[native(kernel, encode(cuda), c_name = "scale")]
/// struct Scale {
///     n: i32,
///     factor: f32,
///     values: DeviceAddress<f32>,
/// }
///
/// let mut arguments = Scale { n: 256, factor: 2.0, values: DeviceAddress::new(0x7F00_0000) }.kernel_args();
/// assert!(arguments.iter().map(|argument| argument.size()).eq([4, 4, 8]));
/// assert_eq!(arguments.params().len(), 3); // for `cuLaunchKernel`
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not the arguments of a kernel",
    label = "add `#[native(kernel)]` to it"
)]
pub trait Kernel: GpuElement {
    /// A [`Room`] for its bytes and its pointers.
    #[doc(hidden)]
    type __Room: Storage;

    /// The GPU bytes of each argument, each at its alignment. It makes no heap call.
    #[inline(always)]
    fn kernel_args(&self) -> KernelArgs<Self> {
        KernelArgs::new(self)
    }
}

/// The arguments of one launch, from [`Kernel::kernel_args`]. It may be moved, and used for many launches.
pub struct KernelArgs<K: Kernel> {
    /// It starts with the GPU bytes of a `K`.
    room: K::__Room,
}

/// One argument, as `clSetKernelArg` takes it.
#[derive(Clone, Copy, Debug)]
pub struct KernelArg<'a> {
    /// Local memory has none.
    bytes: Option<&'a [u8]>,
    size: usize,
}

impl<K: Kernel> KernelArgs<K> {
    #[inline(always)]
    fn new(value: &K) -> Self {
        const { assert!(K::__Codec::SIZE <= K::__Room::SIZE) };
        let mut room = K::__Room::UNWRITTEN;
        // SAFETY: the room has the codec's bytes, as asserted.
        unsafe { K::__Codec::write(value, room.parts_mut().0.as_mut_ptr().cast()) };
        Self { room }
    }

    /// The `kernelParams` of `cuLaunchKernel`: a pointer to each argument. They are valid for as long as the slice is.
    #[inline(always)]
    pub fn params(&mut self) -> &mut [*mut c_void] {
        let (bytes, pointers) = self.room.parts_mut();
        let start = bytes.as_mut_ptr();
        for (pointer, slot) in pointers.iter_mut().zip(K::__Room::slots::<K>()) {
            pointer.write(if slot.is_local { ptr::null_mut() } else { start.wrapping_add(slot.offset).cast() });
        }
        // SAFETY: there is a slot for each pointer, so each has been written.
        unsafe { slice::from_raw_parts_mut(pointers.as_mut_ptr().cast(), pointers.len()) }
    }

    /// Each argument, in the order of the parameters.
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = KernelArg<'_>> + Clone {
        // SAFETY: `new` has initialised so many bytes at the start of the room.
        let whole = unsafe { slice::from_raw_parts(self.room.bytes().as_ptr().cast::<u8>(), K::__Codec::SIZE) };
        K::__Room::slots::<K>().iter().map(move |slot| {
            let bytes = &whole[slot.offset..][..slot.size];
            match bytes.try_into() {
                Ok(size) if slot.is_local => KernelArg { bytes: None, size: usize::from_ne_bytes(size) },
                _ => KernelArg { bytes: Some(bytes), size: slot.size },
            }
        })
    }
}

impl KernelArg<'_> {
    /// The size in bytes. For [`LocalMemory`](crate::LocalMemory), it is that of the memory.
    #[inline]
    pub const fn size(&self) -> usize {
        self.size
    }

    /// Its bytes, which live as long as the [`KernelArgs`] stays where it is. It is null for local memory.
    #[inline]
    pub fn as_ptr(&self) -> *const c_void {
        self.bytes.map_or(ptr::null(), |bytes| bytes.as_ptr().cast())
    }
}

impl<K: Kernel> fmt::Debug for KernelArgs<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

/// Where an argument lies among the GPU bytes of the struct.
#[derive(Clone, Copy)]
pub struct Slot {
    offset: usize,
    size: usize,
    is_local: bool,
}

/// What hides the numbers of a [`Room`]. Only this crate can name it, and so implement it.
pub trait Storage {
    const SIZE: usize;
    const UNWRITTEN: Self;

    /// One for each pointer.
    fn slots<K: Kernel>() -> &'static [Slot];
    fn bytes(&self) -> &[MaybeUninit<u8>];
    fn parts_mut(&mut self) -> (&mut [MaybeUninit<u8>], &mut [MaybeUninit<*mut c_void>]);
}

/// `SIZE` bytes at a multiple of `ALIGN`, and `LEN` pointers.
#[repr(C)]
pub struct Room<const SIZE: usize, const ALIGN: usize, const LEN: usize>
where
    (): Alignment<ALIGN>,
{
    alignment: [<() as Alignment<ALIGN>>::Aligned; 0],
    bytes: [MaybeUninit<u8>; SIZE],
    pointers: [MaybeUninit<*mut c_void>; LEN],
}

impl<const SIZE: usize, const ALIGN: usize, const LEN: usize> Storage for Room<SIZE, ALIGN, LEN>
where
    (): Alignment<ALIGN>,
{
    const SIZE: usize = SIZE;
    const UNWRITTEN: Self =
        Self { alignment: [], bytes: [MaybeUninit::uninit(); SIZE], pointers: [MaybeUninit::uninit(); LEN] };

    #[inline(always)]
    fn slots<K: Kernel>() -> &'static [Slot] {
        const { &slots::<LEN>(K::__DESCRIPTOR) }
    }

    #[inline(always)]
    fn bytes(&self) -> &[MaybeUninit<u8>] {
        &self.bytes
    }

    #[inline(always)]
    fn parts_mut(&mut self) -> (&mut [MaybeUninit<u8>], &mut [MaybeUninit<*mut c_void>]) {
        (&mut self.bytes, &mut self.pointers)
    }
}

const fn slots<const LEN: usize>(kernel: &'static TypeLayout) -> [Slot; LEN] {
    let mut members = Placed::of(kernel).members().expect("a kernel's arguments are a struct");
    let (mut slots, mut index) = ([Slot { offset: 0, size: 0, is_local: false }; LEN], 0);
    while let Some(member) = members.next() {
        let is_local = matches!(member.placed.ty.role, Role::LocalMemory(_));
        slots[index] = Slot { offset: member.offset, size: member.placed.size(), is_local };
        index += 1;
    }
    slots
}

/// The `LEN` of a kernel's [`Room`].
#[inline]
pub const fn argument_count(kernel: &'static TypeLayout) -> usize {
    let (mut members, mut count) = (Placed::of(kernel).members().expect("a kernel's arguments are a struct"), 0);
    while members.next().is_some() {
        count += 1;
    }
    count
}

/// The `SIZE` of a kernel's [`Room`].
#[inline]
pub const fn arguments_size(kernel: &'static TypeLayout) -> usize {
    Placed::of(kernel).stride()
}

/// The `ALIGN` of a kernel's [`Room`]. Neither API aligns an argument further than OpenCL's `double16`.
#[inline]
pub const fn arguments_align(kernel: &'static TypeLayout) -> usize {
    let align = if let Placement::Rule(rule) = Placed::of(kernel).by {
        rule.footprint(kernel, None).align
    } else {
        kernel.align
    };
    if align < 128 { align } else { 128 }
}

/// Gives a type with an alignment of `N`.
pub trait Alignment<const N: usize> {
    type Aligned;
}

macro_rules! alignments {
    ($($align:literal)+) => {$(
        const _: () = {
            #[repr(align($align))]
            pub struct Aligned;

            impl Alignment<$align> for () {
                type Aligned = Aligned;
            }
        };
    )+};
}

alignments!(1 2 4 8 16 32 64 128);

//! The arguments of an OpenCL kernel that are pointers on the device.

use core::ffi::c_void;
use core::marker::PhantomData;
use core::{fmt, ptr};

use super::described::Described;
use super::markers::unsafe_impl_leaf;
use crate::model::layout::pointee::Pointee;
use crate::model::layout::{Role, Scalar, TypeKind, TypeLayout};
use crate::model::placement::uploaded_stride;

/// A `cl_mem`, as the argument for a `__global T*` or a `__constant T*`. It does not own the buffer.
///
/// For an image, a pipe or a sampler, use `MemObject<c_void>`.
///
/// ```
/// use native_struct_core::{LocalMemory, MemObject, prelude::*};
///
/// /// `__kernel void sum(__global float *values, __local float *partial)`
/// #[derive(NativeStruct)]
/// #[native(kernel, encode(opencl), c_name = "sum")]
/// struct Sum { values: MemObject<f32>, partial: LocalMemory<f32> }
///
/// # let cl_mem = core::ptr::null_mut();
/// let arguments = Sum { values: MemObject::new(cl_mem), partial: LocalMemory::new(64) }.kernel_args();
/// assert!(arguments.iter().map(|argument| argument.size()).eq([size_of::<usize>(), 256]));
/// ```
#[repr(transparent)]
#[doc(alias = "cl_mem")]
pub struct MemObject<T> {
    handle: usize,
    target: PhantomData<fn() -> T>,
}

impl<T> MemObject<T> {
    /// The argument for this `cl_mem`, which may be null.
    #[inline]
    pub fn new(handle: *mut c_void) -> Self {
        Self { handle: handle.expose_provenance(), target: PhantomData }
    }

    /// The `cl_mem`.
    #[inline]
    pub fn get(self) -> *mut c_void {
        ptr::with_exposed_provenance_mut(self.handle)
    }
}

/// The argument for a `__local T*`: room for some `T`s, which each work-group gets.
#[repr(transparent)]
pub struct LocalMemory<T> {
    size: usize,
    target: PhantomData<fn() -> T>,
}

impl<T> LocalMemory<T> {
    /// Room for `count` values, each as far from the next as on the GPU.
    ///
    /// # Panics
    ///
    /// If the size overflows.
    #[inline]
    #[track_caller]
    pub const fn new(count: usize) -> Self
    where
        T: Described,
    {
        let size = count.checked_mul(const { uploaded_stride(T::__DESCRIPTOR) });
        Self { size: size.expect("the size of the local memory overflows"), target: PhantomData }
    }

    /// The size in bytes.
    #[inline]
    pub const fn size(self) -> usize {
        self.size
    }
}

// Derives would demand the same traits of `T`.
macro_rules! impl_traits {
    ($($name:ident.$number:ident)+) => {$(
        impl<T> Clone for $name<T> {
            #[inline]
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<T> Copy for $name<T> {}

        impl<T> Default for $name<T> {
            #[inline]
            fn default() -> Self {
                Self { $number: 0, target: PhantomData }
            }
        }

        impl<T> PartialEq for $name<T> {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.$number == other.$number
            }
        }

        impl<T> Eq for $name<T> {}

        impl<T> fmt::Debug for $name<T> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_struct(stringify!($name)).field(stringify!($number), &self.$number).finish()
            }
        }

        // SAFETY: a transparent `usize` with no invariant, which nothing on the host follows.
        unsafe_impl_leaf!([T] $name<T> = descriptor::<$name<T>>(Role::$name(Pointee::either::<T>())), AnyBits);
    )+};
}

impl_traits!(MemObject.handle LocalMemory.size);

const fn descriptor<T>(role: Role) -> TypeLayout {
    TypeLayout { role, ..TypeLayout::named_by_compiler::<T>(TypeKind::Scalar(Scalar::Unsigned)) }
}

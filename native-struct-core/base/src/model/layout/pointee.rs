//! What a pointer points to.
//!
//! A pointee need not be a `NativeType`, and a linked struct's descriptor cannot hold itself. So this has only what the
//! compiler tells of any type.

/// The target of a pointer, or the signature of a callback.
#[derive(Clone, Copy, Debug)]
pub struct Pointee {
    /// `core::any::type_name` of a raw pointer, or of a function pointer.
    pub pointer_name: fn() -> &'static str,
    /// Whether the Rust type says if the target is `const`.
    pub states_constness: bool,
    /// The size of the target. For a callback, that of the result and then of each parameter.
    pub sizes: &'static [usize],
}

impl Pointee {
    /// The target of `*const T`.
    pub(crate) const fn constant<T>() -> &'static Self {
        const { &Self::of::<*const T>(&[size_of::<T>()]) }
    }

    /// The target of `*mut T`.
    pub(crate) const fn mutable<T>() -> &'static Self {
        const { &Self::of::<*mut T>(&[size_of::<T>()]) }
    }

    /// The target of a pointer that serves for `const T *` and for `T *`.
    pub(crate) const fn either<T>() -> &'static Self {
        const { &Self { states_constness: false, ..*Self::mutable::<T>() } }
    }

    /// The target of the pointer `P`.
    pub(crate) const fn of<P>(sizes: &'static [usize]) -> Self {
        Self { pointer_name: core::any::type_name::<P>, states_constness: true, sizes }
    }
}
